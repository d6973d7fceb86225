/** What a moving picture gives up to keep its steps: first draws, and then pixels. */

import type { Room } from "../pacing/scheduler.js";
import type { Size } from "../types.js";
import { areaOf, scaled } from "./pixels.js";

const FEWEST_DRAWS = 30;
/** A picture takes more than its easy share of a frame sooner than go under this many pixels across. */
const SHARP_WIDTH = 1280;
const LEAST_WIDTH = 320;
/** From one size to the next smaller. */
const SHRINK = 0.8;
/** Until it has been timed, a picture has at most this many pixels. */
const FIRST_PIXELS = 2_100_000;
/** The longest that one draw should take, in ms. */
export const LONGEST_DRAW = 25;
/** Draws are judged by the median of this many, so that a hiccup changes nothing. */
const SAMPLES = 15;
/** A better level must fit this many times over. */
const MARGIN = 1.3;

interface Level {
  size: Size;
  /** The most draws in a second. */
  draws: number;
}

/** From the best down. */
function levelsFor(full: Size): Level[] {
  const widths = [full.width];
  for (let width = full.width; width > LEAST_WIDTH; widths.push(width)) {
    const next = width * SHRINK;
    width = width > SHARP_WIDTH && next * SHRINK < SHARP_WIDTH * 0.9 ? SHARP_WIDTH : next;
  }
  const slower = widths.map((width) => ({ size: scaled(full, width / full.width), draws: FEWEST_DRAWS }));
  return [{ size: full, draws: Infinity }, ...slower];
}

export class Governor {
  readonly full: Size;
  readonly #levels: Level[];
  #level: Level;
  #costs: number[] = [];
  /** Verdicts in a row that a better level would fit. */
  #goodVerdicts = 0;
  /** How many of those it takes. Each step down makes it more, so that the picture settles. */
  #patience = 1;

  constructor(full: Size, holdsSize: boolean) {
    this.full = full;
    this.#levels = levelsFor(full).slice(0, holdsSize ? 2 : undefined);
    this.#level = this.#levels.find(({ size }) => areaOf(size) <= FIRST_PIXELS) ?? (this.#levels.at(-1) as Level);
  }

  get level(): Level {
    return this.#level;
  }

  /** Notes a draw that took `cost` ms, for a plate that would like `wanted` draws a second. */
  record(cost: number, wanted: number, room: Room): void {
    if (this.#costs.push(cost) < SAMPLES) return;
    const typical = this.#costs.splice(0).sort((a, b) => a - b)[SAMPLES >> 1] as number;
    const bestWith = (margin: number) => {
      const index = this.#levels.findIndex(({ size, draws }) => {
        const draw = (margin * typical * areaOf(size)) / areaOf(this.#level.size);
        const isLastResort = draws === FEWEST_DRAWS && size.width <= SHARP_WIDTH;
        return draw <= LONGEST_DRAW && (draw * Math.min(draws, wanted)) / 60 <= (isLastResort ? room.most : room.easy);
      });
      return index < 0 ? this.#levels.length - 1 : index;
    };
    const [current, fitting, roomy] = [this.#levels.indexOf(this.#level), bestWith(1), bestWith(MARGIN)];
    this.#goodVerdicts = roomy < current ? this.#goodVerdicts + 1 : 0;
    if (fitting > current) {
      this.#level = this.#levels[fitting] as Level;
      this.#patience = Math.min(4 * this.#patience, 256);
    } else if (this.#goodVerdicts >= this.#patience) {
      this.#level = this.#levels[roomy] as Level;
      this.#goodVerdicts = 0;
    }
  }
}
