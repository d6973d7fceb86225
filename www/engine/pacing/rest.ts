/** A plate that nobody attends to slows down, and wakes at once. */

/** The share of its pace that it keeps, and the ms that it takes to ease to that. */
const LEAST = 1 / 6;
const EASING = 2500;

export class Rest {
  /** The ms without input after which it sets in. With none it never does. */
  after: number | undefined;
  #stirredAt = performance.now();
  #leftAt = Infinity;

  /** There has been input, or a change of look. */
  stir(): void {
    this.#stirredAt = performance.now();
    this.#leftAt = Infinity;
  }

  /** The window has lost the focus. */
  leave(): void {
    this.#leftAt = Math.min(this.#leftAt, performance.now());
  }

  /** From 0 while it is awake, to 1. */
  get depth(): number {
    if (this.after === undefined) return 0;
    const since = performance.now() - Math.min(this.#stirredAt + this.after, this.#leftAt);
    return Math.min(1, Math.max(0, since / EASING));
  }

  /** The share of its steps and draws that it takes. */
  get share(): number {
    const { depth } = this;
    return LEAST ** (depth * depth * (3 - 2 * depth));
  }
}
