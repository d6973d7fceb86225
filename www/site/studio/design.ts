/** A design: a recipe in the making, and a headline. It never changes, and each edit gives another. */

import { applies, COLOURS, can, DEFAULT_SCENE, NAMES, specOf, wordsOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, sceneOf } from "../shared/choices.js";
import { rules } from "../shared/rules.js";
import { bearsOnGrowth, checkedChoicesOf, choicesOf, differences, fieldsOf } from "./fields.js";

export interface Design {
  /** The options that its recipe opens with and its headline, as the form has them. */
  readonly fields: Choices;
  /** The strokes, plants and pointer of that recipe, each at its step. */
  readonly touches?: string;
  /** The step that it is held on, or plays on from. At 0 it is the colony's opening frame. */
  readonly step: number;
  readonly isPaused: boolean;
  /** The recipe of a picture that has been opened without its photograph. */
  readonly awaited?: string;
}

/** By the fields' names. An empty value takes a choice away. */
export type Changes = Record<string, string>;

/** What the parts of the page may ask of the studio. */
export interface Studio {
  design(): Design;
  /** Changes with the same `run`, one after another, are one step of history. */
  edit(changes: Changes, run?: string): void;
  /** Takes a step of history to this design. */
  adopt(design: Design): void;
  /** Likewise, and shows it afresh. */
  open(design: Design, remark: string): void;
}

/** The one scene that is offered beside the presets, and its preset on which the studio opens. */
export const [FEATURED, OPENING] = ["plasmodium", "forager"];
/** What there is to pick from, besides the plain web. */
export const LOOKS = [...wordsOf("preset", FEATURED), FEATURED, ...wordsOf("preset").toReversed()];
/** The element opens at no later step. */
export const LAST_STEP = 100_000;
/** Each picks the grid, so one that a link has fixed gives way to it. */
const SHAPING = ["scene", "preset", "edition", "frame", "cell", "subject", "maze", "rooms"];

/** At this step, after these touches. Only the strokes can go back to the opening frame, and lie there from the start. */
export function at(design: Design, step: number, touches = design.touches): Design {
  const isReached = step > 0 && step <= LAST_STEP;
  return { ...design, step: Math.min(step, LAST_STEP), touches: isReached ? touches : rules.drawingOf(touches) };
}

/** From the choices of a link or a saved picture, and the touches that came with them. */
export function designOf(choices: Choices, touches?: string): Design {
  const [paused, drawing] = [readWord("paused", choices.get("paused")), choices.get("drawing")];
  const isPaused = paused === "true" || (choices.has("step") && paused !== "false");
  const design = { fields: fieldsOf(choices), step: 0, isPaused };
  return at(design, Number(choices.get("step") ?? 0), touches ?? (drawing && rules.touchesOfDrawing(drawing)));
}

/** The choices in force, in their clean form, with the `step` of one that is paused. Throws a refusal. */
export function chosenIn({ fields, step, isPaused }: Design): Choices {
  const choices = checkedChoicesOf(fields);
  return isPaused ? choices.set("step", `${step}`) : choices;
}

/** They are set aside in a scene that takes none. */
export function touchesIn({ fields, touches }: Design): string | undefined {
  return can(sceneOf(fields), "feeds") ? touches : undefined;
}

/** Whether one colony would grow from both, if nothing touched it. */
export function growAlike(one: Design, other: Design): boolean {
  const before = choicesOf(one.fields);
  return !differences(before, choicesOf(other.fields)).some((name) => bearsOnGrowth(name, before));
}

export function edited(design: Design, changes: Changes): Design {
  const [fields, names] = [new Map(design.fields), Object.keys(changes)];
  if ("preset" in changes) fields.delete("edition");
  if (changes.edition) fields.delete("preset");
  if (names.some((name) => SHAPING.includes(name))) fields.delete("grid");
  if (("headline" in changes || "place" in changes) && fields.get("avoid") !== "false") fields.delete("avoid");
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") fields.delete(name);
    else fields.set(name, value);
  }
  const next = { ...design, fields };
  // Another colony has no such moment, and is not the picture that was waiting for its photograph.
  if (!growAlike(design, next)) return at({ ...next, awaited: undefined }, 0);
  return "subject" in changes ? { ...next, awaited: undefined } : next;
}

/** The plasmodium, a preset or with no name the plain web, in place of any other of them. */
export function pickOf(name: string): Changes {
  if (name === FEATURED) return { scene: name, preset: "" };
  return { scene: wordsOf("preset", FEATURED).includes(name) ? FEATURED : "", preset: name };
}

/** The pick that gives these choices. An edition and the other scenes have none. */
export function pickIn(choices: Choices): string | undefined {
  const [scene, preset] = [sceneOf(choices), choices.has("edition") ? undefined : choices.get("preset")];
  if (scene === FEATURED) return preset ?? scene;
  return scene === DEFAULT_SCENE && !choices.has("edition") ? (preset ?? "") : undefined;
}

const below = (count: number) => Math.floor(Math.random() * count);

/**
 * A fresh edition, with all that would override it taken away. A plasmodium, the subject, the headline and the frame stay.
 * So does a forager, which has no editions, and takes another seed and palette.
 */
export function shuffled({ fields }: Design): Changes {
  const looks = ["palette", "finish", "start", "blend", "blend-preset", "shape", "origin", "focus", ...COLOURS];
  const isTuning = (name: string) => specOf(name).kind === "number" && specOf(name).effect !== "element";
  const overrides = NAMES.filter(
    (name) => looks.includes(name) || (isTuning(name) && !["margin", "arrive"].includes(name)),
  );
  if (!applies("edition", sceneOf(fields))) overrides.push("scene");
  const [cleared, number] = [Object.fromEntries(overrides.map((name) => [name, ""])), `${1 + below(999_999)}`];
  if (pickIn(fields) !== OPENING) return { ...cleared, edition: number };
  const palettes = wordsOf("palette");
  return { ...cleared, seed: number, palette: `${palettes[below(palettes.length)]}` };
}
