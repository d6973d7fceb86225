import type { Plate } from "../../../build/shim.js";
import { make, setAttribute } from "./dom.js";

/** The canvas, and the slot for the fallback that shows in its place. */
export class Picture {
  readonly #frame: Element;
  readonly #fallback = make("slot");
  readonly #onPixelsLost: () => void;
  #canvas = make("canvas");
  #context: CanvasRenderingContext2D | undefined;
  #hasAlpha = false;

  constructor(frame: Element, onPixelsLost: () => void) {
    this.#frame = frame;
    this.#onPixelsLost = onPixelsLost;
    this.isShown = false;
    frame.append(this.#fallback, this.#canvas);
  }

  get isShown(): boolean {
    return !this.#canvas.hidden;
  }

  set isShown(isShown: boolean) {
    this.#canvas.hidden = !isShown;
    this.#fallback.hidden = isShown;
  }

  /** An empty label marks the picture as decoration. */
  setLabel(label: string): void {
    setAttribute(this.#canvas, "role", label ? "img" : undefined);
    setAttribute(this.#canvas, "aria-label", label);
    setAttribute(this.#canvas, "aria-hidden", label ? undefined : "true");
  }

  draw(plate: Plate): void {
    plate.begin(plate.columns, plate.rows, true);
    plate.draw(this.#contextFor(plate));
  }

  /** From shares of the frame to shares of the picture, which covers the frame and may be cropped by it. */
  locate(x: number, y: number): [number, number] {
    const excess = (this.#canvas.width / this.#canvas.height) * (this.#frame.clientHeight / this.#frame.clientWidth);
    const within = (share: number, crop: number) => Math.min(1, Math.max(0, 0.5 + (share - 0.5) / Math.max(1, crop)));
    return [within(x, excess), within(y, 1 / excess)];
  }

  #contextFor({ columns, rows, opaque }: Plate): CanvasRenderingContext2D {
    // An opaque canvas takes a blit a third faster, but cannot change its mind.
    if (this.#context && !opaque && !this.#hasAlpha) {
      const fresh = this.#canvas.cloneNode() as HTMLCanvasElement;
      this.#canvas.replaceWith(fresh);
      [this.#canvas, this.#context] = [fresh, undefined];
    }
    const canvas = this.#canvas;
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== rows) canvas.height = rows;
    if (!this.#context) {
      // Chromium stretches a canvas with the same filter as a poster only if the canvas has alpha.
      this.#hasAlpha = !opaque || this.#fallback.assignedElements().length > 0;
      this.#context = canvas.getContext("2d", { alpha: this.#hasAlpha }) ?? undefined;
      if (!this.#context) throw new Error("The browser has no memory left for another canvas.");
      canvas.addEventListener("contextrestored", this.#onPixelsLost);
    }
    return this.#context;
  }
}
