/** The user's settings that a plate follows. */

const QUERIES = {
  dark: "(prefers-color-scheme: dark)",
  reducedMotion: "(prefers-reduced-motion: reduce)",
  forcedColours: "(forced-colors: active)",
};

type Preference = keyof typeof QUERIES;

const lists = new WeakMap<Window, Partial<Record<Preference, MediaQueryList>>>();

function listFor(view: Window, preference: Preference): MediaQueryList {
  const known = lists.get(view) ?? {};
  lists.set(view, known);
  known[preference] ??= view.matchMedia(QUERIES[preference]);
  return known[preference];
}

export function prefers(view: Window, preference: Preference): boolean {
  return listFor(view, preference).matches;
}

export function onPreferenceChange(view: Window, listener: () => void, signal: AbortSignal): void {
  for (const preference of Object.keys(QUERIES) as Preference[]) {
    listFor(view, preference).addEventListener("change", listener, { signal });
  }
}

/** The ratio changes with the page's zoom, and from one screen to another. */
export function onPixelRatioChange(view: Window, listener: () => void, signal: AbortSignal): void {
  const onChange = () => {
    onPixelRatioChange(view, listener, signal);
    listener();
  };
  view
    .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
    .addEventListener("change", onChange, { signal, once: true });
}
