/** Where content is: a box for each line of text, and for each thing that is drawn whole. */

import { builtIn } from "../page.js";
import type { Projection } from "../view/projection.js";

/** In CSS pixels. */
export type Outline = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

const WHOLE = "img,svg,video,canvas,iframe,object,embed,input,textarea,select,button,progress,meter,hr";
/** A selector may match a whole page, and only so much of it can be told apart. */
const MOST = 400;
/** About the height of a line's letters, in ems. */
const LINE_HEIGHT = 1.15;

/** Whether a computed colour has no alpha. */
export function isClear(colour: string): boolean {
  return /^rgba.*, 0\)$|\/ 0\)$/.test(colour);
}

export function isFilled({ backgroundImage, backgroundColor, backgroundClip }: CSSStyleDeclaration): boolean {
  return (backgroundImage !== "none" || !isClear(backgroundColor)) && !backgroundClip.includes("text");
}

function isDrawnWhole(element: Element, style: CSSStyleDeclaration): boolean {
  const isFramed = ![style.borderTopWidth, style.borderLeftWidth].includes("0px");
  return isFilled(style) || isFramed || builtIn(element, "matches")(WHOLE) || builtIn(element, "shadowRoot") !== null;
}

/** Is told of each text that is met, and of its style. */
export type Reader = (text: string, style: CSSStyleDeclaration) => void;

/** The box on the picture around one in the viewport, to a sixteenth of a pixel, so that no scroll's rounding moves it. */
export function onPicture({ left, top, right, bottom }: Outline, picture: Projection): Outline {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => picture.fromScreen({ x, y })));
  const xs = corners.map(([x]) => Math.round(16 * x * picture.size.width) / 16);
  const ys = corners.map(([, y]) => Math.round(16 * y * picture.size.height) / 16);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** What slants with the picture has been boxed twice: upright on screen, and then on the picture. This undoes both. */
function unslanted({ left, top, right, bottom }: Outline, slant: number, roughHeight: number): Outline {
  const across = (slant * roughHeight) / 2;
  const down = (slant * (right - left - 2 * across)) / 2;
  return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
}

/** The picture's slant, if the element shares it, which it does if that accounts for the size of its box. */
function sharedSlant(element: Element, picture: Projection): number {
  const height = builtIn(element as HTMLElement, "offsetHeight");
  const box = onPicture(builtIn(element, "getBoundingClientRect")(), picture);
  const { top, bottom } = unslanted(box, picture.slant, height);
  return Math.abs(bottom - top - height) < 0.2 * height ? picture.slant : 0;
}

export function liesOn(outline: Outline, { size }: Projection): boolean {
  return overlaps(outline, { left: 0, top: 0, right: size.width, bottom: size.height });
}

/** The parts of an element that lie on the picture. One that is empty stands for its own box. */
export function outlinesOf(target: Element, picture: Projection, read: Reader): Outline[] {
  const found: Outline[] = [];
  const slant = sharedSlant(target, picture);
  const add = (boxes: DOMRectList, roughHeight: number) => {
    for (const box of boxes) found.push(unslanted(onPicture(box, picture), slant, roughHeight));
  };
  const gather = (element: Element) => {
    const style = getComputedStyle(element);
    const box = onPicture(builtIn(element, "getBoundingClientRect")(), picture);
    // What is only for screen readers is clipped to a pixel.
    const isTiny = Math.min(box.right - box.left, box.bottom - box.top) <= 1 + slant;
    const isClippedAway = style.overflow !== "visible" && (isTiny || !liesOn(box, picture));
    if (style.display === "none" || style.visibility !== "visible" || isClippedAway) return;
    const lineHeight = LINE_HEIGHT * Number.parseFloat(style.fontSize);
    if (isDrawnWhole(element, style)) {
      add(builtIn(element, "getClientRects")(), builtIn(element, "clientHeight") || lineHeight);
      return read(builtIn(element, "textContent") ?? "", style);
    }
    for (const child of childrenOf(element)) {
      if (found.length >= MOST) return;
      const type = builtIn(child, "nodeType");
      if (type === Node.ELEMENT_NODE) gather(child as Element);
      if (type !== Node.TEXT_NODE || !child.nodeValue?.trim()) continue;
      const range = new Range();
      range.selectNodeContents(child);
      add(range.getClientRects(), lineHeight);
      read(child.nodeValue, style);
    }
  };
  gather(target);
  if (builtIn(target, "childElementCount") === 0 && !builtIn(target, "textContent")?.trim() && found.length === 0)
    add(builtIn(target, "getClientRects")(), builtIn(target, "clientHeight"));
  return found.filter((outline) => area(outline) > 0 && liesOn(outline, picture));
}

export function childrenOf(element: Element): Iterable<Node> {
  if (builtIn(element, "matches")("details:not([open])")) return element.querySelectorAll(":scope > summary");
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : builtIn(element, "childNodes");
}

export function overlaps(one: Outline, other: Outline): boolean {
  return one.left < other.right && one.right > other.left && one.top < other.bottom && one.bottom > other.top;
}

function area({ left, top, right, bottom }: Outline): number {
  return (right - left) * (bottom - top);
}

export function union(one: Outline, other: Outline): Outline {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

/** Joins neighbours in the page's order wherever that covers little more, and then until there are few enough. */
export function merged(outlines: Outline[], most: number): Outline[] {
  const boxes = outlines.slice(0, MOST);
  while (boxes.length > 1) {
    const pairs = boxes.slice(1).map((next, at) => {
      const joined = union(boxes[at] as Outline, next);
      return { at, joined, waste: area(joined) / (area(boxes[at] as Outline) + area(next)) };
    });
    const best = pairs.reduce((best, pair) => (pair.waste < best.waste ? pair : best));
    if (best.waste > 1.04 && boxes.length <= most) break;
    boxes.splice(best.at, 2, best.joined);
  }
  return boxes;
}
