/** What has been drawn on the preview. A design keeps it as a recipe's strokes, with `;` between them. */

import type { SlimePlateElement } from "../../element/element.js";
import { RECIPE } from "../../engine/png/chunks.js";
import type { SlimePlateBrush } from "../../engine/types.js";
import { textOf } from "./png-text.js";

/** A brush's narrowest and widest, in CSS pixels. */
const SIZES = [2, 400] as const;

/** What each plate has on it. */
const drawings = new WeakMap<SlimePlateElement, string | undefined>();

export const drawingOn = (plate: SlimePlateElement) => drawings.get(plate);

/** A drag comes as a stroke for each move. Those that run on from each other are joined. */
function joined(strokes: string[]): string {
  const runs: { brush: string; points: string[] }[] = [];
  for (const [kind, width, ...lines] of strokes.map((stroke) => stroke.split(" "))) {
    for (const line of lines) {
      const pairs = line.match(/[^,]+,[^,]+/g) ?? [];
      const points = pairs.map((pair) => `${pair.split(",").map((share) => +Number(share).toFixed(3))}`);
      const [brush, last] = [`${kind} ${+Number(width).toFixed(3)}`, runs.at(-1)];
      if (last?.brush === brush && last.points.at(-1) === points[0]) last.points.push(...points.slice(1));
      else runs.push({ brush, points });
    }
  }
  return runs
    .map(({ brush, points }) => `${brush} ${points.filter((point, at) => point !== points[at - 1])}`)
    .join(";");
}

/** Once a visitor has drawn on it. It gives nothing if the plate has lost count. */
export async function readDrawing(plate: SlimePlateElement): Promise<string | undefined> {
  const recipe = `${await textOf(await plate.toBlob({ width: 1, keepSources: true }), RECIPE)}`;
  const drawing = joined([...recipe.matchAll(/^stroke=(.*)/gm)].map(([, stroke]) => `${stroke}`));
  if (drawing) drawings.set(plate, drawing);
  return drawing || undefined;
}

export async function redraw(plate: SlimePlateElement, drawing: string | undefined): Promise<void> {
  drawings.set(plate, drawing);
  if (!drawing) return;
  const [{ brushSize }, side] = [plate, Math.min(plate.clientWidth, plate.clientHeight)];
  for (const [kind, width, line = ""] of drawing.split(";").map((stroke) => stroke.split(" "))) {
    plate.brushSize = Math.min(SIZES[1], Math.max(SIZES[0], Number(width) * side));
    const points = (line.match(/[^,]+,[^,]+/g) ?? []).map((pair) => pair.split(",").map(Number) as [number, number]);
    plate.stroke(points, kind as SlimePlateBrush);
  }
  plate.brushSize = brushSize;
  await plate.ready;
}
