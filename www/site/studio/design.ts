/** All that the visitor has chosen. What does not suit the scene or the subject is set aside, and never lost. */

import { refusalOf } from "../../engine/options/refusal.js";
import { applies, COLOURS, NAMES, specOf, wordsOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, checked, KNOWN, only, sceneOf } from "../shared/choices.js";
import { MARGIN_FOR_BAND } from "../shared/headline.js";

/** Choices, and beside them the state of the form, such as which `subject` is in use. */
export type Design = Map<string, string>;
/** An empty value takes a choice away. */
export type Changes = Record<string, string>;

/** What the parts of the page may ask of the studio. */
export interface Studio {
  design(): Design;
  /** Changes with the same `run`, one after another, are one step of history. They are made to `base`, or else to the design. */
  edit(changes: Changes, how?: { run?: string; base?: Design }): void;
  /** `changes` are to the state of the form, which no link holds. */
  open(link: string, remark?: string, changes?: Changes): void;
}

export const SUBJECTS = ["text", "image", "photo"];
export const USUAL_FONT = "700 1em Georgia, serif";
/** Each picks the grid, so one that a link has fixed gives way to it. */
const SHAPING = ["scene", "preset", "edition", "frame", "cell", "subject", "maze", "rooms"];

function subjectOf(design: Design): string | undefined {
  const subject = design.get("subject");
  return subject && applies(subject, sceneOf(design)) ? subject : undefined;
}

/** Whether it grows as words or a logo. */
function hasMotif(design: Design): boolean {
  const subject = subjectOf(design);
  return subject !== "photo" && design.has(`${subject}`);
}

/** A `step` that is not `paused` is where the preview will `resume`. No tag has it. */
export function designOf(choices: Choices): Design {
  const design = only(choices, (name) => name !== "paused");
  const [subject, paused] = [SUBJECTS.find((name) => choices.has(name)), readWord("paused", choices.get("paused"))];
  if (subject) design.set("subject", subject);
  if (paused === "true" && !choices.has("step")) design.set("step", "0");
  if (paused === "false" && design.delete("step")) design.set("resume", `${choices.get("step")}`);
  if (readWord("trim", choices.get("trim")) === "true") design.set("image-trim", "on");
  if (hasMotif(design) && design.has("headline") && !design.has("place")) design.set("place", "middle");
  return design;
}

/** What follows from the rest, unless it has been chosen. A headline makes way for words or a logo, and they for it. */
function implied(design: Design): Design {
  const filled = new Map([["font", USUAL_FONT], ...design]);
  const fill = (name: string, value: string) => filled.set(name, filled.get(name) ?? value);
  if (design.has("headline")) fill("avoid", "");
  if (design.has("headline") && hasMotif(design) && fill("place", "top").get("place") !== "middle")
    fill("margin", MARGIN_FOR_BAND);
  if (design.has("pan")) fill("crop", "true");
  if (design.get("frame") === "photo") {
    const frame = subjectOf(design) === "photo" && design.has("photo") && design.get("photo-frame");
    if (frame) filled.set("frame", frame);
    else filled.delete("frame");
  }
  return filled;
}

/** The choices in force. They have not been checked. */
export function choicesOf(design: Design): Choices {
  const [scene, subject] = [sceneOf(design), subjectOf(design)];
  const hasWords = (subject === "text" && design.has("text")) || design.has("headline");
  return only(implied(design), (name) => {
    if (SUBJECTS.includes(name)) return name === subject;
    if (name === "finish") return wordsOf(name, scene).includes(readWord(name, design.get(name)) ?? "");
    if (name === "font") return hasWords;
    if (name === "drawing") return applies("brush", scene);
    if (name === "brush-size" && !design.has("brush")) return false;
    if (name === "place") return design.has("headline");
    if (name === "avoid" && design.get(name) === "false") return false;
    if (name === "rooms" && design.has("maze")) return false;
    if (["photo-colours", "crop", "pan"].includes(name) && subject !== "photo") return false;
    const needsMotif = name === "margin" || (name === "shape" && readWord(name, design.get(name)) === "logo");
    if (needsMotif && !hasMotif(design)) return false;
    return KNOWN.includes(name) && applies(name, scene);
  });
}

/** Whether a drag on the preview is its brush's. */
export function isDrawnOn(design: Design): boolean {
  return (readWord("brush", choicesOf(design).get("brush")) ?? "none") !== "none";
}

/** The option to which a click on the preview adds a point, if any. */
export function clickOf(design: Design): string | undefined {
  const scene = sceneOf(design);
  if (isDrawnOn(design) || !applies("foods", scene)) return;
  return applies("origin", scene) ? (design.get("click") ?? (design.has("foods") ? "foods" : "origin")) : "foods";
}

/** Without what is refused. */
export function soundPartOf(design: Design): Design {
  return only(design, (name) => {
    const text = choicesOf(design).get(name);
    return text === undefined || !refusalOf(() => checked(name, text, sceneOf(design)));
  });
}

export function differences(before: Choices, after: Choices): string[] {
  return [...before.keys(), ...after.keys()].filter((name) => before.get(name) !== after.get(name));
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
    !["speed", "fps", "label", "controls", "thread", "brush", "brush-size", "drawing"].includes(name) &&
    !(NAMES.includes(name) && specOf(name).effect === "repaint")
  );
}

export function edited(design: Design, changes: Changes): Design {
  const [next, names] = [new Map(design), Object.keys(changes)];
  if ("preset" in changes) next.delete("edition");
  if (changes.edition) next.delete("preset");
  if (names.some((name) => SHAPING.includes(name))) next.delete("grid");
  if (("headline" in changes || "place" in changes) && next.get("avoid") !== "false") next.delete("avoid");
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") next.delete(name);
    else next.set(name, value);
  }
  const [before, after] = [choicesOf(design), choicesOf(next)];
  if (differences(before, after).some((name) => bearsOnGrowth(name, before))) {
    // Another colony has no such moment, so it waits on its opening frame.
    if (next.has("step") && !("step" in changes)) next.set("step", "0");
    if (!("resume" in changes)) next.delete("resume");
  }
  return next;
}

/** The plasmodium, a preset or with no name the plain web, in place of any other of them. */
export function pickOf(name: string): Changes {
  return name === "plasmodium" ? { scene: name, preset: "" } : { scene: "", preset: name };
}

/** A fresh edition, with all that would override it taken away. A plasmodium, the subject, the headline and the frame stay. */
export function shuffled(design: Design): Changes {
  const looks = ["palette", "finish", "start", "blend", "blend-preset", "shape", "origin", ...COLOURS];
  const isTuning = (name: string) => specOf(name).kind === "number" && specOf(name).effect !== "element";
  const overrides = NAMES.filter((name) => looks.includes(name) || (isTuning(name) && name !== "margin"));
  if (!applies("edition", sceneOf(design))) overrides.push("scene");
  return {
    ...Object.fromEntries(overrides.map((name) => [name, ""])),
    edition: `${1 + Math.floor(Math.random() * 999_999)}`,
  };
}
