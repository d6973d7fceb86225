/** What a scene and preset give when an option is left alone. */

import { propertyName } from "../../element/options/spec.js";
import { NAMES, specOf } from "../../element/options/table.js";
import type { Choices } from "../shared/choices.js";

/** Never in the page. One serves every question, as each slider asks several times for each move of another. */
let bare: HTMLElement | undefined;

/** The number that the element would use without this option, or null if it has none. Wasm must have loaded. */
export function defaultOf(name: string, choices: Choices): number | null {
  bare ??= document.createElement("slime-plate");
  const deciding = ["scene", "preset", "edition", "start", "photo"];
  for (const option of deciding) {
    // Whatever a photograph shows, its defaults are the same.
    const text = option === "photo" ? choices.has(option) && "any" : choices.get(option);
    if (text) bare.setAttribute(option, text);
    else bare.removeAttribute(option);
  }
  const value: unknown = Reflect.get(bare, propertyName(name))?.valueOf();
  return typeof value === "number" ? value : null;
}

/** The same picture in the fewest options. */
export function shortest(choices: Choices): Choices {
  const isNeeded = ([name, value]: [string, string]) => {
    if (name === "scene") return value !== "plate";
    if (name === "finish") return value !== "soft" || ["preset", "edition", "photo"].some((look) => choices.has(look));
    if (!NAMES.includes(name) || specOf(name).kind !== "number") return true;
    // These matter even at their defaults: they stop a drift, or override what a still, a mask or a list would choose.
    if (/^(warm|cell|species|full-.*)$/.test(name) || (choices.get("scene") === "morph" && name.startsWith("sensor")))
      return true;
    // One number in place of a look's list is a change, even if it is the first of that list.
    if ("several" in specOf(name) && ["preset", "edition"].some((look) => choices.has(look))) return true;
    return Number(value) !== defaultOf(name, choices);
  };
  return new Map([...choices].filter(isNeeded));
}
