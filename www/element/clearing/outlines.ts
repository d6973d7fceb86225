/** Where content is: a box for each line of text, and for each thing that is drawn whole. */

import { builtIn } from "../page.js";

/** In the viewport's CSS pixels. */
export type Outline = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

const WHOLE = "img,svg,video,canvas,iframe,object,embed,input,textarea,select,button,progress,meter,hr";
/** A selector may match a whole page, and only so much of it can be told apart. */
const MOST = 400;

export function isFilled({ backgroundImage, backgroundColor, backgroundClip }: CSSStyleDeclaration): boolean {
  return (
    (backgroundImage !== "none" || !/^rgba.*, 0\)$|\/ 0\)$/.test(backgroundColor)) && !backgroundClip.includes("text")
  );
}

function isDrawnWhole(element: Element, style: CSSStyleDeclaration): boolean {
  const isFramed = ![style.borderTopWidth, style.borderLeftWidth].includes("0px");
  return isFilled(style) || isFramed || builtIn(element, "matches")(WHOLE) || builtIn(element, "shadowRoot") !== null;
}

/** Is told of each text that is met, and of its style. */
export type Reader = (text: string, style: CSSStyleDeclaration) => void;

function gather(node: Node, within: Outline, found: Outline[], read: Reader): void {
  if (found.length >= MOST) return;
  if (builtIn(node, "nodeType") === Node.TEXT_NODE && node.nodeValue?.trim()) {
    const range = new Range();
    range.selectNodeContents(node);
    found.push(...range.getClientRects());
  }
  if (builtIn(node, "nodeType") !== Node.ELEMENT_NODE) return;
  const element = node as Element;
  const [style, box] = [getComputedStyle(element), builtIn(element, "getBoundingClientRect")()];
  // What is only for screen readers is clipped to a pixel.
  const isClippedAway =
    style.overflow !== "visible" && (Math.min(box.width, box.height) <= 1 || !overlaps(box, within));
  if (style.display === "none" || style.visibility !== "visible" || isClippedAway) return;
  if (isDrawnWhole(element, style)) {
    found.push(...builtIn(element, "getClientRects")());
    read(builtIn(element, "textContent") ?? "", style);
    return;
  }
  for (const child of childrenOf(element)) {
    if (builtIn(child, "nodeType") === Node.TEXT_NODE) read(child.nodeValue ?? "", style);
    gather(child, within, found, read);
  }
}

export function childrenOf(element: Element): Iterable<Node> {
  if (builtIn(element, "matches")("details:not([open])")) return element.querySelectorAll(":scope > summary");
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : builtIn(element, "childNodes");
}

export function overlaps(one: Outline, other: Outline): boolean {
  return one.left < other.right && one.right > other.left && one.top < other.bottom && one.bottom > other.top;
}

/** The parts of an element that lie in `within`. One that is empty stands for its own box. */
export function outlinesOf(element: Element, within: Outline, read: Reader): Outline[] {
  const found: Outline[] = [];
  gather(element, within, found, read);
  if (builtIn(element, "childElementCount") === 0 && !builtIn(element, "textContent")?.trim() && found.length === 0)
    found.push(...builtIn(element, "getClientRects")());
  return found.filter((outline) => area(outline) > 0 && overlaps(outline, within));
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
