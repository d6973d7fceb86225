import { initSync } from "shim";
import { nextTask } from "../pacing/next-task.js";
import { unpack } from "./unpack.js";

/** A module whose only content is a function type that takes a SIMD vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

let loading: Promise<void> | undefined;
let loaded = false;

async function instantiate(): Promise<void> {
  // The task that adds the first plate is often long already.
  await nextTask();
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    throw new Error("This browser has no WebAssembly SIMD; use Chrome 115, Firefox 125, Safari 16.4 or later.");
  }
  const bytes = await unpack(PACKED_WASM);
  try {
    initSync({ module: await WebAssembly.compile(bytes) });
  } catch (cause) {
    const cure = "If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
    throw new Error(`WebAssembly could not start. ${cure} (${cause})`, { cause });
  }
  loaded = true;
}

/** Starts the one wasm instance. */
export function load(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

export function isLoaded(): boolean {
  return loaded;
}
