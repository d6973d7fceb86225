/** Joins a player to its page: options in, and pictures, events and failures out. */

import type { Pointer } from "../../engine/commands.js";
import type { Driver, LocalDriver } from "../../engine/driver.js";
import type { Settings } from "../../engine/options/settings.js";
import type { Placement } from "../../engine/painting/presenter.js";
import { type Action, type Host, Player } from "../../engine/player.js";
import type { Simulation } from "../../engine/simulation.js";
import type { SlimePlateBlobOptions, SlimePlateInfo } from "../../engine/types.js";
import { hastenLoad } from "../../engine/wasm/loader.js";
import { Idleness } from "../input/idleness.js";
import { devicePixels } from "../view/fit.js";
import type { View } from "../view/view.js";
import type { EventReporter } from "./events.js";
import { Framing } from "./framing.js";
import type { OptionReader } from "./option-reader.js";
import { Threads } from "./threads.js";

export class Lifecycle implements Host {
  readonly player = new Player(this);
  readonly #options: OptionReader;
  readonly #view: View;
  readonly #events: EventReporter;
  readonly #threads: Threads;
  readonly #framing: Framing;
  readonly #idleness: Idleness;
  /** The fallback shows, until an attribute changes or the element is connected again. */
  #failure: Error | undefined;
  /** Whether it has been removed for long enough to lose its colony, and who is to be told of that. */
  #isGone = false;
  readonly #onGone = new Set<() => void>();

  constructor(options: OptionReader, view: View, events: EventReporter) {
    this.#options = options;
    this.#view = view;
    this.#events = events;
    const { player } = this;
    this.#framing = new Framing(player, view, () => this.#reread());
    this.#idleness = new Idleness(view.frame, player.playback.pace.rest, () => player.wake());
    this.#threads = new Threads(view, {
      painted: (order, cost) => player.painted(order, cost),
      answered: () => events.warned(player.warning),
      freed: () => player.opening && player.wake(),
      failed: (message) => this.fail(new Error(`The plate stopped: ${message}`)),
      lostPixels: () => player.requestDraw(),
      lostWorker: () => this.pin(),
    });
  }

  get settings(): Settings {
    return this.#options.settings;
  }

  get isSettled(): boolean {
    return this.#options.isSettled && !this.#failure;
  }

  get hasGrid(): boolean {
    return this.#options.hasSize || this.settings.given.has("grid");
  }

  get area(): number {
    return this.#options.area;
  }

  get isAwaited(): boolean {
    return this.#events.isAwaited;
  }

  /** A poster needs no stand-in, and a visitor's Pause stops everything. */
  get mayShowGrowth(): boolean {
    return !this.#view.showsPoster && !this.#view.isHeldByVisitor;
  }

  get pointer(): Pointer {
    return this.#view.cursor.pointer;
  }

  get info(): SlimePlateInfo {
    this.sync();
    const { driver } = this.player;
    const ungrown = { scene: this.settings.scene, seed: 0, step: 0, columns: 0, rows: 0, agents: 0, foods: [] };
    // Not spread, as some of it may be worked out only if it is read.
    return Object.assign(driver?.info() ?? ungrown, { thread: driver?.thread ?? this.#threads.wanted(this.settings) });
  }

  /** Brings the colony to the page's thread for good, and gives it. */
  pin(): Simulation | undefined {
    this.#threads.isPinned = true;
    this.sync();
    this.guarded(() => this.#followThread());
    return (this.player.driver as LocalDriver | undefined)?.simulation;
  }

  /** While the page is being printed, the canvas has the exact picture. */
  setPrinting(isPrinting: boolean): void {
    this.#threads.isPrinting = isPrinting;
    this.#framing.isPrinting = isPrinting;
    this.#reread();
    if (!isPrinting) return;
    this.whenOpen({ type: "advance", steps: 0 });
    this.player.hurry("exact");
  }

  #followThread(): void {
    const { driver } = this.player;
    if (driver && driver.thread !== this.#threads.wanted(this.settings))
      this.player.move((driver) => this.#threads.moved(driver));
  }

  start(): Driver {
    const driver = this.#threads.start(this.settings);
    this.#events.warned(driver.warning);
    return driver;
  }

  drew(placement: Placement | undefined): void {
    this.#view.show(placement);
    this.#framing.followPicture(this.settings);
    this.#events.drew(() => this.player.isReady && this.player.driver?.isSettled === true);
  }

  tell(news: string): void {
    this.#events.told(news);
  }

  settle(): void {
    if (!this.player.isDrawn) return;
    if (!this.#options.isLoadingMask) this.#events.settle();
    this.#options.noteDrawn();
  }

  guarded(work: () => void): void {
    try {
      work();
    } catch (cause) {
      this.fail(cause instanceof RangeError ? cause : new Error(`The plate stopped: ${cause}`, { cause }));
    }
  }

  connect(): void {
    this.#isGone = false;
    this.retry();
  }

  disconnect(): void {
    this.#idleness.listen(false);
    this.#framing.stop();
  }

  /** Frees the colony of a plate that has been removed. */
  release(): void {
    this.#isGone = true;
    this.player.release();
    this.#options.markStale();
    for (const tell of this.#onGone) tell();
  }

  fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    this.player.release(true);
    this.#options.markStale();
    this.#view.showFallback();
    this.#events.failed(error);
  }

  retry(): void {
    this.#failure = undefined;
  }

  #reread(): void {
    this.#options.markStale();
    this.sync();
  }

  /** Follows the page's options, if they may have changed. */
  sync(): void {
    if (!this.#options.needsReading || this.#failure) return;
    const { player } = this;
    const view = this.#view;
    this.guarded(() => {
      const { changes, backToSeed, refusals } = this.#options.read(player);
      player.playback.configure(this.settings);
      const { shown } = this.#options;
      view.configure(shown);
      player.presenter.configure(shown, view.fit, () => devicePixels(view.frame));
      this.#idleness.listen(this.settings.facts.rest !== undefined);
      player.change(changes, backToSeed);
      this.#followThread();
      this.#events.refused(refusals);
      this.#events.warned(player.warning);
      this.#framing.followOptions(this.settings);
      this.settle();
    });
    player.wake();
  }

  /** Acts on the formed colony: now if it is open, and else when it opens. */
  whenOpen(action: Action): void {
    this.sync();
    if (!this.#failure) this.player.whenOpen(action);
  }

  /** Whether the colony has formed, as of this moment's attributes and styles. */
  hasFormed(): boolean {
    this.#reread();
    this.#options.awaitLatestMasks();
    return this.player.isOpen && !this.#options.isLoadingMask;
  }

  /** Waits for the opening frame only if the colony has yet to form. */
  async png(options: SlimePlateBlobOptions): Promise<Blob> {
    let isFormed = this.hasFormed();
    while (!isFormed) {
      if (this.#isGone) throw new Error("The plate has been removed from the page, and has no picture to save.");
      await new Promise<void>((resolve, reject) => {
        this.#onGone.add(resolve);
        this.ready()
          .then(resolve, reject)
          .finally(() => this.#onGone.delete(resolve));
      });
      isFormed = this.player.isOpen;
    }
    return this.player.png(options);
  }

  ready(): Promise<void> {
    hastenLoad();
    const { player } = this;
    const isFormed = this.hasFormed();
    if (isFormed && !player.presenter.isSharp) this.guarded(() => player.draw(Infinity));
    if (isFormed) player.presenter.requireLasting();
    if (this.#failure) return Promise.reject(this.#failure);
    if (isFormed && player.isDrawn) return Promise.resolve();
    const promise = this.#events.wait();
    player.wake();
    return promise;
  }
}
