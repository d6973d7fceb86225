/** A picture's options, as a URL carries them. */

import { refusal } from "../../engine/options/refusal.js";
import { type Choices, checked, KNOWN, sceneOf } from "./choices.js";

/**
 * From version 2, `sum` comes first and covers the rest, so that a link that has been cut short is noticed. Version 3
 * adds `touches`, and is written only where there are some.
 */
const VERSIONS = ["1", "2", "3"];
/** What mailers, shops and social sites add to any link that passes through them. */
const TRACKING =
  /^(utm_.*|(mc|mtm|pk|hsa|vero|oly)_.*|_.*|.*clid|igsh(id)?|[gw]braid|gad_.*|srsltid|mkt_tok|li_fat_id|s_kwcid|ref(_src|_url)?|si|source|trk)$/i;

export interface Link {
  choices: Choices;
  /** Parameters that are the page's own. */
  extras: Map<string, string>;
  /** A message for each part that was left out. */
  dropped: string[];
  isDamaged: boolean;
}

function letters(name: string): string {
  return name.replace(/[-_\s]/g, "").toLowerCase();
}

/** FNV-1a. */
export function checksum(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 8).toString(36);
}

/** By name, so that no later order of the table can change a sum. */
function queryOf(choices: Choices): string {
  return new URLSearchParams([...choices].sort(([a], [b]) => (a < b ? -1 : 1))).toString();
}

/** Takes what it can from a URL's query and fragment. */
export function readLink({ search, hash }: { search: string; hash: string }, extraNames: string[] = []): Link {
  // In `?ink=#f00&seed=2` the fragment is the rest of the query.
  const query = /(paper|ink(-?\d)?|accent)=$/i.test(search) ? search + hash : `${search}&${hash.slice(1)}`;
  const [given, extras, dropped] = [new Map<string, string>(), new Map<string, string>(), [] as string[]];
  // Some trackers add their own query to the end, even of a fragment.
  for (const [typed, value] of new URLSearchParams(
    query.replaceAll("&amp;", "&").replace(/\?(?=utm_|\w+clid=)/g, "&"),
  )) {
    const [name, extra] = [KNOWN, ["v", "sum", ...extraNames]].map((names) =>
      names.find((known) => letters(known) === letters(typed)),
    );
    if (TRACKING.test(typed)) continue;
    if (name) given.set(name, value);
    else if (extra) extras.set(extra, value);
    else dropped.push(refusal(typed, value, "no such option").message);
  }
  const version = extras.get("v") ?? "1";
  if (!VERSIONS.includes(version))
    dropped.push(refusal("v", version, `this page reads links up to version ${VERSIONS.at(-1)}`).message);
  const choices: Choices = new Map();
  for (const name of KNOWN.filter((known) => given.has(known))) {
    try {
      choices.set(name, checked(name, given.get(name) ?? "", sceneOf(choices)));
    } catch (error) {
      dropped.push((error as Error).message);
    }
  }
  const isDamaged = VERSIONS.indexOf(version) > 0 && extras.get("sum") !== checksum(queryOf(given));
  return { choices, extras, dropped, isDamaged };
}

/** What a page should say about a link, a line at a time. */
export function complaints({ dropped, isDamaged }: Link): string[] {
  return isDamaged
    ? ["This link was cut short or changed, so this may not be the picture that was sent.", ...dropped]
    : dropped;
}

export function writeLink(choices: Choices): string {
  const query = queryOf(choices);
  return [`v=${choices.has("touches") ? 3 : 2}`, `sum=${checksum(query)}`, query].filter(Boolean).join("&");
}
