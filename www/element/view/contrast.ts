/** Whether one colour can be read on another, by WCAG's measure. */

import { channels } from "./colours.js";
import { make } from "./dom.js";

/** Red, green, blue and alpha, from 0 to 255. */
export type Rgba = number[];

/** What a corrected colour reaches: above the 4.5 that small text needs, which is still dim on a dark ground. */
const COMFORTABLE = 7;

/** The browser converts a computed colour in another space, for which it needs an element in `root`. */
export function rgbaOf(computed: string, root: ShadowRoot): Rgba {
  if (/^(rgb|color\(srgb )/.test(computed)) return channels(computed);
  const probe = make("b");
  probe.style.color = `color-mix(in srgb,${computed} 100%,transparent)`;
  const converted = getComputedStyle(root.appendChild(probe)).color;
  probe.remove();
  return channels(converted);
}

function mix(from: Rgba, to: Rgba, share: number): Rgba {
  return [...from.slice(0, 3).map((value, at) => Math.round(value + ((to[at] ?? 0) - value) * share)), 255];
}

/** On an opaque ground. */
export function laidOn(ground: Rgba, colour: Rgba): Rgba {
  return mix(ground, colour, (colour[3] ?? 255) / 255);
}

function luminance(colour: Rgba): number {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [red = 0, green = 0, blue = 0] = colour.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** From 1 to 21. */
export function contrast(colour: Rgba, ground: Rgba): number {
  const ratio = (luminance(laidOn(ground, colour)) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The same hue, light enough or dark enough to read. Black becomes white, and not a grey that would just do. */
export function legibleOn(ground: Rgba, colour: Rgba): Rgba {
  const best = (one: Rgba, other: Rgba) => (contrast(one, ground) >= contrast(other, ground) ? one : other);
  const hue = colour.slice(0, 3);
  const lift = 255 - Math.max(...hue) - Math.min(...hue);
  const start = best([...hue, 255], [...hue.map((value) => value + lift), 255]);
  const end = best([0, 0, 0, 255], [255, 255, 255, 255]);
  const ladder = Array.from({ length: 20 }, (_, rung) => mix(start, end, rung / 20));
  return ladder.find((rung) => contrast(rung, ground) >= COMFORTABLE) ?? end;
}
