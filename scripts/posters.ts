/** Paints the site's posters with the core. A picture never changes, so each is kept in build/ under its options. */

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import jpeg from "jpeg-js";
import type { Picture } from "../www/core/index.js";
import { type Options, POSTERS, posterUrl } from "../www/site/shared/posters.js";
import { KANTO_FOODS, kantoSea } from "./kanto.js";

const THEMES = ["light", "dark"] as const;
/** By name or by kind: twice the widest that each is shown, but for the hero, which is soon replaced. */
const WIDTHS: Record<string, number> = {
  "hero-wide": 1600,
  "hero-tall": 720,
  dish: 1100,
  dive: 1600,
  mix: 1500,
  edition: 880,
  plasmodium: 880,
  photo: 880,
  tokyo: 880,
};
const USUAL_WIDTH = 560;
const QUALITY = 80;

async function painted({ photo, walls, foods, ...options }: Options, width: number, theme: string): Promise<Picture> {
  const core: typeof import("../www/core/index.js") = await import(pathToFileURL(resolve("dist/core.js")).href);
  const plate = await core.createPlate({
    ...options,
    photo: photo && jpeg.decode(readFileSync(`www/data/${photo}`)),
    walls: walls && kantoSea(),
    foods: foods?.replace("KANTO_FOODS", KANTO_FOODS),
    still: true,
    theme: theme as "light" | "dark",
  });
  const picture = plate.paint({ width });
  plate.free();
  return picture;
}

export async function buildPosters(): Promise<void> {
  mkdirSync("build/posters", { recursive: true });
  for (const [name, options] of POSTERS) {
    const width = WIDTHS[name] ?? WIDTHS[name.replace(/-.*/, "")] ?? USUAL_WIDTH;
    for (const theme of THEMES) {
      const key = createHash("sha1").update(JSON.stringify([options, width, theme, QUALITY]));
      const kept = `build/posters/${key.digest("hex")}.jpg`;
      if (!existsSync(kept)) writeFileSync(kept, jpeg.encode(await painted(options, width, theme), QUALITY).data);
      cpSync(kept, `dist/${posterUrl(name, theme)}`);
    }
  }
}
