import { initSync } from "../../build/headless/shim.js";
import { unpack } from "../element/simulation/unpack.js";

let loading: Promise<unknown> | undefined;

/** Starts the core's one wasm instance. */
export function load(): Promise<unknown> {
  loading ??= unpack(PACKED_WASM).then(async (bytes) => initSync({ module: await WebAssembly.compile(bytes) }));
  return loading;
}
