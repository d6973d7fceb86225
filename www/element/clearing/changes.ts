/** Notices whatever may have restyled or moved the content on a plate, without reading any layout. */

import { ancestorsOf, builtIn, windowOf } from "../page.js";

/** However busy the page, it is looked at only once in this many ms. */
export const GAP = 100;
/** `:hover`, `:focus` and `:checked` change styles with no mutation. */
const EVENTS = [
  "transitionend",
  "animationend",
  "scroll",
  "toggle",
  "change",
  "pointerover",
  "pointerout",
  "focusin",
  "focusout",
];

/** Calls `look` soon after each call of the result, but once in a gap at most, and not once the signal has aborted. */
export function throttled(host: Element, look: () => void, signal: AbortSignal): () => void {
  const view = windowOf(host);
  let timer: number | undefined;
  signal.addEventListener("abort", () => view.clearTimeout(timer));
  return () => {
    timer ??= view.setTimeout(() => {
      timer = undefined;
      look();
    }, GAP);
  };
}

/** `scope` holds the content: it is the host, or the host's root. */
export function watchContent(host: Element, scope: Node, onChange: () => void, signal: AbortSignal): void {
  const changes = new MutationObserver(onChange);
  // A class further up, or a new style sheet, counts too.
  for (const ancestor of ancestorsOf(host)) changes.observe(ancestor, { attributes: true });
  for (const part of [builtIn(host.ownerDocument, "head"), scope])
    if (part) changes.observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
  signal.addEventListener("abort", () => changes.disconnect());
  const options = { signal, capture: true, passive: true };
  for (const type of EVENTS) builtIn(scope, "addEventListener")(type, onChange, options);
  builtIn(host.getRootNode(), "addEventListener")("load", onChange, options);
  windowOf(host).addEventListener("resize", onChange, { signal });
}
