/** Bundles the element and the core. */

import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { legalComment } from "./notices/text.js";

/** A file that starts and ends so is ours alone, and may be run as a worker. */
const [FIRST_LINE, LAST_LINE] = ["/*! slime-plate, Apache-2.0 */", "/* The end of slime-plate. */"];

export const BUNDLED: BuildOptions = {
  bundle: true,
  minify: true,
  // An IIFE runs as a module, and also as a classic script, which needs no CORS and so works from disk.
  format: "iife",
  target: ["chrome115", "firefox125", "safari16.4"],
  // Sites minify scripts again, with tools that lose their place in nested templates.
  supported: { "template-literal": false },
};

/** Some of those tools read no string of over 65,535 characters. */
function inPieces(text = ""): string {
  return JSON.stringify(text.match(/.{1,16000}/gs));
}

/** For a script with the wasm inside it. The engine imports "shim", which is the glue in this folder. */
export function holding(wasm: Buffer, shimFolder = "build"): BuildOptions {
  return {
    ...BUNDLED,
    alias: { shim: `./${shimFolder}/shim.js` },
    banner: { js: `${FIRST_LINE}\n${legalComment()}` },
    define: { PACKED_WASM: inPieces(gzipSync(wasm, { level: 9 }).toString("base64")) },
  };
}

/** For a module with the wasm beside it. */
export function split(): BuildOptions {
  const alias = { shim: "./build/shim.js", "wasm-source": "./www/engine/wasm/beside.ts" };
  return { ...BUNDLED, alias, banner: { js: `${FIRST_LINE}\n${legalComment()}` }, format: "esm" };
}

export async function bundleElement(options: BuildOptions, outfile: string): Promise<void> {
  const shared = { ...options, inject: ["www/engine/wasm/text-codecs.ts"] };
  const worker = await build({
    ...shared,
    entryPoints: ["www/worker/main.ts"],
    format: "iife",
    banner: {},
    write: false,
  });
  // esbuild's own IIFE has "use strict" outside it, which would bind any scripts that a site joins to this one.
  const [opening, closing] = options.format === "iife" ? ['\n(()=>{"use strict";', "})();\n"] : ["", ""];
  await build({
    ...shared,
    entryPoints: ["www/element/index.ts"],
    outfile,
    format: "esm",
    banner: { js: options.banner?.js + opening },
    footer: { js: closing + LAST_LINE },
    define: {
      ...options.define,
      WORKER_SOURCE: inPieces(worker.outputFiles[0]?.text),
      FILE_ENDS: JSON.stringify([FIRST_LINE, LAST_LINE]),
    },
  });
}

/** workerd's core has its wasm beside it. The workshop makes the studio's clips and vectors, and is loaded on demand. */
export async function bundleCore(options: BuildOptions): Promise<void> {
  const entryPoints = { core: "www/core/index.ts", "core.workerd": "www/core/workerd.ts" };
  await build({ ...options, entryPoints, outdir: "dist", format: "esm", external: ["./core.wasm"] });
  await build({ ...options, entryPoints: ["www/site/workshop/main.ts"], outfile: "dist/workshop.js" });
}
