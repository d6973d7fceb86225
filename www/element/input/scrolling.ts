import { ancestorsOf, builtIn, windowOf } from "../page.js";

/** Whether a finger that moves up or down on the element might scroll something. */
export function mayScroll(element: Element): boolean {
  const [page, view] = [element.ownerDocument, windowOf(element)];
  const ancestors = ancestorsOf(element);
  if (ancestors.some((ancestor) => builtIn(ancestor, "matches")(":fullscreen"))) return false;
  const overflowOf = (box: Element) => view.getComputedStyle(box).overflowY;
  const overflows = (box: Element | null) => !!box && builtIn(box, "scrollHeight") > builtIn(box, "clientHeight");
  if (ancestors.some((box) => /auto|scroll/.test(overflowOf(box)) && overflows(box))) return true;
  // The window takes its overflow from the root or the body. What surrounds an iframe cannot be known.
  const isLocked = ancestors.slice(-2).some((box) => /hidden|clip/.test(overflowOf(box)));
  return view.parent !== view || (!isLocked && overflows(builtIn(page, "scrollingElement")));
}
