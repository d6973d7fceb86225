/** Keeps the words on top readable: by a paper that suits them, and else by a colour that suits the paper. */

import { builtIn, windowOf } from "../page.js";
import { contrast, laidOn, legibleOn, type Rgba, rgbaOf } from "./contrast.js";
import { prefers } from "./preferences.js";
import { type Words, wordsIn } from "./words.js";

/** Under these contrasts words are hard to read, and all but lost. */
const [FAINT, LOST] = [3, 2];
/** Words with less alpha are meant to be faint. */
const LEAST_ALPHA = 80;
/** Near enough to every palette's. */
const PAPERS = { light: [247, 244, 236, 255], dark: [11, 13, 22, 255] };

/** For each host. An animation outranks the page's rules, reaches any depth, and leaves the page's DOM as it was. */
const corrections = new WeakMap<Element, Animation[]>();

function colourOf(host: Element, computed: string): Rgba {
  return rgbaOf(computed, host.shadowRoot as ShadowRoot);
}

function visibleWords(host: Element, content: Element[]): Words[] {
  return wordsIn(host, content).filter(({ style }) => (colourOf(host, style.color)[3] ?? 0) >= LEAST_ALPHA);
}

/** Whether fewer words would be lost on dark paper than on light, if either. With no words it is still `before`. */
export function wantsDark(host: Element, content: Element[], before: boolean | undefined): boolean | undefined {
  const applied = corrections.get(host) ?? [];
  for (const correction of applied) correction.cancel();
  const words = visibleWords(host, content).filter(({ fills }) => fills.length === 0);
  let lead = 0;
  for (const { element, style, letters } of words) {
    // A link that the page has left blue says nothing of the page's design.
    if (builtIn(element, "matches")(":any-link")) continue;
    const [colour, area] = [colourOf(host, style.color), letters * Number.parseFloat(style.fontSize) ** 2];
    if (contrast(colour, PAPERS.light) < LOST) lead += area;
    if (contrast(colour, PAPERS.dark) < LOST) lead -= area;
  }
  for (const correction of applied) correction.finish();
  if (words.length === 0) return before;
  return lead === 0 ? undefined : lead > 0;
}

/** Recolours the words that cannot be read on this paper, which is RGBA. With none, the host's background is the ground. */
export function keepLegible(host: Element, content: Element[], paper: number | undefined): void {
  for (const correction of corrections.get(host) ?? []) correction.cancel();
  const applied: Animation[] = [];
  corrections.set(host, applied);
  if (content.length === 0 || prefers(windowOf(host), "forcedColours")) return;
  const { color, backgroundColor } = getComputedStyle(host);
  const ground =
    paper === undefined ? colourOf(host, backgroundColor) : [24, 16, 8, 0].map((shift) => (paper >>> shift) & 255);
  if (ground[3] !== 255) return;
  // On a background of their own, words are the page's affair, unless they inherit a colour from the plate.
  const inherited = new Set([color]);
  for (const { element, style, fills } of visibleWords(host, content)) {
    const layers = fills.map((fill) => colourOf(host, fill.backgroundColor));
    const [under, colour] = [layers.reduce(laidOn, ground), colourOf(host, style.color)];
    const isCovered = layers.some((layer) => layer[3] === 255);
    if ((isCovered && !inherited.has(style.color)) || contrast(colour, under) >= (isCovered ? LOST : FAINT)) continue;
    const corrected = `rgb(${legibleOn(under, colour).slice(0, 3).join(", ")})`;
    inherited.add(corrected);
    applied.push(builtIn(element, "animate")({ color: [corrected, corrected] }, { fill: "forwards" }));
  }
}
