/** Joins a player to its page: options in, and pictures, events and failures out. */

import type { Pointer } from "../../engine/commands.js";
import { type Driver, LocalDriver, type OnPainted } from "../../engine/driver.js";
import type { Settings } from "../../engine/options/settings.js";
import type { Placement } from "../../engine/painting/presenter.js";
import { type Action, type Host, Player } from "../../engine/player.js";
import { Simulation } from "../../engine/simulation.js";
import { devicePixels } from "../view/fit.js";
import type { View } from "../view/view.js";
import type { EventReporter } from "./events.js";
import type { OptionReader } from "./option-reader.js";

export class Lifecycle implements Host {
  readonly player = new Player(this);
  readonly #options: OptionReader;
  readonly #view: View;
  readonly #events: EventReporter;
  /** The fallback shows, until an attribute changes or the element is connected again. */
  #failure: Error | undefined;

  constructor(options: OptionReader, view: View, events: EventReporter) {
    this.#options = options;
    this.#view = view;
    this.#events = events;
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

  /** The colony, for code that reads it. */
  get simulation(): Simulation | undefined {
    this.sync();
    return (this.player.driver as LocalDriver | undefined)?.simulation;
  }

  start(onPainted: OnPainted): Driver {
    const driver = new LocalDriver(
      new Simulation(this.settings.given),
      (size) => this.#view.contextFor(size),
      onPainted,
    );
    this.#events.warned(driver.warning);
    return driver;
  }

  drew(placement: Placement | undefined): void {
    this.#view.show(placement);
    this.#events.emit(new Event("draw"));
  }

  tell(news: string): void {
    this.#events.emit(new Event(news));
  }

  settle(): void {
    if (this.player.isDrawn && !this.#options.isLoadingMask) this.#events.settle();
  }

  guarded(work: () => void): void {
    try {
      work();
    } catch (cause) {
      this.fail(cause instanceof RangeError ? cause : new Error(`The plate stopped: ${cause}`, { cause }));
    }
  }

  /** Frees the colony. */
  release(): void {
    this.player.release();
    this.#options.markStale();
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

  /** Follows the page's options, if they may have changed. */
  sync(): void {
    if (!this.#options.needsReading || this.#failure) return;
    const [{ player }, view] = [this, this.#view];
    this.guarded(() => {
      const { changes, backToSeed, refusals } = this.#options.read(player);
      player.playback.configure(this.settings);
      view.configure(this.settings);
      player.presenter.configure(this.settings, view.fit, () => devicePixels(view.frame));
      player.follow(changes, backToSeed);
      this.#events.refused(refusals);
      this.#events.warned(player.driver?.warning);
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
    this.#options.markStale();
    this.sync();
    return this.player.isOpen && !this.#options.isLoadingMask;
  }

  ready(): Promise<void> {
    const [{ player }, isFormed] = [this, this.hasFormed()];
    if (isFormed && !player.presenter.isSharp) this.guarded(() => player.draw(Infinity));
    if (this.#failure) return Promise.reject(this.#failure);
    if (isFormed && player.isDrawn) return Promise.resolve();
    const promise = this.#events.wait();
    player.wake();
    return promise;
  }
}
