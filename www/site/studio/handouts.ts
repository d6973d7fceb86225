/** What the picture on screen is as a tag, a link, a command or a file. */

import { RECIPE } from "../../engine/png/chunks.js";
import type { Size } from "../../engine/types.js";
import { type Choices, isAddress, only, sceneOf } from "../shared/choices.js";
import { checksum, writeLink } from "../shared/link.js";
import { frameOf, tag } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import { withoutMotifs } from "../shared/second-look.js";
import { scriptTag, siteUrl, titleOf, withImages } from "../shared/snippets.js";
import type { Moment, Recipe } from "../workshop/types.js";
import { shownPart } from "./cropping.js";
import { shortest } from "./defaults.js";
import { LONGEST_LINK } from "./keeping.js";
import { DESIGN, textOf, withText } from "./png-text.js";
import type { Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

/** The element opens at no later step. */
export const LAST_STEP = 100_000;
/** A frame that fills this share of a paper or a screen is meant to be of its shape. */
const NEARLY = 0.995;

export interface Download {
  name: string;
  file: Blob;
}

/** The visitor's own photograph. One that has an address is public already, and stays whole. */
export function ownPhoto(choices: Choices): string | undefined {
  const photo = choices.get("photo");
  return photo && !isAddress(photo) ? photo : undefined;
}

/** With no more of the visitor's photograph than the picture shows. */
async function withShownPart(choices: Choices, { choices: pinned }: Shown): Promise<Choices> {
  const [photo, part] = [ownPhoto(pinned), only(choices, (name) => name !== "crop" && name !== "pan")];
  return photo ? part.set("photo", await shownPart(photo, `${pinned.get("grid")}`)) : part;
}

/** For a page. One that `adapts` takes its grid, its theme and its clearing from there. */
export function forPage(shown: Shown, adapts: boolean): Promise<Choices> {
  const { chosen, choices, isGridImplied } = shown;
  const needed = only(choices, (name) => name !== "grid" || !isGridImplied);
  const given = adapts ? only(chosen, (name) => name !== "theme" && name !== "grid") : needed;
  return withShownPart(shortest(only(given, (name) => name !== "drawing")), shown);
}

/** For the studio to open again. */
function designOf({ chosen, choices }: Shown): Choices {
  return shortest(new Map(chosen).set("theme", `${choices.get("theme")}`));
}

/** As much of the design as a picture of it shows: no photograph, no words on top, and an edition by its number. */
function visibleDesignOf(shown: Shown): Choices {
  const design = only(designOf(shown), (name) => !["photo", "crop", "headline", "place", "label"].includes(name));
  const [edition, avoid] = [design.get("edition"), shown.choices.get("avoid")];
  const toward = withoutMotifs(design.get("toward") ?? "");
  if (toward) design.set("toward", rules.plainText("toward", toward, sceneOf(design)));
  else design.delete("toward");
  if (edition) design.set("edition", `${rules.editionNumber(edition)}`);
  return avoid ? design.set("avoid", avoid) : design;
}

export async function shareLink(shown: Shown): Promise<string> {
  const link = siteUrl(`studio.html#${writeLink(await withShownPart(designOf(shown), shown))}`);
  if (link.length <= LONGEST_LINK) return link;
  throw new Error("This design is too large for a link. Choose Save the design, and send that.");
}

async function recipeOf(picture: Blob): Promise<Moment & Recipe> {
  const recipe = `${await textOf(picture, RECIPE)}`;
  return { recipe, ...(await (await openWorkshop()).read(recipe)) };
}

/** It is for the workshop, and is never handed out. */
export async function momentOf({ plate }: Pick<Shown, "plate">): Promise<Moment> {
  const { recipe, step, isExact } = await recipeOf(await plate.toBlob({ width: 1, keepSources: true }));
  if (!isExact) throw new Error("This colony has been touched too often to be grown again. Choose Replay.");
  return { recipe, step };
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

/** What a PNG keeps beyond its picture: nothing, the photograph as it grew, or that and the whole design. */
type Keeping = "nothing" | "sources" | "design";

/** It carries its design beside its recipe. */
export async function png(shown: Shown, size: Size, extension = "png", keeps: Keeping = "nothing"): Promise<Download> {
  const picture = await shown.plate.toBlob({
    width: Math.round(size.width),
    height: Math.round(size.height),
    keepSources: keeps !== "nothing",
  });
  const { recipe, step } = await recipeOf(picture);
  const design = keeps === "design" ? designOf(shown) : visibleDesignOf(shown);
  const photo = shown.choices.get("photo");
  if (keeps === "sources" && photo) design.set("photo", photo);
  if (keeps === "sources") design.delete("pan");
  if (!design.has("step")) design.set("paused", "false");
  design.set("step", `${Math.min(step, LAST_STEP)}`);
  return { name: nameOf(recipe, extension), file: await withText(picture, DESIGN, writeLink(design)) };
}

async function siteText(file: string): Promise<string> {
  return (await fetch(siteUrl(file))).text();
}

const scriptText = () => siteText("slime-plate.js");

/** The page that an iframe shows, with its style and scripts inside. */
export async function embedPage(): Promise<Download> {
  const fromDisk = () =>
    Promise.reject(
      new Error("Copy embed.html, embed.js, embed.css and slime-plate.js from the folder that this page is in."),
    );
  const page = new DOMParser().parseFromString(await siteText("embed.html").catch(fromDisk), "text/html");
  for (const part of page.querySelectorAll("link[rel=stylesheet], script[src]")) {
    const source = part.getAttribute("src");
    const inlined = page.body.appendChild(page.createElement(source ? "script" : "style"));
    inlined.textContent = await siteText(`${source ?? part.getAttribute("href")}`);
    part.remove();
  }
  const html = `<!doctype html>\n${page.documentElement.outerHTML}`;
  return { name: "embed.html", file: new Blob([html], { type: "text/html" }) };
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
