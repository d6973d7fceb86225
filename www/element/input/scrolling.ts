import { ancestorsOf, builtIn, windowOf } from "../page.js";

const overflowOf = (box: Element) => getComputedStyle(box).overflowY;
const overflows = (box: Element | null) => !!box && builtIn(box, "scrollHeight") > builtIn(box, "clientHeight");

/** The nearest box around an element that scrolls up and down, short of the window. */
export function scrollerOf(element: Element): Element | undefined {
  const root = builtIn(element.ownerDocument, "scrollingElement");
  return ancestorsOf(element).find((box) => box !== root && /auto|scroll/.test(overflowOf(box)) && overflows(box));
}

/** Whether a finger that moves up or down on the element might scroll something. */
export function mayScroll(element: Element): boolean {
  const [page, view] = [element.ownerDocument, windowOf(element)];
  const ancestors = ancestorsOf(element);
  if (ancestors.some((ancestor) => builtIn(ancestor, "matches")(":fullscreen"))) return false;
  if (scrollerOf(element)) return true;
  // The window takes its overflow from the root or the body. What surrounds an iframe cannot be known.
  const isLocked = ancestors.slice(-2).some((box) => /hidden|clip/.test(overflowOf(box)));
  return view.parent !== view || (!isLocked && overflows(builtIn(page, "scrollingElement")));
}
