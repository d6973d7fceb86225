import { nextTask } from "../../engine/pacing/next-task.js";
import type { Raster } from "../../engine/types.js";
import { builtIn } from "../page.js";
import { MASK_SIDE, maskOf, plain, rasterise, scratchContext } from "./rasterise.js";
import { wrapped } from "./wrap.js";

/** The size at which words are measured, and the distance between their lines. */
const EM = 100;
const LEADING = 118;
/** Words are broken only in a frame that would be this high, and if that makes them this many times larger. */
const STREAK = 9 * EM;
const BREAKING_GAIN = 1.6;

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
  const largest = (breaksWords: boolean) => {
    let best = { lines: [""], width: Infinity, room: Infinity };
    for (let limit = widthOf(words) + EM; limit > EM; limit *= 0.88) {
      const lines = wrapped(words, (line) => widthOf(line) <= limit, breaksWords);
      const width = Math.max(...lines.map(widthOf));
      const room = Math.max(width / shape, lines.length * LEADING);
      if (room < best.room) best = { lines, width, room };
    }
    return best;
  };
  const [whole, broken] = [largest(false), largest(true)];
  const { lines, width } = whole.room > Math.max(STREAK, BREAKING_GAIN * broken.room) ? broken : whole;
  const top = ruler.measureText(lines[0] as string).actualBoundingBoxAscent + EM / 20;
  const height =
    top + (lines.length - 1) * LEADING + ruler.measureText(lines.at(-1) as string).actualBoundingBoxDescent + EM / 20;
  await nextTask();
  const pixels = rasterise(
    width,
    height,
    MASK_SIDE / Math.max(width, height),
    (context) => {
      Object.assign(context, style);
      for (const [index, line] of lines.entries()) {
        context.fillText(line, width / 2, top + index * LEADING);
        // The outline keeps hairlines wide enough for a vein.
        context.strokeText(line, width / 2, top + index * LEADING);
      }
    },
    page,
  );
  return maskOf(plain(pixels));
}

export function fontOf({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontWeight} ${EM}px ${fontFamily}`;
}
