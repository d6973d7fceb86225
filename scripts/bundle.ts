/** Bundles the element and the core, each with its wasm module inside it. */

import { writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { minifier } from "./minify.js";
import { legalComment } from "./notices/text.js";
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
    banner: { js: `${FIRST_LINE}\n${legalComment()}` },
    define: await pack(wasm),
  };
}

export async function bundleElement(wasm: Buffer, outfile: string, shimFolder = "build"): Promise<void> {
  const { define: packed = {}, banner, ...options } = await holding(wasm, shimFolder);
  const minified = minifier();
  const body = async (entry: string, define: Record<string, string> = {}) => {
    const { outputFiles } = await build({
      ...options,
      entryPoints: [entry],
      inject: ["www/engine/wasm/text-codecs.ts"],
      define,
      format: "esm",
      minify: false,
      minifySyntax: true,
      write: false,
    });
    return minified(outputFiles[0]?.text ?? "");
  };
  const element = await body("www/element/index.ts", {
    WORKER_SOURCE: JSON.stringify(`(()=>${await body("www/worker/main.ts")})();`),
    FILE_ENDS: JSON.stringify([FIRST_LINE, LAST_LINE]),
  });
  // As arguments the packed modules come last. Base64 in the midst of code costs gzip 1.5 kB.
  const script = `((${Object.keys(packed)})=>${element})(${Object.values(packed)});`;
  writeFileSync(outfile, [banner?.js, script, LAST_LINE, ""].join("\n"));
}

export async function bundleCore(wasm: Buffer, outfile: string): Promise<void> {
  await build({ ...(await holding(wasm)), entryPoints: ["www/core/index.ts"], outfile, format: "esm" });
}
