/** Keeps the words on top readable: by a paper that suits them, and else by a colour that suits the paper. */

import { ancestorsOf, builtIn, windowOf } from "../page.js";
import { isLight, schemeMeta, settled } from "./colours.js";
import { contrast, laidOn, legibleOn, type Rgba, rgbaOf } from "./contrast.js";
import { make } from "./dom.js";
import { prefers } from "./preferences.js";
import { type Words, wordsIn } from "./words.js";

/** Under these contrasts words are hard to read, and all but lost. */
const [FAINT, LOST] = [3, 2];
/** Words with less alpha are meant to be faint. */
const LEAST_ALPHA = 80;
/** Near enough to every palette's. */
const PAPERS = { light: [247, 244, 236, 255], dark: [11, 13, 22, 255] };

/** Each colour in a computed value. */
const COLOURS = /\b(rgba?|color|(ok)?l(ab|ch))\([^)]*\)/g;

/** For each host. An animation outranks the page's rules, reaches any depth, and leaves the page's DOM as it was. */
const corrections = new WeakMap<Element, Animation[]>();

function colourOf(host: Element, computed: string): Rgba {
  return rgbaOf(computed, host.shadowRoot as ShadowRoot);
}

/** The colours that the words show: their own, or the stops of a gradient. Those that are meant to be faint are left out. */
function inksOf(host: Element, { style, stencilled }: Words): Rgba[] {
  const fill = stencilled && getComputedStyle(stencilled);
  const computed = fill ? `${fill.backgroundImage} ${fill.backgroundColor}` : style.color;
  const inks = (computed.match(COLOURS) ?? []).map((colour) => colourOf(host, colour));
  return inks.filter(([, , , alpha = 0]) => alpha >= LEAST_ALPHA);
}

/** A link that the page has left blue says nothing of the page's design, but the words around it do. */
function asDesigned(host: Element, words: Words): Words {
  const link = builtIn(words.element, "closest")(":any-link");
  const around = link && ancestorsOf(link)[0];
  if (!around) return words;
  const probe = make("b");
  probe.style.cssText = `color:LinkText;color-scheme:${words.style.colorScheme}`;
  const isLeftBlue = getComputedStyle(host.shadowRoot?.appendChild(probe) as Element).color === words.style.color;
  probe.remove();
  return isLeftBlue ? { ...words, style: getComputedStyle(around) } : words;
}

/** As by Chrome's automatic dark mode, which lightens dark words as it paints them and leaves their computed colour. */
export function isDarkenedByForce(host: Element): boolean {
  const { color, colorScheme } = settled(host.shadowRoot?.querySelector(".page") as Element);
  const declared = colorScheme === "normal" ? (schemeMeta(host)?.content ?? "") : colorScheme;
  const view = windowOf(host);
  const isMeantDark = /dark/i.test(declared) && (prefers(view, "dark") || !/light/i.test(declared));
  return isLight(color) && !isMeantDark && !prefers(view, "forcedColours");
}

/** Whether fewer words would be lost on dark paper than on light, if either. With no words it is still `before`. */
export function wantsDark(host: Element, content: Element[], before: boolean | undefined): boolean | undefined {
  const applied = corrections.get(host) ?? [];
  for (const correction of applied) correction.cancel();
  const words = wordsIn(host, content).filter((each) => each.fills.length === 0 && inksOf(host, each).length > 0);
  let lead = 0;
  for (const each of words) {
    const inks = inksOf(host, asDesigned(host, each));
    const area = each.letters * Number.parseFloat(each.style.fontSize) ** 2;
    for (const ink of inks) {
      if (contrast(ink, PAPERS.light) < LOST) lead += area / inks.length;
      if (contrast(ink, PAPERS.dark) < LOST) lead -= area / inks.length;
    }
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
  // Words that the browser would lighten on a light paper keep their own colours.
  const isLightPaper = ground[3] === 255 && contrast(PAPERS.dark, ground) > contrast(PAPERS.light, ground);
  host.shadowRoot?.querySelector(".over")?.classList.toggle("undarkened", isLightPaper && isDarkenedByForce(host));
  if (ground[3] !== 255) return;
  // On a background of their own, words are the page's affair, unless they inherit a colour from the plate.
  const inherited = new Set([color]);
  for (const words of wordsIn(host, content)) {
    const { element, style, fills, stencilled } = words;
    const layers = fills.map((fill) => colourOf(host, fill.backgroundColor));
    const under = layers.reduce(laidOn, ground);
    const isCovered = layers.some((layer) => layer[3] === 255);
    // A gradient's bright end is a matter of taste, until it is lost.
    const isFaint = (ink: Rgba) => contrast(ink, under) < (isCovered || stencilled ? LOST : FAINT);
    if ((isCovered && !inherited.has(style.color)) || !inksOf(host, words).some(isFaint)) continue;
    const corrected = (computed: string) =>
      computed.replace(COLOURS, (colour) => {
        const ink = colourOf(host, colour);
        return ink[3] && isFaint(ink) ? `rgb(${legibleOn(under, ink).slice(0, 3).join(", ")})` : colour;
      });
    const { color, backgroundImage, backgroundColor } = getComputedStyle(stencilled ?? element);
    const keyframe = stencilled
      ? { backgroundImage: corrected(backgroundImage), backgroundColor: corrected(backgroundColor) }
      : { color: corrected(color) };
    if (keyframe.color) inherited.add(keyframe.color);
    applied.push(builtIn(stencilled ?? element, "animate")([keyframe, keyframe], { fill: "forwards" }));
  }
}
