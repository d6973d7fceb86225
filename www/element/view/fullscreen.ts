import { adoptStyles } from "./styles.js";

/** Element fullscreen where there is any, and else the whole viewport, as on an iPhone. */
export class Fullscreen {
  readonly #root: ShadowRoot;
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  #filling: AbortController | undefined;

  constructor(root: ShadowRoot, onChange: () => void) {
    this.#root = root;
    this.#host = root.host as HTMLElement;
    this.#onChange = onChange;
  }

  get active(): boolean {
    return this.#filling !== undefined || (this.#host.getRootNode() as Document).fullscreenElement === this.#host;
  }

  async toggle(): Promise<void> {
    if (this.#filling) return this.stopFilling();
    if (this.active) return this.#host.ownerDocument.exitFullscreen();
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
    this.#host.ownerDocument.addEventListener("keydown", leave, { signal: this.#filling.signal });
    // The top layer escapes transformed and clipping ancestors.
    this.#host.setAttribute("popover", "manual");
    this.#host.showPopover?.();
    adoptStyles(this.#root, true);
    this.#onChange();
  }

  stopFilling(): void {
    if (!this.#filling) return;
    this.#filling.abort();
    this.#filling = undefined;
    this.#host.removeAttribute("popover");
    adoptStyles(this.#root, false);
    this.#onChange();
  }
}
