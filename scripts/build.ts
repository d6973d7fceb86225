/** Writes dist/: the element, the core, their types, manifest and notices, and the site as static files. */

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundleCore, bundleElement, holding } from "./bundle.js";
import { manifest } from "./manifest.js";
import { notices } from "./notices/text.js";
import { buildPosters } from "./posters.js";
import { runPackage, stop } from "./shell.js";
import { buildSite } from "./site.js";
import { buildWasm } from "./wasm.js";

const PUBLIC_TYPES = [
  ...["index", "element", "dom-types"].map((name) => `element/${name}`),
  ...["types", "options/properties.generated"].map((name) => `engine/${name}`),
  ...["index", "types"].map((name) => `core/${name}`),
];

function buildTypes(): void {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "."];
  runPackage("typescript/bin/tsc", ...emit, "--outDir", "build/types");
  for (const name of PUBLIC_TYPES) cpSync(`build/types/www/${name}.d.ts`, `dist/types/${name}.d.ts`);
  cpSync("www/element/jsx.d.ts", "dist/types/element/jsx.d.ts");
  writeFileSync(
    "dist/slime-plate.d.ts",
    'import "./types/element/jsx.js";\nexport * from "./types/element/index.js";\n',
  );
  writeFileSync("dist/core.d.ts", 'export * from "./types/core/index.js";\n');
  writeFileSync("dist/custom-elements.json", JSON.stringify(manifest(), null, 1));
}

/** The core with its wasm beside it, and not inside. */
async function bundleWorkerd(wasm: Buffer): Promise<void> {
  writeFileSync("dist/core.wasm", wasm);
  const files = { entryPoints: ["www/core/workerd.ts"], outfile: "dist/core.workerd.js", external: ["./core.wasm"] };
  await build({ ...(await holding(wasm)), ...files, format: "esm" });
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
try {
  await bundleElement(buildWasm(), "dist/slime-plate.js");
  const coreWasm = buildWasm("headless");
  await bundleCore(coreWasm, "dist/core.js");
  await bundleWorkerd(coreWasm);
  buildTypes();
  writeFileSync("dist/NOTICES.txt", notices());
  await buildSite(coreWasm);
  // The package has no gallery, so an install from source need not wait for its posters.
  await buildPosters(!process.argv.includes("--package"));
} catch (error) {
  stop(`${error}`);
}
const kilobytes = gzipSync(readFileSync("dist/slime-plate.js"), { level: 9 }).length / 1000;
console.error(`dist/slime-plate.js: ${kilobytes.toFixed(1)} kB gzipped`);
