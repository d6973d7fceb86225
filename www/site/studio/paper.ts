/** What goes on paper: its real size, and its drawings. */

import { can } from "../../engine/options/table.js";
import { byId } from "../shared/dom.js";
import type { Task } from "../workshop/types.js";
import { type Download, momentOf, nameOf, within } from "./handouts.js";
import type { Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

const PIXELS_A_MILLIMETRE = 300 / 25.4;

const chosenIn = (id: string) => byId<HTMLSelectElement>(id).value;
const sides = () => chosenIn("paper-size").split("x").map(Number);

/** The strokes that are on show. They are the ones that are saved, though the colony may have grown on. */
let previewed: Download | undefined;

export function printSize(shown: Shown) {
  return within(
    shown,
    sides().map((side) => side * PIXELS_A_MILLIMETRE),
  );
}

/** Also puts away strokes that were for another design, paper or pen. */
export function showPaper(shown: Shown | undefined): void {
  previewed = undefined;
  byId("strokes").hidden = true;
  if (!shown) return;
  const [millimetres, pixels] = [within(shown, sides()), printSize(shown)].map(
    ({ width, height }) => `${Math.round(width)} × ${Math.round(height)}`,
  );
  byId("print-size").textContent = `It prints at ${millimetres} mm. The PNG has ${pixels} pixels.`;
}

export async function drawing(shown: Shown, task: Task, pen?: number): Promise<Download> {
  const { scene, traits } = shown.plate.info;
  if (!pen && !can(scene, "traces") && ["soft", "relief"].includes(`${traits?.finish}`))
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
  return previewed ?? previewStrokes(shown, task);
}
