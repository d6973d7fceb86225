/** A kiosk's tour of the editions or the presets. */

import { type Refuse, refusal } from "../../engine/options/refusal.js";
import { wordsOf } from "../../engine/options/table.js";
import { readWithin, readWord } from "../../engine/options/values.js";

export const CYCLE_NAMES = ["cycle", "hold"];
const USUAL_SECONDS = 30;
const PRESETS = wordsOf("preset");

/** The one after the one on show, or the first. */
const NEXT: Record<string, (shown: string | null) => string> = {
  edition: (shown) => `${(Number(shown) >>> 0) + 1}`,
  preset: (shown) => `${PRESETS[(PRESETS.indexOf(readWord("preset", shown) ?? "") + 1) % PRESETS.length]}`,
};

/** Starts the tour that a link asks for, if any, and gives its timer. */
export function cycle(plate: HTMLElement, extras: Map<string, string>, refuse: Refuse): number | undefined {
  const [kind, hold = `${USUAL_SECONDS}`] = CYCLE_NAMES.map((name) => extras.get(name));
  if (kind === undefined) return;
  const bare = (text: string) => text.trim().toLowerCase().replace(/s$/, "");
  const [name, seconds] = [bare(kind), readWithin(bare(hold), "none", [1, 86_400])];
  const next = Object.hasOwn(NEXT, name) && NEXT[name];
  if (!next) return void refuse(refusal("cycle", kind, "must be editions or presets").message);
  if (!seconds) refuse(refusal("hold", hold, "must be from 1 to 86400 seconds").message);
  const moveOn = () => plate.setAttribute(name, next(plate.getAttribute(name)));
  if (name === "preset") plate.removeAttribute("edition");
  if (!plate.hasAttribute(name)) moveOn();
  return window.setInterval(() => plate.hasAttribute("paused") || moveOn(), 1000 * (seconds ?? USUAL_SECONDS));
}
