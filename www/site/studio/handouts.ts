/** What the picture on screen is as a tag, a link, a command or a file. */

import { RECIPE } from "../../element/export/chunks.js";
import type { Size } from "../../element/options/numbers.js";
import { type Choices, only } from "../shared/choices.js";
import { checksum, writeLink } from "../shared/link.js";
import { frameOf, tag } from "../shared/markup.js";
import { scriptTag, siteUrl, titleOf, withImages } from "../shared/snippets.js";
import type { Moment } from "../workshop/types.js";
import { shortest } from "./defaults.js";
import { LONGEST_LINK } from "./keeping.js";
import { DESIGN, textOf, withText } from "./png-text.js";
import type { Shown } from "./preview.js";
import { readRecipe } from "./recipe.js";

/** The element opens at no later step. */
export const LAST_STEP = 100_000;
/** A frame that fills this share of a paper or a screen is meant to be of its shape. */
const NEARLY = 0.995;

export interface Download {
  name: string;
  file: Blob;
}

/** For a page. One that `adapts` takes its grid, its theme and its clearing from there. */
export function forPage({ chosen, choices, isGridImplied }: Shown, adapts: boolean): Choices {
  const needed = only(choices, (name) => name !== "grid" || !isGridImplied);
  return shortest(adapts ? only(chosen, (name) => name !== "theme" && name !== "grid") : needed);
}

/** For the studio to open again. */
function designLink({ chosen, choices }: Shown, step?: number): string {
  const design = new Map(chosen).set("theme", `${choices.get("theme")}`);
  return writeLink(shortest(step === undefined ? design : design.set("step", `${Math.min(step, LAST_STEP)}`)));
}

export function shareLink(shown: Shown): string {
  const link = siteUrl(`studio.html#${designLink(shown)}`);
  if (link.length <= LONGEST_LINK) return link;
  throw new Error("This design is too large for a link. Send its PNG, which opens here when it is dropped in.");
}

export async function momentOf({ plate }: Shown): Promise<Moment> {
  const recipe = await textOf(await plate.toBlob({ width: 1 }), RECIPE);
  if (!recipe) throw new Error("This colony has been touched too often to be grown again. Choose Replay.");
  return { recipe, step: readRecipe(recipe).step };
}

/** No other picture has this name, so a command cannot read an older one by mistake. */
export function nameOf(recipe: string, extension: string): string {
  return `slime-plate-${checksum(recipe)}.${extension}`;
}

/** The picture's own shape, as large as fits within these sides, either way up. */
export function within({ plate, chosen }: Shown, [long = 0, short = 0]: number[]): Size {
  const { columns, rows } = plate.info;
  // A grid that follows from a frame is only roughly of its shape.
  const { width, height } = chosen.has("grid") ? { width: columns, height: rows } : frameOf(chosen);
  const [across, down] = width >= height ? [long, short] : [short, long];
  const scale = Math.min(across / width, down / height);
  const fitted = (side: number, most: number) => (side * scale > NEARLY * most ? most : side * scale);
  return { width: fitted(width, across), height: fitted(height, down) };
}

/** It carries its design beside its recipe. */
export async function png(shown: Shown, { width, height }: Size, extension = "png"): Promise<Download> {
  const picture = await shown.plate.toBlob({ width: Math.round(width), height: Math.round(height) });
  const recipe = (await textOf(picture, RECIPE)) ?? "";
  const step = recipe ? readRecipe(recipe).step : undefined;
  return { name: nameOf(recipe, extension), file: await withText(picture, DESIGN, designLink(shown, step)) };
}

function scriptText(): Promise<string> {
  return fetch(siteUrl("slime-plate.js")).then((response) => response.text());
}

export async function script(): Promise<Download> {
  const fromDisk = () => Promise.reject(new Error("Copy slime-plate.js from the folder that this page is in."));
  return { name: "slime-plate.js", file: new Blob([await scriptText().catch(fromDisk)], { type: "text/javascript" }) };
}

/** One file that needs no other. A studio on disk cannot read the script, and so names it. */
export async function page(choices: Choices): Promise<Download> {
  const code = await scriptText().then((text) => `<script>${text}</script>`, scriptTag);
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${choices.get("theme") ?? "light dark"}">
<title>${titleOf(choices)}</title>
<body style="margin:0">
${tag(await withImages(choices))}
${code}
`;
  return { name: "slime-plate.html", file: new Blob([html], { type: "text/html" }) };
}
