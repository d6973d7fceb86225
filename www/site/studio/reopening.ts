/** Pictures that were saved with their design or their recipe. */

import { RECIPE } from "../../engine/png/chunks.js";
import type { Raster } from "../../engine/types.js";
import { byId } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { partOf } from "./cropping.js";
import type { Changes, Design, Studio } from "./design.js";
import { DESIGN, textOf } from "./png-text.js";
import { openWorkshop } from "./workshop.js";

/** Says whether the file is one. */
export async function reopen(file: File, studio: Studio): Promise<boolean> {
  const [link, text] = [await textOf(file, DESIGN), await textOf(file, RECIPE)];
  const recipe = text === undefined ? undefined : await (await openWorkshop()).read(text);
  const found = link ?? (recipe && writeLink(recipe.options.set("step", `${recipe.step}`)));
  if (!found) return false;
  const remarks = [`Opened ${file.name}.`];
  if (new URLSearchParams(found).has("drawing")) remarks.push("Its drawing is laid on afresh.");
  else if (recipe?.hasHistory) remarks.push("What was done to the colony as it grew is left out.");
  if (recipe?.photoSize) remarks.push("It holds no photograph: choose or drop the one that it grew from.");
  if (new URLSearchParams(found).get("paused") !== "false")
    remarks.push("It is paused on that frame until you press Play.");
  studio.open(found, remarks.join(" "), recipe?.photoSize && { subject: "photo", awaited: `${text}` });
  if (recipe?.photoSize) byId("awaiting").scrollIntoView({ block: "center" });
  return true;
}

/** If this is the photograph that a reopened picture is waiting for, the changes that put it back as it was. */
export async function resumption(design: Design, photo: Raster): Promise<Changes | undefined> {
  const awaited = design.get("awaited");
  if (!awaited) return;
  const tools = await openWorkshop();
  const { photoSize: size = photo } = await tools.read(awaited);
  const fits = size.width <= photo.width && size.height <= photo.height;
  if (!(await tools.read(awaited, fits ? partOf(photo, size, design.get("pan")) : photo)).grewFromPhoto) return;
  const isWhole = size.width === photo.width && size.height === photo.height;
  return { step: design.get("step") ?? "", resume: design.get("resume") ?? "", crop: isWhole ? "" : "true" };
}
