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
