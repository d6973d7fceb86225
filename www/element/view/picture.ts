import type { Fit } from "../../engine/painting/pixels.js";
import type { Placement } from "../../engine/painting/presenter.js";
import type { Size } from "../../engine/types.js";
import { make, setAttribute } from "./dom.js";

const POSTERS = "img,video,svg,canvas";

/** `object-fit: cover` would scale by CSS pixels, and so miss the device's by a fraction, which blurs. */
function placed({ frame, whole }: Placement): string {
  const margin = (side: keyof Size) => `${(frame[side] - whole[side]) / 2 / frame.ratio}px`;
  // As a share of the frame, it stretches with it until the next picture.
  const length = (side: keyof Size) => `${side}:calc(100% + ${whole[side] / frame.ratio - frame.css[side]}px)`;
  return `object-fit:fill;margin:${margin("height")} ${margin("width")};${length("width")};${length("height")}`;
}

/** The canvas, and the slot for the fallback that shows in its place. */
export class Picture {
  readonly #frame: HTMLElement;
  readonly #fallback = make("slot", "fallback");
  readonly #onPixelsLost: () => void;
  #canvas = make("canvas");
  #context: CanvasRenderingContext2D | undefined;
  #hasAlpha = false;
  #isLent = false;
  #placement = "";
  #bars = "";

  constructor(frame: HTMLElement, onPixelsLost: () => void) {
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

  /** From now on the canvas is never replaced. */
  lend(): HTMLCanvasElement {
    this.#isLent = true;
    this.#allowAlpha();
    return this.#canvas;
  }

  /** Sets the picture in its frame. `paper` is `0xRRGGBBAA`, if no colour has any alpha. */
  place(fit: Fit, paper: number | undefined, placing?: Placement): void {
    const placement = placing ? placed(placing) : "";
    if (placement !== this.#placement) this.#canvas.style.cssText = placement;
    const bars = fit === "contain" && paper ? `#${paper.toString(16).padStart(8, "0")}` : "";
    if (bars !== this.#bars) this.#frame.style.background = bars;
    this.#frame.classList.toggle("contain", fit === "contain");
    [this.#placement, this.#bars] = [placement, bars];
  }

  /** An opaque canvas takes a blit a third faster, but cannot change its mind. */
  #allowAlpha(): void {
    if (!this.#context || this.#hasAlpha) return;
    const [stale, fresh] = [this.#canvas, this.#canvas.cloneNode() as HTMLCanvasElement];
    stale.replaceWith(fresh);
    [this.#canvas, this.#context] = [fresh, undefined];
    this.contextFor(stale, false).drawImage(stale, 0, 0);
  }

  contextFor({ width, height }: Size, opaque: boolean): CanvasRenderingContext2D {
    if (!opaque) this.#allowAlpha();
    const canvas = this.#canvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    if (!this.#context) {
      // Chromium stretches a canvas with the same filter as a poster only if the canvas has alpha.
      this.#hasAlpha = !opaque || this.#isLent || this.#fallback.assignedElements().length > 0;
      this.#context = canvas.getContext("2d", { alpha: this.#hasAlpha }) ?? undefined;
      if (!this.#context) throw new Error("The browser has no memory left for another canvas.");
      canvas.addEventListener("contextrestored", this.#onPixelsLost);
    }
    return this.#context;
  }
}
