/** How far a plate is on the way to its opening frame. */

/** A change starts an opening again only this often. A headline that is typed out would keep it shut for ever. */
const MOST_REGROWTHS = 2;
/** A plate that has been waiting this many ms shows its colony growing. */
const LONGEST_BLANK = 400;
/** The least ms between two such pictures, and the least multiple of what one takes, so that they delay it little. */
const GAP = 40;
const GAP_IN_COSTS = 5;

/** A formed colony's sharp picture may take a few turns to draw. Any phase can go back to `growing`. */
export type Phase = "growing" | "formed" | "ready";

export class Opening {
  #phase: Phase = "growing";
  /** The changes that have come since it was last ready. */
  #interruptions = 0;
  #nextGlimpse = Infinity;
  #hasGlimpsed = false;

  get phase(): Phase {
    return this.#phase;
  }

  get mayRegrow(): boolean {
    return this.#interruptions < MOST_REGROWTHS;
  }

  /** Whether it has gone on through a change, and so is not quite the picture of its options. */
  get isOvertaken(): boolean {
    return this.#interruptions > MOST_REGROWTHS;
  }

  /** Whether it is time to show a colony that is slow to form. */
  get isGlimpseDue(): boolean {
    return performance.now() >= this.#nextGlimpse;
  }

  get isOverdue(): boolean {
    return !this.#hasGlimpsed && this.isGlimpseDue;
  }

  startClock(): void {
    if (this.#nextGlimpse === Infinity) this.#nextGlimpse = performance.now() + LONGEST_BLANK;
  }

  glimpsed(cost: number): void {
    this.#nextGlimpse = performance.now() + Math.max(GAP, GAP_IN_COSTS * cost);
    this.#hasGlimpsed = true;
  }

  interrupt(): void {
    this.#interruptions++;
  }

  reopen(): void {
    this.#phase = "growing";
  }

  form(): void {
    this.#phase = "formed";
    this.#nextGlimpse = Infinity;
    this.#hasGlimpsed = false;
  }

  finish(): void {
    this.#phase = "ready";
    this.#interruptions = 0;
  }
}
