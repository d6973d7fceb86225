/** One plate in a worker. */

import type { Command } from "../engine/commands.js";
import { readInfo } from "../engine/readings.js";
import { Simulation, type Snapshot } from "../engine/simulation.js";
import { Stage } from "../engine/stage.js";
import type { Size } from "../engine/types.js";
import type { CanvasTransfer, Reply, Report, Turn } from "./messages.js";

/** An exact picture lets other plates have a turn after this many ms. */
const PAINT_SLICE = 16;
/** The ms between signs of life while a PNG is compressed. */
const HEARTBEAT = 500;
/** The page gets a snapshot once it would take this many ms, or commands, to work out from the last. */
const LONGEST_REPLAY = 300;
const MOST_COMMANDS = 2000;
/** But snapshots take at most this share of the time that growing does. */
const SNAPSHOT_SHARE = 0.03;
/** A canvas that is done with is kept for this many ms. */
const KEEP_CANVAS = 1000;

export class WorkerPlate {
  readonly #id: number;
  readonly #reply: (reply: Reply) => void;
  readonly #stage: Stage;
  #context: OffscreenCanvasRenderingContext2D | undefined;
  #order: Turn["order"];
  #unsaved = { cost: 0, commands: 0 };
  #snapshotCost = 0;

  constructor(id: number, origin: Snapshot, reply: (reply: Reply) => void) {
    this.#id = id;
    this.#reply = reply;
    this.#stage = new Stage(Simulation.restore(origin), (size) => this.#contextFor(size));
  }

  take({ commands, png, transfer, order, wantsSnapshot }: Turn): Report {
    const stage = this.#stage;
    const start = performance.now();
    for (const command of commands) this.#apply(command);
    this.#unsaved.cost += performance.now() - start;
    this.#unsaved.commands += commands.length;
    if (png) this.#savePng(png);
    if (transfer) this.#receive(transfer);
    if (order?.id !== this.#order?.id) this.#order = order ?? this.#order;
    const deadline = order?.isWhole ? Infinity : performance.now() + PAINT_SLICE;
    const paintCost = order && this.#order && stage.paint(this.#order, deadline);
    const { plate } = stage.simulation;
    const snapshot = wantsSnapshot || this.#isSnapshotDue ? this.#snapshot() : undefined;
    const costs = { paintCost, stepCost: stage.stepCost, cost: performance.now() - start };
    return { info: readInfo(plate), warning: plate.warning(), isSettled: plate.isSettled, snapshot, ...costs };
  }

  free(): void {
    this.#stage.simulation.free();
    this.#retireCanvas();
  }

  /** Firefox blanks the page's side of a canvas once this side is collected, and its successor may not be ready. */
  #retireCanvas(): void {
    const context = this.#context;
    if (context) setTimeout(() => context.canvas, KEEP_CANVAS);
  }

  #apply(command: Command): void {
    if (command.type === "advance") this.#stage.advanceUntil(command.steps, Infinity);
    else this.#stage.apply(command);
  }

  #savePng({ id, ...options }: NonNullable<Turn["png"]>): void {
    const heartbeat = setInterval(() => this.#reply({ type: "alive" }), HEARTBEAT);
    const answer = (png: Blob | Error) => {
      clearInterval(heartbeat);
      this.#reply({ type: "png", id, png });
    };
    new Promise<Blob>((resolve) => resolve(this.#stage.png(options))).then(answer, answer);
  }

  #receive({ canvas, hasAlpha }: CanvasTransfer): void {
    this.#retireCanvas();
    this.#context = canvas.getContext("2d", { alpha: hasAlpha }) ?? undefined;
    canvas.oncontextrestored = () => this.#reply({ type: "pixels lost", plate: this.#id });
  }

  #contextFor({ width, height }: Size): CanvasImageData {
    if (!this.#context) throw new Error("The browser has no memory left for another canvas.");
    const { canvas } = this.#context;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return this.#context;
  }

  get #isSnapshotDue(): boolean {
    const { cost, commands } = this.#unsaved;
    return cost >= Math.max(LONGEST_REPLAY, this.#snapshotCost / SNAPSHOT_SHARE) || commands >= MOST_COMMANDS;
  }

  #snapshot(): Snapshot {
    const start = performance.now();
    const snapshot = this.#stage.simulation.snapshot();
    this.#snapshotCost = performance.now() - start;
    this.#unsaved = { cost: 0, commands: 0 };
    return snapshot;
  }
}
