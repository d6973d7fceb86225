/** How a player reaches its colony, whichever thread that is on. */

import type { Command, Outcome } from "./commands.js";
import { readInfo } from "./readings.js";
import type { Simulation } from "./simulation.js";
import { type Order, Stage, type Surface } from "./stage.js";
import type { Size, SlimePlateBlobOptions, SlimePlateInfo } from "./types.js";

/** Told when a picture is on the canvas, and how many ms it took. */
export type OnPainted = (order: Order, cost: number) => void;

export interface Driver {
  readonly step: number;
  readonly seed: number;
  readonly grid: Size;
  /** What the scene has had to leave out. */
  readonly warning: string | undefined;
  info(): SlimePlateInfo;
  apply(command: Command): Outcome;
  /** Takes at least one of the steps, and more until the deadline. */
  advance(steps: number, deadline: number): void;
  /** Works on the order until the deadline. */
  paint(order: Order, deadline: number): void;
  png(options: SlimePlateBlobOptions): Promise<Blob>;
  /** Says whether its memory came back. */
  free(): boolean;
}

/** For a colony on this thread. */
export class LocalDriver implements Driver {
  readonly simulation: Simulation;
  readonly #stage: Stage;
  readonly #onPainted: OnPainted;

  constructor(simulation: Simulation, surface: Surface, onPainted: OnPainted) {
    this.simulation = simulation;
    this.#stage = new Stage(simulation, surface);
    this.#onPainted = onPainted;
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

  get warning(): string | undefined {
    return this.simulation.plate.warning();
  }

  info(): SlimePlateInfo {
    return readInfo(this.simulation.plate);
  }

  apply(command: Command): Outcome {
    return this.#stage.apply(command);
  }

  advance(steps: number, deadline: number): void {
    this.#stage.advanceUntil(steps, deadline);
  }

  paint(order: Order, deadline: number): void {
    const cost = this.#stage.paint(order, deadline);
    if (cost !== undefined) this.#onPainted(order, cost);
  }

  png(options: SlimePlateBlobOptions): Promise<Blob> {
    return this.#stage.png(options);
  }

  free(): boolean {
    return this.simulation.free();
  }
}
