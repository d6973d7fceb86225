import { windowOf } from "../page.js";
import { make, setAttribute } from "../view/dom.js";
import type { Reader } from "./outlines.js";

/** So many letters tell one font from another, and fetch no part of it that the page does not. */
const MOST_LETTERS = 200;

/**
 * A font may arrive with no event, as all do in Safari, and resize no block. So some of the words in each font are laid
 * out unseen, on one line, whose size does change.
 */
export class FontWatch {
  readonly #frame: Element | null | undefined;
  readonly #sizes: ResizeObserver;
  readonly #probes = new Map<string, HTMLElement>();

  constructor(host: Element, onChange: () => void, signal: AbortSignal) {
    this.#frame = host.shadowRoot?.querySelector(".frame");
    this.#sizes = new (windowOf(host).ResizeObserver)(onChange);
    signal.addEventListener("abort", () => this.follow(() => {}));
  }

  /** From now on watches the fonts of the texts that `walk` reads. */
  follow<Result>(walk: (read: Reader) => Result): Result {
    const words = new Map<string, string>();
    const result = walk((text, { fontStyle, fontWeight, fontFamily }) => {
      const font = `${fontStyle} ${fontWeight} 100px ${fontFamily}`;
      if (text.trim()) words.set(font, `${words.get(font) ?? ""}${text.trim()}`.slice(0, MOST_LETTERS));
    });
    for (const [font, probe] of this.#probes) {
      if (words.has(font)) continue;
      this.#sizes.unobserve(probe);
      this.#probes.delete(font);
      probe.remove();
    }
    for (const [font, text] of words) setAttribute(this.#probes.get(font) ?? this.#add(font), "data-words", text);
    return result;
  }

  #add(font: string): HTMLElement {
    const probe = make("span", "words");
    probe.style.font = font;
    this.#frame?.append(probe);
    this.#sizes.observe(probe);
    this.#probes.set(font, probe);
    return probe;
  }
}
