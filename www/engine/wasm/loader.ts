import { initSync } from "shim";
import { nextTask } from "../pacing/next-task.js";
import { compile } from "./inside.js";

/** A module whose only content is a function type that takes a SIMD vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

let loading: Promise<void> | undefined;
let module: WebAssembly.Module | undefined;

async function instantiate(): Promise<void> {
  // The task that adds the first plate is often long already.
  await nextTask();
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    throw new Error("This browser has no WebAssembly SIMD; use Chrome 115, Firefox 125, Safari 16.4 or later.");
  }
  try {
    const compiled = await compile();
    initSync({ module: compiled });
    module = compiled;
  } catch (cause) {
    const cure = "If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
    throw new Error(`WebAssembly could not start. ${cure} (${cause})`, { cause });
  }
}

/** Starts this thread's one wasm instance. */
export function load(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

export function isLoaded(): boolean {
  return module !== undefined;
}

/** For a worker, so that it need not compile it again. Wasm must have loaded. */
export function compiled(): WebAssembly.Module {
  return module as WebAssembly.Module;
}
