/** How far a plate has come, by where it is on screen and whatever has moved it there. */

import { ancestorsOf, builtIn } from "../page.js";
import { isScroller, pageScroller, windowScrolls } from "./scrolling.js";

/** What a script pins. Before and after the pin, nothing on screen tells it from any other box. */
const PINNED = "[class*=pin-spacer] > *, [data-scroll-sticky]";

/** In pixels: the way that has been come, and the way that is left. */
type Way = [behind: number, ahead: number];

/** What the content moves past. */
interface Port {
  /** The boxes that move, from the innermost. */
  content: Element[];
  top: number;
  bottom: number;
  scroll: Way;
}

const boxOf = (element: Element) => builtIn(element, "getBoundingClientRect")();
const heightOf = (element: Element) => builtIn(element as HTMLElement, "offsetHeight") ?? 0;
const isTransformed = (element: Element) => getComputedStyle(element).transform !== "none";

/** Whether it stays in the window. A page that is fixed as a whole is only locked. */
export function isFixed(element: Element): boolean {
  return getComputedStyle(element).position === "fixed" && !builtIn(element, "matches")("html, body");
}

/** A fixed box in which a script slides something taller. */
function isShell(box: Element, content: Element[]): boolean {
  return isFixed(box) && content.slice(1).some((inner) => isTransformed(inner) && heightOf(inner) > heightOf(box));
}

function portOf(element: Element): Port {
  const page = builtIn(element, "ownerDocument");
  const chain = [element, ...ancestorsOf(element)];
  const port = chain.find((box, at) => at > 0 && (isScroller(box) || isShell(box, chain.slice(0, at))));
  const content = port ? chain.slice(0, chain.indexOf(port)) : chain;
  const scroller = port ?? pageScroller(page);
  const top = port ? boxOf(port).top : 0;
  const height = builtIn(scroller, "clientHeight");
  const isNative = port ? isScroller(port) : windowScrolls(page);
  const slider = isNative ? undefined : content.slice(1).reverse().find(isTransformed);
  const slid = slider ? -new DOMMatrix(getComputedStyle(slider).transform).m42 : 0;
  const scrolled = builtIn(scroller, "scrollTop") + slid;
  // A transform takes what it has slid out of `scrollHeight`.
  const length = Math.max(builtIn(scroller, "scrollHeight"), ...(slider ? content.map(heightOf) : []));
  return { content, top, bottom: top + height, scroll: [scrolled, length - height - scrolled] };
}

/** The scroll of the page that passes a fixed plate: the window's, or else that of what is in its middle. */
function scrollPast(host: Element): Way {
  const page = host.ownerDocument;
  const root = builtIn(page, "documentElement");
  const chain = [host, ...ancestorsOf(host)];
  const inMiddle = builtIn(page, "elementsFromPoint")(root.clientWidth / 2, root.clientHeight / 2);
  const passing = windowScrolls(page) ? undefined : inMiddle.find((element) => !chain.includes(element));
  return portOf(passing ?? host).scroll;
}

function wayOf(host: Element): Way {
  const port = portOf(host);
  let subject = host;
  for (const [at, box] of port.content.entries()) {
    const isPinned = getComputedStyle(box).position === "sticky" || builtIn(box, "matches")(PINNED);
    if (!isPinned && isFixed(box)) return scrollPast(host);
    if (!isPinned) continue;
    const track = port.content.slice(at + 1).find((outer) => heightOf(outer) > 0);
    if (!track) return port.scroll;
    const own = boxOf(box);
    const whole = boxOf(track);
    if (whole.height > own.height + 1) return [own.top - whole.top, whole.bottom - own.bottom];
    subject = track;
  }
  // What the page cannot scroll through is left out, so that a plate at its top starts at 0.
  const { top, bottom } = boxOf(subject);
  return [Math.min(port.bottom - top, port.scroll[0]), Math.min(bottom - port.top, port.scroll[1])];
}

/** From 0 to 1: through the viewport, through the box that it is pinned in, or for a fixed plate through the page. */
export function scrollProgress(host: Element): number {
  const [behind, ahead] = wayOf(host).map((pixels) => Math.max(0, pixels)) as Way;
  return behind / (behind + ahead) || 0;
}
