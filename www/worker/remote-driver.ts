/**
 * Drives a plate in a worker. A command counts as done once it is in the log, so nothing on the page waits for an
 * answer. A turn is sent only when the last has been answered, so none pile up.
 */

import type { Command, Outcome } from "../engine/commands.js";
import type { Driver, Listener } from "../engine/driver.js";
import { changed, type Given } from "../engine/options/given.js";
import { outcomeOf, type Simulation, type Snapshot, using } from "../engine/simulation.js";
import { type Order, pngOf } from "../engine/stage.js";
import type { Size, SlimePlateBlobOptions, SlimePlateInfo } from "../engine/types.js";
import type { Client, Link } from "./link.js";
import { isChange, Log } from "./log.js";
import type { Gift, Reply, Report, Turn } from "./messages.js";
import { foreseenInfo } from "./outline.js";

/** The most ms of steps in one turn. Any more are dropped, or for an opening left to the next. */
const TURN = 30;
/** Until the worker has timed a step, it is taken to cost this many ms a cell, as a heavy one does. */
const CELL_COST = 1e-5;
/** Steps that would take under this many ms wait to go with the next picture, as each message costs the page. */
const WORTH_A_TURN = 8;

/** Gives a canvas for the worker if it needs one: at first, or because the picture has come to need alpha. */
export type Giver = (isFirst: boolean) => Gift | undefined;

/** Where a plate stands. */
export interface Standing {
  origin: Snapshot;
  step: number;
  seed: number;
  grid: Size;
}

export class RemoteDriver implements Driver, Client {
  readonly thread = "worker";
  step: number;
  seed: number;
  grid: Size;
  warning: string | undefined;
  stepCost: number;
  readonly #link: Link;
  readonly #id: number;
  readonly #log: Log;
  readonly #give: Giver;
  readonly #listener: Listener;
  #given: Given;
  #info: SlimePlateInfo | undefined;
  /** The last report of this colony, and the command that started it. */
  #told: SlimePlateInfo | undefined;
  #restart: Command | undefined;
  #pointer = "";
  #isOpening = false;
  #hasBegun = false;
  #hasCanvas = false;
  #isFlushDue = false;
  #isFreed = false;
  /** The picture that is wanted, and the one that the worker is at. */
  #order: Order | undefined;
  #orderId = 0;
  #sentOrder: Order | undefined;

  constructor(link: Link, { origin, step, seed, grid }: Standing, give: Giver, listener: Listener) {
    [this.step, this.seed, this.grid] = [step, seed, grid];
    [this.#link, this.#give, this.#listener, this.#given] = [link, give, listener, origin.given];
    this.stepCost = grid.width * grid.height * CELL_COST;
    this.#log = new Log(origin);
    this.#id = link.join(this);
  }

  get isBusy(): boolean {
    return this.#log.unansweredTurns > 0 || this.#isFlushDue || this.#link.isTaken;
  }

  info(): SlimePlateInfo {
    this.#info ??= foreseenInfo(this.#log, this.#told);
    return { ...structuredClone(this.#info), step: this.step, seed: this.seed };
  }

  apply(command: Command): Outcome {
    if (command.type === "point" && this.#pointer === `${command.pointer}`) return "untouched";
    const outcome = this.#foresee(command);
    if (outcome === "restarted") [this.step, this.#pointer, this.#told, this.#restart] = [0, "", undefined, command];
    if (command.type !== "point" && command.type !== "advance") this.#order = undefined;
    if (isChange(command)) this.#info = undefined;
    this.#log.add(command);
    this.#flushSoon();
    return outcome;
  }

  #foresee(command: Command): Outcome {
    switch (command.type) {
      case "set": {
        const given = changed(this.#given, command.changes);
        const { outcome, seed, grid } = outcomeOf(this.#given, given);
        this.#given = given;
        // Between looks a colony has the finer of their grids, which only its reports can tell.
        if (outcome === "restarted" || !(given.has("transition") || given.has("toward"))) this.grid = grid;
        if (outcome === "restarted" || (command.changes.has("seed") && command.changes.get("transition")))
          this.seed = seed;
        return outcome;
      }
      case "restart":
        this.seed = command.seed;
        return "restarted";
      case "point":
        this.#pointer = `${command.pointer}`;
        break;
      case "advance":
        this.step += command.steps;
    }
    return "adapted";
  }

  advance(steps: number): number {
    return this.#link.isStrained ? 0 : this.#take(steps);
  }

  open(steps: number, deadline: number): void {
    if (deadline < Infinity && this.#link.isTaken) return;
    this.#isOpening = true;
    if (deadline < Infinity) this.#take(steps);
    else if (steps > 0) this.apply({ type: "advance", steps });
    // At once, so that the next plate finds the worker taken.
    this.#flush();
  }

  #take(wanted: number): number {
    const steps = Math.min(wanted, Math.ceil(TURN / this.stepCost) - this.#log.unsentSteps);
    if (steps > 0) this.apply({ type: "advance", steps });
    return Math.max(0, steps);
  }

  paint(order: Order): void {
    if (order !== this.#order) [this.#order, this.#orderId] = [order, this.#orderId + 1];
    this.#flushSoon();
  }

  /** If the worker dies before it answers, the page makes the picture. */
  png(options: SlimePlateBlobOptions): Promise<Blob> {
    const replay = this.#log.replayer();
    return new Promise<Blob | Error | undefined>((resolve) => {
      this.#send({ png: { ...options, id: this.#link.awaitPng(resolve) } });
    }).then((png) => {
      if (png instanceof Error) throw png;
      return png ?? using(replay(), (simulation) => pngOf(simulation, options));
    });
  }

  handOver(): Simulation {
    this.free();
    return this.#log.replayer()();
  }

  free(): boolean {
    if (!this.#isFreed) this.#link.leave(this.#id);
    this.#isFreed = true;
    return true;
  }

  /** So that the steps and the picture of one frame go together. */
  #flushSoon(): void {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    queueMicrotask(() => {
      this.#isFlushDue = false;
      this.#flush();
      if (!this.isBusy) this.nudge();
    });
  }

  #flush(): void {
    const order = this.#order;
    if (this.#isFreed || this.#log.unansweredTurns > 0 || !(order || this.#log.hasUnsent)) return;
    const mayWait = !order && !this.#isOpening && this.#log.hasOnlyStepsUnsent;
    if (mayWait && this.#log.unsentSteps * this.stepCost < WORTH_A_TURN) return;
    const gift = order && this.#give(!this.#hasCanvas);
    [this.#sentOrder, this.#hasCanvas] = [order, this.#hasCanvas || gift !== undefined];
    this.#send({ gift, order: order && { ...order, id: this.#orderId } });
  }

  #send(turn: Omit<Turn, "commands">): void {
    const [origin, isLong] = [this.#hasBegun ? undefined : this.#log.origin, this.#isOpening];
    [this.#hasBegun, this.#isOpening] = [true, false];
    this.#link.send(this.#id, { ...turn, origin, commands: this.#log.send() }, isLong);
  }

  hear(reply: Reply): void {
    if (reply.type === "report") this.#note(reply.report);
    else if (reply.type === "failure") this.#listener.failed(reply.message);
    else this.#listener.lostPixels();
  }

  #note({ info, warning, stepCost, paintCost, snapshot }: Report): void {
    this.#log.answer(snapshot);
    this.stepCost = stepCost || this.stepCost;
    if (!this.#log.hasOpenChanges) [this.warning, this.grid] = [warning, { width: info.columns, height: info.rows }];
    if (!this.#log.unanswered.includes(this.#restart as Command)) this.#told = info;
    this.#info = this.#log.hasOpenChanges ? undefined : info;
    const painted = paintCost === undefined ? undefined : this.#sentOrder;
    // A draft that was ordered meanwhile waits for its own turn, or a brush would double the draws and starve the steps.
    if (painted && (painted === this.#order || this.#order?.quality === "draft")) this.#order = undefined;
    this.#listener.answered();
    if (painted) this.#listener.painted(painted, paintCost as number);
    this.#flush();
    this.nudge();
  }

  nudge(): void {
    this.#listener.freed();
  }

  lose(): void {
    this.#listener.lostWorker();
  }
}
