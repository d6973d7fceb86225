/** Moves a plate between the states of `state.ts`, and takes its turns in the page's loop. */

import { NO_POINTER } from "../input/cursor.js";
import { Painter, type Quality } from "../painting/painter.js";
import { SLICE } from "../scheduling/next-task.js";
import { Playback } from "../scheduling/playback.js";
import type { Job, Loop, Room } from "../scheduling/scheduler.js";
import { numberInForce } from "../simulation/core-options.js";
import { Simulation } from "../simulation/simulation.js";
import type { View } from "../view/view.js";
import type { EventReporter } from "./events.js";
import type { OptionReader, Update } from "./option-reader.js";
import type { Action, State } from "./state.js";
import { WarmUp } from "./warm-up.js";

export class Lifecycle implements Job {
  readonly playback = new Playback();
  readonly painter: Painter;
  inView = false;
  /** Whether it is behind a modal dialog or a fullscreen element. */
  isCovered = false;
  readonly #warmUp = new WarmUp();
  readonly #options: OptionReader;
  readonly #view: View;
  readonly #events: EventReporter;
  #loop: Loop | undefined;
  #state: State = { phase: "waiting", queued: [] };

  constructor(options: OptionReader, view: View, events: EventReporter) {
    this.#options = options;
    this.#view = view;
    this.#events = events;
    this.painter = new Painter(view, () => events.emit(new Event("draw")));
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

  /** Whether the canvas shows the formed colony as it is now, and as sharp as it should be. */
  get #isDrawn(): boolean {
    return this.#state.phase === "open" && this.#state.isReady && this.painter.shows(this.playback.quality);
  }

  get #isStepping(): boolean {
    return this.playback.isMoving && !this.isCovered;
  }

  /** A still never moves, a poster needs no stand-in, and a visitor's Pause stops everything. */
  get #mayShowGrowth(): boolean {
    return this.#isOnShow && !this.playback.isPicture && !this.#view.showsPoster && !this.#view.isHeldByVisitor;
  }

  get area(): number {
    return this.#options.area;
  }

  get canWait(): boolean {
    return this.isCovered && !this.#events.isAwaited;
  }

  get isOverdue(): boolean {
    return this.#warmUp.isOverdue && this.#mayShowGrowth;
  }

  get paintsApart(): boolean {
    return this.painter.isSharp;
  }

  get opening(): boolean {
    const [state, { isAwaited }] = [this.#state, this.#events];
    if (state.phase !== "open") return this.#canOpen && (this.#isOnShow || isAwaited);
    // On show, a plate that is ready is kept drawn by its turns.
    return state.isReady ? !this.#isOnShow && isAwaited && !this.#isDrawn : this.#isOnShow || isAwaited;
  }

  get running(): boolean {
    const isReady = this.#state.phase === "open" && this.#state.isReady;
    return isReady && this.#isOnShow && (this.#isStepping || !this.#isDrawn);
  }

  /** Joins the page's loop, if there is anything to do. */
  wake(): void {
    if (!this.isOpen && this.opening) this.#warmUp.start();
    if (this.opening || this.running) this.#loop?.add(this);
  }

  /** Takes its turns from this loop from now on, or from none. */
  join(loop: Loop | undefined): void {
    this.#loop?.remove(this);
    this.#loop = loop;
  }

  requestDraw(): void {
    this.painter.invalidate();
    this.wake();
  }

  /** Frees the colony. */
  release(): void {
    if (this.#state.phase === "failed") return;
    this.simulation?.free();
    this.painter.invalidate();
    this.#warmUp.reset();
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
    this.painter.invalidate();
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
      this.painter.configure(update.settings);
      if (simulation) this.#follow(simulation, update);
      this.#events.refused(update.refusals);
      this.#events.warned(simulation?.plate.warning());
      this.#settle();
    });
    this.wake();
  }

  #follow(simulation: Simulation, { settings, changed, bearsOnGrowth, backToSeed }: Update): void {
    const { plate } = simulation;
    const outcome = changed ? simulation.configure(settings) : "untouched";
    const seed = (backToSeed ? numberInForce(settings, "seed") : undefined) ?? plate.seed;
    // A picture that will not move again could not show a change, so it is grown afresh.
    const isOutdated = (bearsOnGrowth && !this.isOpen) || (outcome === "adapted" && this.playback.isPicture);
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
      if (!this.isOpen) this.#grow(this.simulation ?? this.#start(), deadline);
      this.#draw(deadline);
      this.wake();
    });
  }

  #grow(simulation: Simulation, deadline: number): void {
    const showsGrowth = deadline < Infinity && this.#warmUp.isDrawDue && this.#mayShowGrowth;
    const skips = this.#queued[0]?.wipes;
    if (skips || !showsGrowth || !this.painter.isDrafting) {
      this.painter.invalidate();
      if (skips || simulation.advanceUntil(simulation.stepsToOpen, deadline)) {
        this.#form(simulation);
        return;
      }
    }
    if (showsGrowth && this.painter.paint(simulation, "draft", performance.now() + 2 * SLICE))
      this.#warmUp.drew(this.painter.cost);
  }

  #form(simulation: Simulation): void {
    const queued = this.#queued;
    this.#state = { phase: "open", simulation, isReady: false };
    this.#warmUp.reset();
    // A queued restart may send it back to opening.
    while (this.isOpen && queued.length > 0) queued.shift()?.run(simulation.plate);
    this.#queued.push(...queued);
  }

  run(elapsed: number, deadline: number): void {
    this.#guarded(() => {
      const { pace } = this.playback;
      const steps = this.#isStepping && !this.painter.isDrafting ? pace.steps(elapsed) : 0;
      if (steps > 0) this.#point();
      this.simulation?.advanceUntil(steps, deadline);
      if (steps > 0) this.painter.invalidate();
      pace.earnDraws(elapsed, this.painter.governor?.level.draws);
      if (!this.paintsApart && this.#isDrawDue && this.#draw(deadline)) pace.drew();
    });
  }

  #point(): void {
    this.simulation?.plate.point(...(this.#isStepping ? this.#view.cursor.pointer : NO_POINTER));
  }

  get #isDrawDue(): boolean {
    return !this.#isDrawn && (!this.#isStepping || this.playback.pace.mayDraw);
  }

  paint(deadline: number, room: Room): boolean {
    if (!this.#isDrawDue) return false;
    this.#guarded(() => {
      const { pace, isMoving } = this.playback;
      if (!this.#draw(deadline)) return;
      pace.drew();
      if (isMoving) this.painter.governor?.record(this.painter.cost, pace.drawsWanted, room);
    });
    return true;
  }

  /** Works on the formed colony's picture until the deadline, and says whether it is done. */
  #draw(deadline: number, quality = this.playback.quality): boolean {
    const state = this.#state;
    if (state.phase !== "open" || !this.painter.paint(state.simulation, quality, deadline)) return false;
    if (!state.isReady) this.#events.emit(new Event("ready"));
    state.isReady = true;
    this.#settle();
    return true;
  }

  #settle(): void {
    if (this.#isDrawn && !this.#options.isLoadingMask) this.#events.settle();
  }

  /** Runs `run` on the formed colony: now if it is open, and else when it opens. A sharp picture follows in slices. */
  whenOpen(run: Action["run"], wipes = false): void {
    this.sync();
    const state = this.#state;
    if (state.phase === "open") {
      this.#guarded(() => {
        this.#point();
        run(state.simulation.plate);
        this.painter.invalidate();
        if (!this.painter.isSharp) this.#draw(Infinity);
      });
    } else if (state.phase !== "failed") {
      state.queued = [...state.queued.filter((earlier) => !wipes || earlier.wipes), { run, wipes }];
    }
    this.wake();
  }

  /** As `whenOpen`, but whatever can be done now is, however long that takes. */
  act(run: Action["run"], quality?: Quality): void {
    this.whenOpen(run);
    // Each queued restart of a still takes a pass.
    while (this.#canOpen && this.#queued.length > 0) this.open(Infinity);
    this.#guarded(() => this.#draw(Infinity, quality));
  }

  /** Wipes the colony. With `showFormed`, the next is hidden until its opening frame. */
  restart(seed: number | undefined, showFormed: boolean): void {
    this.whenOpen((plate) => {
      plate.restart(seed ?? (plate.seed + 1) % 2 ** 32);
      if (showFormed || this.playback.isPicture) this.#reopen(this.simulation as Simulation);
      this.#events.emit(new Event("restart"));
    }, true);
    while (this.#canOpen && this.#queued[0]?.wipes) this.open(0);
  }

  /** The colony, as of this moment's attributes and styles, if it has formed. */
  formed(): Simulation | undefined {
    this.#options.markStale();
    this.sync();
    return this.isOpen && !this.#options.isLoadingMask ? this.simulation : undefined;
  }

  ready(): Promise<void> {
    const isFormed = this.formed() !== undefined;
    if (isFormed && !this.painter.isSharp) this.#guarded(() => this.#draw(Infinity));
    if (this.#state.phase === "failed") return Promise.reject(this.#state.error);
    if (isFormed && this.#isDrawn) return Promise.resolve();
    const promise = this.#events.wait();
    this.wake();
    return promise;
  }
}
