/** Questions about the options table. */

import { ABILITIES, type Ability } from "./scenes.generated.js";
import { isAttribute, type OptionSpec } from "./spec.js";
import { OPTIONS } from "./table.generated.js";

export { NAMES } from "./table.generated.js";

const BY_NAME = new Map(OPTIONS.map((spec) => [spec.name, spec]));

export const DEFAULT_SCENE = "plate";
export const ATTRIBUTES = OPTIONS.filter(isAttribute).map(({ name }) => name);
export const COLOURS = OPTIONS.filter(({ kind }) => kind === "colour").map(({ name }) => name);
export const SCENES = wordsOf("scene");

export function specOf(name: string): OptionSpec {
  const spec = BY_NAME.get(name);
  if (!spec) throw new TypeError(`There is no option named ${name}.`);
  return spec;
}

/** Those of an option's words that suit a scene. */
export function wordsOf(name: string, scene = DEFAULT_SCENE): string[] {
  const spec = specOf(name);
  return "words" in spec ? (spec.wordsByScene?.[scene] ?? spec.words) : [];
}

/** A name that is not in the table, such as the site's `font`, applies to every scene. */
export function applies(name: string, scene: string): boolean {
  return BY_NAME.get(name)?.scenes?.includes(scene) ?? true;
}

export function can(scene: string, ability: Ability): boolean {
  return ABILITIES[scene]?.includes(ability) ?? false;
}
