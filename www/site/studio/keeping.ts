/** Keeps the design through a reload, and as much of it as fits in the address bar. */

import { writeLink } from "../shared/link.js";
import { choicesOf, type Design } from "./design.js";

/** Mail and chat programs cut longer links. */
export const LONGEST_LINK = 4000;
/** The ms between changes of the address. Safari allows a hundred in 30 seconds. */
const GAP = 400;
const KEY = "slime-plate design";

let timer: number | undefined;

/** A browser may refuse a page any storage, or more of it. */
export function store(area: "sessionStorage" | "localStorage", key: string, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function stored<Value>(area: "sessionStorage" | "localStorage", key: string): Value | undefined {
  try {
    return JSON.parse(`${window[area].getItem(key)}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(design: Design): void {
  const save = () => store("sessionStorage", KEY, { hash: location.hash, design: [...design] });
  save();
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    const link = writeLink(choicesOf(design));
    history.replaceState(null, "", location.pathname + (link.length <= LONGEST_LINK ? `#${link}` : ""));
    save();
  }, GAP);
}

/** What this tab was working on at this address. */
export function kept(): Design | undefined {
  const found = stored<{ hash: string; design: [string, string][] }>("sessionStorage", KEY);
  return found?.hash === location.hash && !location.search ? new Map(found.design) : undefined;
}
