/** The buttons: one that covers the picture, and a row of tools in its corner. */

import type { SlimePlateBrush } from "../../engine/types.js";
import { type BrushTarget, onBrush } from "../input/brush.js";
import { dropFocusAfterPress, onRestartClick } from "../input/clicks.js";
import { onPlant, type Plant } from "../input/planting.js";
import { builtIn } from "../page.js";
import { make, place, setAttribute } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  Pause: "M5 3v10M11 3v10",
  Play: "M5 3v10l8-5z",
  "Full screen": "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  "Leave full screen": "M6 2v4H2M14 6h-4V2M10 14v-4h4M2 10h4v4",
};

export type Control = "restart" | "pause" | "fullscreen";

/** What the button that covers the picture does. */
type Use = "restart" | "planting" | "brush";

interface ControlsState {
  label: string;
  shown: Control[];
  isPaused: boolean;
  isFullscreen: boolean;
  /** Whether the button that covers the picture plants, and does not restart. */
  isPlanting: boolean;
  /** If there is one, that button draws with it instead. Its size is in CSS pixels. */
  brush: SlimePlateBrush | undefined;
  brushSize: number;
}

interface ControlHandlers extends BrushTarget {
  /** A click has its place in the viewport, and a key has none. */
  restart(at?: DOMPointReadOnly): void;
  plant: Plant;
  togglePause(): void;
  toggleFullscreen(): void;
}

function iconButton(): HTMLButtonElement {
  const button = make("button");
  const icon = button.appendChild(builtIn(document, "createElementNS")(SVG, "svg"));
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.setAttribute("aria-hidden", "true");
  icon.append(builtIn(document, "createElementNS")(SVG, "path"));
  return button;
}

function showIcon(button: HTMLButtonElement, name: keyof typeof ICONS): void {
  setAttribute(button, "aria-label", name);
  setAttribute(button.querySelector("path") as Element, "d", ICONS[name]);
}

export class Controls {
  readonly #cover = make("button", "restart");
  readonly #pause = iconButton();
  readonly #fullscreen = iconButton();
  readonly #tools = make("div", "tools");
  readonly #frame: Element;
  readonly #handlers: ControlHandlers;
  #use: Use = "restart";
  #listening: AbortController | undefined;
  #brush: SlimePlateBrush = "food";

  /** Clicks on `content` are the page's. */
  constructor(host: HTMLElement, frame: Element, content: Element, handlers: ControlHandlers) {
    this.#frame = frame;
    this.#pause.onclick = handlers.togglePause;
    this.#fullscreen.onclick = handlers.toggleFullscreen;
    this.#handlers = handlers;
    dropFocusAfterPress(host, this.#tools);
    onRestartClick(host, [this.#pause, this.#fullscreen, content], (at) => {
      if (this.#cover.isConnected && this.#use === "restart") handlers.restart(at);
    });
  }

  /** Only a plate that plants listens to touches, as that makes a scroll wait for the page's thread. */
  #setUse(use: Use): void {
    if (use === this.#use) return;
    const cover = this.#cover;
    const previous = this.#listening;
    const listening = new AbortController();
    this.#use = use;
    this.#listening = listening;
    for (const name of ["planting", "brush"]) cover.classList.toggle(name, name === use);
    if (use === "planting") onPlant(cover, this.#handlers.plant, listening.signal);
    if (use === "brush") onBrush(cover, () => this.#brush, this.#handlers, listening.signal);
    // Later, as that ends any stroke, and the plate is now taking its options.
    queueMicrotask(() => previous?.abort());
  }

  render({ label, shown, isPaused, isFullscreen, isPlanting, brush, brushSize }: ControlsState): void {
    const use = brush ? "brush" : isPlanting ? "planting" : "restart";
    const action = {
      restart: "Restart",
      planting: "Plant food, or with Shift salt; arrow keys aim",
      brush: `${brush === "erase" ? "Erase" : `Draw ${brush}`} with Space held; arrow keys move the brush`,
    }[use];
    setAttribute(this.#cover, "aria-label", label ? `${action}: ${label}` : action);
    this.#brush = brush ?? this.#brush;
    if (brush) this.#cover.style.setProperty("--size", `${brushSize}px`);
    this.#setUse(use);
    showIcon(this.#pause, isPaused ? "Play" : "Pause");
    showIcon(this.#fullscreen, isFullscreen ? "Leave full screen" : "Full screen");
    this.#tools.classList.toggle("paused", isPaused);
    // Controls that are off leave the tree, so that nothing interactive is ever nested in a link.
    place(this.#frame, this.#cover, shown.includes("restart") || !!brush);
    place(this.#tools, this.#pause, shown.includes("pause"), this.#fullscreen);
    place(this.#tools, this.#fullscreen, shown.includes("fullscreen"));
    // The frame lies under any content, and the tools over it.
    place(this.#frame.parentElement as Element, this.#tools, this.#tools.hasChildNodes());
  }
}
