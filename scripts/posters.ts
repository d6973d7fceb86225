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
/** Twice the widest that each is shown. */
const WIDTHS: Record<string, number> = { edition: 880, photo: 1320, name: 1500, rule: 606 };
const USUAL_WIDTH = 560;
const QUALITY = 80;

async function painted({ photo, walls, foods, ...options }: Options, width: number, theme: string): Promise<Picture> {
  const core: typeof import("../www/core/index.js") = await import(pathToFileURL(resolve("dist/core.js")).href);
  const plate = await core.createPlate({
    ...options,
    photo: photo && jpeg.decode(readFileSync(`www/data/${photo}`)),
    walls: walls && kantoSea(),
    foods: foods && KANTO_FOODS,
    still: true,
    theme: theme as "light" | "dark",
  });
  const picture = plate.paint({ width });
  plate.free();
  return picture;
}

/** Unless it `paints`, there are only those that have been kept. */
export async function buildPosters(paints: boolean): Promise<void> {
  mkdirSync("build/posters", { recursive: true });
  for (const [name, options] of POSTERS) {
    const width = WIDTHS[name.replace(/-.*/, "")] ?? USUAL_WIDTH;
    for (const theme of THEMES) {
      const key = createHash("sha1").update(JSON.stringify([options, width, theme, QUALITY]));
      const kept = `build/posters/${key.digest("hex")}.jpg`;
      if (paints && !existsSync(kept))
        writeFileSync(kept, jpeg.encode(await painted(options, width, theme), QUALITY).data);
      if (existsSync(kept)) cpSync(kept, `dist/${posterUrl(name, theme)}`);
    }
  }
}
