/** The observers and listeners that all plates on a page share. They exist only while a plate does. */

export interface Watcher {
  /** It came into or left view, or the tab was shown or hidden. */
  onView(inView?: boolean): void;
  /** Its frame changed size. */
  onResize(): void;
  /** The page's theme or the user's preferences may have changed. */
  onPage(): void;
  onPrint(): void;
  onFullscreen(): void;
}

const watchers = new Map<Element, Watcher>();
let shared: ReturnType<typeof start> | undefined;

function start() {
  const stop = new AbortController();
  const tell = (news: keyof Watcher) => () => {
    for (const watcher of watchers.values()) watcher[news]();
  };
  const listen = (target: EventTarget, type: string, news: keyof Watcher) =>
    target.addEventListener(type, tell(news), { signal: stop.signal });
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const forced = matchMedia("(forced-colors: active)");
  for (const query of [dark, calm, forced]) listen(query, "change", "onPage");
  listen(document, "visibilitychange", "onView");
  listen(document, "fullscreenchange", "onFullscreen");
  listen(document.fonts, "loadingdone", "onPage");
  listen(window, "beforeprint", "onPrint");
  const root = new MutationObserver(tell("onPage"));
  root.observe(document.documentElement, { attributes: true });
  const views = new IntersectionObserver((entries) => {
    for (const entry of entries) watchers.get(entry.target)?.onView(entry.isIntersecting);
  });
  const sizes = new ResizeObserver((entries) => {
    for (const entry of entries) watchers.get(entry.target)?.onResize();
  });
  stop.signal.onabort = () => root.disconnect();
  return { stop, views, sizes, dark, calm, forced };
}

export function prefers(preference: "dark" | "calm" | "forced"): boolean {
  return shared?.[preference].matches ?? false;
}

export function watch(frame: Element, watcher: Watcher): void {
  shared ??= start();
  watchers.set(frame, watcher);
  shared.views.observe(frame);
  shared.sizes.observe(frame);
}

export function unwatch(frame: Element): void {
  watchers.delete(frame);
  shared?.views.unobserve(frame);
  shared?.sizes.unobserve(frame);
  if (watchers.size > 0) return;
  shared?.stop.abort();
  shared = undefined;
}
