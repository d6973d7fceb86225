/** The observers and listeners that all plates on a page share. They exist only while a plate does. */

import { builtIn, type PageWindow, windowOf } from "../page.js";
import { onPixelRatioChange, onPreferenceChange } from "../view/preferences.js";
import { isBehind, watchCover } from "./cover.js";

export interface Observer {
  /** It came into or left view, or the tab was shown or hidden. */
  onView(inView?: boolean): void;
  /** Its frame changed size, in CSS or in device pixels. */
  onResize(): void;
  /** The page's theme or the user's preferences may have changed. */
  onPage(): void;
  onPrint(): void;
  onPrinted(): void;
  onFullscreen(): void;
  /** Whether it is behind a modal dialog or a fullscreen element. */
  onCover(isCovered: boolean): void;
}

type News = Exclude<keyof Observer, "onCover">;

interface Shared {
  observers: Map<Element, Observer>;
  stop: AbortController;
  views: IntersectionObserver;
  sizes: ResizeObserver;
  cover(): Element | undefined;
}

const pages = new WeakMap<Document, Shared>();

function start(page: Document, view: PageWindow): Shared {
  const observers = new Map<Element, Observer>();
  const stop = new AbortController();
  const tell = (news: News) => () => {
    for (const observer of observers.values()) observer[news]();
  };
  const listen = (target: EventTarget, type: string, news: News) =>
    EventTarget.prototype.addEventListener.call(target, type, tell(news), { signal: stop.signal });
  onPreferenceChange(view, tell("onPage"), stop.signal);
  onPixelRatioChange(view, tell("onResize"), stop.signal);
  const cover = watchCover(page, view, stop.signal, (cover) => {
    for (const [frame, observer] of observers) observer.onCover(isBehind(cover, frame));
  });
  listen(page, "visibilitychange", "onView");
  listen(page, "fullscreenchange", "onFullscreen");
  listen(builtIn(page, "fonts"), "loadingdone", "onPage");
  listen(view, "beforeprint", "onPrint");
  listen(view, "afterprint", "onPrinted");
  const root = new MutationObserver(tell("onPage"));
  root.observe(builtIn(page, "documentElement"), { attributes: true });
  const views = new view.IntersectionObserver((entries) => {
    for (const entry of entries) observers.get(entry.target)?.onView(entry.isIntersecting);
  });
  const sizes = new view.ResizeObserver((entries) => {
    for (const entry of entries) observers.get(entry.target)?.onResize();
  });
  stop.signal.onabort = () => root.disconnect();
  return { observers, stop, views, sizes, cover };
}

/** Tells `observer` about the frame and its page, until the signal aborts. */
export function observe(frame: Element, observer: Observer, signal: AbortSignal): void {
  const page = frame.ownerDocument;
  const shared = pages.get(page) ?? start(page, windowOf(frame));
  const { observers, stop, views, sizes } = shared;
  pages.set(page, shared);
  observers.set(frame, observer);
  views.observe(frame);
  sizes.observe(frame);
  observer.onCover(isBehind(shared.cover(), frame));
  signal.addEventListener("abort", () => {
    observers.delete(frame);
    views.unobserve(frame);
    sizes.unobserve(frame);
    if (observers.size > 0) return;
    stop.abort();
    pages.delete(page);
  });
}
