/** How a player reaches its colony, whichever thread that is on. */

import type { Command, Outcome } from "./commands.js";
import { readInfo, readView } from "./readings.js";
import type { Simulation } from "./simulation.js";
import { type Order, Stage, type Surface } from "./stage.js";
import type { Size, SlimePlateBlobOptions, SlimePlateBox, SlimePlateInfo, Thread } from "./types.js";

/** What a driver tells. One on this thread has only pictures to tell of. */
export interface Listener {
  /** A picture is on the canvas, and took so many ms. */
  painted(order: Order, cost: number): void;
  /** The worker has caught up with some commands, so the warning may have changed. */
  answered(): void;
  /** It may no longer be busy. */
  freed(): void;
  /** The plate has panicked. */
  failed(message: string): void;
  lostPixels(): void;
  lostWorker(): void;
}

export interface Driver {
  readonly thread: Thread;
  /** Whether more work toward an opening would only have to wait. */
  readonly isBusy: boolean;
  /** The ms that a step has lately taken. */
  readonly stepCost: number;
  readonly step: number;
  readonly seed: number;
  readonly grid: Size;
  /** The part of the picture that the lens shows. */
  readonly view: SlimePlateBox;
  /** What the scene has had to leave out. */
  readonly warning: string | undefined;
  /** Whether it has arrived, solved its maze or joined its foods. */
  readonly isSettled: boolean;
  info(): SlimePlateInfo;
  apply(command: Command): Outcome;
  /** Takes as many of a frame's steps as it has time for, and gives how many. */
  advance(steps: number, deadline: number): number;
  /** Takes some of the steps to the opening frame, or with no deadline all. */
  open(steps: number, deadline: number): void;
  /** Works on the order until the deadline. */
  paint(order: Order, deadline: number): void;
  png(options: SlimePlateBlobOptions): Promise<Blob>;
  /** Gives the colony up, on this thread, and is then of no more use. */
  handOver(): Simulation;
  /** Says whether its memory came back. */
  free(): boolean;
}

/** For a colony on this thread. */
export class LocalDriver implements Driver {
  readonly thread = "page";
  readonly isBusy = false;
  readonly simulation: Simulation;
  readonly #stage: Stage;
  readonly #listener: Listener;

  constructor(simulation: Simulation, surface: Surface, listener: Listener) {
    this.simulation = simulation;
    this.#stage = new Stage(simulation, surface);
    this.#listener = listener;
  }

  get stepCost(): number {
    return this.#stage.stepCost;
  }

  get step(): number {
    return this.simulation.plate.step;
  }

  get seed(): number {
    return this.simulation.plate.seed;
  }

  get grid(): Size {
    return { width: this.simulation.plate.columns, height: this.simulation.plate.rows };
  }

  get view(): SlimePlateBox {
    return readView(this.simulation.plate);
  }

  get warning(): string | undefined {
    return this.simulation.plate.warning();
  }

  get isSettled(): boolean {
    return this.simulation.plate.isSettled;
  }

  info(): SlimePlateInfo {
    return readInfo(this.simulation.plate);
  }

  apply(command: Command): Outcome {
    return this.#stage.apply(command);
  }

  advance(steps: number, deadline: number): number {
    return this.#stage.advanceUntil(steps, deadline);
  }

  open(steps: number, deadline: number): void {
    this.#stage.advanceUntil(steps, deadline);
  }

  paint(order: Order, deadline: number): void {
    const cost = this.#stage.paint(order, deadline);
    if (cost !== undefined) this.#listener.painted(order, cost);
  }

  png(options: SlimePlateBlobOptions): Promise<Blob> {
    return this.#stage.png(options);
  }

  handOver(): Simulation {
    return this.simulation;
  }

  free(): boolean {
    return this.simulation.free();
  }
}
