import { initSync } from "shim";
import { CURE, compile, wantedBy } from "wasm-source";
import { nextTask } from "../pacing/next-task.js";

/** A module whose only content is a function type that takes a SIMD vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

let loading: Promise<void> | undefined;
let want: () => void;
const wanted = new Promise<void>((resolve) => {
  want = resolve;
});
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
    throw new Error(`WebAssembly could not start. ${CURE} (${cause})`, { cause });
  }
}

/** Starts this thread's one wasm instance. For a plate's frame, a download waits until some frame is near. */
export function load(plate?: { frame: Element; signal: AbortSignal }): Promise<void> {
  if (plate) wantedBy(plate.frame, plate.signal).then(want);
  else want();
  loading ??= wanted.then(instantiate);
  return loading;
}

/** For a plate whose picture is asked for, however far it is from the window. */
export function hastenLoad(): void {
  want();
}

export function isLoaded(): boolean {
  return module !== undefined;
}

/** For a worker, so that it need not compile it again. Wasm must have loaded. */
export function compiled(): WebAssembly.Module {
  return module as WebAssembly.Module;
}
