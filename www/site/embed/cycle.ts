/** The looks that a kiosk goes through. */

import { type Refuse, refusal } from "../../engine/options/refusal.js";
import { applies, wordsOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, only, sceneOf } from "../shared/choices.js";
import type { Playlist } from "./playlist.js";

const PRESETS = wordsOf("preset");
const LONGEST_RANGE = 10_000;

/** Gives the look for each turn, from 0. */
export type Cycle = (turn: number) => Choices;

type Pick = [name: "edition" | "preset", value: string];

function round<Item>(items: Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}

/** Numbers, ranges such as `1..20`, and names. A name that is no preset's is an edition's. */
function listed(text: string): Pick[] {
  const items = text.split(/^[\d\s]+$/.test(text) ? /\s/ : /[,;]/).map((item) => item.trim());
  return items.filter(Boolean).flatMap((item): Pick[] => {
    const [from = 1, to = 0] = /^(\d{1,9})(?:\.\.|-)(\d{1,9})$/.exec(item)?.slice(1).map(Number) ?? [];
    if (from < to && to - from < LONGEST_RANGE)
      return Array.from({ length: to - from + 1 }, (_, at) => ["edition", `${from + at}`]);
    return [[readWord("preset", item) ? "preset" : "edition", item]];
  });
}

/** What `cycle` names, and every kind of pick that it makes. Without a list it starts from the one in the link. */
function picksOf(typed: string, common: Choices): [(turn: number) => Pick, Pick[0][]] | undefined {
  const kind = typed.trim().toLowerCase().replace(/s$/, "");
  if (kind === "edition") {
    const first = common.get("edition") ?? "1";
    return [(turn) => [kind, turn ? `${(Number(first) >>> 0) + turn}` : first], [kind]];
  }
  if (kind === "preset") {
    const first = PRESETS.indexOf(readWord(kind, common.get(kind)) ?? "");
    return [(turn) => [kind, round(PRESETS, Math.max(first, 0) + turn)], [kind]];
  }
  const picks = listed(typed);
  return picks.length > 1 ? [(turn) => round(picks, turn), picks.map(([name]) => name)] : undefined;
}

/** The cycle that a link asks for, if there is one and it can be shown. */
export function cycleOf({ looks, hasMarks, extras }: Playlist, refuse: Refuse): Cycle | undefined {
  const typed = extras.get("cycle");
  const refused = (reason: string) => void refuse(refusal("cycle", `${typed}`, reason).message);
  if (hasMarks) {
    if (typed !== undefined) refused("cannot be used together with look");
    return (turn) => round(looks, turn);
  }
  if (typed === undefined) return;
  const common = round(looks, 0);
  const [pickFor, names] = picksOf(typed, common) ?? [];
  if (!pickFor) return refused("must be editions or presets, or a list of them such as 4,12,19");
  const scene = sceneOf(common);
  const lacking = names?.find((name) => !applies(name, scene));
  if (lacking) return refused(`the ${scene} scene has no ${lacking}s`);
  // An edition would take the place of any preset.
  return (turn) => only(common, (name) => name !== "edition").set(...pickFor(turn));
}
