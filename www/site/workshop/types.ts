import type { Raster, Size } from "../../engine/types.js";

/** One step of a colony's life. */
export interface Moment {
  recipe: string;
  step: number;
}

/** A recipe, as far as a design or a command line can stand for it. */
export interface Recipe {
  /** As they stand at its step. */
  options: Map<string, string>;
  step: number;
  isExact: boolean;
  /** Whether anything was done to the colony as it grew. */
  hasHistory: boolean;
  /** Of the photograph that it needs and does not hold. */
  photoSize: Size | undefined;
  /** Whether that is the one that it was read with. */
  grewFromPhoto: boolean;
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
  read(recipe: string, photo?: Raster): Promise<Recipe>;
  /** The size and the pen are in millimetres. */
  svg(moment: Moment, size: Size, pen: number | undefined, task: Task): Promise<Blob>;
  clip(moment: Moment, request: ClipRequest, task: Task): Promise<Blob>;
}
