/** The shadow tree: everything about a plate that a visitor can see or touch. */

import type { Stroke } from "../../engine/commands.js";
import { Settings } from "../../engine/options/settings.js";
import { can, wordsOf } from "../../engine/options/table.js";
import type { Fit } from "../../engine/painting/pixels.js";
import type { Placement } from "../../engine/painting/presenter.js";
import { WHOLE } from "../../engine/readings.js";
import type { Size, SlimePlateBrush } from "../../engine/types.js";
import type { CanvasTransfer } from "../../worker/messages.js";
import { clamped, within } from "../input/arrows.js";
import { onAttention } from "../input/attention.js";
import { enclosingControl } from "../input/clicks.js";
import { Cursor, type CursorKind } from "../input/cursor.js";
import { isPausedByVisitor, setVisitorPause } from "../input/visitor-pause.js";
import { type Control, Controls } from "./controls.js";
import { make } from "./dom.js";
import { fitOf, projectionOf } from "./fit.js";
import { Fullscreen } from "./fullscreen.js";
import { Over } from "./over.js";
import { Picture } from "./picture.js";
import type { Point, Projection } from "./projection.js";
import { adoptStyles } from "./styles.js";

const DEFAULT_LABEL = "A living slime-mould picture";

export interface ViewHandlers {
  /** A click has its point, as shares of the picture. */
  restart(at?: Point): void;
  /** Takes a point as shares of the picture. */
  plant(x: number, y: number, salt: boolean): void;
  stroke(stroke: Stroke): void;
  /** Whether the plate, or the link around it, is hovered or focused. */
  attend(attended: boolean): void;
  /** The browser has dropped the canvas's pixels. */
  redraw(): void;
  /** It has entered or left full screen. */
  refit(): void;
}

export class View {
  readonly frame = make("div", "frame");
  readonly cursor = new Cursor(this.frame, () => this.locate());
  /** The part of the picture that is on show, and that under which a clearing is measured, which may lag. */
  lens = WHOLE;
  clearingLens = WHOLE;
  readonly #corners = ["", "right", "right bottom", "bottom"].map((sides) => make("span", `corner ${sides}`));
  readonly #box = make("div", "box");
  readonly #root: ShadowRoot;
  readonly #handlers: ViewHandlers;
  readonly #picture: Picture;
  readonly #fullscreen: Fullscreen;
  readonly #over: Over;
  /** Made with the first picture, so that a page of many plates is quick to parse. */
  #controls: Controls | undefined;
  #settings = new Settings();
  #fit: Fit = "cover";

  constructor(root: ShadowRoot, handlers: ViewHandlers) {
    this.#root = root;
    this.#handlers = handlers;
    this.#picture = new Picture(this.frame, handlers.redraw);
    this.#over = new Over(root.host as HTMLElement, () => this.#restyle());
    this.#fullscreen = new Fullscreen(root.host as HTMLElement, this.#box, () => {
      this.#restyle();
      handlers.refit();
    });
    this.frame.append(...this.#corners);
    this.#box.append(this.#over.slot, this.frame);
    root.append(this.#box);
  }

  get #isPaused(): boolean {
    return this.#settings.word("paused") === "true";
  }

  get #isInert(): boolean {
    return this.#settings.word("still") === "true" || !!enclosingControl(this.#root.host);
  }

  /** The plate is in a page until the signal aborts. */
  connect(signal: AbortSignal): void {
    const { host } = this.#root;
    this.#over.connect(signal);
    onAttention(enclosingControl(host) ?? host, signal, this.#handlers.attend);
    signal.addEventListener("abort", () => {
      this.#fullscreen.stopFilling();
      this.cursor.listen(undefined);
    });
  }

  #restyle(): void {
    const { isFilled: hasContent, leastHeight, overhangs } = this.#over;
    adoptStyles(this.#root, { hasContent, leastHeight, overhangs, fillsViewport: this.#fullscreen.fillsViewport });
  }

  /** As of the last settings. */
  get fit(): Fit {
    return this.#fit;
  }

  /** The whole picture's place in the viewport, under the settings in force or under these. */
  locate(text = (name: string) => this.#settings.text(name), lens = this.lens): Projection {
    return projectionOf(this.frame, this.#corners, text, this.#fullscreen.active, lens);
  }

  /** Whether the canvas on show is one that was given to a worker. */
  get showsWorkerCanvas(): boolean {
    return this.#picture.isTransferred;
  }

  lendCanvas(isAboutToBePainted: boolean): HTMLCanvasElement {
    return this.#picture.lend(isAboutToBePainted);
  }

  /** Gives the frame a box if the page has taken away the host's. */
  keepBox(): void {
    const { display } = getComputedStyle(this.#root.host);
    this.#box.classList.toggle("stand-in", display === "inline" || display === "contents");
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    this.#fit = fitOf((name) => settings.text(name), this.#fullscreen.active);
    const cursor = settings.word("still") === "true" ? "none" : settings.word("cursor");
    this.cursor.listen(cursor === "none" ? undefined : (cursor as CursorKind | undefined));
    // Plates that start together each read the layout. A write between two of them would make the page redo it.
    if (this.#picture.isShown) this.render();
  }

  get showsPoster(): boolean {
    return this.#picture.showsPoster;
  }

  /** Whether it was the visitor, and not the page, who paused it. */
  get isHeldByVisitor(): boolean {
    return isPausedByVisitor(this.#root.host);
  }

  contextFor(size: Size): CanvasImageData {
    return this.#picture.contextFor(size, this.#settings.facts.opaquePaper !== undefined);
  }

  /** A canvas for a worker, if it is the worker's first or the last will no longer do. */
  transferCanvas(isFirst: boolean): CanvasTransfer | undefined {
    return this.#picture.transfer(this.#settings.facts.opaquePaper !== undefined, isFirst);
  }

  /** A picture has been put on the canvas. */
  show(placement: Placement | undefined): void {
    const { opaquePaper } = this.#settings.facts;
    this.#picture.place(this.#fit, opaquePaper, placement);
    this.#over.lieOn(opaquePaper);
    if (this.#picture.isShown) return;
    this.#picture.isShown = true;
    this.render();
  }

  showFallback(): void {
    this.#picture.isShown = false;
    this.#over.lieOn(undefined);
    this.render();
  }

  render(): void {
    const label = this.#settings.text("label")?.trim() ?? (this.#settings.text("text")?.trim() || DEFAULT_LABEL);
    this.#picture.setLabel(label);
    this.#controls ??= this.#makeControls();
    const brush = this.#picture.isShown && !this.#isInert ? this.#settings.word("brush") : undefined;
    this.#controls.render({
      label,
      shown: this.#shownControls(),
      isPaused: this.#isPaused,
      isFullscreen: this.#fullscreen.active,
      isPlanting: can(this.#settings.scene, "invitesPlanting"),
      brush: brush === "none" ? undefined : (brush as SlimePlateBrush | undefined),
      brushSize: brush ? this.#settings.facts.brushSize : 0,
    });
  }

  #makeControls(): Controls {
    const host = this.#root.host as HTMLElement;
    return new Controls(host, this.frame, this.#over.slot, {
      restart: (at) => this.#handlers.restart(at && clamped(this.locate().fromScreen(at))),
      plant: (x, y, salt) => this.#handlers.plant(...clamped(this.locate().fromFrame([x, y])), salt),
      locate: () => this.locate(),
      draw: (kind, lines, down) => {
        // The scene may have changed under a finger, to one that takes no brush.
        if (lines.length > 0 && this.#settings.word("brush")) this.#stroke(kind, lines);
        host.dispatchEvent(new CustomEvent("brush", { detail: { kind, down } }));
      },
      togglePause: () => setVisitorPause(host, !this.#isPaused),
      toggleFullscreen: () => this.#fullscreen.toggle(),
    });
  }

  #stroke(kind: SlimePlateBrush, lines: number[][]): void {
    const share = Math.round(within(this.#settings.facts.brushSize / this.locate().shorterSide) * 1024) / 1024;
    this.#handlers.stroke({ type: "stroke", kind, lines, width: share });
  }

  #shownControls(): Control[] {
    if (!this.#picture.isShown) return [];
    const chosen = this.#isInert ? [] : ((this.#settings.words("controls") ?? wordsOf("controls")) as Control[]);
    // There is always a way out.
    return this.#fullscreen.active ? [...chosen, "fullscreen"] : chosen;
  }
}
