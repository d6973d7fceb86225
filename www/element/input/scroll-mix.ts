/** `mix="scroll"`: how far a plate has come through the viewport, or through its parent if it is sticky. */

import type { Texts } from "../../engine/options/given.js";
import { readWord } from "../../engine/options/values.js";
import { ancestorsOf, builtIn, windowOf } from "../page.js";
import { scrollerOf } from "./scrolling.js";
import { isPausedByVisitor } from "./visitor-pause.js";

export function followsScroll(mix: string | null | undefined): boolean {
  return mix?.trim().toLowerCase() === "scroll";
}

/** What the page cannot scroll through is left out, so that a plate at its top starts at 0. */
function progress(host: Element): number {
  const own = host.getBoundingClientRect();
  const [parent] = ancestorsOf(host);
  let ends: number[];
  if (parent && getComputedStyle(host).position === "sticky") {
    const { top, bottom } = builtIn(parent, "getBoundingClientRect")();
    ends = [own.top - top, bottom - own.bottom];
  } else {
    const scroller = scrollerOf(host);
    const { scrollTop, scrollHeight, clientHeight } =
      scroller ?? (builtIn(host.ownerDocument, "scrollingElement") as Element);
    const top = scroller?.getBoundingClientRect().top ?? 0;
    ends = [
      Math.min(top + clientHeight - own.top, scrollTop),
      Math.min(own.bottom - top, scrollHeight - clientHeight - scrollTop),
    ];
  }
  const [behind = 0, ahead = 0] = ends.map((pixels) => Math.max(0, pixels));
  return behind / (behind + ahead) || 0;
}

export class ScrollMix {
  readonly #host: Element;
  readonly #onChange: () => void;
  /** How many parts the way has, or 0 if the mix does not follow the scroll. */
  #parts = 0;
  #mix = 0;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  #read(): number {
    return Math.round(progress(this.#host) * this.#parts) / this.#parts;
  }

  watch(signal: AbortSignal): void {
    const check = () => this.#parts > 0 && this.#read() !== this.#mix && this.#onChange();
    // A scroll inside a shadow tree never reaches the window.
    for (const target of [windowOf(this.#host), this.#host.getRootNode()])
      EventTarget.prototype.addEventListener.call(target, "scroll", check, { signal, capture: true });
  }

  /** Puts a number in the place of `scroll`. A plate that does not move shows the nearer look, and a visitor's Pause holds it. */
  resolve(texts: Texts): void {
    this.#parts = 0;
    if (!followsScroll(texts.get("mix"))) return;
    if (!isPausedByVisitor(this.#host)) {
      this.#parts = ["still", "paused"].some((name) => readWord(name, texts.get(name)) === "true") ? 1 : 500;
      this.#mix = this.#read();
    }
    texts.set("mix", `${this.#mix}`);
  }
}
