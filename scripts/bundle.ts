/** Bundles the element and the core, each with its wasm module inside it. */

import { type BuildOptions, build } from "esbuild";
import { pack } from "./pack.js";

/** A file that starts and ends so is ours alone, and may be run as a worker. */
const [FIRST_LINE, LAST_LINE] = ["/*! slime-plate, Apache-2.0 */", "/* The end of slime-plate. */"];

export const BUNDLED: BuildOptions = {
  bundle: true,
  minify: true,
  // An IIFE runs as a module, and also as a classic script, which needs no CORS and so works from disk.
  format: "iife",
  target: ["chrome115", "firefox125", "safari16.4"],
};

/** The engine imports "shim", which is the glue in this folder. */
export async function holding(wasm: Buffer, shimFolder = "build/headless"): Promise<BuildOptions> {
  return {
    ...BUNDLED,
    alias: { shim: `./${shimFolder}/shim.js` },
    banner: { js: FIRST_LINE },
    define: { PACKED_WASM: JSON.stringify(await pack(wasm)) },
  };
}

export async function bundleElement(wasm: Buffer, outfile: string, shimFolder = "build"): Promise<void> {
  const options = await holding(wasm, shimFolder);
  const worker = await build({ ...options, banner: {}, entryPoints: ["www/worker/main.ts"], write: false });
  await build({
    ...options,
    entryPoints: ["www/element/index.ts"],
    outfile,
    inject: ["www/engine/wasm/text-codecs.ts"],
    footer: { js: LAST_LINE },
    define: {
      ...options.define,
      WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text),
      FILE_ENDS: JSON.stringify([FIRST_LINE, LAST_LINE]),
    },
  });
}

export async function bundleCore(wasm: Buffer, outfile: string): Promise<void> {
  await build({ ...(await holding(wasm)), entryPoints: ["www/core/index.ts"], outfile, format: "esm" });
}
