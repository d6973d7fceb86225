/** What has taken a page over: a modal dialog, or a fullscreen element. */

import { ancestorsOf, builtIn, type PageWindow } from "../page.js";

function innermost(root: Document | ShadowRoot, name: "activeElement" | "fullscreenElement"): Element | null {
  const element = builtIn(root, name);
  const inner = element && builtIn(element, "shadowRoot");
  return (inner && innermost(inner, name)) ?? element;
}

function isCover(element: Element): boolean {
  return builtIn(element, "matches")(":modal,:fullscreen");
}

function coverOf(page: Document): Element | undefined {
  // The focus is in the topmost dialog, and leads to one in a shadow root, which no selector would find.
  const focused = innermost(page, "activeElement");
  const around = focused ? [focused, ...ancestorsOf(focused)] : [];
  const candidates = [...around, innermost(page, "fullscreenElement"), ...builtIn(page, "querySelectorAll")("dialog")];
  return candidates.find((element) => element && isCover(element)) ?? undefined;
}

/** Reports each change of cover until the signal aborts, and gives a way to ask for the current one. */
export function watchCover(
  page: Document,
  view: PageWindow,
  signal: AbortSignal,
  report: (cover: Element | undefined) => void,
): () => Element | undefined {
  let cover: Element | undefined;
  // However a dialog goes, even by being removed, it loses its size.
  const sizes = new view.ResizeObserver(check);
  const opens = new MutationObserver(check);
  function check(): void {
    const found = coverOf(page) ?? (cover && isCover(cover) ? cover : undefined);
    if (found === cover) return;
    cover = found;
    sizes.disconnect();
    if (cover) sizes.observe(cover);
    report(cover);
  }
  opens.observe(page, { subtree: true, attributeFilter: ["open"] });
  for (const type of ["focusin", "fullscreenchange"]) view.addEventListener(type, check, { signal, capture: true });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    opens.disconnect();
  });
  check();
  return () => cover;
}

export function isBehind(cover: Element | undefined, element: Element): boolean {
  return cover !== undefined && !ancestorsOf(element).includes(cover);
}
