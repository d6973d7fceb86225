/** What a person would call the shape in an image: whatever differs from its ground. */

import { difference, type Outline, outlineOf } from "./outline.js";
import { alpha, type Coverage, cover, darkness, isOpaque, levelAt, type Pixels } from "./rasterise.js";

/** Colours this close are one, give or take a JPEG's noise. */
const ALIKE = 24;
/** A ground may vary by this much, as a gradient, a scan or a chequerboard does. */
const MOST_GRAIN = 64;
const WHITE = 0xffffff;

type Values = Uint8Array | Uint32Array;

export const luma = (pixel: number) => Math.round(255 - darkness(pixel));
const highest = (values: Values) => quantile(values, 1) ?? 0;
const peakAlpha = (image: Pixels) => Math.max(highest(image.data.map(alpha)), ALIKE);
const isWhite = (colour: number) => difference(colour, WHITE) <= ALIKE;

/** 0 up to `low`, and 255 from `high`. */
function ramp(value: number, low: number, high: number): number {
  return Math.min(Math.floor((Math.max(value - low, 0) * 255) / Math.max(high - low, 1)), 255);
}

/** The byte that this share of them are under. Counting is much quicker than sorting. */
function quantile(values: Values, share: number): number | undefined {
  const counts = new Uint32Array(256);
  for (let index = 0; index < values.length; index++) (counts[values[index] as number] as number)++;
  let rank = Math.floor((values.length - 1) * share);
  for (const [value, count] of counts.entries()) {
    rank -= count;
    if (count > 0 && rank < 0) return value;
  }
}

function median(colours: Uint32Array): number {
  const part = (shift: number) => colours.map((colour) => (colour >> shift) & 255);
  return [0, 8, 16].reduce((colour, shift) => colour | ((quantile(part(shift), 0.5) ?? 255) << shift), 0);
}

function shareLike(colours: Uint32Array, colour: number, within = ALIKE): number {
  return colours.reduce((count, other) => count + Number(difference(other, colour) <= within), 0) / colours.length;
}

/** A tone, stretched over the range that the image has. */
export function byTone(image: Pixels, tone: (pixel: number) => number): Coverage {
  const tones = image.data.filter(isOpaque).map(tone);
  const [low, high] = [quantile(tones, 0.05) ?? 0, highest(tones)];
  const stretched = (level: number) => (high - low > ALIKE ? ramp(level, low, high) : level);
  return cover(image, (pixel) => (stretched(tone(pixel)) * alpha(pixel)) / 255);
}

export function findFigure(image: Pixels, isWalls: boolean): Coverage {
  // Without white, clear walls cannot be on a card, which spares the slow search for their outline.
  if (isWalls && !image.data.every(isOpaque) && !image.data.some((pixel) => isOpaque(pixel) && isWhite(pixel))) {
    return wallsByAlpha(image);
  }
  const [outline, opaque] = [outlineOf(image), image.data.filter(isOpaque)];
  if (opaque.length === image.data.length) {
    const ground = groundOf(outline.colours, opaque, isWalls);
    return ground === undefined ? cover(image, darkness) : against(image, ground, outline, isWalls);
  }
  const edge = median(outline.colours);
  // A card has one colour all round and something on it, and is white or else a logo's rectangle.
  const isCard =
    shareLike(outline.colours, edge) > 0.9 &&
    shareLike(opaque, edge) < 0.995 &&
    (isWhite(edge) || (opaque.length > 0.9 * outline.area && !isWalls));
  if (isCard) return against(image, edge, outline, isWalls);
  return isWalls ? wallsByAlpha(image) : silhouette(image, outline, opaque.length);
}

/** The colour that an opaque image is drawn on. A photograph has none. */
function groundOf(border: Uint32Array, pixels: Uint32Array, isWalls: boolean): number | undefined {
  // Walls often run all round the border, so their ground is the lightest colour that there is much of.
  const lightest = (quantile(pixels.map(luma), 0.98) ?? 0) - ALIKE;
  const [light, edge] = [median(pixels.filter((pixel) => luma(pixel) >= lightest)), median(border)];
  // A logo may be cropped close, or have a frame.
  if (isWalls || (isWhite(light) && (shareLike(border, light) > 0.2 || shareLike(pixels, light) > 0.5))) return light;
  return shareLike(border, edge) > 0.6 || shareLike(border, edge, MOST_GRAIN) > 0.95 ? edge : undefined;
}

/** Each pixel's difference from the ground, where the palest flat part is full. */
function against(image: Pixels, ground: number, outline: Outline, isWalls: boolean): Coverage {
  const shape = cover(image, (pixel) => (isOpaque(pixel) ? difference(pixel, ground) : 0));
  const peak = highest(shape.data);
  const roundTheEdge = outline.colours.map((colour) => difference(colour, ground));
  const isGrain = (away: number) => away < Math.min(MOST_GRAIN, peak / 2);
  const grain = quantile(roundTheEdge.filter(isGrain), 0.95) ?? 0;
  const faintest = Math.max(grain + ALIKE / 2, peak / (isWalls ? 4 : 6));
  let [low, high] = [faintest, faintest];
  if (!isWalls) {
    const isFlat = (own: number, index: number) => {
      const [x, y] = [index % image.width, Math.floor(index / image.width)];
      const isLevel = (x: number, y: number) => Math.abs(levelAt(shape, x, y) - own) <= 4;
      return own > faintest && [-2, 2].every((away) => isLevel(x + away, y) && isLevel(x, y + away));
    };
    const full = quantile(shape.data.filter(isFlat), 0.005) ?? peak;
    [low, high] = [Math.max(grain + ALIKE / 4, full / 10), Math.max(full, faintest)];
  }
  return { ...shape, data: shape.data.map((level) => ramp(level, low, high)) };
}

function wallsByAlpha(image: Pixels): Coverage {
  const faintest = peakAlpha(image) / 4;
  return cover(image, (pixel) => (alpha(pixel) > faintest ? 255 : 0));
}

/** The alpha, less what is inlaid in another colour, as a badge's letter is. */
function silhouette(image: Pixels, { inlay }: Outline, opaque: number): Coverage {
  const peak = peakAlpha(image);
  // More than this is a filling within a stroke.
  const inlaid = inlay.filter((away) => away > 128).length / opaque;
  const kept = (index: number) => (inlaid >= 0.01 && inlaid < 0.6 ? 255 - ramp(inlay[index] as number, 64, 128) : 255);
  return cover(image, (pixel, index) => (ramp(alpha(pixel), 0, peak) * kept(index)) / 255);
}
