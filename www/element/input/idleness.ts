/** Tells a plate that may rest of any input on its page. */

import type { Rest } from "../../engine/pacing/rest.js";
import { builtIn, windowOf } from "../page.js";

const INPUT = ["pointermove", "pointerdown", "wheel", "scroll", "keydown", "input"];

export class Idleness {
  readonly #host: Element;
  readonly #rest: Rest;
  readonly #wake: () => void;
  #listening: AbortController | undefined;

  /** `wake` is called when input finds the plate resting. */
  constructor(host: Element, rest: Rest, wake: () => void) {
    this.#host = host;
    this.#rest = rest;
    this.#wake = wake;
  }

  listen(isWanted: boolean): void {
    if (isWanted === (this.#listening !== undefined)) return;
    this.#listening?.abort();
    this.#listening = isWanted ? new AbortController() : undefined;
    if (this.#listening) this.#start(this.#listening.signal);
  }

  #start(signal: AbortSignal): void {
    const view = windowOf(this.#host);
    const stir = () => {
      const wasResting = this.#rest.depth > 0;
      this.#rest.stir();
      if (wasResting) this.#wake();
    };
    for (const type of INPUT) view.addEventListener(type, stir, { signal, capture: true, passive: true });
    view.addEventListener("focus", stir, { signal });
    // The focus may only have gone into one of the page's frames.
    const leave = () => builtIn(this.#host.ownerDocument, "hasFocus")() || this.#rest.leave();
    view.addEventListener("blur", () => view.setTimeout(leave), { signal });
    stir();
  }
}
