import { builtIn } from "../page.js";
import { make } from "./dom.js";
import { adoptStyles } from "./styles.js";

/** Element fullscreen where there is any, and else the whole viewport, as on an iPhone. */
export class Fullscreen {
  readonly #root: ShadowRoot;
  readonly #host: HTMLElement;
  readonly #frame: Element;
  readonly #onChange: () => void;
  #filling: AbortController | undefined;

  constructor(root: ShadowRoot, frame: Element, onChange: () => void) {
    this.#frame = frame;
    this.#root = root;
    this.#host = root.host as HTMLElement;
    this.#onChange = onChange;
  }

  get active(): boolean {
    return (
      this.#filling !== undefined || builtIn(this.#host.getRootNode() as Document, "fullscreenElement") === this.#host
    );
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
    adoptStyles(this.#root, true);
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
    this.#frame.replaceWith(dialog);
    dialog.append(this.#frame);
    dialog.showModal();
    dialog.onclose = () => this.stopFilling();
    signal.addEventListener("abort", () => dialog.replaceWith(this.#frame));
  }

  stopFilling(): void {
    if (!this.#filling) return;
    this.#filling.abort();
    this.#filling = undefined;
    adoptStyles(this.#root, false);
    this.#onChange();
  }
}
