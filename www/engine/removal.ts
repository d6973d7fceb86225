/** A plate keeps its colony for a moment after it is removed, as a router may put it back. */

const MOMENT = 1000;

/** The plates that are in that moment. */
const waiting = new Set<Removal>();

export class Removal {
  readonly #release: () => void;
  readonly #timer = setTimeout(() => this.#expire(), MOMENT);
  /** Whether another colony has been started meanwhile. */
  #isReplaced = false;

  /** A page that keeps replacing its plates holds only the last of the old ones. */
  constructor(release: () => void) {
    this.#release = release;
    for (const other of waiting) if (other.#isReplaced) other.#expire();
    waiting.add(this);
  }

  static noteNewColony(): void {
    for (const removal of waiting) removal.#isReplaced = true;
  }

  /** For a plate that needs their memory. */
  static expireAll(): void {
    for (const removal of waiting) removal.#expire();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    waiting.delete(this);
  }

  #expire(): void {
    this.cancel();
    this.#release();
  }
}
