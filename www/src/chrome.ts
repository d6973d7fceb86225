/** Everything about a plate that a visitor can see or touch, apart from the picture itself. */

import { Fullscreen } from "./fullscreen.js";
import { enclosingControl, onAttention, onWipe } from "./input.js";
import { onPlant, type Plant } from "./planting.js";
import { adoptStyles } from "./styles.js";
import { View } from "./view.js";

const DEFAULT_LABEL = "A living slime-mould picture";
const FULLSCREEN_CONTROL = 4;

export interface Handlers {
  wipe(): void;
  plant: Plant;
  /** Whether the plate, or the link around it, is hovered or focused. */
  attend(attended: boolean): void;
  redraw(): void;
}

export class Chrome {
  readonly view: View;
  readonly #root: ShadowRoot;
  readonly #handlers: Handlers;
  readonly #fullscreen: Fullscreen;
  #connection: AbortController | undefined;
  #state = { label: DEFAULT_LABEL, controls: 0, paused: false, planting: false };

  constructor(root: ShadowRoot, handlers: Handlers) {
    const host = root.host as HTMLElement;
    const view = new View(root, handlers.redraw);
    this.view = view;
    this.#root = root;
    this.#handlers = handlers;
    this.#fullscreen = new Fullscreen(root, () => this.refresh());
    view.fullscreen.onclick = () => this.#fullscreen.toggle();
    view.pause.onclick = () => (this.#state.paused ? host.removeAttribute("paused") : host.setAttribute("paused", ""));
    onWipe(
      host,
      [view.pause, view.fullscreen],
      () => view.restart.isConnected && !this.#state.planting && handlers.wipe(),
    );
    onPlant(view.restart, handlers.plant);
  }

  connect(): void {
    const { host } = this.#root;
    this.#connection = new AbortController();
    adoptStyles(this.#root, false);
    onAttention(enclosingControl(host) ?? host, this.#connection.signal, this.#handlers.attend);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#fullscreen.stopFilling();
  }

  show(label: string | undefined, controls: number, paused: boolean, planting: boolean): void {
    this.#state = {
      label: label?.trim() ?? DEFAULT_LABEL,
      controls: enclosingControl(this.#root.host) ? 0 : controls,
      paused,
      planting,
    };
    this.refresh();
  }

  refresh(): void {
    const fullscreen = this.#fullscreen.active;
    // There is always a way out.
    const controls = this.#state.controls | (fullscreen ? FULLSCREEN_CONTROL : 0);
    this.view.show({ ...this.#state, controls, fullscreen });
  }
}
