/** A plate that has been waiting this many ms shows its colony growing. */
const LONGEST_BLANK = 400;
/** The least ms between two such pictures, and the least multiple of what one takes, so that they delay it little. */
const GAP = 40;
const GAP_IN_COSTS = 5;

/** When to show a colony that is slow to reach its opening frame. */
export class WarmUp {
  #nextDraw = Infinity;
  #hasDrawn = false;

  /** Starts the clock, if it is not running. */
  start(): void {
    if (this.#nextDraw === Infinity) this.#nextDraw = performance.now() + LONGEST_BLANK;
  }

  reset(): void {
    [this.#nextDraw, this.#hasDrawn] = [Infinity, false];
  }

  get isDrawDue(): boolean {
    return performance.now() >= this.#nextDraw;
  }

  get isOverdue(): boolean {
    return !this.#hasDrawn && this.isDrawDue;
  }

  drew(cost: number): void {
    [this.#nextDraw, this.#hasDrawn] = [performance.now() + Math.max(GAP, GAP_IN_COSTS * cost), true];
  }
}
