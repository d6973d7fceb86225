/** Bundles the element and the core, each with its wasm module inside it. */

import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";

export const BUNDLED: BuildOptions = {
  bundle: true,
  minify: true,
  // An IIFE runs as a module, and also as a classic script, which needs no CORS and so works from disk.
  format: "iife",
  target: ["chrome115", "firefox125", "safari16.4"],
};

/** The engine imports "shim", which is the glue in this folder. */
export function holding(wasm: Buffer, shimFolder = "build/headless"): BuildOptions {
  return {
    ...BUNDLED,
    alias: { shim: `./${shimFolder}/shim.js` },
    banner: { js: "/*! slime-plate, Apache-2.0 */" },
    define: { PACKED_WASM: JSON.stringify(gzipSync(wasm, { level: 9 }).toString("base64")) },
  };
}

export async function bundleElement(wasm: Buffer, outfile: string, shimFolder = "build"): Promise<void> {
  const inject = ["www/engine/wasm/text-codecs.ts"];
  await build({ ...holding(wasm, shimFolder), entryPoints: ["www/element/index.ts"], outfile, inject });
}

export async function bundleCore(wasm: Buffer, outfile: string): Promise<void> {
  await build({ ...holding(wasm), entryPoints: ["www/core/index.ts"], outfile, format: "esm" });
}
