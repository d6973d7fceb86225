import { initSync } from "../../build/shim.js";
import { walkStrands } from "./strands.js";

/** A module whose only content is a function type that takes a SIMD vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

let loading: Promise<void> | undefined;
export let isLoaded = false;

async function instantiate(): Promise<void> {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    throw new Error("This browser has no WebAssembly SIMD; use Chrome 115, Firefox 125, Safari 16.4 or later.");
  }
  const packed = new Response(Uint8Array.from(atob(PACKED_WASM), (character) => character.charCodeAt(0)));
  const strands = new Uint8Array(
    await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  const [start, end, ...cursors] = WASM_LAYOUT;
  const bytes = new Uint8Array(strands.length);
  let length = 0;
  walkStrands(start, end, bytes.length, (strand) => {
    bytes[length] = strands[(cursors[strand] as number)++] as number;
    return bytes[length++] as number;
  });
  try {
    initSync({ module: await WebAssembly.compile(bytes) });
  } catch (cause) {
    const cure = "If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
    throw new Error(`WebAssembly could not start. ${cure} (${cause})`, { cause });
  }
  isLoaded = true;
}

/** Starts the page's one wasm instance. */
export function load(): Promise<void> {
  loading ??= instantiate();
  return loading;
}
