/** The limit on the memory that all of a page's plates hold together. */

import type { Settings } from "./options/settings.js";
import { Removal } from "./removal.js";

const MEBIBYTE = 2 ** 20;
const PAGE_LIMIT = 512 * MEBIBYTE;

let pageBytes = 0;

/** One plate's part of the page's memory. */
export class MemoryShare {
  #held = 0;
  /** What it holds apart from a sharp picture. */
  #colony = 0;
  #pixels = 0;
  #bytesPerPixel = 4;

  /** The most that this share could be. */
  get #room(): number {
    return PAGE_LIMIT - pageBytes + this.#held;
  }

  /** Throws a refusal if these settings are past a limit, on one plate or on the page. */
  check({ facts: { refusal, bytes } }: Settings): void {
    if (refusal) throw refusal;
    if (bytes > this.#room) Removal.expireAll();
    if (bytes <= this.#room) return;
    const [needed, held, limit] = [bytes, pageBytes - this.#held, PAGE_LIMIT].map((amount) =>
      Math.ceil(amount / MEBIBYTE),
    );
    throw new RangeError(
      `This plate needs ${needed} MiB of memory, the others hold ${held}, and a page's plates may hold ${limit} in ` +
        "all; use a smaller grid, or remove a plate.",
    );
  }

  /** Puts a colony on the page's account. */
  holdColony({ facts: { bytes, painted } }: Settings): void {
    this.#colony = bytes;
    this.#bytesPerPixel = painted.finish === "threads" ? 4 + 2 * painted.species : 4;
    this.holdPixels(painted.finish === "soft" ? 0 : this.#pixels);
  }

  /** The largest sharp picture that leaves half of the page's room to other plates. */
  get mostPixels(): number {
    return (this.#room - this.#colony) / 2 / this.#bytesPerPixel;
  }

  holdPixels(pixels: number): void {
    this.#pixels = pixels;
    this.#resize(Math.min(this.#room, this.#colony + pixels * this.#bytesPerPixel));
  }

  release(): void {
    this.#colony = 0;
    this.#pixels = 0;
    this.#resize(0);
  }

  #resize(bytes: number): void {
    pageBytes += bytes - this.#held;
    this.#held = bytes;
  }
}
