/** A colony and the canvas that it is shown on. It does as it is told, on whichever thread it is. */

import type { Command, Outcome } from "./commands.js";
import { isSame } from "./painting/pixels.js";
import { png } from "./png/png.js";
import { advanceUntil, type Simulation } from "./simulation.js";
import type { Size, SlimePlateBlobOptions } from "./types.js";

/** A draft is for a plate that moves, and may have fewer pixels. */
export type Quality = "draft" | "exact";

/** A picture that is wanted. */
export interface Order {
  quality: Quality;
  /** Of the canvas. */
  size: Size;
  /** If that is only a part of a picture: the size of the whole, and the part's corner in it. */
  within?: { whole: Size; left: number; top: number };
  /** Whether the canvas may have lost its last picture. */
  isFresh: boolean;
  /** A draft of `threads` draws one line in so many. */
  oneIn: number;
  /** Whether it is quick enough, or urgent enough, to be painted in one go. */
  isWhole: boolean;
  /** Whether someone may look at the canvas as soon as they are told of it. */
  isLasting: boolean;
}

/** Whether the next picture lies elsewhere in its frame. A worker paints that on a new canvas, which appears with its place. */
export function hasMoved(last: Pick<Order, "within"> | undefined, { within }: Pick<Order, "within">): boolean {
  return last !== undefined && JSON.stringify(last.within) !== JSON.stringify(within);
}

/** Gives the context of a canvas of this size. */
export type Surface = (size: Size) => CanvasImageData;

const STEPS_TIMED = 12;
/** In ms. A step that the clock did not see is taken to have cost this. */
const LEAST_STEP = 0.05;

interface Work {
  order: Order;
  phase: "catching up" | "painting" | "whole";
  /** The ms that it has taken so far. */
  cost: number;
}

export class Stage {
  /** The ms that a step has lately taken, or 0 before the first. */
  stepCost = 0;
  readonly simulation: Simulation;
  readonly #surface: Surface;
  #work: Work | undefined;
  /** The canvas that has the last picture. */
  #last: { context: CanvasImageData; size: Size } | undefined;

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

  /** Takes at least one of the steps, and more until the deadline. Gives how many. */
  advanceUntil(steps: number, deadline: number): number {
    const start = performance.now();
    const done = advanceUntil(this.simulation.plate, steps, deadline);
    if (done === 0) return 0;
    // Over some steps, as a browser's clock may count only whole ms.
    const weight = this.stepCost === 0 ? 1 : Math.min(1, done / STEPS_TIMED);
    this.stepCost += weight * (Math.max(LEAST_STEP, (performance.now() - start) / done) - this.stepCost);
    this.#work = undefined;
    return done;
  }

  /** Works on the order until the deadline. Once the picture is on the canvas, it gives the ms that it took. */
  paint(order: Order, deadline: number): number | undefined {
    const { plate } = this.simulation;
    const { quality, size, within, oneIn } = order;
    const start = performance.now();
    const work = this.#work?.order === order ? this.#work : ({ order, phase: "catching up", cost: 0 } as Work);
    const hasTime = () => deadline === Infinity || performance.now() < deadline;
    this.#work = work;
    do {
      if (work.phase === "whole") {
        const context = this.#surface(size);
        plate.draw(context, !order.isFresh && this.#last?.context === context && isSame(this.#last.size, size));
        this.#work = undefined;
        this.#last = { context, size };
        return work.cost + performance.now() - start;
      }
      if (work.phase === "painting" && plate.paintBand()) work.phase = "whole";
      else if (work.phase === "catching up" && (quality === "draft" || plate.catchUp())) {
        const { whole, left, top } = within ?? { whole: size, left: 0, top: 0 };
        const part = Uint32Array.of(left, top, size.width, size.height);
        plate.begin(whole.width, whole.height, part, quality === "draft" ? oneIn : undefined);
        work.phase = "painting";
      }
    } while (hasTime());
    work.cost += performance.now() - start;
  }

  png(options: SlimePlateBlobOptions): Promise<Blob> {
    // Catching up frees the pixels that a picture is being painted in.
    this.#work = undefined;
    return pngOf(this.simulation, options);
  }
}

/** Of the step at the call. It is painted and compressed in slices. */
export function pngOf({ plate }: Simulation, options: SlimePlateBlobOptions): Promise<Blob> {
  const recipe = plate.recipe(options.keepSources === true, options.keepsPhoto === true);
  if (options.recipeOnly) return Promise.resolve(new Blob([recipe]));
  while (!plate.catchUp());
  return png(plate.print(options.width, options.height), recipe);
}
