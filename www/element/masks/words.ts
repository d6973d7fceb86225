/** Words as a mask. Rust wraps them, and the browser shapes and draws them. */

import { sideRead, wrapped } from "shim";
import { readAtOnce } from "../../engine/images.js";
import { nextTask } from "../../engine/pacing/next-task.js";
import type { Raster } from "../../engine/types.js";
import { builtIn } from "../page.js";
import { drawing, scratchContext } from "./canvas.js";

/** The size at which words are measured, and the distance between their lines, as Rust's `Lines` has them. */
const EM = 100;
const LEADING = 118;

function segments(text: string, granularity: "word" | "grapheme"): string {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (part) => part.segment).join("\n");
}

/** Wraps the words so that they come out largest in a frame whose width over its height is `shape`. */
export async function wordsMask(
  page: Document,
  words: string,
  font: string,
  direction: string,
  shape: number,
): Promise<Raster> {
  // A font that fails to load leaves the next in the list, as it does for text.
  await builtIn(page, "fonts")
    .load(font, words)
    .catch(() => {});
  // Wrapping and drawing each get a task of their own, as the first use of a segmenter or a font is slow.
  await nextTask();
  const style = { font, direction, textAlign: "center", lineWidth: EM / 40, lineJoin: "round" };
  const ruler = Object.assign(scratchContext(page), style);
  const widthOf = (line: string) => {
    const ink = ruler.measureText(line);
    return 2 * Math.max(ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight) + EM / 10;
  };
  const lines = wrapped(words, shape, { width: widthOf, segments }).split("\n");
  const width = Math.max(...lines.map(widthOf));
  const top = ruler.measureText(lines[0] as string).actualBoundingBoxAscent + EM / 20;
  const height =
    top + (lines.length - 1) * LEADING + ruler.measureText(lines.at(-1) as string).actualBoundingBoxDescent + EM / 20;
  await nextTask();
  const draw = (context: CanvasRenderingContext2D) => {
    Object.assign(context, style);
    for (const [index, line] of lines.entries()) {
      context.fillText(line, width / 2, top + index * LEADING);
      // The outline keeps hairlines wide enough for a vein.
      context.strokeText(line, width / 2, top + index * LEADING);
    }
  };
  const pixels = drawing({ width, height }, sideRead("image", false), draw, page);
  return readAtOnce(pixels, { option: "image", mask: "alpha", trim: false });
}

export function fontOf({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontWeight} ${EM}px ${fontFamily}`;
}
