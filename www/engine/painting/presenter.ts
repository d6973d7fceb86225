/** Decides which picture the canvas needs next, a draft or an exact one, and at what size. */

import type { Driver } from "../driver.js";
import type { MemoryShare } from "../memory.js";
import type { Settings } from "../options/settings.js";
import { hasMoved, type Order, type Quality } from "../stage.js";
import type { Size, SlimePlateBox, SlimePlateTraits } from "../types.js";
import { Governor, type Slack } from "./governor.js";
import { areaOf, type DeviceSize, type Fit, fitted, isSame, limited, MAX_PIXELS, scaled } from "./pixels.js";

/** The most ms for which a draft holds the page's thread. */
const LONGEST_DRAW = 30;
/** The share of the picture's width under which `wet` is a close-up. */
const CLOSE_UP = 0.4;

type Progress =
  /** If changes come faster than exact pictures, as in a fade between themes, drafts show them. */
  { status: "stale"; wasOvertaken: boolean } | { status: "painting"; order: Order } | { status: "shown"; order: Order };

/** In device pixels: a frame, and the whole of a sharp picture that is centred on it. */
export interface Placement {
  frame: DeviceSize;
  whole: Size;
  /** If the canvas has only a part of that: its x, y, width and height, in shares of the whole. */
  part?: SlimePlateBox;
}

/** All that is painted of a picture that is much larger than the window, in shares of it. */
export interface Part {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Its area over that which is in view. */
  windows: number;
}

function mostPixels(grid: Size, memory: MemoryShare): number {
  return Math.min(MAX_PIXELS, Math.max(areaOf(grid), memory.mostPixels));
}

function slackOf(finish: string, [, , width]: SlimePlateBox): Slack {
  if (finish === "threads") return "lines";
  return finish === "wet" && width < CLOSE_UP ? "pixels" : "none";
}

function sharesOf({ size, within }: Order): SlimePlateBox | undefined {
  if (!within) return;
  const { width, height } = within.whole;
  return [within.left / width, within.top / height, size.width / width, size.height / height];
}

/** Where a part lies if it is painted at this size, which is `scale` times that on screen. */
function within(part: Part, whole: Size, size: Size, scale: number): Order["within"] {
  const large = scaled(whole, scale);
  const width = part.width < 1 ? large.width : size.width;
  const height = part.height < 1 ? large.height : size.height;
  const start = (share: number, length: number, own: number) =>
    Math.max(0, Math.min(Math.round(share * length), length - own));
  return { whole: { width, height }, left: start(part.x, width, size.width), top: start(part.y, height, size.height) };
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
  #shown: Order | undefined;
  #part: Part | undefined;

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
    this.#part = undefined;
  }

  get part(): Part | undefined {
    return this.#part;
  }

  /** A texture is always painted whole. Says whether anything has to be painted again. */
  narrowTo(part: Part | undefined): boolean {
    const last = this.#part;
    this.#part = this.#holdsSize ? undefined : part;
    return this.isSharp && this.#part !== last;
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
    const part = this.#shown && sharesOf(this.#shown);
    return frame && { frame, whole: this.#hasOwnShape ? fitted(frame, grid, this.#fit) : frame, part };
  }

  /** The size of an exact picture. */
  fullSize(grid: Size, memory: MemoryShare): Size {
    const whole = this.placement(grid)?.whole;
    return whole ? limited(whole, mostPixels(grid, memory)) : grid;
  }

  /** Has the driver work until the deadline, unless the canvas shows that quality already. */
  paint(driver: Driver, memory: MemoryShare, wanted: Quality, deadline: number, isAwaited = false): void {
    if (this.isCurrent(wanted)) return;
    let progress = this.#progress;
    const mayDraft = deadline < Infinity && (progress.status === "stale" ? progress.wasOvertaken : this.isDrafting);
    const quality = this.isSharp ? (mayDraft ? "draft" : wanted) : "exact";
    if (progress.status !== "painting" || progress.order.quality !== quality) {
      const order = {
        ...this.#layOut(driver, memory, quality),
        isFresh: progress.status !== "shown" || this.#holdsSize,
      };
      const isLasting = isAwaited || wanted === "exact" || driver.thread === "page" || hasMoved(this.#shown, order);
      progress = { status: "painting", order: { ...order, isLasting } };
      this.#progress = progress;
      this.#isBehind = false;
      this.#hasLasting ||= isLasting;
    }
    // Steps wait for a draft and a change wastes it, so it is done in one go. The first at a size is too slow for that.
    const isUrgent = quality === "draft" && (wanted === "exact" || isSame(progress.order.size, this.#shown?.size));
    const end = isUrgent ? Math.max(deadline, performance.now() + LONGEST_DRAW) : deadline;
    driver.paint(progress.order, this.isSharp ? end : Infinity);
  }

  #layOut({ grid, view }: Driver, memory: MemoryShare, quality: Quality): Omit<Order, "isLasting" | "isFresh"> {
    if (!this.isSharp) return { quality, size: grid, oneIn: 1, isWhole: true };
    const part = this.#part;
    const whole = this.placement(grid)?.whole ?? grid;
    const wanted = part
      ? { width: Math.round(part.width * whole.width), height: Math.round(part.height * whole.height) }
      : whole;
    const full = limited(wanted, mostPixels(grid, memory));
    const slack = slackOf(this.#finish, view);
    if (this.#governor?.slack !== slack || !isSame(full, this.#governor.full))
      this.#governor = new Governor(full, slack, this.#holdsSize, part?.windows);
    memory.holdPixels(areaOf(full));
    const { level } = this.#governor;
    const isDraft = quality === "draft";
    const size = isDraft ? level.size : full;
    return {
      quality,
      size,
      within: part && within(part, whole, size, size.width / wanted.width),
      oneIn: level.oneIn,
      isWhole: isDraft,
    };
  }

  /** The canvas now has this picture, which a change may have overtaken. */
  note(order: Order): void {
    this.#shown = order;
    if (this.#progress.status === "painting" && this.#progress.order === order)
      this.#progress = { status: "shown", order };
  }
}
