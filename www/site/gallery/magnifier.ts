/** Zooms and pans a plate's lens by wheel, pinch, drag and keys. */

import type { SlimePlateElement } from "../../element/element.js";
import { clamped } from "../../element/input/arrows.js";
import { pictureBox } from "../../element/view/fit.js";
import type { Point } from "../../element/view/projection.js";
import { can } from "../../engine/options/table.js";
import type { Choices } from "../shared/choices.js";

/** `soft` has a pixel to a cell, and soon blurs. */
const MOST_ZOOM = { soft: 4, sharp: 32 };
/** The pixels of a wheel that double the zoom. A trackpad's pinch comes as a wheel with Ctrl, in smaller amounts. */
const DOUBLING = { wheel: 300, pinch: 70 };
const LINE = 40;
const MIDDLE: Point = [0.5, 0.5];
/** What a key multiplies the zoom by, and the place in the view that it brings to the middle. */
const KEYS: Record<string, [number, Point]> = {
  "+": [1.5, MIDDLE],
  "=": [1.5, MIDDLE],
  "-": [1 / 1.5, MIDDLE],
  "0": [0, MIDDLE],
  ArrowLeft: [1, [0.35, 0.5]],
  ArrowRight: [1, [0.65, 0.5]],
  ArrowUp: [1, [0.5, 0.35]],
  ArrowDown: [1, [0.5, 0.65]],
};

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
const each = (of: (axis: 0 | 1) => number): Point => [of(0), of(1)];

export class Magnifier {
  readonly #plate: SlimePlateElement;
  readonly #moved: (lens: Choices) => void;
  /** Where each finger is, in shares of the view. */
  readonly #fingers = new Map<number, Point>();
  #zoom: number;
  #focus: Point;

  /** `moved` is given the lens's options, which are none for the whole picture. */
  constructor(plate: SlimePlateElement, lens: Choices, moved: (lens: Choices) => void) {
    this.#plate = plate;
    this.#moved = moved;
    this.#zoom = Number(lens.get("zoom")) || 1;
    const focus = lens.get("focus")?.split(",").map(Number);
    this.#focus = this.#inside(each((axis) => (focus?.length === 2 && focus[axis]) || 0.5));
    plate.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    plate.addEventListener("pointerdown", (event) => this.#fingers.set(event.pointerId, this.#inView(event)));
    plate.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel", "pointerleave"] as const)
      plate.addEventListener(type, ({ pointerId }) => this.#fingers.delete(pointerId));
  }

  /** Where a pointer is, in shares of the whole picture. */
  pointOf(event: MouseEvent): Point {
    return clamped(this.#inPicture(this.#inView(event)));
  }

  press(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.#move(...move, MIDDLE);
  }

  #inView({ x, y }: MouseEvent): Point {
    const box = pictureBox(this.#plate, (name) => this.#plate.getAttribute(name) ?? undefined, false);
    return [(x - box.x) / box.width, (y - box.y) / box.height];
  }

  #inPicture(inView: Point): Point {
    return each((axis) => this.#focus[axis] + (inView[axis] - 0.5) / this.#zoom);
  }

  #inside(focus: Point): Point {
    return each((axis) => clamp(focus[axis], 0.5 / this.#zoom, 1 - 0.5 / this.#zoom));
  }

  #roll(event: WheelEvent): void {
    event.preventDefault();
    const [pixels, at] = [event.deltaY * (event.deltaMode ? LINE : 1), this.#inView(event)];
    this.#move(2 ** (-pixels / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]), at, at);
  }

  #drag(event: PointerEvent): void {
    const [from, to] = [this.#fingers.get(event.pointerId), this.#inView(event)];
    if (!from) return;
    const other = [...this.#fingers.values()].find((finger) => finger !== from);
    this.#fingers.set(event.pointerId, to);
    if (other) {
      const span = (finger: Point) => Math.hypot(...each((axis) => finger[axis] - other[axis])) || 0.001;
      const between = (finger: Point) => each((axis) => (finger[axis] + other[axis]) / 2);
      this.#move(span(to) / span(from), between(from), between(to));
    } else if (!can(this.#plate.info.scene, "invitesPlanting")) this.#move(1, from, to);
  }

  /** What was at one place in the view comes to another. */
  #move(factor: number, from: Point, to: Point): void {
    const [held, before] = [this.#inPicture(from), this.#zoom];
    this.#zoom = clamp(before * factor, 1, MOST_ZOOM[this.#plate.info.traits?.finish === "soft" ? "soft" : "sharp"]);
    this.#focus = this.#inside(each((axis) => held[axis] - (to[axis] - 0.5) / this.#zoom));
    const lens = { zoom: `${+this.#zoom.toFixed(2)}`, focus: `${this.#focus.map((share) => +share.toFixed(4))}` };
    if (before > 1 || this.#zoom > 1) this.#moved(new Map(this.#zoom > 1 ? Object.entries(lens) : []));
  }
}
