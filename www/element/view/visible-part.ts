/** The part of a plate that is worth painting, if the plate is much larger than the window. */

import type { Part } from "../../engine/painting/presenter.js";
import { windowOf } from "../page.js";
import { make } from "./dom.js";
import type { Point, Projection } from "./projection.js";

/** In windows: what is painted on each side of the one in view, and how little of that may be left before it moves. */
const MARGIN = 0.5;
const LEAST_MARGIN = 0.2;
/** When it moves, this share of its margins lies ahead. */
const AHEAD = 0.75;
/** Its length is a whole number of these shares of the picture, so that a phone's address bar does not change it. */
const GRAIN = 1 / 32;

type Span = [start: number, length: number];

function follow([near, far]: Point, last: Span | undefined): Span {
  const seen = far - near;
  const fits = last && last[1] > seen * (1 + 1.5 * MARGIN) && last[1] < seen * (1 + 3 * MARGIN) + GRAIN;
  const length = fits ? last[1] : Math.ceil((seen * (1 + 2 * MARGIN)) / GRAIN) * GRAIN;
  if (!(length < 1)) return [0, 1];
  const placed = (ahead: number) => Math.min(1 - length, Math.max(0, near - (length - seen) * (1 - ahead)));
  if (!fits) return [placed(0.5), length];
  const [start, least] = [last[0], seen * LEAST_MARGIN];
  if (far + least > start + length) return [Math.max(start, placed(AHEAD)), length];
  return near - least < start ? [Math.min(start, placed(1 - AHEAD)), length] : last;
}

/** Across and then down: where the window starts and ends, in fractions of the picture. */
export function spansInWindow(frame: Element, projection: Projection): [Point, Point] {
  const { innerWidth, innerHeight } = windowOf(frame);
  const corners = [0, innerWidth].flatMap((x) => [0, innerHeight].map((y) => projection.fromScreen({ x, y })));
  return ([0, 1] as const).map((axis): Point => {
    const places = corners.map((corner) => corner[axis]);
    return [Math.min(...places), Math.max(...places)];
  }) as [Point, Point];
}

/** It is `last` again for as long as that will do, and absent where all is painted. */
function partInView(frame: Element, projection: Projection, last: Part | undefined): Part | undefined {
  const seen = spansInWindow(frame, projection);
  const [x, width] = follow(seen[0], last && last.width < 1 ? [last.x, last.width] : undefined);
  const [y, height] = follow(seen[1], last && last.height < 1 ? [last.y, last.height] : undefined);
  if (width === 1 && height === 1) return undefined;
  if (last && last.x === x && last.y === y && last.width === width && last.height === height) return last;
  const inView = seen.reduce((area, [near, far]) => area * Math.min(1, far - near), 1);
  return { x, y, width, height, windows: (width * height) / inView };
}

/** Whether it could be, by its size alone. */
function mayBePartial(frame: Element): boolean {
  const { innerWidth, innerHeight } = windowOf(frame);
  const longest = 1 + 2 * MARGIN;
  return frame.clientHeight > longest * innerHeight || frame.clientWidth > longest * innerWidth;
}

const THRESHOLDS = Array.from({ length: 33 }, (_, at) => at / 32);

export class VisiblePart {
  readonly #frame: Element;
  readonly #onMove: () => void;
  #mayBePartial = false;
  /** Boxes over the part and over its middle. More or less of one shows whenever a scroll, a script or the layout moves the plate. */
  #sentinel: { box: HTMLElement; observer: IntersectionObserver } | undefined;

  constructor(frame: Element, onMove: () => void) {
    this.#frame = frame;
    this.#onMove = onMove;
  }

  /** The frame or the window may have another size. */
  measure(): void {
    this.#mayBePartial = mayBePartial(this.#frame);
  }

  /** `locate` gives the place of what the lens shows. */
  find(locate: () => Projection, last: Part | undefined): Part | undefined {
    const projection = this.#mayBePartial ? locate() : undefined;
    const part = projection && partInView(this.#frame, projection, last);
    if (!projection) this.stop();
    else if (part !== last || !this.#sentinel) this.#watch(part ?? { x: 0, y: 0, width: 1, height: 1 }, projection);
    return part;
  }

  #watch({ x, y, width, height }: Omit<Part, "windows">, projection: Projection): void {
    if (!this.#sentinel) {
      const box = this.#frame.appendChild(make("span", "sentinel"));
      const observer = new (windowOf(box).IntersectionObserver)(this.#onMove, { threshold: THRESHOLDS });
      for (const watched of [box, box.appendChild(make("span", "sentinel"))]) observer.observe(watched);
      this.#sentinel = { box, observer };
    }
    const [left, top] = projection.toFrame([x, y]);
    const [right, bottom] = projection.toFrame([x + width, y + height]);
    this.#sentinel.box.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
  }

  stop(): void {
    this.#sentinel?.observer.disconnect();
    this.#sentinel?.box.remove();
    this.#sentinel = undefined;
  }
}
