/** The shadow tree: everything about a plate that a visitor can see or touch. */

import type { Plate } from "../../../build/shim.js";
import { onAttention } from "../input/attention.js";
import { enclosingControl } from "../input/clicks.js";
import { Settings } from "../options/settings.js";
import { wordsOf } from "../options/table.js";
import { type Control, Controls } from "./controls.js";
import { make } from "./dom.js";
import { Fullscreen } from "./fullscreen.js";
import { Picture } from "./picture.js";
import { adoptStyles } from "./styles.js";

const DEFAULT_LABEL = "A living slime-mould picture";

export interface ViewHandlers {
  restart(): void;
  /** Takes a point as shares of the picture. */
  plant(x: number, y: number, salt: boolean): void;
  /** Whether the plate, or the link around it, is hovered or focused. */
  attend(attended: boolean): void;
  /** The browser has dropped the canvas's pixels. */
  redraw(): void;
}

export class View {
  readonly frame = make("div", "frame");
  readonly #root: ShadowRoot;
  readonly #handlers: ViewHandlers;
  readonly #picture: Picture;
  readonly #fullscreen: Fullscreen;
  /** Made with the first picture, so that a page of many plates is quick to parse. */
  #controls: Controls | undefined;
  #connection: AbortController | undefined;
  #settings = new Settings();

  constructor(root: ShadowRoot, handlers: ViewHandlers) {
    this.#root = root;
    this.#handlers = handlers;
    this.#picture = new Picture(this.frame, handlers.redraw);
    this.#fullscreen = new Fullscreen(root, () => this.render());
    root.append(this.frame);
  }

  get #isPaused(): boolean {
    return this.#settings.word("paused") === "true";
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

  configure(settings: Settings): void {
    this.#settings = settings;
    // Plates that start together each read the layout. A write between two of them would make the page redo it.
    if (this.#picture.isShown) this.render();
  }

  draw(plate: Plate): void {
    this.#picture.draw(plate);
    if (this.#picture.isShown) return;
    this.#picture.isShown = true;
    this.render();
  }

  showFallback(): void {
    this.#picture.isShown = false;
    this.render();
  }

  render(): void {
    const label = this.#settings.text("label")?.trim() ?? (this.#settings.text("text")?.trim() || DEFAULT_LABEL);
    this.#picture.setLabel(label);
    this.#controls ??= this.#makeControls();
    this.#controls.render({
      label,
      shown: this.#shownControls(),
      isPaused: this.#isPaused,
      isFullscreen: this.#fullscreen.active,
      isPlanting: this.#settings.scene === "pointer",
    });
  }

  #makeControls(): Controls {
    const host = this.#root.host as HTMLElement;
    return new Controls(host, this.frame, {
      restart: this.#handlers.restart,
      plant: (x, y, salt) => this.#handlers.plant(...this.#picture.locate(x, y), salt),
      togglePause: () => (this.#isPaused ? host.removeAttribute("paused") : host.setAttribute("paused", "")),
      toggleFullscreen: () => this.#fullscreen.toggle(),
    });
  }

  #shownControls(): Control[] {
    if (!this.#picture.isShown) return [];
    const isInert = this.#settings.word("still") === "true" || enclosingControl(this.#root.host);
    const chosen = isInert ? [] : ((this.#settings.words("controls") ?? wordsOf("controls")) as Control[]);
    // There is always a way out.
    return this.#fullscreen.active ? [...chosen, "fullscreen"] : chosen;
  }
}
