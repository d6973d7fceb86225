/** Colours as `getComputedStyle` writes them. */

import { ancestorsOf, builtIn } from "../page.js";

/** Text that is lighter than this can only be meant for a dark ground. */
const LIGHT_TEXT = 0.68;
const DARK_GROUND = 0.45;

function numbersIn(computed: string): number[] {
  return computed.match(/-?\b\d[\d.e+-]*|none/g)?.map((text) => Number(text) || 0) ?? [];
}

/** The channels of `color(srgb …)` or `rgb(…)`, from 0 to 255. */
export function channels(computed: string): number[] {
  const scale = computed.startsWith("rgb") ? 1 : 255;
  const [red = 0, green = 0, blue = 0, alpha = 1] = numbersIn(computed);
  const scaled = [red * scale, green * scale, blue * scale, alpha * 255];
  return scaled.map((value) => Math.round(Math.min(255, Math.max(0, value))));
}

/** Roughly, from 0 to 1, in any colour space. */
function lightness(computed: string): number {
  const [first = 0] = numbersIn(computed);
  if (computed.startsWith("ok")) return first;
  if (computed.startsWith("l")) return first / 100;
  const [red = 0, green = 0, blue = 0] = channels(computed);
  return (0.21 * red + 0.72 * green + 0.07 * blue) / 255;
}

export function isLight(text: string): boolean {
  return lightness(text) > LIGHT_TEXT;
}

/** A probe's style. Mid-transition, it would still show the old colour. */
export function settled(probe: Element): CSSStyleDeclaration {
  for (const transition of probe.getAnimations()) transition.finish();
  return getComputedStyle(probe);
}

export function schemeMeta(element: Element): HTMLMetaElement | null {
  return builtIn(element.ownerDocument, "querySelector")("meta[name=color-scheme]");
}

/** Whether the page is dark around an element: by its text, which also tells of a dark photograph, or by its ground. */
export function isOnDark(element: Element): boolean {
  if (isLight(getComputedStyle(element).color)) return true;
  for (const ancestor of ancestorsOf(element)) {
    const ground = getComputedStyle(ancestor).backgroundColor;
    if ((numbersIn(ground)[3] ?? 1) > 0.5) return lightness(ground) < DARK_GROUND;
  }
  return false;
}
