/** What moves content with no event, and so has to be asked after. None of it reads the layout. */

import { builtIn, windowOf } from "../page.js";
import { GAP } from "./changes.js";

const FONT_GAP = 500;

/** A font may arrive with no event, as all do in Safari, and resize no block. */
export function watchFonts(host: Element, onChange: () => void, signal: AbortSignal): void {
  const [view, fonts] = [windowOf(host), builtIn(host.ownerDocument, "fonts")];
  const countLoaded = () => [...fonts].filter(({ status }) => status === "loaded").length;
  let loaded = countLoaded();
  const timer = view.setInterval(() => {
    const before = loaded;
    loaded = countLoaded();
    if (loaded !== before) onChange();
  }, FONT_GAP);
  signal.addEventListener("abort", () => view.clearInterval(timer));
}

function isEndless({ effect, playState }: Animation): boolean {
  return playState === "running" && effect?.getTiming().iterations === Infinity;
}

/** While the plate is in view, reports that animations in `scope` have moved on, and whether only endless ones have. */
export function watchAnimations(
  host: Element,
  scope: Element | Document,
  onMove: (isRepeating: boolean) => void,
  signal: AbortSignal,
): void {
  const view = windowOf(host);
  let [timer, progress] = [0, ""];
  const poll = () => {
    const animations = (builtIn(scope, "getAnimations") as Element["getAnimations"])({ subtree: true });
    const before = progress;
    // One that is cancelled, or starts and ends between two polls, changes this too.
    progress = animations.map((animation) => (isEndless(animation) ? "endless" : animation.currentTime)).join();
    if (progress !== before || animations.some(isEndless)) onMove(progress === before);
  };
  const views = new view.IntersectionObserver((entries) => {
    view.clearInterval(timer);
    if (entries.at(-1)?.isIntersecting) timer = view.setInterval(poll, GAP);
  });
  views.observe(host);
  signal.addEventListener("abort", () => {
    views.disconnect();
    view.clearInterval(timer);
  });
}
