/** Keeps the design through a reload or a visit elsewhere, and as much of it as fits in the address bar. */

import { isAddress } from "../shared/choices.js";
import { writeLink } from "../shared/link.js";
import { store, stored } from "../shared/storage.js";
import { checkedChoicesOf, type Design } from "./design.js";

/** Some mail and chat programs cut a link that is longer than the first. The second holds any flat logo. */
export const [SHORT_LINK, LONGEST_LINK] = [4000, 32_000];
/** The ms between changes of the address. Safari allows a hundred in 30 seconds. */
const GAP = 400;
const LATEST = "slime-plate design";
/** Each visit in the tab's history keeps a design of its own, so that Back finds it. */
const VISIT: string = history.state?.visit ?? `${LATEST} ${Date.now()}`;

let timer: number | undefined;
history.replaceState({ visit: VISIT }, "");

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
