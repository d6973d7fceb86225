/** `mix="scroll"`, which follows the page without polling it. */

import type { Texts } from "../../engine/options/given.js";
import { readWord } from "../../engine/options/values.js";
import { scrollProgress } from "./scroll-progress.js";
import { watchScroll } from "./scroll-watch.js";
import { isPausedByVisitor } from "./visitor-pause.js";

export function followsScroll(mix: string | null | undefined): boolean {
  return mix?.trim().toLowerCase() === "scroll";
}

export class ScrollMix {
  readonly #host: Element;
  readonly #onChange: () => void;
  /** How many parts the way has, or 0 if the mix does not follow the scroll. */
  #parts = 0;
  #mix = 0;
  #watching: AbortController | undefined;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  #read(): number {
    return Math.round(scrollProgress(this.#host) * this.#parts) / this.#parts;
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  /** Puts a number in the place of `scroll`. A plate that does not move shows the nearer look, and a visitor's Pause holds it. */
  resolve(texts: Texts): void {
    this.#parts = 0;
    if (!followsScroll(texts.get("mix"))) return void this.stop();
    if (!this.#watching) {
      this.#watching = new AbortController();
      const check = () => this.#parts > 0 && this.#read() !== this.#mix && this.#onChange();
      watchScroll(this.#host, check, this.#watching.signal);
    }
    if (!isPausedByVisitor(this.#host)) {
      this.#parts = ["still", "paused"].some((name) => readWord(name, texts.get(name)) === "true") ? 1 : 500;
      this.#mix = this.#read();
    }
    texts.set("mix", `${this.#mix}`);
  }
}
