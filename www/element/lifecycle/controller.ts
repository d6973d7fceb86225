/** Builds a plate's parts, and passes on to its lifecycle what the page and the visitor do. */

import type { Player } from "../../engine/player.js";
import { Removal } from "../../engine/removal.js";
import { isLoaded, load } from "../../engine/wasm/loader.js";
import { restoreVisitorPause } from "../input/visitor-pause.js";
import { ImageObjects } from "../masks/image-objects.js";
import { builtIn, isEmulated } from "../page.js";
import { View } from "../view/view.js";
import { EventReporter } from "./events.js";
import { Lifecycle } from "./lifecycle.js";
import { loopOf } from "./loops.js";
import { type Observer, observe } from "./observers.js";
import { OptionReader } from "./option-reader.js";

/** A frame must hold still for this many ms before the colony is carried over. Meanwhile CSS stretches it. */
const RESIZE_REST = 100;

export class Controller implements Observer {
  readonly lifecycle: Lifecycle;
  readonly #images: ImageObjects;
  readonly #options: OptionReader;
  readonly #host: HTMLElement;
  readonly #view: View;
  #connection: AbortController | undefined;
  #removal: Removal | undefined;
  #resizeTimer: number | undefined;

  constructor(host: HTMLElement) {
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#host = host;
    this.#view = new View(root, {
      // A plate that is not moving would be left blank by a wipe, so it shows the next web formed.
      restart: (at) =>
        this.lifecycle.whenOpen({ type: "wipe", seed: undefined, at, showsFormed: !this.#player.playback.isMoving }),
      plant: (x, y, isSalt) => this.lifecycle.whenOpen({ type: "plant", x, y, isSalt }),
      stroke: (stroke) => this.lifecycle.whenOpen(stroke),
      attend: (attended) => {
        this.#player.playback.attended = attended;
        this.#player.wake();
      },
      redraw: () => this.#player.requestDraw(),
      refit: () => this.onFullscreen(),
    });
    this.#images = new ImageObjects(host, (name) => this.#onOption(name));
    this.#options = new OptionReader(root, this.#view, () => this.#invalidate());
    this.lifecycle = new Lifecycle(this.#options, this.#view, new EventReporter(host));
  }

  get #player(): Player {
    return this.lifecycle.player;
  }

  connect(): void {
    const page = this.#host.ownerDocument;
    if (isEmulated() || !builtIn(page, "defaultView")) return;
    this.#removal?.cancel();
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#view.connect(signal);
    this.#options.watch(signal);
    observe(this.#view.frame, this, signal);
    this.#player.join(loopOf(page));
    this.lifecycle.connect();
    load({ frame: this.#view.frame, signal }).then(
      () => this.#invalidate(),
      (error: Error) => this.lifecycle.fail(error),
    );
  }

  disconnect(): void {
    if (!this.#connection) return;
    this.#connection.abort();
    this.#connection = undefined;
    this.#player.join(undefined);
    this.lifecycle.disconnect();
    this.#player.inView = false;
    clearTimeout(this.#resizeTimer);
    this.#removal = new Removal(() => this.lifecycle.release());
  }

  lendCanvas(): HTMLCanvasElement {
    this.lifecycle.pin();
    this.#player.presenter.holdSize();
    // Copying a canvas that a busy worker has can freeze Firefox for ten seconds, so it is painted afresh.
    const repaints = this.#view.showsWorkerCanvas && this.#player.isOpen;
    const canvas = this.#view.lendCanvas(repaints);
    if (repaints) this.#player.hurry();
    return canvas;
  }

  onAttribute(name: string): void {
    this.#images.delete(name);
    this.#onOption(name);
  }

  /** This also gives a plate that has failed another try. */
  #onOption(name: string): void {
    if (isLoaded()) this.lifecycle.retry();
    this.#invalidate(name);
  }

  #invalidate(attribute?: string): void {
    this.#options.markStale(attribute);
    queueMicrotask(() => {
      restoreVisitorPause(this.#host);
      if (this.#connection) this.#view.keepBox();
      this.lifecycle.sync();
    });
  }

  onView(inView = this.#player.inView): void {
    this.#player.inView = inView;
    // Probes report nothing while they are not rendered.
    if (inView) this.#invalidate();
    else this.#player.wake();
  }

  onResize(): void {
    clearTimeout(this.#resizeTimer);
    if (this.#player.isOpen && this.#options.hasSize) {
      this.#resizeTimer = window.setTimeout(() => this.#invalidate(), RESIZE_REST);
    } else {
      this.#invalidate();
    }
  }

  onPage(): void {
    this.#invalidate();
  }

  onPrint(): void {
    this.lifecycle.setPrinting(true);
  }

  onPrinted(): void {
    this.lifecycle.setPrinting(false);
  }

  onCover(isCovered: boolean): void {
    this.#player.isCovered = isCovered;
    this.#player.wake();
  }

  onFullscreen(): void {
    this.#view.render();
    this.#invalidate();
  }
}
