/** Keeps the design through a reload or a visit elsewhere, and as much of it as fits in the address bar. */

import { isAddress } from "../shared/choices.js";
import { writeLink } from "../shared/link.js";
import { checkedChoicesOf, type Design } from "./design.js";

/** Mail and chat programs cut longer links. */
export const LONGEST_LINK = 4000;
/** The ms between changes of the address. Safari allows a hundred in 30 seconds. */
const GAP = 400;
const LATEST = "slime-plate design";
/** Each visit in the tab's history keeps a design of its own, so that Back finds it. */
const VISIT: string = history.state?.visit ?? `${LATEST} ${Date.now()}`;

let timer: number | undefined;
history.replaceState({ visit: VISIT }, "");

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

/** An address is handed out too. So it has no photograph, and nothing refused, as that could be a whole table. */
function fragmentOf(design: Design): string {
  try {
    const choices = checkedChoicesOf(design);
    const link = writeLink(choices);
    return link.length <= LONGEST_LINK && isAddress(choices.get("photo") ?? "") ? `#${link}` : "";
  } catch {
    return "";
  }
}

export function keep(design: Design): void {
  for (const key of [VISIT, LATEST]) store("sessionStorage", key, [...design]);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    history.replaceState({ visit: VISIT }, "", location.pathname + fragmentOf(design));
  }, GAP);
}

/** What this visit was working on, or without a link to open, what the tab last was. */
export function kept(): Design | undefined {
  const under = (key: string) => stored<[string, string][]>("sessionStorage", key);
  const found = under(VISIT) ?? (location.hash || location.search ? undefined : under(LATEST));
  return found && new Map(found);
}
