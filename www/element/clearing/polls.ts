/** What moves content with no event, and so has to be asked after. None of it reads the layout. */

import { builtIn, windowOf } from "../page.js";
import { GAP } from "./changes.js";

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
  let timer = 0;
  let progress = "";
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
