import { builtIn } from "../page.js";
import { make } from "./dom.js";

/** Element fullscreen where there is any, and else the whole viewport, as on an iPhone. */
export class Fullscreen {
  readonly #host: HTMLElement;
  readonly #box: Element;
  readonly #onChange: () => void;
  #filling: AbortController | undefined;

  constructor(host: HTMLElement, box: Element, onChange: () => void) {
    this.#box = box;
    this.#host = host;
    this.#onChange = onChange;
  }

  get fillsViewport(): boolean {
    return this.#filling !== undefined;
  }

  get active(): boolean {
    return this.fillsViewport || builtIn(this.#host.getRootNode() as Document, "fullscreenElement") === this.#host;
  }

  async toggle(): Promise<void> {
    if (this.#filling) return this.stopFilling();
    if (this.active) return builtIn(this.#host.ownerDocument, "exitFullscreen")();
    try {
      await this.#host.requestFullscreen();
    } catch {
      this.#fill();
    }
  }

  #fill(): void {
    if (this.#filling || !this.#host.isConnected) return;
    this.#filling = new AbortController();
    const leave = (event: KeyboardEvent) => event.key === "Escape" && this.stopFilling();
    builtIn(this.#host.ownerDocument, "addEventListener")("keydown", leave, { signal: this.#filling.signal });
    // The top layer escapes transformed and clipping ancestors.
    if ("showPopover" in HTMLElement.prototype) this.#raiseAsPopover(this.#filling.signal);
    else this.#raiseInDialog(this.#filling.signal);
    this.#onChange();
  }

  #raiseAsPopover(signal: AbortSignal): void {
    this.#host.popover = "manual";
    this.#host.showPopover();
    signal.addEventListener("abort", () => this.#host.removeAttribute("popover"));
  }

  /** Safari has no popovers before 17. */
  #raiseInDialog(signal: AbortSignal): void {
    const dialog = make("dialog");
    this.#box.replaceWith(dialog);
    dialog.append(this.#box);
    dialog.showModal();
    dialog.onclose = () => this.stopFilling();
    signal.addEventListener("abort", () => dialog.replaceWith(this.#box));
  }

  stopFilling(): void {
    if (!this.#filling) return;
    this.#filling.abort();
    this.#filling = undefined;
    this.#onChange();
  }
}
