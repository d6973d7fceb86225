/** Gets a colony's current step onto the canvas, in slices if it is large. */

import type { Size } from "../options/numbers.js";
import type { Settings } from "../options/settings.js";
import { SLICE } from "../scheduling/next-task.js";
import { traitsOf } from "../simulation/core-options.js";
import type { Simulation } from "../simulation/simulation.js";
import type { Fit } from "../view/fit.js";
import type { View } from "../view/view.js";
import { Governor, LONGEST_DRAW } from "./governor.js";
import { areaOf, type DeviceSize, devicePixels, fitted, limited, MAX_PIXELS } from "./pixels.js";

/** A draft is for a plate that moves, and may have fewer pixels. */
export type Quality = "draft" | "exact";

type Progress =
  /** If changes come faster than exact pictures, as in a fade between themes, drafts show them. */
  | { status: "stale"; wasOvertaken: boolean }
  | { status: "painting"; quality: Quality; size: Size; isWhole: boolean; cost: number }
  | { status: "shown"; quality: Quality; cost: number };

export class Painter {
  readonly #view: View;
  readonly #onDrawn: () => void;
  #progress: Progress = { status: "stale", wasOvertaken: false };
  #finish = "soft";
  #species = 1;
  #hasOwnShape = false;
  #fit: Fit = "cover";
  #holdsSize = false;
  /** In device pixels. A plate that has been hidden keeps the size that it had. */
  #frame: DeviceSize | undefined;
  #governor: Governor | undefined;
  #shownSize: Size | undefined;

  constructor(view: View, onDrawn: () => void) {
    this.#view = view;
    this.#onDrawn = onDrawn;
  }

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
    return this.#progress.status === "painting" && this.#progress.quality === "draft";
  }

  /** The ms that the picture on show took. */
  get cost(): number {
    return this.#progress.status === "shown" ? this.#progress.cost : 0;
  }

  shows(quality: Quality): boolean {
    return this.#progress.status === "shown" && (quality === "draft" || this.#progress.quality === "exact");
  }

  /** Follows the options, and the frame's size in device pixels. */
  configure(settings: Settings): void {
    const { finish, species } = traitsOf(settings);
    // What was learned about one finish says nothing about another.
    if (finish !== this.#finish || species !== this.#species) this.#governor = undefined;
    [this.#finish, this.#species] = [finish, species];
    this.#hasOwnShape = settings.given.has("grid");
    if (this.#view.fit !== this.#fit) this.invalidate();
    this.#fit = this.#view.fit;
    if (!this.isSharp) return;
    const frame = devicePixels(this.#view.frame) ?? this.#frame;
    if (!isSame(frame, this.#frame)) this.invalidate();
    this.#frame = frame;
  }

  /** From now on a moving picture gives up draws alone, as a texture cannot follow a change of size. */
  holdSize(): void {
    if (!this.#holdsSize) [this.#holdsSize, this.#governor] = [true, undefined];
  }

  /** The plate has changed. */
  invalidate(): void {
    const progress = this.#progress;
    if (progress.status !== "stale") this.#progress = { status: "stale", wasOvertaken: progress.status === "painting" };
  }

  /** The size of an exact picture. */
  fullSize(simulation: Simulation): Size {
    const { grid } = simulation;
    if (!this.isSharp || !this.#frame) return grid;
    return limited(this.#uncapped(this.#frame, grid), Math.min(MAX_PIXELS, simulation.pixelsWithinMemory));
  }

  #uncapped(frame: Size, grid: Size): Size {
    return this.#hasOwnShape ? fitted(frame, grid, this.#fit) : frame;
  }

  /** Takes a slice toward what an exact picture needs of the colony, and says whether that is all there. */
  catchUp(simulation: Simulation): boolean {
    // Catching up frees the pixels that a draft is being painted in.
    if (this.isDrafting) this.invalidate();
    return simulation.catchUp(performance.now() + SLICE);
  }

  /** Works until the deadline, and says whether the canvas now shows that quality. */
  paint(simulation: Simulation, quality: Quality, deadline: number): boolean {
    if (this.shows(quality)) return true;
    if (this.isSharp) this.#paintSharp(simulation, quality, deadline);
    else this.#paintSoft(simulation);
    return this.shows(quality);
  }

  #paintSoft({ plate, grid }: Simulation): void {
    const start = performance.now();
    plate.begin(grid.width, grid.height, true);
    this.#view.draw(plate, grid, this.#fit);
    this.#progress = { status: "shown", quality: "exact", cost: performance.now() - start };
    this.#onDrawn();
  }

  #paintSharp(simulation: Simulation, wanted: Quality, deadline: number): void {
    const { plate, grid } = simulation;
    const start = performance.now();
    let progress = this.#progress;
    const mayDraft = deadline < Infinity && (progress.status === "stale" ? progress.wasOvertaken : this.isDrafting);
    const quality = mayDraft ? "draft" : wanted;
    if (progress.status !== "painting" || progress.quality !== quality) {
      if (quality === "exact" && !simulation.catchUp(deadline)) return;
      progress = { status: "painting", quality, size: this.#begin(simulation, quality), isWhole: false, cost: 0 };
      this.#progress = progress;
    }
    // Steps wait for a draft and a change wastes it, so it is done in one go. The first at a size is too slow for that.
    const isUrgent = quality === "draft" && (wanted === "exact" || isSame(progress.size, this.#shownSize));
    const end = isUrgent ? Math.max(deadline, start + LONGEST_DRAW) : deadline;
    if (!progress.isWhole) {
      do progress.isWhole = plate.paintBand();
      while (!progress.isWhole && performance.now() < end);
      if (!progress.isWhole || (!isUrgent && performance.now() >= end)) {
        progress.cost += performance.now() - start;
        return;
      }
    }
    this.#shownSize = progress.size;
    const frame = this.#frame;
    this.#view.draw(plate, progress.size, this.#fit, frame && { frame, whole: this.#uncapped(frame, grid) });
    this.#progress = { status: "shown", quality, cost: progress.cost + performance.now() - start };
    this.#onDrawn();
  }

  #begin(simulation: Simulation, quality: Quality): Size {
    const full = this.fullSize(simulation);
    if (!this.#governor || !isSame(full, this.#governor.full)) this.#governor = new Governor(full, this.#holdsSize);
    const size = quality === "exact" ? full : this.#governor.level.size;
    simulation.holdPixels(areaOf(full));
    simulation.plate.begin(size.width, size.height, quality === "exact");
    return size;
  }
}

function isSame(one: Size | undefined, other: Size | undefined): boolean {
  return one?.width === other?.width && one?.height === other?.height;
}
