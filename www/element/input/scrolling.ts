/** What scrolls, by the browser or by a script. */

import { ancestorsOf, builtIn, windowOf } from "../page.js";

const overflowOf = (box: Element) => getComputedStyle(box).overflowY;
const overflows = (box: Element) => builtIn(box, "scrollHeight") > builtIn(box, "clientHeight");

/** The root and the body, as far as they stand for the window. The body hands it its overflow unless the root has one. */
function windowBoxes(page: Document): Element[] {
  const root = builtIn(page, "documentElement");
  const body = builtIn(page, "body");
  return body && overflowOf(root) === "visible" ? [root, body] : [root];
}

export function pageScroller(page: Document): Element {
  return builtIn(page, "scrollingElement") ?? builtIn(page, "documentElement");
}

export function windowScrolls(page: Document): boolean {
  return !windowBoxes(page).some((box) => /hidden|clip/.test(overflowOf(box))) && overflows(pageScroller(page));
}

/** Whether this box scrolls up and down, apart from the window. */
export function isScroller(box: Element): boolean {
  return (
    /auto|scroll/.test(overflowOf(box)) && overflows(box) && !windowBoxes(builtIn(box, "ownerDocument")).includes(box)
  );
}

/** Whether a finger that moves up or down on the element might scroll something. */
export function mayScroll(element: Element): boolean {
  const view = windowOf(element);
  const ancestors = ancestorsOf(element);
  if (ancestors.some((ancestor) => builtIn(ancestor, "matches")(":fullscreen"))) return false;
  // What surrounds an iframe cannot be known.
  return ancestors.some(isScroller) || view.parent !== view || windowScrolls(element.ownerDocument);
}
