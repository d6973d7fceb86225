/** Grows a colony to its opening frame, and then keeps it moving and drawn, in the turns that its loop gives it. */

import { ClickedOrigin } from "./clicked-origin.js";
import { type Command, NO_POINTER, type Pointer } from "./commands.js";
import type { Driver } from "./driver.js";
import { MemoryShare } from "./memory.js";
import type { Settings } from "./options/settings.js";
import { specOf } from "./options/table.js";
import { SLICE } from "./pacing/next-task.js";
import { Playback } from "./pacing/playback.js";
import type { Job, Loop, Room } from "./pacing/scheduler.js";
import { WarmUp } from "./pacing/warm-up.js";
import { type Placement, Presenter } from "./painting/presenter.js";
import { Removal } from "./removal.js";
import type { Order, Quality } from "./stage.js";
import type { SlimePlateBlobOptions, Thread } from "./types.js";

/** A change starts an opening again only this often. A headline that is typed out would keep it shut for ever. */
const MOST_REGROWTHS = 2;
/** What the page may change at any moment, and is no part of a look. */
const PLACING = ["frame", "avoid", "transition"];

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
  readonly #warmUp = new WarmUp();
  #memory = new MemoryShare();
  #loop: Loop | undefined;
  #driver: Driver | undefined;
  /** A sharp opening frame may take a few turns to draw, between `formed` and `ready`. */
  #phase: "opening" | "formed" | "ready" = "opening";
  #queued: Action[] = [];
  #regrowths = 0;
  #origin = new ClickedOrigin();
  /** Whether it has strokes, which growing it afresh would wipe. */
  #isDrawnOn = false;
  /** The step at which the last transition ends. */
  #easesUntil = 0;
  #room: Room | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get driver(): Driver | undefined {
    return this.#driver;
  }

  /** What the scene has had to leave out. */
  get warning(): string | undefined {
    return this.#origin.filter(this.#driver?.warning);
  }

  get isOpen(): boolean {
    return this.#phase !== "opening";
  }

  /** Whether the canvas shows the formed colony as it is now, and as sharp as it should be. */
  get isDrawn(): boolean {
    return this.#phase === "ready" && this.presenter.shows(this.playback.quality);
  }

  get #canOpen(): boolean {
    return !this.isOpen && this.#host.isSettled && (this.#driver !== undefined || this.#host.hasGrid);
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
    const isCurrent = this.#phase === "ready" && this.presenter.isCurrent(this.playback.quality);
    return !isCurrent && (!this.#isStepping || this.playback.pace.mayDraw);
  }

  get thread(): Thread {
    return this.#driver?.thread ?? "page";
  }

  get stepLoad(): number {
    return this.#isStepping ? ((this.#driver?.stepCost ?? 0) * 60 * this.playback.pace.speed) / 1000 : 0;
  }

  get isWaiting(): boolean {
    return this.#driver?.isBusy ?? false;
  }

  get area(): number {
    return this.#host.area;
  }

  get canWait(): boolean {
    return this.isCovered && !this.#host.isAwaited;
  }

  get isOverdue(): boolean {
    return this.#warmUp.isOverdue && this.#mayShowGrowth;
  }

  get paintsApart(): boolean {
    return this.presenter.isSharp;
  }

  get mayDoze(): boolean {
    const draws = Math.min(this.playback.pace.fps, this.presenter.governor?.level.draws ?? Infinity);
    const isSteady = this.thread === "worker" && this.#phase === "ready" && this.#isStepping;
    return isSteady && 30 % draws === 0 && this.#host.pointer === NO_POINTER;
  }

  get opening(): boolean {
    const { isAwaited } = this.#host;
    // On show, a plate that is ready is kept drawn by its turns.
    if (this.#phase === "ready") return !this.#isOnShow && isAwaited && !this.isDrawn;
    return (this.isOpen || this.#canOpen) && (this.#isOnShow || isAwaited);
  }

  get running(): boolean {
    return this.#phase === "ready" && this.#isOnShow && (this.#isStepping || !this.isDrawn);
  }

  /** Joins the loop, if there is anything to do. */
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
    this.presenter.invalidate();
    this.wake();
  }

  /** Hands the colony to another driver, which paints it afresh. */
  move(to: (driver: Driver) => Driver): void {
    this.#driver &&= to(this.#driver);
    this.presenter.forgetCosts();
    this.requestDraw();
  }

  /** Frees the colony. What is queued waits for the next, unless it is to be forgotten. */
  release(forgets = false): void {
    // The memory of a plate that panicked is lost, and stays on the page's account.
    if (this.#driver?.free() !== false) this.#memory.release();
    [this.#driver, this.#memory, this.#regrowths] = [undefined, new MemoryShare(), 0];
    [this.#origin, this.#isDrawnOn] = [new ClickedOrigin(), false];
    if (forgets) this.#queued = [];
    this.#warmUp.reset();
    this.#reopen();
  }

  #reopen(): void {
    [this.#phase, this.#easesUntil] = ["opening", 0];
    if (this.#driver) this.#followFinish();
    this.presenter.invalidate();
  }

  #followFinish(): void {
    this.presenter.follow(this.#host.settings.facts.painted, (this.#driver?.step ?? 0) < this.#easesUntil);
  }

  /** Throws a refusal. A plate that has not started takes no room, so until then only its own limits count. */
  check(settings: Settings): void {
    if (this.#driver || settings.facts.refusal) this.#memory.check(settings);
  }

  /** The host's settings have changed in these options. With `backToSeed`, it leaves any seed that a restart gave it. */
  follow(names: string[], backToSeed: boolean): void {
    const [driver, { settings }] = [this.#driver, this.#host];
    if (!driver) return;
    const changes = new Map(this.#origin.toSend(names).map((name) => [name, settings.given.get(name)]));
    const { transition } = settings.facts;
    // A transition that no one would see move is a cut.
    const eases = transition > 0 && this.isOpen && this.#isStepping && this.#isOnShow;
    if (transition > 0) changes.set("transition", eases ? settings.given.get("transition") : undefined);
    const ofLook = names.map(specOf).filter(({ name, effect }) => effect !== "element" && !PLACING.includes(name));
    if (ofLook.length > 0) this.#easesUntil = eases ? driver.step + 60 * transition : 0;
    const outcome = names.length > 0 ? driver.apply({ type: "set", changes }) : "untouched";
    this.#memory.holdColony(settings);
    this.#followFinish();
    const seed = backToSeed ? settings.facts.seed : driver.seed;
    const bearsOnGrowth = names.some((name) => name !== "paused" && specOf(name).effect !== "repaint");
    // A picture that will not move again could not show a change, so it is grown afresh. So is one that cannot ease.
    const mustArrive =
      (transition > 0 || settings.given.has("toward")) && ofLook.some(({ effect }) => effect === "live");
    const isAtRest = this.playback.isPicture || (mustArrive && !this.playback.isMoving);
    const isOutdated = this.isOpen
      ? outcome === "adapted" && isAtRest && !this.#isDrawnOn
      : bearsOnGrowth && (driver.step === 0 || this.#regrowths++ < MOST_REGROWTHS);
    const regrows = outcome !== "restarted" && (seed !== driver.seed || isOutdated);
    if (regrows || (outcome === "restarted" && this.touches))
      driver.apply({ type: "restart", seed: regrows ? seed : driver.seed, touches: this.touches });
    this.#isDrawnOn &&= outcome !== "restarted" && !regrows;
    const isUnformed = this.playback.isAlwaysStill && driver.step < settings.facts.openingStep;
    if (outcome === "restarted" || regrows || isUnformed) this.#reopen();
    else if (names.length > 0) this.requestDraw();
  }

  #start(): Driver {
    this.#memory.check(this.#host.settings);
    this.#driver = this.#host.start();
    if (this.touches) this.#driver.apply({ type: "restart", seed: this.#driver.seed, touches: this.touches });
    Removal.noteNewColony();
    this.#followFinish();
    this.#memory.holdColony(this.#host.settings);
    return this.#driver;
  }

  open(deadline: number): void {
    this.#host.guarded(() => {
      if (!this.isOpen) this.#grow(this.#driver ?? this.#start(), deadline);
      this.draw(deadline);
      this.wake();
    });
  }

  #grow(driver: Driver, deadline: number): void {
    const showsGrowth = deadline < Infinity && this.#warmUp.isDrawDue && this.#mayShowGrowth;
    const [skips, { openingStep }] = [this.#queued[0]?.type === "wipe", this.#host.settings.facts];
    if (skips || !showsGrowth || !this.presenter.isDrafting) {
      this.presenter.invalidate();
      if (!skips) driver.open(openingStep - driver.step, deadline);
      if (skips || driver.step >= openingStep) return void this.#form(driver);
    }
    if (showsGrowth) this.presenter.paint(driver, this.#memory, "draft", performance.now() + 2 * SLICE);
  }

  #form(driver: Driver): void {
    this.#isDrawnOn ||= this.touches !== undefined;
    [this.#phase, this.touches] = ["formed", undefined];
    this.#warmUp.reset();
    // A queued wipe may send it back to opening.
    while (this.isOpen && this.#queued.length > 0) this.#perform(driver, this.#queued.shift() as Action);
  }

  #perform(driver: Driver, action: Action): void {
    this.presenter.invalidate();
    this.#isDrawnOn = action.type === "stroke" || (this.#isDrawnOn && action.type !== "wipe");
    if (action.type !== "wipe") return void driver.apply(action);
    const seed = action.seed ?? (driver.seed + 1) % 2 ** 32;
    this.#origin.place(driver, this.#host.settings, action.at);
    driver.apply({ type: "restart", seed });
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
        if (this.#driver?.advance(steps, deadline)) this.presenter.fallBehind();
        this.#followFinish();
      }
      if (!this.paintsApart && this.#isDrawDue) this.draw(deadline);
    });
  }

  #point(): void {
    this.#driver?.apply({ type: "point", pointer: this.#isStepping ? this.#host.pointer : NO_POINTER });
  }

  paint(deadline: number, room: Room): boolean {
    if (!this.#isDrawDue) return false;
    this.#room = room;
    this.#host.guarded(() => this.draw(deadline));
    return true;
  }

  /** Works on the formed colony's picture until the deadline. */
  draw(deadline: number, quality: Quality = this.playback.quality): void {
    const isAwaited = this.#phase === "formed" || this.#host.isAwaited;
    if (this.#driver && this.isOpen) this.presenter.paint(this.#driver, this.#memory, quality, deadline, isAwaited);
  }

  /** For its driver to call. */
  painted(order: Order, cost: number): void {
    const [driver, { pace, isMoving }] = [this.#driver as Driver, this.playback];
    this.presenter.note(order);
    this.#host.drew(this.presenter.placement(driver.grid));
    if (!this.isOpen) return void this.#warmUp.drew(cost);
    pace.drew();
    if (isMoving && order.quality === "draft" && this.#room)
      this.presenter.governor?.record(cost, pace.drawsWanted, this.#room);
    if (!this.presenter.shows(this.playback.quality)) return;
    if (this.#phase === "formed") this.#host.tell("ready");
    const wasOvertaken = this.#regrowths > MOST_REGROWTHS;
    [this.#phase, this.#regrowths] = ["ready", 0];
    this.#host.settle();
    if (!wasOvertaken || !this.playback.isPicture || this.#isDrawnOn) return;
    // A still that opened through changes is not yet the picture of its options.
    driver.apply({ type: "restart", seed: driver.seed });
    this.#reopen();
  }

  /** Acts on the formed colony: now if it is open, and else when it opens. A sharp picture follows in slices. */
  whenOpen(action: Action): void {
    const driver = this.#driver;
    if (driver && this.isOpen) {
      this.#host.guarded(() => {
        this.#point();
        this.#perform(driver, action);
        if (!this.presenter.isSharp) this.draw(Infinity);
      });
    } else {
      this.#queued = [...this.#queued.filter(({ type }) => action.type !== "wipe" || type === "wipe"), action];
      while (this.#canOpen && this.#queued[0]?.type === "wipe") this.open(0);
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
    const driver = this.#driver as Driver;
    const isSized = options.width !== undefined || options.height !== undefined;
    return driver.png(isSized ? options : { ...options, ...this.presenter.fullSize(driver.grid, this.#memory) });
  }
}
