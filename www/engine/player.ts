/** Grows a colony to its opening frame, and then keeps it moving and drawn, in the turns that its loop gives it. */

import { Colony } from "./colony.js";
import { type Command, NO_POINTER, type Pointer } from "./commands.js";
import type { Driver } from "./driver.js";
import { bearsOnGrowth, follow } from "./follow.js";
import { Opening } from "./opening.js";
import type { Settings } from "./options/settings.js";
import { SLICE } from "./pacing/next-task.js";
import { Playback } from "./pacing/playback.js";
import { AT_REST, type Job, type Loop, type Room } from "./pacing/scheduler.js";
import { type Placement, Presenter } from "./painting/presenter.js";
import type { Order, Quality } from "./stage.js";
import type { SlimePlateBlobOptions, Thread } from "./types.js";

/**
 * What needs a formed colony. A wipe does not wait for one, and without a seed takes the next. A
 * scene that has an origin starts `at` that point.
 */
export type Action = Command | { type: "wipe"; seed: number | undefined; at?: [number, number]; showsFormed: boolean };

/** What a player needs of whatever shows it. */
export interface Host {
  readonly settings: Settings;
  /** Whether the settings are up to date, with nothing still to come, and whether they are enough for a grid. */
  readonly isSettled: boolean;
  readonly hasGrid: boolean;
  /** In CSS pixels. */
  readonly area: number;
  /** Whether someone is waiting for its picture. */
  readonly isAwaited: boolean;
  /** Whether a colony that is slow to open may be seen growing. */
  readonly mayShowGrowth: boolean;
  readonly pointer: Pointer;
  /** A colony at step 0. */
  start(): Driver;
  /** A picture is on the canvas. */
  drew(placement: Placement | undefined): void;
  tell(news: "ready" | "restart"): void;
  /** The canvas has caught up with the colony. */
  settle(): void;
  /** Confines a panic or an exhausted memory to this plate. */
  guarded(work: () => void): void;
}

export class Player implements Job {
  readonly playback = new Playback();
  readonly presenter = new Presenter();
  inView = false;
  /** Whether it is behind a modal dialog or a fullscreen element. */
  isCovered = false;
  /** A recipe whose strokes, plants and pointer the first colony meets on its way to the opening frame. */
  touches: string | undefined;
  readonly #host: Host;
  #opening = new Opening();
  #loop: Loop | undefined;
  #colony: Colony | undefined;
  #queued: Action[] = [];
  #room: Room | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get driver(): Driver | undefined {
    return this.#colony?.driver;
  }

  /** What the scene has had to leave out. */
  get warning(): string | undefined {
    return this.#colony?.warning;
  }

  get isOpen(): boolean {
    return this.#opening.phase !== "growing";
  }

  get isReady(): boolean {
    return this.#opening.phase === "ready";
  }

  /** Whether the canvas shows the formed colony as it is now, and as sharp as it should be. */
  get isDrawn(): boolean {
    return this.isReady && this.presenter.shows(this.playback.quality);
  }

  get #canOpen(): boolean {
    return !this.isOpen && this.#host.isSettled && (this.driver !== undefined || this.#host.hasGrid);
  }

  get #isOnShow(): boolean {
    return this.inView && this.#loop?.isHidden === false;
  }

  get #isStepping(): boolean {
    return this.playback.isMoving && !this.isCovered;
  }

  get #mayShowGrowth(): boolean {
    return this.#isOnShow && !this.playback.isPicture && this.#host.mayShowGrowth;
  }

  get #isDrawDue(): boolean {
    const isCurrent = this.isReady && this.presenter.isCurrent(this.playback.quality);
    return !isCurrent && (!this.#isStepping || this.playback.pace.mayDraw);
  }

  get thread(): Thread {
    return this.driver?.thread ?? "page";
  }

  get stepLoad(): number {
    return this.#isStepping ? ((this.driver?.stepCost ?? 0) * 60 * this.playback.pace.speed) / 1000 : 0;
  }

  get isWaiting(): boolean {
    return this.driver?.isBusy ?? false;
  }

  get area(): number {
    return this.#host.area;
  }

  get canWait(): boolean {
    return this.isCovered && !this.#host.isAwaited;
  }

  get isOverdue(): boolean {
    return this.#opening.isOverdue && this.#mayShowGrowth;
  }

  get paintsApart(): boolean {
    return this.presenter.isSharp;
  }

  get period(): number {
    const { pace } = this.playback;
    if (!this.isReady || !this.#isStepping) return 1;
    if (pace.rest.depth === 1) return AT_REST;
    if (this.thread === "page" || this.#host.pointer !== NO_POINTER) return 1;
    const draws = Math.min(pace.fps, this.presenter.governor?.level.draws ?? Infinity);
    return [2, 3].find((period) => (60 / period) % draws === 0) ?? 1;
  }

  get opening(): boolean {
    const { isAwaited } = this.#host;
    // On show, a plate that is ready is kept drawn by its turns.
    if (this.isReady) return !this.#isOnShow && isAwaited && !this.isDrawn;
    return (this.isOpen || this.#canOpen) && (this.#isOnShow || isAwaited);
  }

  get running(): boolean {
    return this.isReady && this.#isOnShow && (this.#isStepping || !this.isDrawn);
  }

  /** Joins the loop, if there is anything to do. */
  wake(): void {
    if (!this.isOpen && this.opening) this.#opening.startClock();
    if (this.opening || this.running) this.#loop?.add(this);
  }

  /** Takes its turns from this loop from now on, or from none. */
  join(loop: Loop | undefined): void {
    this.#loop?.remove(this);
    this.#loop = loop;
  }

  requestDraw(): void {
    this.presenter.invalidate();
    this.wake();
  }

  /** Hands the colony to another driver, which paints it afresh. */
  move(to: (driver: Driver) => Driver): void {
    if (this.#colony) this.#colony.driver = to(this.#colony.driver);
    this.presenter.forgetCosts();
    this.requestDraw();
  }

  /** Frees the colony. What is queued waits for the next, unless it is to be forgotten. */
  release(forgets = false): void {
    this.#colony?.free();
    this.#colony = undefined;
    this.#opening = new Opening();
    if (forgets) this.#queued = [];
    this.presenter.invalidate();
  }

  #reopen(): void {
    this.#opening.reopen();
    this.#followFinish();
    this.presenter.invalidate();
  }

  #followFinish(): void {
    this.presenter.follow(this.#host.settings.facts.painted, this.#colony?.isEasing ?? false);
  }

  /** Throws a refusal. A plate that has not started takes no room, so until then only its own limits count. */
  check(settings: Settings): void {
    if (settings.facts.refusal) throw settings.facts.refusal;
    this.#colony?.memory.check(settings);
  }

  /** The host's settings have changed in these options. With `backToSeed`, it leaves any seed that a restart gave it. */
  change(names: string[], backToSeed: boolean): void {
    const colony = this.#colony;
    if (!colony) return;
    const { settings } = this.#host;
    const { touches } = this;
    const { phase, mayRegrow } = this.#opening;
    const outcome = colony.set(names, settings, this.isOpen && this.#isStepping && this.#isOnShow);
    const { step, seed } = colony.driver;
    const leavesSeed = backToSeed && seed !== settings.facts.seed;
    const response = follow(
      { names, settings, outcome, leavesSeed },
      { phase, step, mayRegrow, motion: this.playback, isDrawnOn: colony.isDrawnOn },
    );
    if (phase !== "ready" && step > 0 && bearsOnGrowth(names)) this.#opening.interrupt();
    if (response === "regrow" || (outcome === "restarted" && touches))
      colony.apply({ type: "restart", seed: leavesSeed ? settings.facts.seed : seed, touches });
    this.#followFinish();
    if (response === "redraw") this.requestDraw();
    else if (response !== "none") this.#reopen();
  }

  #start(): Colony {
    const colony = new Colony(this.#host.settings, () => this.#host.start());
    this.#colony = colony;
    if (this.touches) colony.apply({ type: "restart", seed: colony.driver.seed, touches: this.touches });
    this.#followFinish();
    return colony;
  }

  open(deadline: number): void {
    this.#host.guarded(() => {
      if (!this.isOpen) this.#grow(this.#colony ?? this.#start(), deadline);
      this.draw(deadline);
      this.wake();
    });
  }

  #grow(colony: Colony, deadline: number): void {
    const { driver, memory } = colony;
    const { openingStep } = this.#host.settings.facts;
    const showsGrowth = deadline < Infinity && this.#opening.isGlimpseDue && this.#mayShowGrowth;
    if (this.#isWipeNext) return void this.#form(colony);
    // A step would waste a draft that is part done.
    if (!(showsGrowth && this.presenter.isDrafting)) {
      this.presenter.invalidate();
      driver.open(openingStep - driver.step, deadline);
      if (driver.step >= openingStep) return void this.#form(colony);
    }
    if (showsGrowth) this.presenter.paint(driver, memory, "draft", performance.now() + 2 * SLICE);
  }

  get #isWipeNext(): boolean {
    return this.#queued[0]?.type === "wipe";
  }

  #form(colony: Colony): void {
    colony.isDrawnOn ||= this.touches !== undefined;
    this.touches = undefined;
    this.#opening.form();
    // A queued wipe may send it back to growing.
    while (this.isOpen && this.#queued.length > 0) this.#perform(colony, this.#queued.shift() as Action);
  }

  #perform(colony: Colony, action: Action): void {
    this.presenter.invalidate();
    if (action.type !== "wipe") return void colony.apply(action);
    colony.wipe(this.#host.settings, action.seed, action.at);
    if (action.showsFormed || this.playback.isPicture) this.#reopen();
    this.#host.tell("restart");
  }

  tick(elapsed: number): void {
    this.playback.pace.earnDraws(elapsed, this.presenter.governor?.level.draws);
  }

  run(elapsed: number, deadline: number): void {
    this.#host.guarded(() => {
      const { pace } = this.playback;
      // Here a step would waste a draft that is part done. A worker finishes its draft first.
      const isHeld = this.thread === "page" && this.presenter.isDrafting;
      const steps = this.#isStepping && !isHeld ? pace.steps(elapsed) : 0;
      if (steps > 0) {
        this.#point();
        if (this.driver?.advance(steps, deadline)) this.presenter.fallBehind();
        this.#followFinish();
      }
      if (!this.paintsApart && this.#isDrawDue) this.draw(deadline);
    });
  }

  #point(): void {
    this.driver?.apply({ type: "point", pointer: this.#isStepping ? this.#host.pointer : NO_POINTER });
  }

  paint(deadline: number, room: Room): boolean {
    if (!this.#isDrawDue) return false;
    this.#room = room;
    this.#host.guarded(() => this.draw(deadline));
    return true;
  }

  /** Works on the formed colony's picture until the deadline. */
  draw(deadline: number, quality: Quality = this.playback.quality): void {
    const colony = this.#colony;
    const isAwaited = !this.isReady || this.#host.isAwaited;
    if (colony && this.isOpen) this.presenter.paint(colony.driver, colony.memory, quality, deadline, isAwaited);
  }

  /** For its driver to call. */
  painted(order: Order, cost: number): void {
    const colony = this.#colony as Colony;
    const { pace, isMoving, isPicture } = this.playback;
    this.presenter.note(order);
    this.#host.drew(this.presenter.placement(colony.driver.grid));
    if (!this.isOpen) return void this.#opening.glimpsed(cost);
    pace.drew();
    if (isMoving && order.quality === "draft" && this.#room)
      this.presenter.governor?.record(cost, pace.drawsWanted, this.#room);
    // Changes that never stop would overtake every picture, so then the opening frame may be a little behind.
    const { isOvertaken } = this.#opening;
    if (!this.presenter.shows(this.playback.quality) && !(isOvertaken && order.isLasting)) return;
    if (!this.isReady) this.#host.tell("ready");
    this.#opening.finish();
    this.#host.settle();
    if (!isOvertaken || !isPicture || colony.isDrawnOn) return;
    // A still must end as the picture of its options.
    colony.apply({ type: "restart", seed: colony.driver.seed });
    this.#reopen();
  }

  /** Acts on the formed colony: now if it is open, and else when it opens. A sharp picture follows in slices. */
  whenOpen(action: Action): void {
    const colony = this.#colony;
    if (colony && this.isOpen) {
      this.#host.guarded(() => {
        this.#point();
        this.#perform(colony, action);
        if (!this.presenter.isSharp) this.draw(Infinity);
      });
    } else {
      this.#queued = [...this.#queued.filter(({ type }) => action.type !== "wipe" || type === "wipe"), action];
      while (this.#canOpen && this.#isWipeNext) this.open(0);
    }
    this.wake();
  }

  /** Does now whatever is queued and can be done, however long that takes, and sees that it is drawn. */
  hurry(quality?: Quality): void {
    // Each queued wipe of a still takes a pass.
    while (this.#canOpen && this.#queued.length > 0) this.open(Infinity);
    // A worker's picture comes later in any case, and one for every call would starve its steps.
    if (quality || this.thread === "page" || !this.running) this.#host.guarded(() => this.draw(Infinity, quality));
  }

  /** With no size it is the canvas's at rest. The colony must have formed. */
  png(options: SlimePlateBlobOptions): Promise<Blob> {
    const { driver, memory } = this.#colony as Colony;
    const isSized = options.width !== undefined || options.height !== undefined;
    return driver.png(isSized ? options : { ...options, ...this.presenter.fullSize(driver.grid, memory) });
  }
}
