/** Tells a change that a visitor has asked for, as with a field or a button, from one that only follows their scroll. */

import { windowOf } from "../page.js";

const ASKING = ["click", "input", "keydown", "drop"];
const MOVING = ["scroll", "wheel", "resize"];

export class Asking {
  readonly #host: Element;
  #isAsking = false;
  #listening: AbortController | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  /** Whether the last thing that they did, while this listened, was to work something other than the plate. */
  get isAsking(): boolean {
    return this.#isAsking;
  }

  listen(): void {
    if (this.#listening) return;
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true, passive: true };
    const note = (event: Event) => {
      const [target] = event.composedPath() as Node[];
      this.#isAsking = event.isTrusted && target?.getRootNode?.() !== this.#host.shadowRoot;
    };
    const forget = () => {
      this.#isAsking = false;
    };
    for (const type of ASKING) windowOf(this.#host).addEventListener(type, note, options);
    for (const type of MOVING) windowOf(this.#host).addEventListener(type, forget, options);
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#isAsking = false;
  }
}
