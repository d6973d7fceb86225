/** `slime-plate/core`: plates without a page, for Node and for workers. */

import { initSync } from "shim";
import { load } from "../engine/wasm/loader.js";
import { HeadlessPlate } from "./plate.js";
import type { Plate, PlateOptions } from "./types.js";

export type {
  SlimePlateAgents,
  SlimePlateBox,
  SlimePlateBrush,
  SlimePlateInfo,
  SlimePlateSize,
  SlimePlateTraits,
} from "../engine/types.js";
export type { ImageInput, Picture, Plate, PlateOptions } from "./types.js";

let hasWasm = false;

/** Where bytes may not be compiled: takes `slime-plate/core.wasm` as a `WebAssembly.Module`, before the first plate. */
export function useWasm(module: object): void {
  initSync({ module });
  hasWasm = true;
}

/** A plate at its opening step. It rejects with a `RangeError` if an option is refused. */
export async function createPlate(options: PlateOptions = {}): Promise<Plate> {
  if (!hasWasm) await load();
  return new HeadlessPlate(options);
}
