import type { Fit } from "../../engine/painting/pixels.js";
import type { Placement } from "../../engine/painting/presenter.js";
import type { Size } from "../../engine/types.js";
import type { CanvasTransfer } from "../../worker/messages.js";
import { make, setAttribute } from "./dom.js";

const POSTERS = "img,video,svg,canvas";
/** The attributes that a new canvas does not take from the old. */
const SET_APART = ["width", "height", "style"];

/** `object-fit: cover` would scale by CSS pixels, and so miss the device's by a fraction, which blurs. */
function placed({ frame, whole, part: [x, y, width, height] = [0, 0, 1, 1] }: Placement): string {
  const margin = (side: keyof Size, start: number) =>
    `${((frame[side] - whole[side]) / 2 + start * whole[side]) / frame.ratio}px`;
  // As a share of the frame, it stretches with it until the next picture.
  const length = (side: keyof Size, share: number) =>
    `${side}:calc(${100 * share}% + ${share * (whole[side] / frame.ratio - frame.css[side])}px)`;
  return `object-fit:fill;margin:${margin("height", y)} 0 0 ${margin("width", x)};${length("width", width)};${length("height", height)}`;
}

interface Target {
  canvas: HTMLCanvasElement;
  hasAlpha: boolean;
  /** Absent for a canvas that a worker has. */
  context?: CanvasRenderingContext2D;
}

/** The canvas, and the slot for the fallback that shows in its place. */
export class Picture {
  readonly #frame: HTMLElement;
  readonly #fallback = make("slot", "fallback");
  readonly #onPixelsLost: () => void;
  readonly #transferred = new WeakSet<HTMLCanvasElement>();
  #canvas = make("canvas");
  /** What is painted on. A new canvas takes the old one's place only when it has a picture, so nothing flashes. */
  #target: Target | undefined;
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

  get isTransferred(): boolean {
    return this.#transferred.has(this.#canvas);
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

  /** From now on the canvas is never replaced. A new one starts as a copy of the old, unless it `isAboutToBePainted`. */
  lend(isAboutToBePainted: boolean): HTMLCanvasElement {
    this.#isLent = true;
    const stale = this.#canvas;
    if (this.#target && !(this.#target.context && this.#target.hasAlpha)) {
      const context = this.contextFor(stale, false);
      if (this.isShown && !isAboutToBePainted) context.drawImage(stale, 0, 0);
    }
    this.#swap();
    return this.#canvas;
  }

  /** Sets the picture in its frame. `paper` is `0xRRGGBBAA`, if no colour has any alpha. */
  place(fit: Fit, paper: number | undefined, placing?: Placement): void {
    this.#swap();
    const placement = placing ? placed(placing) : "";
    if (placement !== this.#placement) this.#canvas.style.cssText = placement;
    // A jump of the page outruns a part, and should find paper.
    const bars = (fit === "contain" || placing?.part) && paper ? `#${paper.toString(16).padStart(8, "0")}` : "";
    if (bars !== this.#bars) this.#frame.style.background = bars;
    this.#frame.classList.toggle("contain", fit === "contain");
    this.#placement = placement;
    this.#bars = bars;
  }

  #swap(): void {
    const stale = this.#canvas;
    const fresh = this.#target?.canvas;
    if (!fresh || fresh === stale) return;
    for (const { name, value } of stale.attributes) if (!SET_APART.includes(name)) fresh.setAttribute(name, value);
    // A Content-Security-Policy refuses the `style` attribute, and allows this.
    fresh.style.cssText = this.#placement;
    stale.replaceWith(fresh);
    this.#canvas = fresh;
  }

  /** An opaque canvas takes a blit a third faster, but cannot change its mind. */
  #newTarget(isOpaque: boolean): Target {
    // Chromium stretches a canvas with the same filter as a poster only if the canvas has alpha.
    const hasAlpha = !isOpaque || this.#isLent || this.#fallback.assignedElements().length > 0;
    this.#target = { canvas: this.#target ? make("canvas") : this.#canvas, hasAlpha };
    return this.#target;
  }

  contextFor({ width, height }: Size, isOpaque: boolean): CanvasRenderingContext2D {
    const kept = this.#target?.context && (isOpaque || this.#target.hasAlpha) ? this.#target : undefined;
    const target = kept ?? this.#newTarget(isOpaque);
    const { canvas } = target;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    if (!target.context) {
      target.context = canvas.getContext("2d", { alpha: target.hasAlpha }) ?? undefined;
      if (!target.context) throw new Error("The browser has no memory left for another canvas.");
      canvas.addEventListener("contextrestored", this.#onPixelsLost);
    }
    return target.context;
  }

  transfer(isOpaque: boolean, isFirst: boolean): CanvasTransfer | undefined {
    if (!isFirst && (isOpaque || this.#target?.hasAlpha)) return;
    const { canvas, hasAlpha } = this.#newTarget(isOpaque);
    this.#transferred.add(canvas);
    // It would throw. Told that there is no context, html2canvas and its like copy the picture with `drawImage`.
    canvas.getContext = () => null;
    return { canvas: canvas.transferControlToOffscreen(), hasAlpha };
  }
}
