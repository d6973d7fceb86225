/** `mix="scroll"`, which follows the page without polling it. */

import type { Texts } from "../../engine/options/given.js";
import { readWord } from "../../engine/options/values.js";
import { ancestorsOf, builtIn } from "../page.js";
import { isFixed, scrollProgress } from "./scroll-progress.js";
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

  #watch(signal: AbortSignal): void {
    const host = this.#host;
    const check = () => this.#parts > 0 && this.#read() !== this.#mix && this.#onChange();
    // A script that scrolls by a transform fires no event, but does write a style.
    const slides = new MutationObserver((changes) => {
      const chain: Node[] = [host, ...ancestorsOf(host)];
      if (changes.some(({ target }) => chain.includes(target)) || (chain as Element[]).some(isFixed)) check();
    });
    signal.addEventListener("abort", () => slides.disconnect());
    // Nothing that happens inside a shadow tree is heard outside it.
    for (const root of new Set([host, ...ancestorsOf(host)].map((box) => builtIn(box, "getRootNode")()))) {
      slides.observe(root, { subtree: true, attributeFilter: ["style"] });
      for (const type of ["scroll", "transitionend"])
        builtIn(root, "addEventListener")(type, check, { signal, capture: true });
    }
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
      this.#watch(this.#watching.signal);
    }
    if (!isPausedByVisitor(this.#host)) {
      this.#parts = ["still", "paused"].some((name) => readWord(name, texts.get(name)) === "true") ? 1 : 500;
      this.#mix = this.#read();
    }
    texts.set("mix", `${this.#mix}`);
  }
}
