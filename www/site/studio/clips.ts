/** A clip of the preview, which may show its arrival or end on another look. */

import { applies, can } from "../../engine/options/table.js";
import { only, sceneOf } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { readLink } from "../shared/link.js";
import { frameOf } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import type { ClipRequest, Moment, Task } from "../workshop/types.js";
import { type Design, designOf, edited, LOOKS, pickOf, touchesIn } from "./design.js";
import { allFavourites } from "./favourites.js";
import { checkedChoicesOf, hasGoal } from "./fields.js";
import { type Download, momentOf, nameOf, within } from "./handouts.js";
import { pin, withUnseen } from "./pinning.js";
import type { Preview, Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

const EDITION = "edition";
/** A colony stays only on one grid. A look that wants this many times the cells is worth a second colony. */
const FINER = 2;
/** A loop that comes, stays and withdraws lasts at least so many times its arrival. */
const ROUND_TRIP = 1.5;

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
      LOOKS.map((name) => new Option(name)),
    ),
  );
  ending.selectedIndex = Math.max(
    0,
    [...ending.options].findIndex((option) => option.value === value),
  );
  ending.dispatchEvent(new Event("change"));
}

/** The seconds of the clip that it spends crawling to its words, logo or foods, if it does. */
function arrivalOf({ chosen, design, plate }: Shown): number | undefined {
  const speed = Number(plate.speed ?? 1);
  const isSeen = chosen.has("arrive") && hasGoal(design.fields) && speed > 0 && !ending.value;
  return isSeen ? Number(plate.arrive) / speed : undefined;
}

function canLoop(shown: Shown): boolean {
  if (ending.value || shown.chosen.has("toward")) return false;
  return arrivalOf(shown) ? !touchesIn(shown.design) : can(sceneOf(shown.chosen), "loops");
}

/** Offers only the loops that close, and the lengths in which it arrives. */
export function showClip(shown: Shown | undefined): void {
  byId("clip-edition-label").hidden = ending.value !== EDITION;
  if (!shown) return;
  const [arrival, loops, length] = [arrivalOf(shown), field("clip-loops"), byId<HTMLSelectElement>("clip-seconds")];
  loops.disabled = !canLoop(shown);
  loops.checked &&= !loops.disabled;
  const [least, lengths] = [(arrival ?? 0) * (loops.checked ? ROUND_TRIP : 1), [...length.options]];
  for (const option of lengths) option.disabled = Number(option.value) < least;
  const shortest = lengths.find(({ disabled }) => !disabled);
  if (shortest && Number(length.value) < least) shortest.selected = true;
  const outcome = shortest ? (loops.checked ? "It stays, and withdraws." : "") : "That is too slow for any clip.";
  byId("clip-note").textContent = arrival
    ? `It starts on bare paper, and has crawled there after ${+arrival.toFixed(1)} s. ${outcome}`
    : "It starts on this picture. To end on any design of yours, Keep it first.";
  field("save-clip").disabled = !shortest;
}

export function offerClips(preview: Preview): void {
  for (const choice of [ending, field("clip-loops")]) choice.onchange = () => showClip(preview.shown);
  listEndings();
}

/** The design before its first step. The preview's own recipe may have changed its look on the way. */
async function beginningOf({ choices, design }: Shown): Promise<Moment> {
  const [opening, drawing] = [only(choices, (name) => name !== "step"), rules.drawingOf(touchesIn(design))];
  const { recipe } = await withUnseen(opening, frameOf(choices), (plate) => momentOf({ plate }), drawing);
  return { recipe, step: 0 };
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
  const reveals = arrivalOf(shown) !== undefined;
  const [moment, tools] = await Promise.all([reveals ? beginningOf(shown) : momentOf(shown), openWorkshop()]);
  const { width, height } = within(shown, field("clip-size").value.split("x").map(Number));
  // Codecs have one colour for each two by two pixels.
  const even = (side: number) => 2 * Math.round(side / 2);
  const request: ClipRequest = {
    width: even(width),
    height: even(height),
    format: field("clip-format").value as ClipRequest["format"],
    seconds: Number(field("clip-seconds").value),
    speed: Number(shown.plate.speed ?? 1),
    loops: field("clip-loops").checked && canLoop(shown),
    reveals,
    ending: ending.value ? await endingRecipe(shown) : undefined,
  };
  const name = nameOf(moment.recipe + (request.ending ?? ""), request.format);
  return { name, file: await tools.clip(moment, request, task) };
}
