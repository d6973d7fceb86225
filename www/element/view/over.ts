/** The slot for content on top. Its elements are laid out as the host's own children. */

import { builtIn, windowOf } from "../page.js";
import { make } from "./dom.js";

export class Over {
  readonly slot = Object.assign(make("slot", "over"), { name: "over" });
  readonly #host: HTMLElement;
  readonly #restyle: () => void;
  #sizes: ResizeObserver | undefined;
  #leastHeight = 0;

  /** `restyle` is called when `isFilled` or `leastHeight` has changed. */
  constructor(host: HTMLElement, restyle: () => void) {
    this.#host = host;
    this.#restyle = restyle;
    this.slot.addEventListener("slotchange", () => this.#refill());
  }

  get isFilled(): boolean {
    return this.#content.length > 0;
  }

  /** The height that the content needs, if the page's CSS gives the host less. Otherwise it is 0. */
  get leastHeight(): number {
    return this.#leastHeight;
  }

  get #content(): HTMLElement[] {
    return this.slot.assignedElements({ flatten: true }) as HTMLElement[];
  }

  /** The plate is in a page until the signal aborts. */
  connect(signal: AbortSignal): void {
    const view = windowOf(this.#host);
    // A change of size from inside an observer would be reported as an error.
    const sizes = new view.ResizeObserver(() => view.requestAnimationFrame(() => this.#makeRoom()));
    signal.addEventListener("abort", () => sizes.disconnect());
    this.#sizes = sizes;
    this.#refill();
  }

  #refill(): void {
    this.#sizes?.disconnect();
    if (this.isFilled) for (const element of [this.#host, ...this.#content]) this.#sizes?.observe(element);
    this.#setLeastHeight(0);
  }

  #setLeastHeight(height: number): void {
    this.#leastHeight = height;
    this.#restyle();
  }

  #makeRoom(): void {
    if (this.#leastHeight > 0) this.#setLeastHeight(0);
    const [tops, bottoms]: [number[], number[]] = [[], []];
    for (const element of this.#content) {
      const { position, marginTop, marginBottom } = getComputedStyle(element);
      const [top, height] = [builtIn(element, "offsetTop"), builtIn(element, "offsetHeight")];
      if (!height || position === "absolute" || position === "fixed") continue;
      tops.push(top - Number.parseFloat(marginTop));
      bottoms.push(top + height + Number.parseFloat(marginBottom));
    }
    const { paddingTop, paddingBottom, boxSizing } = getComputedStyle(this.#host);
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    const [needed, { clientHeight, offsetHeight }] = [Math.max(...bottoms) - Math.min(...tops), this.#host];
    if (needed + padding <= clientHeight + 1) return;
    this.#setLeastHeight(needed + (boxSizing === "border-box" ? padding + offsetHeight - clientHeight : 0));
  }
}
