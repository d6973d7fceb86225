/** What a page remembers. A browser may refuse it any storage, or more of it. */

type Area = "sessionStorage" | "localStorage";

export function store(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(area: Area, key: string): void {
  if (stored(area, key)) window[area].removeItem(key);
}

export function stored<Value>(area: Area, key: string): Value | undefined {
  try {
    return JSON.parse(`${window[area].getItem(key)}`) ?? undefined;
  } catch {
    return undefined;
  }
}
