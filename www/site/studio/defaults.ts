/** What a scene and preset give when an option is left alone. */

import { DEFAULT_SCENE, NAMES, specOf } from "../../engine/options/table.js";
import { type Choices, only } from "../shared/choices.js";
import { rules } from "../shared/rules.js";
import { MIDDLE } from "./cropping.js";

/** The number that the element would use without this option, if it has one. */
export function defaultOf(name: string, choices: Choices): number | undefined {
  return rules.numberInForce(
    only(choices, (other) => NAMES.includes(other) && specOf(other).isDeciding === true),
    name,
  );
}

/** The same picture in the fewest options. */
export function shortest(choices: Choices): Choices {
  const isNeeded = ([name, value]: [string, string]) => {
    if (name === "scene") return value !== DEFAULT_SCENE;
    if (name === "finish") return value !== "soft" || ["preset", "edition", "photo"].some((look) => choices.has(look));
    if (name === "pan") return value !== MIDDLE;
    if (!NAMES.includes(name) || specOf(name).kind !== "number") return true;
    // These matter even at their defaults: they stop a drift, or override what a still, a mask or a list would choose.
    if (/^(warm|cell|margin|species|full-.*|sensor-.*)$/.test(name)) return true;
    // One number in place of a look's list is a change, even if it is the first of that list.
    if ("several" in specOf(name) && ["preset", "edition"].some((look) => choices.has(look))) return true;
    return Number(value) !== defaultOf(name, choices);
  };
  return new Map([...choices].filter(isNeeded));
}
