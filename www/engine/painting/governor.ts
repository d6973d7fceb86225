/** What a moving picture gives up when it has too little time: lines first, then draws, then speed, and pixels last. */

import { type Room, THREAD_SHARES } from "../pacing/scheduler.js";
import type { Size } from "../types.js";
import { areaOf, limited, scaled } from "./pixels.js";

/** So many pixels look sharp in a window. */
const SHARP_PIXELS = 1920 * 1200;
/** What only a sharp eye misses must fit in this share of a thread: more pixels than that, over 30 draws, or every line. */
const BUDGET = 0.25;
/** It is weighed at so many draws a second or more, so that what a slow plate saves is not spent on pixels. */
const LEAST_WEIGHED = 30;
/** Lines, tubes and cells cost as much in a narrower picture, which would only blur. */
const LEAST_WIDTH = 600;
/** A close-up is smooth, and its streaming needs the draws, so it gives up pixels first, down to this width. */
const CLOSE_UP_WIDTH = 900;
/** From one size to the next smaller. */
const SHRINK = 0.8;
/** Draws are judged by their median, so that a hiccup changes nothing: of this many, or fewer that took this many ms. */
const [SAMPLES, FEWEST_SAMPLES, SAMPLED_TIME] = [15, 5, 200];
/** A better level must fit this many times over. */
const MARGIN = 1.25;
/** A picture may always have this part of its thread's share, and this part once steps give way. */
const [LEAST_PART, SLOWING_PART] = [0.1, 0.5];

/** What a picture has, that it can do with less of. */
export type Slack = "lines" | "pixels" | "none";

interface Level {
  size: Size;
  /** The most draws in a second. */
  draws: number;
  /** `threads` draws one line in so many. */
  oneIn: number;
  isLuxury?: boolean;
  slowsSteps?: boolean;
}

function sizesDown(from: Size, leastWidth: number): Size[] {
  return from.width > leastWidth ? [from, ...sizesDown(scaled(from, SHRINK), leastWidth)] : [];
}

/** From the best down. `size` is the one that is sharp enough. */
function levelsFor(full: Size, slack: Slack, size: Size, holdsSize: boolean): Level[] {
  const hasLines = slack === "lines";
  const below = (from: Size, leastWidth: number) => (holdsSize ? [] : sizesDown(scaled(from, SHRINK), leastWidth));
  const larger = sizesDown(full, size.width * 1.1);
  const smooth = [size, ...(slack === "pixels" ? below(size, CLOSE_UP_WIDTH) : [])];
  const last = smooth.at(-1) as Size;
  const samples = hasLines ? [1, 2, 4] : [1];
  const oneIn = samples.at(-1) as number;
  return [
    { size: full, draws: Infinity, oneIn: 1, isLuxury: true },
    ...larger.map((size) => ({ size, draws: 30, oneIn: 1, isLuxury: true })),
    ...samples.map((oneIn) => ({ size, draws: 30, oneIn, isLuxury: hasLines && oneIn === 1 })),
    ...smooth.map((size) => ({ size, draws: 20, oneIn })),
    { size: last, draws: 15, oneIn },
    ...[15, 10].map((draws) => ({ size: last, draws, oneIn, slowsSteps: true })),
    ...below(last, LEAST_WIDTH).map((size) => ({ size, draws: 10, oneIn, slowsSteps: true })),
  ];
}

/** How one level's draws compare with another's. Lines are taken to be half of the work, and timing corrects that. */
function effort({ size, oneIn }: Level): number {
  return areaOf(size) * (1 + 1 / oneIn);
}

/** The share of its thread that a picture at this level may take. */
function allowance({ isLuxury, slowsSteps }: Level, { thread, steps, part }: Room): number {
  const share = Math.min(THREAD_SHARES[thread], isLuxury ? BUDGET : 1);
  return part * Math.max(share - steps, share * (slowsSteps ? SLOWING_PART : LEAST_PART));
}

export class Governor {
  readonly full: Size;
  readonly slack: Slack;
  readonly #levels: Level[];
  #level: Level;
  #costs: number[] = [];
  /** Verdicts in a row that a better level would fit. */
  #goodVerdicts = 0;
  /** How many of those it takes. Each step down makes it more, so that the picture settles. */
  #patience = 1;

  /** `windows` is how many times the window's area it is, if it is a part of a larger picture. */
  constructor(full: Size, slack: Slack, holdsSize: boolean, windows = 1) {
    const sharp = holdsSize ? full : limited(full, SHARP_PIXELS * windows);
    this.full = full;
    this.slack = slack;
    this.#levels = levelsFor(full, slack, sharp, holdsSize);
    // Until it has been timed, it is no larger than is sharp.
    this.#level = this.#levels.find(({ size }) => size.width <= sharp.width) as Level;
  }

  get level(): Level {
    return this.#level;
  }

  /** Notes a draw that took `cost` ms, for a plate that would like `wanted` draws a second. */
  record(cost: number, wanted: number, room: Room): void {
    const count = this.#costs.push(cost);
    if (count < SAMPLES && (count < FEWEST_SAMPLES || count * Math.min(...this.#costs) < SAMPLED_TIME)) return;
    const typical = this.#costs.splice(0).sort((a, b) => a - b)[count >> 1] as number;
    const bestWith = (margin: number) => {
      const index = this.#levels.findIndex((level) => {
        const draw = (margin * typical * effort(level)) / effort(this.#level);
        const draws = Math.max(Math.min(level.draws, wanted), level.isLuxury ? LEAST_WEIGHED : 0);
        return (draw * draws) / 1000 <= allowance(level, room);
      });
      return index < 0 ? this.#levels.length - 1 : index;
    };
    const current = this.#levels.indexOf(this.#level);
    const fitting = bestWith(1);
    const roomy = bestWith(MARGIN);
    this.#goodVerdicts = roomy < current ? this.#goodVerdicts + 1 : 0;
    if (fitting > current) {
      this.#level = this.#levels[fitting] as Level;
      this.#patience = Math.min(3 * this.#patience, 81);
    } else if (this.#goodVerdicts >= this.#patience) {
      this.#level = this.#levels[roomy] as Level;
      this.#goodVerdicts = 0;
    }
  }
}
