/** A colony and the canvas that it is shown on. It does as it is told, on whichever thread it is. */

import type { Command, Outcome } from "./commands.js";
import { png } from "./png/png.js";
import { advanceUntil, type Simulation } from "./simulation.js";
import type { Size, SlimePlateBlobOptions } from "./types.js";

/** A draft is for a plate that moves, and may have fewer pixels. */
export type Quality = "draft" | "exact";

/** A picture that is wanted. */
export interface Order {
  quality: Quality;
  size: Size;
}

/** Gives the context of a canvas of this size. */
export type Surface = (size: Size) => CanvasImageData;

interface Work {
  order: Order;
  phase: "catching up" | "painting" | "whole";
  /** The ms that it has taken so far. */
  cost: number;
}

export class Stage {
  readonly simulation: Simulation;
  readonly #surface: Surface;
  #work: Work | undefined;

  constructor(simulation: Simulation, surface: Surface) {
    this.simulation = simulation;
    this.#surface = surface;
  }

  /** Any change drops the picture that is being painted. */
  apply(command: Command): Outcome {
    const outcome = this.simulation.apply(command);
    if (command.type !== "point") this.#work = undefined;
    return outcome;
  }

  advanceUntil(steps: number, deadline: number): void {
    if (advanceUntil(this.simulation.plate, steps, deadline) > 0) this.#work = undefined;
  }

  /** Works on the order until the deadline. Once the picture is on the canvas, it gives the ms that it took. */
  paint(order: Order, deadline: number): number | undefined {
    const [{ plate }, { quality, size }, start] = [this.simulation, order, performance.now()];
    const work = this.#work?.order === order ? this.#work : ({ order, phase: "catching up", cost: 0 } as Work);
    const hasTime = () => deadline === Infinity || performance.now() < deadline;
    this.#work = work;
    do {
      if (work.phase === "whole") {
        plate.draw(this.#surface(size));
        this.#work = undefined;
        return work.cost + performance.now() - start;
      }
      if (work.phase === "painting" && plate.paintBand()) work.phase = "whole";
      else if (work.phase === "catching up" && (quality === "draft" || plate.catchUp())) {
        plate.begin(size.width, size.height, quality === "exact");
        work.phase = "painting";
      }
    } while (hasTime());
    work.cost += performance.now() - start;
  }

  /** Of the step at the call. It is painted and compressed in slices. */
  png({ width, height, keepSources = false }: SlimePlateBlobOptions): Promise<Blob> {
    const { plate } = this.simulation;
    // Catching up frees the pixels that a picture is being painted in.
    this.#work = undefined;
    while (!plate.catchUp());
    return png(plate.print(width, height), plate.recipe(keepSources));
  }
}
