/**
 * What the form holds, by name: choices as they were typed, and such state as which `subject` is in use. What does not
 * suit the scene or the subject is set aside, and never lost.
 */

import { refusalOf } from "../../engine/options/refusal.js";
import { applies, can, NAMES, specOf, wordsOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, checked, KNOWN, only, sceneOf } from "../shared/choices.js";
import { MARGIN_FOR_BAND } from "../shared/headline.js";
import { MOTIFS } from "../shared/second-look.js";

const USUAL_FONT = "700 1em Georgia, serif";

function subjectOf(fields: Choices): string | undefined {
  const subject = fields.get("subject");
  return subject && applies(subject, sceneOf(fields)) ? subject : undefined;
}

/** Whether it grows as words or a logo. */
function hasMotif(fields: Choices): boolean {
  const subject = subjectOf(fields);
  return subject !== "photo" && fields.has(`${subject}`);
}

/** Whether it has words, a logo or foods to crawl to. */
export function hasGoal(fields: Choices): boolean {
  return hasMotif(fields) || fields.has("foods");
}

export function fieldsOf(choices: Choices): Choices {
  const fields = only(choices, (name) => !["paused", "step", "drawing", "touches"].includes(name));
  const subject = MOTIFS.find((name) => choices.has(name));
  if (subject) fields.set("subject", subject);
  if (readWord("trim", choices.get("trim")) === "true") fields.set("image-trim", "on");
  if (hasMotif(fields) && fields.has("headline") && !fields.has("place")) fields.set("place", "middle");
  return fields;
}

/** What follows from the rest, unless it has been chosen. A headline makes way for words or a logo, and they for it. */
function implied(fields: Choices): Choices {
  const filled = new Map([["font", USUAL_FONT], ...fields]);
  const fill = (name: string, value: string) => filled.set(name, filled.get(name) ?? value);
  if (fields.has("headline")) fill("avoid", "");
  if (fields.has("headline") && hasMotif(fields) && fill("place", "top").get("place") !== "middle")
    fill("margin", MARGIN_FOR_BAND);
  if (fields.has("pan")) fill("crop", "true");
  if (fields.get("frame") === "photo") {
    const frame = subjectOf(fields) === "photo" && fields.has("photo") && fields.get("photo-frame");
    if (frame) filled.set("frame", frame);
    else filled.delete("frame");
  }
  return filled;
}

/** Whether its `focus` has a lens to aim, and a front if it names one. */
function isAimed(fields: Choices): boolean {
  if (/front/i.test(`${fields.get("focus")}`) && !can(sceneOf(fields), "hasFront")) return false;
  return (fields.get("zoom") ?? "1") !== "1" || fields.has("toward");
}

/** The choices in force. They have not been checked. */
export function choicesOf(fields: Choices): Choices {
  const [scene, subject] = [sceneOf(fields), subjectOf(fields)];
  const hasWords = (subject === "text" && fields.has("text")) || fields.has("headline");
  const hasOwnGround = applies("foods", scene) && (hasMotif(fields) || fields.has("foods") || fields.has("walls"));
  return only(implied(fields), (name) => {
    if (MOTIFS.includes(name)) return name === subject;
    const word = NAMES.includes(name) ? readWord(name, fields.get(name)) : undefined;
    if (word && specOf(name).kind === "choice" && !wordsOf(name, scene).includes(word)) return false;
    if (["maze", "rooms"].includes(name) && hasOwnGround) return false;
    if (name === "arrive" && !hasGoal(fields) && !fields.has("toward")) return false;
    if (name === "focus" && !isAimed(fields)) return false;
    if (name === "font") return hasWords;
    if (name === "brush-size" && !fields.has("brush")) return false;
    if (name === "place") return fields.has("headline");
    if (name === "avoid" && fields.get(name) === "false") return false;
    if (name === "rooms" && fields.has("maze")) return false;
    if (["photo-colours", "crop", "pan"].includes(name) && subject !== "photo") return false;
    if (name === "photo-colours" && !fields.has("photo")) return false;
    const needsMotif = name === "margin" || (name === "shape" && readWord(name, fields.get(name)) === "logo");
    if (needsMotif && !hasMotif(fields)) return false;
    return KNOWN.includes(name) && applies(name, scene);
  });
}

/** In their clean form. Throws a refusal. */
export function checkedChoicesOf(fields: Choices): Choices {
  return new Map([...choicesOf(fields)].map(([name, text]) => [name, checked(name, text, sceneOf(fields))]));
}

/** Without what is refused. */
export function soundPartOf(fields: Choices): Choices {
  return only(fields, (name) => {
    const text = choicesOf(fields).get(name);
    return text === undefined || !refusalOf(() => checked(name, text, sceneOf(fields)));
  });
}

/** Whether a drag on the preview is its brush's. */
export function isDrawnOn(fields: Choices): boolean {
  return (readWord("brush", choicesOf(fields).get("brush")) ?? "none") !== "none";
}

/** The option to which a click on the preview adds a point, if any. */
export function clickOf(fields: Choices): string | undefined {
  const scene = sceneOf(fields);
  if (isDrawnOn(fields) || !applies("foods", scene)) return;
  const hasFood = fields.has("foods") || fields.has("lone-food");
  return applies("origin", scene) ? (fields.get("click") ?? (hasFood ? "foods" : "origin")) : "foods";
}

export function differences(before: Choices, after: Choices): string[] {
  return [...before.keys(), ...after.keys()].filter((name) => before.get(name) !== after.get(name));
}

/** Whether the colony has to be grown again to show a change of this choice. */
export function bearsOnGrowth(name: string, choices: Choices): boolean {
  // A photograph grows by its lights or by its shadows, as its paper says.
  if (choices.has("photo") && ["theme", "palette", "paper"].includes(name)) return true;
  return (
    !["speed", "fps", "label", "controls", "thread", "brush", "brush-size", "step"].includes(name) &&
    !(NAMES.includes(name) && specOf(name).effect === "repaint")
  );
}
