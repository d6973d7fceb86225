/** `slime-plate/core`: plates without a page, for Node and for workers. */

import { load } from "../engine/wasm/loader.js";
import { HeadlessPlate } from "./plate.js";
import type { Plate, PlateOptions } from "./types.js";

export type {
  SlimePlateAgents,
  SlimePlateBox,
  SlimePlateInfo,
  SlimePlateSize,
  SlimePlateTraits,
} from "../engine/types.js";
export type { ImageInput, Picture, Plate, PlateOptions } from "./types.js";

/** A plate at its opening step. It rejects with a `RangeError` if an option is refused. */
export async function createPlate(options: PlateOptions = {}): Promise<Plate> {
  await load();
  return new HeadlessPlate(options);
}
