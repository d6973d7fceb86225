/** The user's settings that a plate follows. */

const QUERIES = {
  dark: "(prefers-color-scheme: dark)",
  reducedMotion: "(prefers-reduced-motion: reduce)",
  forcedColours: "(forced-colors: active)",
};

type Preference = keyof typeof QUERIES;

const lists: Partial<Record<Preference, MediaQueryList>> = {};

function listFor(preference: Preference): MediaQueryList {
  lists[preference] ??= matchMedia(QUERIES[preference]);
  return lists[preference];
}

export function prefers(preference: Preference): boolean {
  return listFor(preference).matches;
}

export function onPreferenceChange(listener: () => void, signal: AbortSignal): void {
  for (const preference of Object.keys(QUERIES) as Preference[]) {
    listFor(preference).addEventListener("change", listener, { signal });
  }
}
