/** Hears of whatever may have moved a plate in the window, without polling. */

import { ancestorsOf, builtIn } from "../page.js";
import { isFixed } from "./scroll-progress.js";

export function watchScroll(host: Element, check: () => void, signal: AbortSignal): void {
  // A script that scrolls by a transform fires no event, but does write a style.
  const slides = new MutationObserver((changes) => {
    const chain: Node[] = [host, ...ancestorsOf(host)];
    if (changes.some(({ target }) => chain.includes(target)) || (chain as Element[]).some(isFixed)) check();
  });
  signal.addEventListener("abort", () => slides.disconnect());
  // Nothing that happens inside a shadow tree is heard outside it.
  for (const root of new Set([host, ...ancestorsOf(host)].map((box) => builtIn(box, "getRootNode")()))) {
    slides.observe(root, { subtree: true, attributeFilter: ["style"] });
    for (const type of ["scroll", "transitionend"])
      builtIn(root, "addEventListener")(type, check, { signal, capture: true });
  }
}
