/**
 * Drives a plate in a worker. A command counts as done once it is in the log, so nothing on the page waits for an
 * answer. A turn is sent only when the last has been answered, so none pile up.
 */

import type { Command, Outcome } from "../engine/commands.js";
import type { Driver, Listener } from "../engine/driver.js";
import { changed, type Given } from "../engine/options/given.js";
import { readInfo, WHOLE } from "../engine/readings.js";
import { type Simulation, type Snapshot, using } from "../engine/simulation.js";
import { hasMoved, type Order, pngOf } from "../engine/stage.js";
import type { Size, SlimePlateBlobOptions, SlimePlateInfo } from "../engine/types.js";
import { type Forecast, forecast } from "./forecast.js";
import type { Client, Link } from "./link.js";
import { Log } from "./log.js";
import type { CanvasTransfer, Reply, Report, Turn } from "./messages.js";

/** The most ms of steps in one turn. Any more are dropped, or for an opening left to the next. */
const TURN = 30;
/** Until the worker has timed a step, it is taken to cost this many ms a cell, as a heavy one does. */
const CELL_COST = 1e-5;
/** Steps that would take under this many ms wait to go with the next picture, as each message costs the page. */
const WORTH_A_TURN = 8;

/** Gives a canvas for the worker if it needs one: at first, or because the picture has come to need alpha. */
export type TransferCanvas = (isFirst: boolean) => CanvasTransfer | undefined;

/** A plate for a worker to take on. One that has grown on the page says how far it has come. */
export interface Arrival extends Partial<Pick<Driver, "step" | "seed" | "grid">> {
  origin: Snapshot;
}

export class RemoteDriver implements Driver, Client {
  readonly thread = "worker";
  step: number;
  seed: number;
  grid: Size;
  view = WHOLE;
  warning: string | undefined;
  isSettled = false;
  stepCost: number;
  readonly #link: Link;
  readonly #id: number;
  readonly #log: Log;
  readonly #transferCanvas: TransferCanvas;
  readonly #listener: Listener;
  #given: Given;
  #forecast: Forecast;
  /** The colony as it was last reported, unless a command has changed it since. */
  #colony: SlimePlateInfo | undefined;
  /** The last command that did. Until the worker has answered for it, its reports are out of date. */
  #lastChange: Command | undefined;
  #wantsSnapshot = false;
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
  /** The last that was sent, however many turns ago. */
  #lastOrder: Order | undefined;

  constructor(link: Link, { origin, step, seed, grid }: Arrival, transferCanvas: TransferCanvas, listener: Listener) {
    this.#link = link;
    this.#transferCanvas = transferCanvas;
    this.#listener = listener;
    this.#given = origin.given;
    this.#forecast = forecast(origin.given);
    this.step = step ?? 0;
    this.seed = seed ?? (this.#forecast.seed as number);
    this.grid = grid ?? this.#forecast.grid;
    this.stepCost = this.grid.width * this.grid.height * CELL_COST;
    this.#log = new Log(origin);
    this.#id = link.join(this);
  }

  get isBusy(): boolean {
    return this.#log.unansweredTurns > 0 || this.#isFlushDue || this.#link.isTaken;
  }

  /** What only the colony can tell, and its worker has yet to, is worked out here if it is read. */
  info(): SlimePlateInfo {
    const { step, seed, grid } = this;
    const { look, takesOwnGrid } = this.#forecast;
    if (this.#colony) {
      const { avoid: _, ...colony } = this.#colony;
      return structuredClone({ ...colony, ...look, step, seed });
    }
    const replay = this.#log.replayer();
    let replayed: SlimePlateInfo | undefined;
    const colony = () => {
      replayed ??= using(replay(), ({ plate }) => readInfo(plate));
      // So that code which does this in every frame has few steps to take again.
      this.#wantsSnapshot = true;
      return replayed;
    };
    const info = { ...structuredClone(look), step, seed, columns: grid.width, rows: grid.height };
    const unknown = [
      "agents",
      "foods",
      ...(takesOwnGrid ? [] : ["columns", "rows"]),
      ...(look.scene === "maze" || this.#given.has("maze") || this.#given.has("rooms") ? ["board"] : []),
      ...(this.#given.has("zoom") || this.#given.has("toward") ? ["view"] : []),
    ];
    for (const name of unknown as (keyof SlimePlateInfo)[])
      Object.defineProperty(info, name, { enumerable: true, get: () => colony()[name] });
    return info as SlimePlateInfo;
  }

  apply(command: Command): Outcome {
    if (command.type === "point" && this.#pointer === `${command.pointer}`) return "untouched";
    const outcome = this.#expect(command);
    if (command.type !== "point" && command.type !== "advance") this.#order = undefined;
    if (["set", "restart", "plant"].includes(command.type) && outcome !== "untouched") {
      this.#colony = undefined;
      this.#lastChange = command;
    }
    this.#log.add(command);
    this.#flushSoon();
    return outcome;
  }

  #expect(command: Command): Outcome {
    switch (command.type) {
      case "set": {
        const given = changed(this.#given, command.changes);
        const outcome = this.#follow(forecast(given, this.#given));
        this.#given = given;
        return outcome;
      }
      case "restart":
        return this.#follow({ ...forecast(this.#given), seed: command.seed });
      case "point":
        this.#pointer = `${command.pointer}`;
        break;
      case "advance":
        this.step += command.steps;
    }
    return "adapted";
  }

  #follow(forecast: Forecast): Outcome {
    const { outcome, seed, grid, takesOwnGrid } = forecast;
    this.#forecast = forecast;
    this.seed = seed ?? this.seed;
    if (outcome === "restarted" || (outcome === "adapted" && takesOwnGrid)) this.grid = grid;
    if (outcome === "restarted") {
      this.step = 0;
      this.#pointer = "";
    }
    return outcome;
  }

  advance(steps: number): number {
    return this.#link.isOverworked ? 0 : this.#take(steps);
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
    if (order !== this.#order) this.#orderId++;
    this.#order = order;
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
      if (!this.isBusy) this.wake();
    });
  }

  #flush(): void {
    const order = this.#order;
    if (this.#isFreed || this.#log.unansweredTurns > 0 || !(order || this.#log.hasUnsent)) return;
    const mayWait = !order && !this.#isOpening && this.#log.hasOnlyStepsUnsent;
    if (mayWait && this.#log.unsentSteps * this.stepCost < WORTH_A_TURN) return;
    const transfer = order && this.#transferCanvas(!this.#hasCanvas || hasMoved(this.#lastOrder, order));
    this.#lastOrder = order ?? this.#lastOrder;
    this.#sentOrder = order;
    this.#hasCanvas ||= transfer !== undefined;
    this.#send({ transfer, order: order && { ...order, id: this.#orderId } });
  }

  #send(turn: Omit<Turn, "commands">): void {
    const origin = this.#hasBegun ? undefined : this.#log.origin;
    const whole = { ...turn, origin, commands: this.#log.send(), wantsSnapshot: this.#wantsSnapshot };
    this.#link.send(this.#id, whole, this.#isOpening);
    this.#hasBegun = true;
    this.#isOpening = false;
    this.#wantsSnapshot = false;
  }

  hear(reply: Reply): void {
    if (reply.type === "report") this.#note(reply.report);
    else if (reply.type === "failure") this.#listener.failed(reply.message);
    else this.#listener.lostPixels();
  }

  #note({ info, warning, isSettled, stepCost, paintCost, snapshot }: Report): void {
    this.#log.answer(snapshot);
    this.view = info.view ?? WHOLE;
    this.stepCost = stepCost || this.stepCost;
    if (!this.#log.isUnanswered(this.#lastChange)) {
      this.#colony = info;
      this.warning = warning;
      this.isSettled = isSettled;
      this.grid = { width: info.columns, height: info.rows };
    }
    const painted = paintCost === undefined ? undefined : this.#sentOrder;
    // A draft that was ordered meanwhile waits for its own turn, or a brush would double the draws and starve the steps.
    if (painted && (painted === this.#order || this.#order?.quality === "draft")) this.#order = undefined;
    this.#listener.answered();
    if (painted) this.#listener.painted(painted, paintCost as number);
    this.#flush();
    this.wake();
  }

  wake(): void {
    this.#listener.freed();
  }

  lose(): void {
    this.#listener.lostWorker();
  }
}
