/** All that the visitor has chosen. What does not suit the scene or the subject is set aside, and never lost. */

import { applies, COLOURS, NAMES, specOf, wordsOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, checked, KNOWN, only, sceneOf } from "../shared/choices.js";

/** Choices, and beside them the state of the form, such as which `subject` is in use. */
export type Design = Map<string, string>;
/** An empty value takes a choice away. */
export type Changes = Record<string, string>;

export const SUBJECTS = ["text", "image", "photo"];
export const USUAL_FONT = "700 1em Georgia, serif";
/** Each picks the grid, so one that a link has fixed gives way to it. */
const SHAPING = ["scene", "preset", "edition", "frame", "cell", "subject", "maze", "rooms"];

export function designOf(choices: Choices): Design {
  const design = only(choices, (name) => name !== "paused");
  const subject = SUBJECTS.find((name) => choices.has(name));
  if (subject) design.set("subject", subject);
  if (readWord("paused", choices.get("paused")) === "true" && !choices.has("step")) design.set("step", "0");
  return design;
}

/** The choices in force. They have not been checked. */
export function choicesOf(design: Design): Choices {
  const scene = sceneOf(design);
  const subject = applies("text", scene) ? design.get("subject") : undefined;
  const hasWords = (subject === "text" && design.has("text")) || design.has("headline");
  const usual = [["font", USUAL_FONT], ...(design.has("headline") ? [["avoid", ""]] : [])] as [string, string][];
  return only(new Map([...usual, ...design]), (name) => {
    if (SUBJECTS.includes(name)) return name === subject;
    if (name === "finish") return wordsOf(name, scene).includes(readWord(name, design.get(name)) ?? "");
    if (name === "font") return hasWords;
    if (name === "avoid" && design.get(name) === "false") return false;
    if (name === "rooms" && design.has("maze")) return false;
    if (["photo-colours", "crop"].includes(name) && subject !== "photo") return false;
    return KNOWN.includes(name) && applies(name, scene);
  });
}

/** In their clean form. Throws a refusal. */
export function checkedChoicesOf(design: Design): Choices {
  return new Map([...choicesOf(design)].map(([name, text]) => [name, checked(name, text, sceneOf(design))]));
}

/** Whether the colony has to be grown again to show a change of this choice. */
export function bearsOnGrowth(name: string, choices: Choices): boolean {
  // A photograph grows by its lights or by its shadows, as its paper says.
  if (choices.has("photo") && ["theme", "palette", "paper"].includes(name)) return true;
  return (
    !["speed", "fps", "label", "controls", "thread"].includes(name) &&
    !(NAMES.includes(name) && specOf(name).effect === "repaint")
  );
}

export function edited(design: Design, changes: Changes): Design {
  const [next, names] = [new Map(design), Object.keys(changes)];
  if ("preset" in changes) next.delete("edition");
  if (changes.edition) next.delete("preset");
  if (names.some((name) => SHAPING.includes(name))) next.delete("grid");
  if ("headline" in changes && next.get("avoid") !== "false") next.delete("avoid");
  // Another colony has no such moment, so it waits on its opening frame.
  if (next.has("step") && names.some((name) => bearsOnGrowth(name, choicesOf(design)))) next.set("step", "0");
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") next.delete(name);
    else next.set(name, value);
  }
  return next;
}

/** A fresh edition, with all that would override it taken away. The subject, the headline and the frame stay. */
export function shuffled(): Changes {
  const looks = ["scene", "palette", "finish", "start", "blend", "blend-preset", ...COLOURS];
  const overrides = NAMES.filter(
    (name) => looks.includes(name) || (specOf(name).kind === "number" && specOf(name).effect !== "element"),
  );
  return {
    ...Object.fromEntries(overrides.map((name) => [name, ""])),
    edition: `${1 + Math.floor(Math.random() * 999_999)}`,
  };
}
