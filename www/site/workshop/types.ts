import type { Size } from "../../element/options/numbers.js";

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
}

export interface Workshop {
  /** The size and the pen are in millimetres. */
  svg(moment: Moment, size: Size, pen: number | undefined, task: Task): Promise<Blob>;
  clip(moment: Moment, request: ClipRequest, task: Task): Promise<Blob>;
}
