/** Which elements lie on a plate. */

import { ancestorsOf, builtIn } from "../page.js";

const NOTHING = /^(false|no|off|0)$/i;
const CONTENT = /^(true|yes|on|1|avoid)?$/i;
const BOXES = /^(none$|[-+]?\.?\d)/i;

export function avoidsNothing(avoid: string): boolean {
  return NOTHING.test(avoid);
}

/** The selector that `avoid` gives, which is empty for the content on top. Boxes have none. */
export function selectorOf(avoid: string): string | undefined {
  if (CONTENT.test(avoid)) return "";
  return avoidsNothing(avoid) || BOXES.test(avoid) ? undefined : avoid;
}

export function isSelector(host: Element, text: string): boolean {
  try {
    host.matches(text);
    return true;
  } catch {
    return false;
  }
}

export function targetsOf(host: Element, selector = ""): Element[] {
  if (!selector) return [...host.children].filter((child) => builtIn(child, "getAttribute")("slot") === "over");
  const around = ancestorsOf(host);
  // An element that holds the plate stands for whatever else it holds.
  const beside = (element: Element): Element[] => {
    if (element === host) return targetsOf(host);
    return around.includes(element) ? [...builtIn(element, "children")].flatMap(beside) : [element];
  };
  return [...builtIn(host.getRootNode() as Document, "querySelectorAll")(selector)].flatMap(beside);
}
