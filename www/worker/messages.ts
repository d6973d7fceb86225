/** What the page and a worker say to each other. The page decides everything, and the worker answers each turn once. */

import type { Command } from "../engine/commands.js";
import type { Snapshot } from "../engine/simulation.js";
import type { Order } from "../engine/stage.js";
import type { SlimePlateBlobOptions, SlimePlateInfo } from "../engine/types.js";

/** By this name the script knows that it is one of our workers, and not part of someone else's. */
export const WORKER_NAME = "slime-plate";

/** A canvas that the page has given away. */
export interface CanvasTransfer {
  canvas: OffscreenCanvas;
  hasAlpha: boolean;
}

/** Its parts are done in this order. */
export interface Turn {
  /** In the first turn only. */
  origin?: Snapshot;
  commands: Command[];
  png?: SlimePlateBlobOptions & { id: number };
  transfer?: CanvasTransfer;
  /** An order that is not finished is sent again, with the same `id`. */
  order?: Order & { id: number };
  wantsSnapshot?: boolean;
}

export interface Report {
  info: SlimePlateInfo;
  warning: string | undefined;
  isSettled: boolean;
  /** The ms that the turn took, and that a step lately has. */
  cost: number;
  stepCost: number;
  /** The ms that the order took in all, once its picture is on the canvas. */
  paintCost?: number;
  /** The plate after the turn's commands. */
  snapshot?: Snapshot;
}

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "turn"; plate: number; turn: Turn }
  | { type: "free"; plate: number };

export type Reply =
  /** It has started, or is still at work on something long. */
  | { type: "alive" }
  | { type: "report"; plate: number; report: Report }
  /** The plate has panicked, or run out of memory. */
  | { type: "failure"; plate: number; message: string }
  | { type: "pixels lost"; plate: number }
  | { type: "png"; id: number; png: Blob | Error };
