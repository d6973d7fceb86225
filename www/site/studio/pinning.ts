/** Fixes all that a page would decide, so that a tag gives one picture anywhere. */

import type { SlimePlateElement } from "../../element/element.js";
import { mustBeWhole } from "../../element/view/fit.js";
import type { Size, SlimePlateInfo } from "../../engine/types.js";
import { type Choices, only, themed } from "../shared/choices.js";
import { make } from "../shared/dom.js";
import { apply, frameOf } from "../shared/markup.js";
import { shownPart } from "./cropping.js";

/** Frames a little smaller, and a little wider or taller. A grid that is the same in all of them follows the shape alone. */
const TRIALS = [
  [1, 1],
  [0.7, 0.704],
  [0.504, 0.5],
] as const;
/** Room round a headline's boxes for another machine's fonts, as a share of the picture. */
const SLACK = 0.008;

export interface Pinned {
  choices: Choices;
  /** Whether any frame of this shape has its grid anyway. */
  isGridImplied: boolean;
}

const measured = new Map<string, Promise<SlimePlateInfo>>();

/** Lends `use` a plate of these choices at step 0, out of sight. */
export function withUnseen<Result>(
  choices: Choices,
  { width, height }: Size,
  use: (plate: SlimePlateElement) => Result | Promise<Result>,
  touches?: string,
): Promise<Result> {
  const plate = make("slime-plate", { inert: true });
  plate.style.cssText = `position:fixed;top:-200000px;left:0;width:${Math.round(width)}px;height:${Math.round(height)}px`;
  // The preview reports them.
  plate.addEventListener("error", (event) => event.preventDefault());
  apply(plate, new Map([...choices, ["warm", "0"], ["paused", ""]]));
  if (touches) plate.replay(touches);
  return document.body
    .appendChild(plate)
    .ready.then(() => use(plate))
    .finally(() => plate.remove());
}

/** What the element makes of these choices, in their frame scaled across and down. */
function measure(choices: Choices, [across, down]: readonly [number, number]): Promise<SlimePlateInfo> {
  const [key, { width, height }] = [JSON.stringify([...choices, across]), frameOf(choices)];
  const size = { width: width * across, height: height * down };
  measured.set(key, measured.get(key) ?? withUnseen(new Map(choices).set("finish", "soft"), size, ({ info }) => info));
  return measured.get(key) as Promise<SlimePlateInfo>;
}

async function gridsOf(choices: Choices): Promise<string[]> {
  const bearing = only(choices, (name) =>
    ["scene", "preset", "edition", "cell", "grid", "frame", "maze", "rooms"].includes(name),
  );
  // Any edition, mask or photograph has the grid of any other.
  if (bearing.has("edition")) bearing.set("edition", "1");
  if (choices.has("text") || choices.has("image")) bearing.set("image", "1x1:f");
  if (choices.has("photo")) bearing.set("photo", "2x1:AAA/////");
  const infos = await Promise.all(TRIALS.map((scale) => measure(bearing, scale)));
  return infos.map(({ columns, rows }) => `${columns}x${rows}`);
}

async function boxesOf(choices: Choices): Promise<string> {
  const bearing = only(choices, (name) => ["headline", "place", "font", "frame", "avoid", "zoom"].includes(name));
  if (choices.get("focus")?.includes(",")) bearing.set("focus", choices.get("focus") as string);
  const { avoid = [] } = await measure(bearing.set("cell", "64"), TRIALS[0]);
  const widened = avoid.map(([x, y, width, height]) => [x - SLACK, y, width + 2 * SLACK, height]);
  return widened.map((box) => box.map((share) => +Math.min(1, Math.max(0, share)).toFixed(3))).join(" ") || "none";
}

export async function pin(chosen: Choices): Promise<Pinned> {
  const [choices, grids] = [themed(chosen), await gridsOf(chosen)];
  choices.set("grid", `${grids[0]}`);
  const [photo, pan] = [choices.get("photo"), choices.get("pan")];
  choices.delete("pan");
  // One that cannot be read is left for the preview to report.
  if (photo && choices.delete("crop"))
    choices.set("photo", await shownPart(photo, `${grids[0]}`, pan).catch(() => photo));
  if (["", "true"].includes(chosen.get("avoid") ?? "none")) choices.set("avoid", await boxesOf(chosen));
  if (!choices.has("fit") && mustBeWhole((name) => choices.get(name))) choices.set("fit", "contain");
  return { choices, isGridImplied: !chosen.has("grid") && new Set(grids).size === 1 };
}
