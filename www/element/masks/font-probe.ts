import { builtIn, windowOf } from "../page.js";
import { make, setAttribute } from "../view/dom.js";

/**
 * Lays the words out unseen, so that the browser fetches their font and resizes them when it comes. No event tells
 * of a style sheet that arrives late or of `fonts.add`, and Safari has no `loadingdone`.
 */
export class FontProbe {
  readonly #words = make("span", "words");
  readonly #frame: Element;
  readonly #onChange: () => void;
  #watching: { view: Window; sizes: ResizeObserver } | undefined;

  constructor(frame: Element, onChange: () => void) {
    this.#frame = frame;
    this.#onChange = onChange;
  }

  /** Watches these words, and gives what changes when their font does. */
  measure(words: string): string {
    const view = windowOf(this.#frame);
    if (view !== this.#watching?.view) {
      this.#watching?.sizes.disconnect();
      this.#watching = { view, sizes: new view.ResizeObserver(this.#onChange) };
      this.#watching.sizes.observe(this.#frame.appendChild(this.#words));
    }
    setAttribute(this.#words, "data-words", words);
    return `${[this.#words.offsetWidth, this.#words.offsetHeight, builtIn(this.#frame.ownerDocument, "fonts").size]}`;
  }
}
