/** What to use when options that are each allowed cannot be used together. */

import { type Refuse, refusalOf } from "./refusal.js";
import type { Settings } from "./settings.js";
import { NAMES } from "./table.js";

/** The options that decide a plate's size. */
const SIZING = ["grid", "cell", "density", "frame", "rooms", "maze"];

/**
 * Gives `wanted` if `check` accepts it. Otherwise options go back to those of the running plate, or with none to their
 * defaults: first the one that was refused, then all that decide the size, and for a running plate then everything.
 */
export function nearestAccepted(
  wanted: Settings,
  running: Settings | undefined,
  check: (settings: Settings) => void,
  refuse: Refuse,
): Settings {
  const refused = refusalOf(() => check(wanted));
  if (!refused) return wanted;
  refuse(refused.message);
  // The frame has no default.
  const lastGood = running ?? wanted.only(["frame"]);
  let settings = wanted;
  for (const names of [NAMES.filter((name) => name === refused.option), SIZING]) {
    settings = settings.reverting(names, lastGood);
    if (!refusalOf(() => check(settings))) return settings;
  }
  return running ?? settings;
}
