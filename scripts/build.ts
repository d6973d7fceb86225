/** Writes dist/: the element, its types and manifest, and the site as static files. */

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { KANTO_FOODS, KANTO_SEA } from "./kanto.js";
import { manifest } from "./manifest.js";
import { pack } from "./pack.js";
import { run, stop } from "./shell.js";
import { buildWasm } from "./wasm.js";

const BROWSERS = ["chrome115", "firefox125", "safari16.4"];

async function buildElement(): Promise<void> {
  const constants = await pack(await buildWasm());
  const { outputFiles } = await build({
    entryPoints: ["www/src/index.ts"],
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
  });
  const { code } = await minify(outputFiles[0]?.text ?? "", { module: true, ecma: 2020, compress: { passes: 3 } });
  // In the middle of the code, the base64 would cost gzip another kilobyte.
  writeFileSync("dist/slime-plate.js", `/*! slime-plate, Apache-2.0 */\n${constants}${code}`);
}

function buildTypes(): void {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "."];
  run([process.execPath, "node_modules/typescript/bin/tsc", ...emit, "--outDir", "build/types"]);
  for (const name of ["index", "element", "types", "options.generated"]) {
    cpSync(`build/types/www/src/${name}.d.ts`, `dist/types/${name}.d.ts`);
  }
  cpSync("www/src/jsx.d.ts", "dist/types/jsx.d.ts");
  writeFileSync("dist/slime-plate.d.ts", 'import "./types/jsx.js";\nexport * from "./types/index.js";\n');
  const declared = (name: string) => readFileSync(`dist/types/${name}.d.ts`, "utf8");
  writeFileSync("dist/custom-elements.json", JSON.stringify(manifest(declared("element"), declared("types")), null, 1));
}

/** Each page has a script and a style sheet of its own name. */
async function buildSite(): Promise<void> {
  const pages = readdirSync("www").filter((file) => file.endsWith(".html"));
  for (const page of pages)
    writeFileSync(`dist/${page}`, readFileSync(`www/${page}`, "utf8").replace("KANTO_FOODS", KANTO_FOODS));
  writeFileSync("dist/kanto-sea.svg", KANTO_SEA);
  await build({
    entryPoints: pages.flatMap((page) => ["ts", "css"].map((kind) => `www/site/${page.replace("html", kind)}`)),
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
  });
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
try {
  await buildElement();
  buildTypes();
  await buildSite();
} catch (error) {
  stop(`${error}`);
}
const kilobytes = gzipSync(readFileSync("dist/slime-plate.js"), { level: 9 }).length / 1000;
console.error(`dist/slime-plate.js: ${kilobytes.toFixed(1)} kB gzipped`);
