/** The wasm as a part of the script, which so works from disk and through any bundler. */

/** Filled in by the build: gzip in base64, in pieces. */
declare const PACKED_WASM: string[];

export const CURE = "If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
export const SCRIPT_TYPE: WorkerType = "classic";

export async function compile(): Promise<WebAssembly.Module> {
  const binary = atob(PACKED_WASM.join(""));
  // `Uint8Array.from` with a callback is many times slower, and would hold up the page.
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** It is here already, so there is nothing to gain by waiting until a frame is near. */
export async function wantedBy(_frame: Element, _signal: AbortSignal): Promise<void> {}
