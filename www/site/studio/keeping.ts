/**
 * Keeps the design through a reload or a visit elsewhere. Each entry in the tab's history holds its own, so that Back
 * finds it. The tab's storage is small, and holds only the latest.
 */

import { forget, store, stored } from "../shared/storage.js";
import type { Design } from "./design.js";

/** The ms between changes of the history's entry. Safari allows a hundred in 30 seconds. */
const GAP = 400;
const LATEST = "slime-plate latest design";
const VISIT: string = history.state?.visit ?? `${Date.now()} ${Math.random()}`;

interface Kept {
  visit: string;
  design: Omit<Design, "fields"> & { fields: [string, string][] };
}

let latest: Kept | undefined = history.state?.design ? history.state : undefined;
let timer: number | undefined;

function designIn(kept: Kept | undefined): Design | undefined {
  return kept?.design && { ...kept.design, fields: new Map(kept.design.fields) };
}

function writeEntry(url?: string): void {
  history.replaceState(latest ?? { visit: VISIT }, "", url);
}

export function keep(design: Design): void {
  latest = { visit: VISIT, design: { ...design, fields: [...design.fields] } };
  // An older design must not pass for this one.
  if (!store("sessionStorage", LATEST, latest)) forget("sessionStorage", LATEST);
  clearTimeout(timer);
}

/** Follows each `keep`, with what the address bar may show of the design. */
export function showAddress(link: () => Promise<string>): void {
  const kept = latest;
  clearTimeout(timer);
  timer = window.setTimeout(async () => {
    const fragment = await link();
    if (kept === latest) writeEntry(location.pathname + (fragment && `#${fragment}`));
  }, GAP);
}

/** The design of the history's entry that the page has just gone to, if it has been there before. */
export const revisited = () => designIn(history.state);

/** What this visit was working on, or without a link to open, what the tab last was. */
export function kept(): Design | undefined {
  const last = stored<Kept>("sessionStorage", LATEST);
  const isNewVisit = !latest && !location.hash && !location.search;
  return designIn(last && (last.visit === VISIT || isNewVisit) ? last : latest);
}

writeEntry();
// A click on a link may come before the timer.
addEventListener("click", (event) => (event.target as Element).closest?.("a:not([download])") && writeEntry());
addEventListener("pagehide", () => writeEntry());
