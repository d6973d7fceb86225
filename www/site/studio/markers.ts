/** Handles on the preview for foods or origins: for a mouse, a finger and the keyboard. */

import { byId, make } from "../shared/dom.js";
import type { Studio } from "./design.js";
import { clickOf } from "./fields.js";
import { foodsOf, type Named, originsOf, type Points } from "./foods.js";
import { boxOf, onGesture, type Point } from "./gestures.js";
import { say } from "./messages.js";
import type { Preview } from "./preview.js";

/** Half the width of a target, in pixels. */
const REACH = { mouse: 12, finger: 22 };
/** In shares of the picture. */
const KEY_STEP = 0.01;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const inside = (at: Point) => at.map((share) => +Math.min(1, Math.max(0, share)).toFixed(3)) as Point;
const shifted = ([x, y]: Point, [across, down]: Point, times = 1): Point => [x + times * across, y + times * down];

/** The index of the nearest within reach, or else one past the last. */
function nearest(all: Named[], [x, y]: Point, box: DOMRect, reach: number): number {
  const gaps = [...all.map(({ at }) => Math.hypot((at[0] - x) * box.width, (at[1] - y) * box.height)), reach];
  return gaps.indexOf(Math.min(...gaps));
}

export class Markers {
  readonly #layer = byId("markers");
  readonly #studio: Studio;
  readonly #preview: Preview;
  #drawn: Named[] = [];
  /** The option whose points are drawn. */
  #option: string | undefined;
  #queue = Promise.resolve();

  constructor(studio: Studio, preview: Preview) {
    [this.#studio, this.#preview] = [studio, preview];
    onGesture(
      () => preview.shown,
      (from, box, isFinger) => {
        if (!clickOf(studio.design().fields)) return;
        const indexIn = (all: Named[]) => nearest(all, from, box, REACH[isFinger ? "finger" : "mouse"]);
        const dragged = (at: Point, to: Point) => inside(shifted(at, shifted(to, from, -1)));
        return {
          move: (to) => {
            const index = indexIn(this.#drawn);
            const held = this.#drawn[index];
            if (held) this.#place(index, dragged(held.at, to));
          },
          end: (to) =>
            this.#change((all) => {
              const index = indexIn(all);
              const held = all[index];
              if (held) return [index, to && dragged(held.at, to)];
              return to ? undefined : [index, inside(from)];
            }),
          cancel: () => this.show(),
        };
      },
    );
  }

  async #points(): Promise<Points | undefined> {
    const { fields } = this.#studio.design();
    const click = clickOf(fields);
    if (!click) return;
    const points = click === "origin" ? originsOf(fields) : await foodsOf(fields, this.#preview);
    return fields === this.#studio.design().fields ? points : this.#points();
  }

  /** Edits keep their order, even while the first waits for the workshop. */
  #change(choose: (all: Named[]) => [number, Point | undefined] | undefined, run?: string): void {
    const change = async () => {
      const points = await this.#points();
      const chosen = points && choose(points.all);
      if (!chosen) return;
      const changes = points.with(...chosen);
      this.#studio.edit(changes, run);
      if (changes["lone-food"]) say("Place one more: it takes two foods or more.");
    };
    this.#queue = this.#queue.then(change).catch((error: Error) => {
      say(error.message);
      this.show();
    });
  }

  #place(index: number, [x, y]: Point): void {
    const [marker, shown] = [this.#layer.children[index] as HTMLElement, this.#preview.shown];
    if (!shown) return;
    const [picture, frame] = [boxOf(shown), shown.plate.getBoundingClientRect()];
    const left = (picture.x + x * picture.width - frame.x) / frame.width;
    const top = (picture.y + y * picture.height - frame.y) / frame.height;
    marker.style.left = `${100 * left}%`;
    marker.style.top = `${100 * top}%`;
    // A lens may leave it out of the picture.
    marker.style.visibility =
      shown.plate.info.view && [left, top].some((share) => share < 0 || share > 1) ? "hidden" : "";
  }

  #marker(index: number): HTMLElement {
    const onkeydown = (event: KeyboardEvent) => {
      const way = ARROWS[event.key];
      if (way)
        this.#change((all) => all[index] && [index, inside(shifted(all[index].at, way, KEY_STEP))], `marker ${index}`);
      else if (["Delete", "Backspace", "Enter", " "].includes(event.key)) this.#change(() => [index, undefined]);
      else return;
      event.preventDefault();
    };
    return make("button", { type: "button", onkeydown }, make("span", {}, `${index + 1}`));
  }

  /** What is refused has none, and the preview says why. */
  async show(): Promise<void> {
    const { noun, all = [] } = (await this.#points().catch(() => undefined)) ?? {};
    this.#drawn = all;
    // Those that stay keep the focus. One that goes hands it to the last of them, or to the field that listed it.
    const gone = [...this.#layer.children].slice(all.length);
    const heir = this.#layer.children[all.length - 1] ?? document.querySelector(`#options [name=${this.#option}]`);
    if (gone.some((marker) => marker === document.activeElement)) (heir as HTMLElement).focus();
    for (const marker of gone) marker.remove();
    this.#option = clickOf(this.#studio.design().fields);
    for (const [index, { name, at }] of all.entries()) {
      const marker = this.#layer.children[index] ?? this.#layer.appendChild(this.#marker(index));
      const title = `${noun} ${index + 1}${name && `, ${name}`}`;
      Object.assign(marker, { title, ariaLabel: `Remove ${title}, or move it with the arrow keys` });
      this.#place(index, at);
    }
  }
}
