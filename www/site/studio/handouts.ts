/** What the picture on screen is as a tag, a link, a command or a file. */

import type { SlimePlateElement } from "../../element/element.js";
import { RECIPE } from "../../engine/png/chunks.js";
import type { Size, SlimePlateBlobOptions } from "../../engine/types.js";
import { type Choices, isAddress, only } from "../shared/choices.js";
import { checksum, writeLink } from "../shared/link.js";
import { frameOf, tag } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import { scriptTag, siteUrl, titleOf } from "../shared/snippets.js";
import type { Moment } from "../workshop/types.js";
import { shownPart } from "./cropping.js";
import { shortest } from "./defaults.js";
import { LAST_STEP, touchesIn } from "./design.js";
import { LONGEST_LINK, linkTo } from "./links.js";
import { DESIGN, textOf, withText } from "./png-text.js";
import type { Shown } from "./preview.js";
import { shownChoices } from "./shown-choices.js";

/** A frame that fills this share of a paper or a screen is meant to be of its shape. */
const NEARLY = 0.995;
/** The choices that a recipe holds as its `image`. */
export const WORDS = ["text", "image"];

export interface Download {
  name: string;
  file: Blob;
}

/** For a page. One that `adapts` takes its grid, its theme and its clearing from there. */
export async function forPage(shown: Shown, adapts: boolean): Promise<Choices> {
  const { chosen, choices, isGridImplied } = shown;
  const needed = only(choices, (name) => name !== "grid" || !isGridImplied);
  const given = adapts ? only(chosen, (name) => name !== "theme" && name !== "grid") : needed;
  return shortest(await shownChoices(given, shown));
}

/** For the studio to open again. */
function studioChoices({ chosen, choices }: Shown): Choices {
  return shortest(new Map(chosen).set("theme", `${choices.get("theme")}`));
}

export async function shareLink(shown: Shown): Promise<{ link: string; isExact: boolean }> {
  const choices = await shownChoices(studioChoices(shown), shown, { keepsAddress: true });
  const { link, isExact } = await linkTo(choices, touchesIn(shown.design));
  if (link.length <= LONGEST_LINK) return { link: siteUrl(`studio.html#${link}`), isExact };
  throw new Error("This design is too large for a link. Choose Save the design, and send that.");
}

/** The address bar is handed out too. It is bare where a photograph would be in it. */
export async function addressOf(shown: Shown): Promise<string> {
  const choices = await shownChoices(shown.chosen, shown, { keepsAddress: true });
  const { link } = await linkTo(choices, touchesIn(shown.design));
  return link.length <= LONGEST_LINK && isAddress(choices.get("photo") ?? "") ? link : "";
}

export async function recipeOf(plate: SlimePlateElement, options?: SlimePlateBlobOptions): Promise<string> {
  return (await plate.toBlob({ ...options, recipeOnly: true })).text();
}

/** It is for the workshop, and is never handed out. */
export async function momentOf({ plate }: Pick<Shown, "plate">): Promise<Moment> {
  const recipe = await recipeOf(plate, { keepSources: true });
  const { step, isExact } = rules.readRecipe(recipe);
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

/** What a PNG keeps beyond its picture: nothing, the photograph as it grew, or that and every choice. */
type Keeping = "nothing" | "photo" | "design";

/** As much of the design as a picture of it shows, and so no words on top. */
async function picturedChoices(shown: Shown, mix: string | undefined): Promise<Choices> {
  const choices = only(studioChoices(shown), (name) => !["headline", "place", "label"].includes(name));
  const avoid = shown.choices.get("avoid");
  return shownChoices(avoid ? choices.set("avoid", avoid) : choices, shown, { picture: { mix } });
}

/** It carries its choices beside its recipe, which has the touches. */
export async function png(shown: Shown, size: Size, extension = "png", keeps: Keeping = "nothing"): Promise<Download> {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  const picture = await shown.plate.toBlob({ width, height, keepsPhoto: keeps !== "nothing" });
  const recipe = `${await textOf(picture, RECIPE)}`;
  const { step, options, photoSize } = rules.readRecipe(recipe);
  const choices = keeps === "design" ? studioChoices(shown) : await picturedChoices(shown, options.get("mix") ?? "0");
  // Only the recipe knows whether a clearing hides them, or they have yet to be reached.
  if (keeps !== "design" && !options.has("image")) for (const name of WORDS) choices.delete(name);
  const [photo, pan] = [shown.choices.get("photo"), shown.chosen.get("pan")];
  if (keeps === "photo" && photo && options.has("photo")) choices.set("photo", await shownPart(photo));
  // It says where in the file the awaited part lies.
  if (keeps === "nothing" && photoSize && pan) choices.set("pan", pan);
  if (!choices.has("step")) choices.set("paused", "false");
  choices.set("step", `${Math.min(step, LAST_STEP)}`);
  return { name: nameOf(recipe, extension), file: await withText(picture, DESIGN, writeLink(choices)) };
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
${tag(choices)}
${code}
`;
  return { name: "slime-plate.html", file: new Blob([html], { type: "text/html" }) };
}
