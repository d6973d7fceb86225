/** `slime-plate/core` on Cloudflare Workers, which compile no bytes, but give an imported `.wasm` as a module. */

import { initSync } from "shim";
import wasm from "./core.wasm";
import { HeadlessPlate } from "./plate.js";
import type { Plate, PlateOptions } from "./types.js";

export function useWasm(module: object): void {
  initSync({ module });
}

export async function createPlate(options: PlateOptions = {}): Promise<Plate> {
  useWasm(wasm);
  return new HeadlessPlate(options);
}
