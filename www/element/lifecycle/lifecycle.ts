/** Moves a plate between the states of `state.ts`, and takes its turns in the page's loop. */

import type { Plate } from "../../../build/shim.js";
import { Playback } from "../scheduling/playback.js";
import type { Job, Loop } from "../scheduling/scheduler.js";
import { numberInForce } from "../simulation/core-options.js";
import { Simulation } from "../simulation/simulation.js";
import type { View } from "../view/view.js";
import type { EventReporter } from "./events.js";
import type { OptionReader, Update } from "./option-reader.js";
import type { Action, State } from "./state.js";

export class Lifecycle implements Job {
  readonly playback = new Playback();
  inView = false;
  readonly #options: OptionReader;
  readonly #view: View;
  readonly #events: EventReporter;
  #loop: Loop | undefined;
  #state: State = { phase: "waiting", queued: [] };

  constructor(options: OptionReader, view: View, events: EventReporter) {
    this.#options = options;
    this.#view = view;
    this.#events = events;
  }

  get isOpen(): boolean {
    return this.#state.phase === "open";
  }

  get simulation(): Simulation | undefined {
    return "simulation" in this.#state ? this.#state.simulation : undefined;
  }

  get #queued(): Action[] {
    return "queued" in this.#state ? this.#state.queued : [];
  }

  get #canOpen(): boolean {
    const { phase } = this.#state;
    const { hasSize, settings, isSettled } = this.#options;
    return isSettled && (phase === "opening" || (phase === "waiting" && (hasSize || settings.given.has("grid"))));
  }

  get #isOnShow(): boolean {
    return this.inView && this.#loop?.isHidden === false;
  }

  get opening(): boolean {
    return this.#canOpen && (this.#isOnShow || this.#events.isAwaited);
  }

  get running(): boolean {
    return this.#state.phase === "open" && this.#isOnShow && (this.playback.isMoving || this.#state.needsDraw);
  }

  /** Joins the page's loop, if there is anything to do. */
  wake(): void {
    if (this.opening || this.running) this.#loop?.add(this);
  }

  /** Takes its turns from this loop from now on, or from none. */
  join(loop: Loop | undefined): void {
    this.#loop?.remove(this);
    this.#loop = loop;
  }

  requestDraw(): void {
    if (this.#state.phase === "open") this.#state.needsDraw = true;
    this.wake();
  }

  /** Frees the colony. */
  release(): void {
    if (this.#state.phase === "failed") return;
    this.simulation?.free();
    this.#options.markStale();
    this.#state = { phase: "waiting", queued: this.#queued };
  }

  fail(error: Error): void {
    if (this.#state.phase === "failed") return;
    this.release();
    this.#state = { phase: "failed", error };
    this.#view.showFallback();
    this.#events.failed(error);
  }

  retry(): void {
    if (this.#state.phase === "failed") this.#state = { phase: "waiting", queued: [] };
  }

  #reopen(simulation: Simulation): void {
    this.#state = { phase: "opening", simulation, queued: this.#queued };
  }

  /** Confines a panic or an exhausted memory to this plate. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (cause) {
      this.fail(cause instanceof RangeError ? cause : new Error(`The plate stopped: ${cause}`, { cause }));
    }
  }

  /** Follows the page's options, if they may have changed. */
  sync(): void {
    if (!this.#options.needsReading || this.#state.phase === "failed") return;
    this.#guarded(() => {
      const { simulation } = this;
      const update = this.#options.read(simulation);
      this.playback.configure(update.settings);
      this.#view.configure(update.settings);
      if (simulation) this.#follow(simulation, update);
      this.#events.refused(update.refusals);
      this.#events.warned(simulation?.plate.warning());
      if (this.isOpen && !this.#options.isLoadingMask) this.#events.settle();
    });
    this.wake();
  }

  #follow(simulation: Simulation, { settings, changed, backToSeed }: Update): void {
    const { plate } = simulation;
    const outcome = changed ? simulation.configure(settings) : "untouched";
    const seed = (backToSeed ? numberInForce(settings, "seed") : undefined) ?? plate.seed;
    // A picture that will not move again could not show a change, so it is grown afresh.
    const isOutdated = (changed && !this.isOpen) || (outcome === "adapted" && this.playback.isPicture);
    const regrows = outcome !== "restarted" && (seed !== plate.seed || isOutdated);
    if (regrows) plate.restart(seed);
    const isUnformed = this.playback.isAlwaysStill && simulation.stepsToOpen > 0;
    if (outcome === "restarted" || regrows || isUnformed) this.#reopen(simulation);
    else if (changed) this.requestDraw();
  }

  #start(): Simulation {
    const simulation = new Simulation(this.#options.settings);
    this.#reopen(simulation);
    this.#events.warned(simulation.plate.warning());
    return simulation;
  }

  open(deadline: number): void {
    this.#guarded(() => {
      const simulation = this.simulation ?? this.#start();
      const queued = this.#queued;
      if (!queued[0]?.wipes && !simulation.advanceUntil(simulation.stepsToOpen, deadline)) return;
      this.#state = { phase: "open", simulation, needsDraw: true };
      // A queued restart may send it back to opening.
      while (this.isOpen && queued.length > 0) queued.shift()?.run(simulation.plate);
      this.#queued.push(...queued);
      if (this.isOpen) {
        this.#draw();
        this.#events.opened();
      }
      this.wake();
    });
  }

  run(elapsed: number, deadline: number): void {
    const state = this.#state;
    if (state.phase !== "open") return;
    this.#guarded(() => {
      const { pace, isMoving } = this.playback;
      const steps = isMoving ? pace.steps(elapsed) : 0;
      state.simulation.advanceUntil(steps, deadline);
      state.needsDraw ||= steps > 0;
      const mayDraw = pace.mayDraw(elapsed);
      if (!state.needsDraw || (isMoving && !mayDraw)) return;
      if (mayDraw) pace.drew();
      this.#draw();
    });
  }

  #draw(): void {
    if (this.#state.phase !== "open") return;
    this.#view.draw(this.#state.simulation.plate);
    this.#state.needsDraw = false;
  }

  /** Runs `run` on the formed colony and draws: now if it is open, and else when it opens. */
  whenOpen(run: Action["run"], wipes = false): void {
    this.sync();
    const state = this.#state;
    if (state.phase === "open") {
      this.#guarded(() => {
        run(state.simulation.plate);
        this.#draw();
      });
    } else if (state.phase !== "failed") {
      state.queued = [...state.queued.filter((earlier) => !wipes || earlier.wipes), { run, wipes }];
    }
    this.wake();
  }

  /** As `whenOpen`, but if the colony can be formed now, it is. */
  act(run: Action["run"]): void {
    this.whenOpen(run);
    // Each queued restart of a still takes a pass.
    while (this.#canOpen && this.#queued.length > 0) this.open(Infinity);
  }

  /** Wipes the colony. With `showFormed`, the next is hidden until its opening frame. */
  restart(seed: number | undefined, showFormed: boolean): void {
    this.whenOpen((plate) => {
      const simulation = this.simulation as Simulation;
      plate.restart(seed ?? (plate.seed + 1) % 2 ** 32);
      if (showFormed || this.playback.isPicture) this.#reopen(simulation);
      else this.#state = { phase: "open", simulation, needsDraw: true };
      this.#events.emit(new Event("restart"));
    }, true);
    while (this.#canOpen && this.#queued[0]?.wipes) this.open(Infinity);
  }

  /** The plate, as of this moment's attributes and styles, if it has opened. */
  formed(): Plate | undefined {
    this.#options.markStale();
    this.sync();
    return this.isOpen && !this.#options.isLoadingMask ? this.simulation?.plate : undefined;
  }

  ready(): Promise<void> {
    const plate = this.formed();
    if (plate && this.#state.phase === "open" && this.#state.needsDraw) this.act(() => {});
    if (this.#state.phase === "failed") return Promise.reject(this.#state.error);
    if (plate) return Promise.resolve();
    const promise = this.#events.wait();
    this.wake();
    return promise;
  }
}
