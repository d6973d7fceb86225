/** What goes on paper: its real size, and its drawings. */

import { can } from "../../engine/options/table.js";
import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { partsOf } from "../shared/second-look.js";
import type { Task } from "../workshop/types.js";
import { type Download, momentOf, nameOf, within } from "./handouts.js";
import { zoomOf } from "./lens.js";
import type { Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

const PIXELS_A_MILLIMETRE = 300 / 25.4;
/** In millimetres. `soft` has one pixel to a cell, however large it is printed. */
const LARGEST_SOFT_CELL = 1.1;

const chosenIn = (id: string) => byId<HTMLSelectElement>(id).value;
const sides = () => chosenIn("paper-size").split("x").map(Number);

/** Strokes that are on show and not yet saved. They are the next to be, though the colony may have grown on. */
let previewed: Download | undefined;

export function printSize(shown: Shown) {
  return within(
    shown,
    sides().map((side) => side * PIXELS_A_MILLIMETRE),
  );
}

function wouldBlur(shown: Shown): boolean {
  const { columns, traits } = shown.plate.info;
  return traits?.finish === "soft" && (zoomOf(shown) * within(shown, sides()).width) / columns > LARGEST_SOFT_CELL;
}

function hasShapes({ plate: { info } }: Shown): boolean {
  return can(info.scene, "traces") || !["soft", "relief"].includes(`${info.traits?.finish}`);
}

/** Whether it runs on across its edges, as a figure, a photograph and a detail do not. */
function wraps({ choices }: Shown): boolean {
  return [choices, new Map([...choices, ...partsOf(choices.get("toward") ?? "")])].every((look) => {
    const isBounded = can(sceneOf(look), "isFigure") || can(sceneOf(look), "mustBeWhole");
    return !isBounded && !look.get("photo") && Number(look.get("zoom") ?? 1) === 1;
  });
}

/** Offers only what will come out well. Also puts away strokes that were for another design, paper or pen. */
export function showPaper(shown: Shown | undefined): void {
  previewed = undefined;
  byId("strokes").hidden = true;
  if (!shown) return;
  const [millimetres, pixels] = [within(shown, sides()), printSize(shown)].map(
    ({ width, height }) => `${Math.round(width)} × ${Math.round(height)}`,
  );
  const [zoom, isBlur, isTraced] = [zoomOf(shown), wouldBlur(shown), hasShapes(shown)];
  byId("print-size").textContent = [
    zoom > 1 ? `The detail in the lens prints at ${millimetres} mm.` : `It prints at ${millimetres} mm.`,
    isBlur ? "In the soft finish, a PNG so large would be a blur." : `The PNG has ${pixels} pixels.`,
    isTraced ? "" : "This finish has no lines or shapes for an SVG.",
  ]
    .join(" ")
    .trim();
  byId<HTMLButtonElement>("save-print").disabled = isBlur;
  byId<HTMLButtonElement>("save-svg").disabled = !isTraced;
  byId("sharpen").hidden = !isBlur;
  byId("save-tile").hidden = !wraps(shown);
}

export async function drawing(shown: Shown, task: Task, pen?: number): Promise<Download> {
  if (!pen && !hasShapes(shown))
    throw new Error("This finish has no lines or shapes. Save strokes, or choose ink, contour or threads.");
  const [moment, tools] = await Promise.all([momentOf(shown), openWorkshop()]);
  const { width, height } = within(shown, sides());
  const file = await tools.svg(moment, { width: +width.toFixed(1), height: +height.toFixed(1) }, pen, task);
  return { name: nameOf(moment.recipe, pen ? "pen.svg" : "svg"), file };
}

export async function previewStrokes(shown: Shown, task: Task): Promise<Download> {
  const [pen, image] = [chosenIn("pen"), byId<HTMLImageElement>("strokes-image")];
  const strokes = await drawing(shown, task, Number(pen));
  const count = (await strokes.file.text()).split("<path").length - 1;
  if (count === 0) throw new Error("Nothing in it is long enough for this pen. Choose a finer one, or larger paper.");
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(strokes.file);
  image.style.background = (document.querySelector("[type=color][name=paper]") as HTMLInputElement).value;
  byId("strokes-caption").textContent =
    `${count.toLocaleString("en")} strokes of ${pen} mm. The paper's colour is not in the file.`;
  byId("strokes").hidden = false;
  await image.decode();
  byId("strokes").scrollIntoView({ block: "nearest" });
  previewed = strokes;
  return strokes;
}

export async function strokes(shown: Shown, task: Task): Promise<Download> {
  const made = previewed ?? (await previewStrokes(shown, task));
  previewed = undefined;
  return made;
}
