import type { Size } from "../../engine/types.js";

/** One step of a colony's life. */
export interface Moment {
  recipe: string;
  step: number;
}

export interface Task {
  signal: AbortSignal;
  /** Takes the share that is done. */
  report(share: number): void;
}

export interface ClipRequest extends Size {
  format: "mp4" | "webm";
  seconds: number;
  /** A multiple of 60 steps a second. */
  speed: number;
  loops: boolean;
  /** Whether it shows a plasmodium arrive. Its loop is then a round trip from step 0. */
  reveals: boolean;
  /** The recipe of the look that it passes to, if any. */
  ending: string | undefined;
}

/** Throws a refusal. If the foods are places, `degrees` is the latitude and longitude at the point that was asked about. */
export type FoodReader = (
  text: string,
  grid: Size,
  asked?: [number, number],
) => { foods: { name: string; at: [number, number] }[]; degrees: [number, number] | undefined };

export interface Workshop {
  foodReader(): Promise<FoodReader>;
  /** The size and the pen are in millimetres. */
  svg(moment: Moment, size: Size, pen: number | undefined, task: Task): Promise<Blob>;
  clip(moment: Moment, request: ClipRequest, task: Task): Promise<Blob>;
}
