/** Finds the words in the content on top, and what each of them lies on. */

import { childrenOf, isClear, isFilled, overlaps } from "../clearing/outlines.js";
import { builtIn } from "../page.js";

/** A selector may match a whole page, and its start tells enough. */
const MOST = 400;
const FIELDS = "input:not([type=checkbox],[type=radio],[type=range]),textarea";
const PICTURES = "img,video,canvas,svg,iframe";

export interface Words {
  element: Element;
  /** It is live. */
  style: CSSStyleDeclaration;
  letters: number;
  /** The styles of what it is in that have a background, outermost first. With none it lies on the paper. */
  fills: CSSStyleDeclaration[];
  /** The element whose background shows through them, if that is what colours them. */
  stencilled: Element | undefined;
}

/** A `::before` or `::after` that has been spread behind an element's words. */
function hasScrim(element: Element): boolean {
  return ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const isSpread =
      style.position === "absolute" && Number.parseFloat(style.height) >= Number.parseFloat(style.fontSize);
    return style.content !== "none" && isSpread && isFilled(style);
  });
}

/** The page has set them off from any ground. */
function isSetOff(style: CSSStyleDeclaration): boolean {
  return Number.parseFloat(style.webkitTextStrokeWidth) > 0 || style.mixBlendMode !== "normal";
}

function lettersIn(element: Element, children: Node[]): number {
  if (builtIn(element, "matches")(FIELDS)) return 1;
  const texts = children.filter((child) => builtIn(child, "nodeType") === Node.TEXT_NODE);
  return texts.reduce((sum, text) => sum + (text.nodeValue?.trim().length ?? 0), 0);
}

/** In the page's order. Words on a picture or a scrim of the page's own are left out, as their ground is unknown. */
export function wordsIn(host: Element, content: Element[]): Words[] {
  const [found, backdrops]: [Words[], Element[]] = [[], []];
  let seen = 0;
  const visit = (element: Element, outer: CSSStyleDeclaration[], outerStencil?: Element) => {
    if (seen++ >= MOST) return;
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const isPicture = builtIn(element, "matches")(PICTURES);
    const hasFill = isFilled(style);
    if ((isPicture || hasFill) && style.position === "absolute") backdrops.push(element);
    if (isPicture || (hasFill && style.backgroundImage !== "none") || hasScrim(element)) return;
    const children = [...(builtIn(element, "shadowRoot")?.childNodes ?? childrenOf(element))];
    const letters = lettersIn(element, children);
    const fills = hasFill ? [...outer, style] : outer;
    const stencil = style.backgroundClip.includes("text") ? element : outerStencil;
    const stencilled = isClear(style.webkitTextFillColor) ? stencil : undefined;
    const isKnown = stencilled || style.webkitTextFillColor === style.color;
    if (letters > 0 && isKnown && !isSetOff(style)) found.push({ element, style, letters, fills, stencilled });
    for (const child of children)
      if (builtIn(child, "nodeType") === Node.ELEMENT_NODE) visit(child as Element, fills, stencil);
  };
  if (content.length > 0 && !hasScrim(host)) for (const element of content) visit(element, []);
  const boxOf = (element: Element) => builtIn(element, "getBoundingClientRect")();
  const liesOn = (backdrop: Element, element: Element) => {
    if (builtIn(backdrop, "contains")(element)) return false;
    const under = boxOf(backdrop);
    const box = boxOf(element);
    return overlaps(under, box) && under.width >= box.width && under.top <= box.top && under.bottom >= box.bottom;
  };
  return found.filter(({ element }) => !backdrops.some((backdrop) => liesOn(backdrop, element)));
}
