/** A clip of the preview, which may end on another look. */

import { applies, wordsOf } from "../../engine/options/table.js";
import { sceneOf } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { readLink } from "../shared/link.js";
import { frameOf } from "../shared/markup.js";
import type { ClipRequest, Task } from "../workshop/types.js";
import { type Design, designOf, edited, FEATURED, pickOf } from "./design.js";
import { allFavourites } from "./favourites.js";
import { checkedChoicesOf } from "./fields.js";
import { type Download, momentOf, nameOf, within } from "./handouts.js";
import { pin, withUnseen } from "./pinning.js";
import type { Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

const EDITION = "edition";
/** A colony stays only on one grid. A look that wants this many times the cells is worth a second colony. */
const FINER = 2;

const field = (id: string) => byId<HTMLInputElement>(id);
const ending = byId<HTMLSelectElement>("clip-ending");

/** A favourite's value is its link. */
export function listEndings(): void {
  const { value } = ending;
  const group = (label: string, options: HTMLOptionElement[]) =>
    options.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  ending.replaceChildren(
    new Option("The same look", ""),
    new Option("An edition", EDITION),
    ...group(
      "Favourites",
      allFavourites().map(({ name, link }) => new Option(name, `#${link}`)),
    ),
    ...group(
      "Looks",
      [FEATURED, ...wordsOf("preset").toReversed()].map((name) => new Option(name)),
    ),
  );
  ending.selectedIndex = Math.max(
    0,
    [...ending.options].findIndex((option) => option.value === value),
  );
  ending.onchange = () => {
    byId("clip-edition-label").hidden = ending.value !== EDITION;
    field("clip-loops").disabled = ending.value !== "";
  };
  ending.dispatchEvent(new Event("change"));
}

function endingDesign({ chosen }: Shown): Design {
  if (ending.value.startsWith("#")) return designOf(readLink({ search: "", hash: ending.value }).choices);
  if (ending.value !== EDITION) return edited(designOf(chosen), pickOf(ending.value));
  const edition = field("clip-edition").value.trim();
  if (!edition) throw new Error("Give the edition that it ends on.");
  return edited(designOf(chosen), { edition, ...(!applies("edition", sceneOf(chosen)) && { scene: "" }) });
}

/** In the preview's frame, with its words, images and CSS colours as the element reads them. */
async function endingRecipe(shown: Shown): Promise<string> {
  const [fields, frame] = [new Map(endingDesign(shown).fields), shown.chosen.get("frame")];
  for (const name of ["frame", "grid"]) fields.delete(name);
  if (frame) fields.set("frame", frame);
  if (!fields.has("theme")) fields.set("theme", `${shown.choices.get("theme")}`);
  const chosen = checkedChoicesOf(fields);
  const { columns, rows, scene } = shown.plate.info;
  const own = `${(await pin(chosen)).choices.get("grid")}`.split("x").map(Number);
  const canStay = scene === sceneOf(chosen) && Number(own[0]) * Number(own[1]) < FINER * columns * rows;
  const { choices } = await pin(canStay ? chosen.set("grid", `${columns}x${rows}`) : chosen);
  return (await withUnseen(choices, frameOf(choices), (plate) => momentOf({ plate }))).recipe;
}

export async function clip(shown: Shown, task: Task): Promise<Download> {
  const [moment, tools] = await Promise.all([momentOf(shown), openWorkshop()]);
  const { width, height } = within(shown, field("clip-size").value.split("x").map(Number));
  // Codecs have one colour for each two by two pixels.
  const even = (side: number) => 2 * Math.round(side / 2);
  const request: ClipRequest = {
    width: even(width),
    height: even(height),
    format: field("clip-format").value as ClipRequest["format"],
    seconds: Number(field("clip-seconds").value),
    speed: Number(shown.plate.speed ?? 1),
    loops: field("clip-loops").checked && !ending.value,
    ending: ending.value ? await endingRecipe(shown) : undefined,
  };
  const name = nameOf(moment.recipe + (request.ending ?? ""), request.format);
  return { name, file: await tools.clip(moment, request, task) };
}
