/** A switch for each rule. Each is named after an option, and its value is that which turns the rule off. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";

const STEPS = 400;
/** If several rules are off, the first of them here says most. */
const LESSONS: Record<string, string> = {
  deposit:
    "The map is empty. These are the agents' paths: they still sense and steer, but with no marks to share there is no web.",
  decay: "Nothing is forgotten, so the trail piles up everywhere and no path stands out for long.",
  turn: "Agents that ignore the trail leave only grain.",
  blur: "A trail that cannot spread is hard to find, so the web is a bundle of scratches.",
  cap: "A cell can hold any amount, so a few veins take nearly everything.",
  wander: "Little changes at first. Over some minutes the web settles, and stops cutting new paths.",
};

/** The standard deviation over the mean, which an empty map does not have. */
function spreadOf(trail: Float32Array): number | undefined {
  const mean = trail.reduce((sum, level) => sum + level, 0) / trail.length;
  const variance = trail.reduce((sum, level) => sum + (level - mean) ** 2, 0) / trail.length;
  return mean > 0 ? Math.sqrt(variance) / mean : undefined;
}

export function followSwitches(): void {
  const [form, plate] = [byId<HTMLFormElement>("rules-form"), byId<SlimePlateElement>("rules-plate")];
  const switches = [...form.querySelectorAll("input")];
  const isOff = (name: string) => plate.hasAttribute(name);
  const regrow = async () => {
    for (const { name, value, checked } of switches) {
      if (checked) plate.removeAttribute(name);
      else plate.setAttribute(name, value);
    }
    plate.setAttribute("finish", isOff("deposit") ? "threads" : "soft");
    plate.restart(1);
    // A still has then grown to its `warm`, and a moving plate has only begun.
    await plate.ready;
    plate.advance(Math.max(0, STEPS - plate.info.step));
    const lesson = Object.entries(LESSONS).find(([name]) => isOff(name));
    byId("rules-spread").textContent = `Spread: ${spreadOf(plate.trail())?.toFixed(2) ?? "none"}.`;
    byId("rules-says").textContent = lesson?.[1] ?? "With every rule on, the trail gathers into veins.";
  };
  form.onchange = regrow;
  regrow();
}
