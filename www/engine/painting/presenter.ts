/** Decides which picture the canvas needs next, a draft or an exact one, and at what size. */

import type { Driver } from "../driver.js";
import type { MemoryShare } from "../memory.js";
import type { Settings } from "../options/settings.js";
import type { Order, Quality } from "../stage.js";
import type { Size, SlimePlateTraits } from "../types.js";
import { Governor } from "./governor.js";
import { areaOf, type DeviceSize, type Fit, fitted, isSame, limited, MAX_PIXELS } from "./pixels.js";

/** The most ms for which a draft holds the page's thread. */
const LONGEST_DRAW = 30;

type Progress =
  /** If changes come faster than exact pictures, as in a fade between themes, drafts show them. */
  { status: "stale"; wasOvertaken: boolean } | { status: "painting"; order: Order } | { status: "shown"; order: Order };

/** In device pixels: a frame, and the whole of a sharp picture that is centred on it. */
export interface Placement {
  frame: DeviceSize;
  whole: Size;
}

export class Presenter {
  #progress: Progress = { status: "stale", wasOvertaken: false };
  /** Whether the colony has taken steps since the last picture was ordered. */
  #isBehind = false;
  /** Whether a lasting picture has been ordered since the last change. */
  #hasLasting = false;
  #finish = "soft";
  #species = 1;
  #hasOwnShape = false;
  #fit: Fit = "cover";
  #holdsSize = false;
  /** In device pixels. A plate that has been hidden keeps the size that it had. */
  #frame: DeviceSize | undefined;
  #governor: Governor | undefined;
  #shownSize: Size | undefined;

  /** Whether the finish is painted at the screen's pixels, and not a pixel to a cell. */
  get isSharp(): boolean {
    return this.#finish !== "soft";
  }

  /** There is one once a sharp picture has been begun. */
  get governor(): Governor | undefined {
    return this.#governor;
  }

  /** Whether a draft is part done, so that a step would waste it. */
  get isDrafting(): boolean {
    return this.#progress.status === "painting" && this.#progress.order.quality === "draft";
  }

  /** Whether the canvas has every change on it. A draft may be some steps behind. */
  shows(quality: Quality): boolean {
    if (this.#progress.status !== "shown") return false;
    const { order } = this.#progress;
    return quality === "draft" || (order.quality === "exact" && order.isLasting && !this.#isBehind);
  }

  /** Whether there is nothing at all to paint. */
  isCurrent(quality: Quality): boolean {
    return this.shows(quality) && !this.#isBehind;
  }

  /** Follows the options and the frame, whose size in device pixels `measure` gives if it has one. */
  configure(settings: Settings, fit: Fit, measure: () => DeviceSize | undefined): void {
    this.#hasOwnShape = settings.given.has("grid");
    const frame = ((this.isSharp || settings.facts.painted.finish !== "soft") && measure()) || this.#frame;
    if (fit !== this.#fit || !isSame(frame, this.#frame)) this.invalidate();
    this.#fit = fit;
    this.#frame = frame;
  }

  /** Follows the finish. Until a transition ends, a sharp picture keeps its pixels, so that nothing jumps. */
  follow({ finish, species }: SlimePlateTraits, isEasing: boolean): void {
    if ((isEasing && this.isSharp) || (finish === this.#finish && species === this.#species)) return;
    // What was learned about one finish says nothing about another.
    this.#finish = finish;
    this.#species = species;
    this.#governor = undefined;
  }

  /** From now on a moving picture keeps its pixels, as a texture cannot follow a change of size. */
  holdSize(): void {
    if (!this.#holdsSize) this.forgetCosts();
    this.#holdsSize = true;
  }

  /** What was learned on one thread says nothing about another. */
  forgetCosts(): void {
    this.#governor = undefined;
  }

  /** The colony has taken steps. */
  fallBehind(): void {
    this.#isBehind = true;
  }

  /** The plate has changed. */
  invalidate(): void {
    const progress = this.#progress;
    if (progress.status !== "stale") this.#progress = { status: "stale", wasOvertaken: progress.status === "painting" };
    this.#hasLasting = false;
  }

  /** Someone waits for the last change. A worker tells of other pictures before they arrive, so those do not count. */
  requireLasting(): void {
    if (!this.#hasLasting) this.invalidate();
  }

  /** Absent for a picture that has a pixel to a cell. */
  placement(grid: Size): Placement | undefined {
    const frame = this.isSharp ? this.#frame : undefined;
    return frame && { frame, whole: this.#hasOwnShape ? fitted(frame, grid, this.#fit) : frame };
  }

  /** The size of an exact picture. */
  fullSize(grid: Size, memory: MemoryShare): Size {
    const whole = this.placement(grid)?.whole;
    return whole ? limited(whole, Math.min(MAX_PIXELS, Math.max(areaOf(grid), memory.mostPixels))) : grid;
  }

  /** Has the driver work until the deadline, unless the canvas shows that quality already. */
  paint(driver: Driver, memory: MemoryShare, wanted: Quality, deadline: number, isAwaited = false): void {
    if (this.isCurrent(wanted)) return;
    let progress = this.#progress;
    const mayDraft = deadline < Infinity && (progress.status === "stale" ? progress.wasOvertaken : this.isDrafting);
    const quality = this.isSharp ? (mayDraft ? "draft" : wanted) : "exact";
    if (progress.status !== "painting" || progress.order.quality !== quality) {
      const isLasting = isAwaited || wanted === "exact" || driver.thread === "page";
      progress = { status: "painting", order: this.#order(driver.grid, memory, quality, isLasting) };
      this.#progress = progress;
      this.#isBehind = false;
      this.#hasLasting ||= isLasting;
    }
    // Steps wait for a draft and a change wastes it, so it is done in one go. The first at a size is too slow for that.
    const isUrgent = quality === "draft" && (wanted === "exact" || isSame(progress.order.size, this.#shownSize));
    const end = isUrgent ? Math.max(deadline, performance.now() + LONGEST_DRAW) : deadline;
    driver.paint(progress.order, this.isSharp ? end : Infinity);
  }

  #order(grid: Size, memory: MemoryShare, quality: Quality, isLasting: boolean): Order {
    if (!this.isSharp) return { quality, size: grid, oneIn: 1, isWhole: true, isLasting };
    const full = this.fullSize(grid, memory);
    if (!this.#governor || !isSame(full, this.#governor.full))
      this.#governor = new Governor(full, this.#finish === "threads", this.#holdsSize);
    memory.holdPixels(areaOf(full));
    const { size, oneIn } = this.#governor.level;
    const isDraft = quality === "draft";
    return { quality, size: isDraft ? size : full, oneIn, isWhole: isDraft, isLasting };
  }

  /** The canvas now has this picture, which a change may have overtaken. */
  note(order: Order): void {
    this.#shownSize = order.size;
    if (this.#progress.status === "painting" && this.#progress.order === order)
      this.#progress = { status: "shown", order };
  }
}
