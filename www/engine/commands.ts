/** Every change to a plate, as plain data that can cross threads. `Simulation.apply` makes them. */

export type { Outcome } from "shim";

import type { Raster, SlimePlateBrush } from "./types.js";

/** As shares of the picture. A sign of 1 attracts, −1 repels, and 0 is no pointer. */
export type Pointer = [x: number, y: number, reach: number, sign: number];

export const NO_POINTER: Pointer = [0, 0, 0, 0];

/** In the order that wasm counts them in. */
export const BRUSHES: SlimePlateBrush[] = ["food", "salt", "wall", "erase"];

export interface Stroke {
  type: "stroke";
  kind: SlimePlateBrush;
  /** One for each finger: the x and y of each point in turn, as shares of the picture. */
  lines: number[][];
  /** As a share of the picture's shorter side, in place of `brush-size`. */
  width?: number;
}

export type Command =
  /** Options that change together. An absent value takes its option away. */
  | { type: "set"; changes: Map<string, string | Raster | undefined> }
  /** The colony then meets the strokes, plants and pointer of the recipe in `touches`, each at its step. */
  | { type: "restart"; seed: number; touches?: string }
  | { type: "plant"; x: number; y: number; isSalt: boolean }
  | Stroke
  | { type: "point"; pointer: Pointer }
  | { type: "advance"; steps: number };
