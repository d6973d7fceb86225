/** The slot for content on top. Its elements are laid out as the host's own children. */

import { throttled, watchContent } from "../clearing/changes.js";
import { builtIn, windowOf } from "../page.js";
import { make } from "./dom.js";
import { keepLegible } from "./legibility.js";
import { onPreferenceChange } from "./preferences.js";

export class Over {
  readonly slot = Object.assign(make("slot", "over"), { name: "over" });
  readonly #host: HTMLElement;
  readonly #restyle: () => void;
  #connection: AbortSignal | undefined;
  #watching: AbortController | undefined;
  #leastHeight = 0;
  #overhangs = false;
  #paper: number | undefined;

  /** `restyle` is called when `isFilled`, `leastHeight` or `overhangs` has changed. */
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

  /** Whether some of it, such as an open menu, runs past the plate's lower edge. */
  get overhangs(): boolean {
    return this.#overhangs;
  }

  get #content(): HTMLElement[] {
    return this.slot.assignedElements({ flatten: true }) as HTMLElement[];
  }

  /** The plate is in a page until the signal aborts. */
  connect(signal: AbortSignal): void {
    this.#connection = signal;
    signal.addEventListener("abort", () => this.#refill());
    this.#refill();
  }

  /** Takes the colour of the paper that is on show, as RGBA, if that is opaque. */
  lieOn(paper: number | undefined): void {
    if (paper === this.#paper) return;
    this.#paper = paper;
    if (this.#watching) keepLegible(this.#host, this.#content, paper);
  }

  #refill(): void {
    this.#watching?.abort();
    this.#watching = this.isFilled && this.#connection?.aborted === false ? new AbortController() : undefined;
    if (this.#watching) this.#watch(this.#watching.signal);
    else keepLegible(this.#host, [], undefined);
    this.#setLeastHeight(0);
  }

  #watch(signal: AbortSignal): void {
    const host = this.#host;
    const view = windowOf(this.#host);
    const check = throttled(host, () => this.#look(), signal);
    watchContent(host, host, check, signal);
    onPreferenceChange(view, check, signal);
    // The theme's probes tell of a change of scheme, even one that the browser has forced.
    host.shadowRoot?.addEventListener("transitionend", check, { signal });
    // A colour that is inherited from a fading ancestor is final only now.
    view.addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && check(), { signal });
    const sizes = new view.ResizeObserver(() => {
      // A change of size from inside an observer would be reported as an error.
      view.requestAnimationFrame(() => this.#makeRoom());
      check();
    });
    for (const element of [host, ...this.#content]) sizes.observe(element);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  #look(): void {
    keepLegible(this.#host, this.#content, this.#paper);
    const overhangs = this.#host.scrollHeight > this.#host.clientHeight + 1;
    if (overhangs === this.#overhangs) return;
    this.#overhangs = overhangs;
    this.#restyle();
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
      const top = builtIn(element, "offsetTop");
      const height = builtIn(element, "offsetHeight");
      if (!height || position === "absolute" || position === "fixed") continue;
      tops.push(top - Number.parseFloat(marginTop));
      bottoms.push(top + height + Number.parseFloat(marginBottom));
    }
    const { paddingTop, paddingBottom, boxSizing } = getComputedStyle(this.#host);
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    const needed = Math.max(...bottoms) - Math.min(...tops);
    const { clientHeight, offsetHeight } = this.#host;
    if (needed + padding <= clientHeight + 1) return;
    this.#setLeastHeight(needed + (boxSizing === "border-box" ? padding + offsetHeight - clientHeight : 0));
  }
}
