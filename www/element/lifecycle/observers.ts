/** The observers and listeners that all plates on a page share. They exist only while a plate does. */

import { onPreferenceChange } from "../view/preferences.js";

export interface Observer {
  /** It came into or left view, or the tab was shown or hidden. */
  onView(inView?: boolean): void;
  /** Its frame changed size. */
  onResize(): void;
  /** The page's theme or the user's preferences may have changed. */
  onPage(): void;
  onPrint(): void;
  onFullscreen(): void;
}

interface Shared {
  stop: AbortController;
  views: IntersectionObserver;
  sizes: ResizeObserver;
}

const observers = new Map<Element, Observer>();
let shared: Shared | undefined;

function start(): Shared {
  const stop = new AbortController();
  const tell = (news: keyof Observer) => () => {
    for (const observer of observers.values()) observer[news]();
  };
  const listen = (target: EventTarget, type: string, news: keyof Observer) =>
    target.addEventListener(type, tell(news), { signal: stop.signal });
  onPreferenceChange(tell("onPage"), stop.signal);
  listen(document, "visibilitychange", "onView");
  listen(document, "fullscreenchange", "onFullscreen");
  listen(document.fonts, "loadingdone", "onPage");
  listen(window, "beforeprint", "onPrint");
  const root = new MutationObserver(tell("onPage"));
  root.observe(document.documentElement, { attributes: true });
  const views = new IntersectionObserver((entries) => {
    for (const entry of entries) observers.get(entry.target)?.onView(entry.isIntersecting);
  });
  const sizes = new ResizeObserver((entries) => {
    for (const entry of entries) observers.get(entry.target)?.onResize();
  });
  stop.signal.onabort = () => root.disconnect();
  return { stop, views, sizes };
}

export function observe(frame: Element, observer: Observer): void {
  shared ??= start();
  observers.set(frame, observer);
  shared.views.observe(frame);
  shared.sizes.observe(frame);
}

export function unobserve(frame: Element): void {
  observers.delete(frame);
  shared?.views.unobserve(frame);
  shared?.sizes.unobserve(frame);
  if (observers.size > 0) return;
  shared?.stop.abort();
  shared = undefined;
}
