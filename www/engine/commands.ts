/** Every change to a plate, as plain data that can cross threads. `Simulation.apply` makes them. */

import type { Raster } from "./types.js";

/** As shares of the picture. A sign of 1 attracts, −1 repels, and 0 is no pointer. */
export type Pointer = [x: number, y: number, reach: number, sign: number];

export const NO_POINTER: Pointer = [0, 0, 0, 0];

export type Command =
  /** Options that change together. An absent value takes its option away. */
  | { type: "set"; changes: Map<string, string | Raster | undefined> }
  | { type: "restart"; seed: number }
  | { type: "plant"; x: number; y: number; isSalt: boolean }
  | { type: "point"; pointer: Pointer }
  | { type: "advance"; steps: number };

/** What a command did to the colony. */
export type Outcome = "untouched" | "adapted" | "restarted";
