/** What a dropped file is, by what is in it. */

import { refusalOf } from "../../engine/options/refusal.js";
import type { Raster } from "../../engine/types.js";
import { rules } from "../shared/rules.js";

/** In a photo's 64 levels: a JPEG's noise is within the first, and a step of the second is an edge. */
const [NOISE, EDGE] = [1, 14];
/** A JPEG rings this many pixels from an edge. */
const RINGING = 3;
/** A drawing has so many colours at most, over this much of the image. */
const [INKS, IN_INKS] = [6, 0.5];
/** A photograph has grain or shading over this much of what is not its ground. */
const GRAINY = 0.36;
/** One pixel in so many is looked at. */
const SAMPLED = 11;

type Pixel = Uint8Array;

function difference(one: Pixel, other: Pixel): number {
  return other.reduce((most, level, part) => Math.max(most, Math.abs(level - (one[part] as number))), 0);
}

/** The places whose colour is unlike the commonest among them. */
function withoutCommonest(places: number[], pixel: (at: number) => Pixel): number[] {
  const counts = new Map<number, number>();
  let [commonest, most] = [0, 0];
  for (const at of places) {
    const colour = pixel(at).reduce((key, level) => 64 * key + level, 0);
    const count = (counts.get(colour) ?? 0) + 1;
    counts.set(colour, count);
    if (count > most) [commonest, most] = [at, count];
  }
  return places.filter((at) => difference(pixel(at), pixel(commonest)) > NOISE);
}

/** Whether it is drawn in a few even colours, as a logo or a plan is and a photograph is not. */
export function isFlat({ width, height, levels }: Raster): boolean {
  const clear = new Uint8Array(4);
  const pixel = (at: number) => (levels[4 * at + 3] ? levels.subarray(4 * at, 4 * at + 4) : clear);
  const all = Array.from({ length: Math.ceil((width * height) / SAMPLED) }, (_, index) => index * SAMPLED);
  const figure = withoutCommonest(all, pixel);
  let rest = figure;
  for (let ink = 1; ink < INKS; ink++) rest = withoutCommonest(rest, pixel);
  const stepFrom = (at: number, reach: number) =>
    Math.max(...[1, -1, width, -width].map((way) => difference(pixel(at), pixel(at + reach * way))));
  const grainy = figure.filter((at) => stepFrom(at, 1) > NOISE && stepFrom(at, RINGING) < EDGE);
  return rest.length <= (1 - IN_INKS) * all.length && grainy.length <= GRAINY * figure.length;
}

/** A text with a slip in it is still given its box, where the refusal can name the line. */
export function purposeOfText(text: string): "foods" | "maze" | undefined {
  if (!refusalOf(() => rules.plainText("foods", text, "network"))) return "foods";
  if (!refusalOf(() => rules.plainText("maze", text, "maze"))) return "maze";
  if (text.includes("\0") || /^\s*[<%{]/.test(text)) return;
  const rowsWith = (form: RegExp) => text.split(/[\r\n]/).filter((line) => form.test(line)).length;
  const [walled, numbered] = [rowsWith(/---|###|^\s*[|#].*[|#]\s*$/), rowsWith(/\d.*[,;\s].*\d/)];
  if (walled + numbered > 0) return walled > numbered ? "maze" : "foods";
}
