import type { Plate } from "../../../build/shim.js";
import type { Size } from "../options/numbers.js";
import type { DeviceSize } from "../painting/pixels.js";
import { make, setAttribute } from "./dom.js";

const POSTERS = "img,video,svg,canvas";

/** In device pixels: a frame, and the whole of a sharp picture that is centred on it. */
export interface Fit {
  frame: DeviceSize;
  whole: Size;
}

/** `object-fit: cover` would scale by CSS pixels, and so miss the device's by a fraction, which blurs. */
function placed({ frame, whole }: Fit): string {
  const margin = (side: keyof Size) => `${(frame[side] - whole[side]) / 2 / frame.ratio}px`;
  // As a share of the frame, it stretches with it until the next picture.
  const length = (side: keyof Size) => `${side}:calc(100% + ${whole[side] / frame.ratio - frame.css[side]}px)`;
  return `object-fit:fill;margin:${margin("height")} ${margin("width")};${length("width")};${length("height")}`;
}

/** The canvas, and the slot for the fallback that shows in its place. */
export class Picture {
  readonly #frame: Element;
  readonly #fallback = make("slot");
  readonly #onPixelsLost: () => void;
  #canvas = make("canvas");
  #context: CanvasRenderingContext2D | undefined;
  #hasAlpha = false;
  #placement = "";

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

  /** Whether the fallback is itself a picture. */
  get showsPoster(): boolean {
    return (
      !this.isShown &&
      this.#fallback.assignedElements().some((child) => child.matches(POSTERS) || child.querySelector(POSTERS))
    );
  }

  /** An empty label marks the picture as decoration. */
  setLabel(label: string): void {
    setAttribute(this.#canvas, "role", label ? "img" : undefined);
    setAttribute(this.#canvas, "aria-label", label);
    setAttribute(this.#canvas, "aria-hidden", label ? undefined : "true");
  }

  /** Shows the picture that the plate has begun. */
  draw(plate: Plate, size: Size, fit?: Fit): void {
    plate.draw(this.#contextFor(size, plate.opaque));
    const placement = fit ? placed(fit) : "";
    if (placement !== this.#placement) this.#canvas.style.cssText = placement;
    this.#placement = placement;
  }

  /** From shares of the frame to shares of the picture, which covers the frame and may be cropped by it. */
  locate(x: number, y: number): [number, number] {
    const excess = (this.#canvas.width / this.#canvas.height) * (this.#frame.clientHeight / this.#frame.clientWidth);
    const within = (share: number, crop: number) => Math.min(1, Math.max(0, 0.5 + (share - 0.5) / Math.max(1, crop)));
    return [within(x, excess), within(y, 1 / excess)];
  }

  #contextFor({ width, height }: Size, opaque: boolean): CanvasRenderingContext2D {
    // An opaque canvas takes a blit a third faster, but cannot change its mind.
    if (this.#context && !opaque && !this.#hasAlpha) {
      const fresh = this.#canvas.cloneNode() as HTMLCanvasElement;
      this.#canvas.replaceWith(fresh);
      [this.#canvas, this.#context] = [fresh, undefined];
    }
    const canvas = this.#canvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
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
