/** The parts of dist/, in the order in which the gallery needs them. */

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleCore, bundleElement, holding, split } from "./bundle.js";
import { manifest } from "./manifest.js";
import { notices } from "./notices/text.js";
import { buildPosters } from "./posters.js";
import { phase, runPackage } from "./shell.js";
import { buildSite } from "./site.js";
import { buildWasm } from "./wasm.js";

const PUBLIC_TYPES = [
  ...["index", "element", "dom-types"].map((name) => `element/${name}`),
  ...["types", "options/properties.generated"].map((name) => `engine/${name}`),
  ...["index", "types"].map((name) => `core/${name}`),
];

async function buildTypes(): Promise<void> {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "."];
  await runPackage("typescript/bin/tsc", ...emit, "--outDir", "build/types");
  for (const name of PUBLIC_TYPES) cpSync(`build/types/www/${name}.d.ts`, `dist/types/${name}.d.ts`);
  cpSync("www/element/jsx.d.ts", "dist/types/element/jsx.d.ts");
  writeFileSync(
    "dist/slime-plate.d.ts",
    'import "./types/element/jsx.js";\nexport * from "./types/element/index.js";\n',
  );
  writeFileSync("dist/core.d.ts", 'export * from "./types/core/index.js";\n');
  writeFileSync("dist/custom-elements.json", JSON.stringify(manifest(), null, 1));
}

/** With the site's pages. */
export async function element(): Promise<void> {
  const wasm = await buildWasm();
  await phase("Bundling the element and the site", async () => {
    mkdirSync("dist", { recursive: true });
    writeFileSync("dist/NOTICES.txt", notices());
    writeFileSync("dist/slime-plate.wasm", wasm);
    await Promise.all([
      bundleElement(holding(wasm), "dist/slime-plate.js"),
      bundleElement(split(), "dist/split.js"),
      buildSite(),
    ]);
  });
  const kilobytes = gzipSync(readFileSync("dist/slime-plate.js")).length / 1000;
  console.error(`dist/slime-plate.js: ${kilobytes.toFixed(1)} kB gzipped`);
}

/** With the studio's workshop, and the types of both modules. */
export async function core(): Promise<void> {
  const wasm = await buildWasm("headless");
  await phase("Bundling the core and the types", async () => {
    mkdirSync("dist", { recursive: true });
    writeFileSync("dist/core.wasm", wasm);
    await Promise.all([bundleCore(holding(wasm, "build/headless")), buildTypes()]);
  });
}

export function posters(): Promise<void> {
  return phase("Painting the gallery's posters", buildPosters);
}
