/** Pictures that were saved with their design or their recipe. */

import { RECIPE } from "../../engine/png/chunks.js";
import type { Raster } from "../../engine/types.js";
import { byId } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { rules } from "../shared/rules.js";
import { partOf } from "./cropping.js";
import { at, type Design, type Studio } from "./design.js";
import { designIn } from "./links.js";
import { DESIGN, textOf } from "./png-text.js";

/** Says whether the file is one. */
export async function reopen(file: File, studio: Studio): Promise<boolean> {
  const [link, text] = [await textOf(file, DESIGN), await textOf(file, RECIPE)];
  const recipe = text === undefined ? undefined : rules.readRecipe(text);
  const found = link ?? (recipe && writeLink(recipe.options.set("step", `${recipe.step}`)));
  if (!found) return false;
  const [opened, complaint] = await designIn({ search: "", hash: `#${found}` });
  const design = at(opened, opened.step, recipe?.touches);
  const remarks = [`Opened ${file.name}.`];
  if (recipe && (recipe.hasChanges || !recipe.isExact))
    remarks.push("Some of what was done to the colony as it grew is left out.");
  if (recipe?.photoSize) remarks.push("It holds no photograph: choose or drop the one that it grew from.");
  if (design.isPaused) remarks.push("It is paused on that frame until you press Play.");
  const waiting = recipe?.photoSize && { fields: new Map(design.fields).set("subject", "photo"), awaited: text };
  studio.open({ ...design, ...waiting }, `${remarks.join(" ")}\n${complaint}`.trim());
  if (waiting) byId("awaiting").scrollIntoView({ block: "center" });
  return true;
}

/** Whether this is the photograph that a reopened picture is waiting for, and if so, whether all of it grew. */
export function awaitedPart({ awaited, fields }: Design, photo: Raster): "whole" | "part" | undefined {
  if (!awaited) return;
  const { photoSize: size = photo } = rules.readRecipe(awaited);
  const fits = size.width <= photo.width && size.height <= photo.height;
  if (!rules.grewFrom(awaited, fits ? partOf(photo, size, fields.get("pan")) : photo)) return;
  return size.width === photo.width && size.height === photo.height ? "whole" : "part";
}
