/** Writes the gallery, the lesson, the embed page and the studio as static files. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { wallHtml } from "../www/site/gallery/walls.js";
import { posterHtml } from "../www/site/shared/posters.js";
import { BUNDLED } from "./bundle.js";
import { KANTO_FOODS, KANTO_SEA, kantoSea } from "./kanto.js";

/** Each page's name in dist/, and its folder in www/site. */
const PAGES = Object.entries({ index: "gallery", how: "how", embed: "embed", studio: "studio" });

/** For a gallery on disk, which cannot read these files themselves. */
function imagesScript(types: Record<string, string>): string {
  const urls = Object.entries(types).map(([file, type]) => [
    file,
    `data:${type};base64,${readFileSync(`dist/${file}`, "base64")}`,
  ]);
  return `document.currentScript.dataset.images = '${JSON.stringify(Object.fromEntries(urls))}';`;
}

export async function buildSite(): Promise<void> {
  const sea = PNG.sync.write(kantoSea());
  const seaUrl = `data:image/png;base64,${sea.toString("base64")}`;
  for (const [name, folder] of PAGES) {
    const page = readFileSync(`www/site/${folder}/page.html`, "utf8");
    const filled = page
      .replace(/<!-- wall: (\w+) -->/g, (_, wall: string) => wallHtml(wall))
      .replace(/<!-- poster: (\w+) -->/g, (_, poster: string) => posterHtml(poster));
    const mapped = filled.replaceAll("KANTO_FOODS", KANTO_FOODS).replace("KANTO_WALLS", seaUrl);
    writeFileSync(`dist/${name}.html`, mapped);
  }
  writeFileSync("dist/kanto-sea.svg", KANTO_SEA);
  writeFileSync("dist/kanto-sea.png", sea);
  cpSync("www/data/coffee.jpg", "dist/coffee.jpg");
  writeFileSync("dist/images.js", imagesScript({ "coffee.jpg": "image/jpeg", "kanto-sea.png": "image/png" }));
  const entryPoints = PAGES.flatMap(([name, folder]) =>
    ["main.ts", "style.css"].map((file) => ({ in: `www/site/${folder}/${file}`, out: name })),
  );
  await build({ ...BUNDLED, entryPoints, outdir: "dist" });
}
