/** The wasm as a file beside the script. `slime-plate/split` is built with this in place of inside.ts. */

/** Bundlers know this form, and copy the file. */
const WASM = new URL("./slime-plate.wasm", import.meta.url);

export const CURE = `${WASM} must be served, and a Content-Security-Policy needs it in connect-src and 'wasm-unsafe-eval' in script-src.`;
export const SCRIPT_TYPE: WorkerType = "module";

export async function compile(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(WASM);
  if (!ok) throw new Error(`HTTP ${status}`);
  // Many servers do not know the file's type, without which it could not be streamed.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/** Resolves once a frame is within a window's length of the window. */
export function wantedBy(frame: Element, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const view = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && resolve(), {
      rootMargin: "100%",
    });
    view.observe(frame);
    signal.addEventListener("abort", () => view.disconnect());
  });
}
