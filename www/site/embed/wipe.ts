/** Takes away all that visitors have drawn, and leaves the colony. */

import type { SlimePlateElement } from "../../element/element.js";
import { applies, DEFAULT_SCENE } from "../../engine/options/table.js";

const STROKES = 48;
const MS_APART = 20;
/** The widest `brush-size`. */
const WIDEST = 400;

/** An eraser crosses the picture from left to right, in a second or at once. */
export async function wipe(plate: SlimePlateElement, isAtOnce: boolean, cancelled: AbortSignal): Promise<void> {
  if (!applies("brush", plate.scene ?? DEFAULT_SCENE)) return;
  for (let stroke = 0; stroke <= STROKES && !cancelled.aborted; stroke++) {
    const [x, own] = [stroke / STROKES, plate.getAttribute("brush-size")];
    // The strokes overlap even where a fixed grid is several times as wide as the window.
    plate.brushSize = Math.min(WIDEST, Math.ceil(Math.max(innerWidth, innerHeight, 100) / 10));
    plate.stroke(
      [
        [x, 0],
        [x, 1],
      ],
      "erase",
    );
    if (own === null) plate.removeAttribute("brush-size");
    else plate.setAttribute("brush-size", own);
    if (!isAtOnce) await new Promise((resolve) => setTimeout(resolve, MS_APART));
  }
}
