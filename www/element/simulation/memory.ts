/** The limit on the memory that all of a page's plates hold together. */

const MEBIBYTE = 2 ** 20;
const PAGE_LIMIT = 512 * MEBIBYTE;

let pageBytes = 0;

/** One plate's part of the page's memory. */
export class MemoryShare {
  #bytes = 0;

  /** The most that this share could be. */
  get room(): number {
    return PAGE_LIMIT - pageBytes + this.#bytes;
  }

  /** Throws a refusal if the page has no room for this share to become `bytes`. */
  check(bytes: number): void {
    const others = pageBytes - this.#bytes;
    if (others + bytes <= PAGE_LIMIT) return;
    const [needed, held, limit] = [bytes, others, PAGE_LIMIT].map((amount) => Math.ceil(amount / MEBIBYTE));
    throw new RangeError(
      `This plate needs ${needed} MiB of memory, the others hold ${held}, and a page's plates may hold ${limit} in ` +
        "all; use a smaller grid, or remove a plate.",
    );
  }

  resize(bytes: number): void {
    pageBytes += bytes - this.#bytes;
    this.#bytes = bytes;
  }
}
