/** From choices to a plate: as a living element, or as text in which whatever was typed stays text. */

import { ATTRIBUTES, COLOURS } from "../../engine/options/table.js";
import { readSize } from "../../engine/options/values.js";
import type { Size } from "../../engine/types.js";
import type { Choices } from "./choices.js";
import { make } from "./dom.js";
import { ALIGNMENTS, headlineStyle } from "./headline.js";

export const STAGE = { width: 909, height: 510 };
const ENTITIES: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };

export function frameOf(choices: Choices): Size {
  return readSize(choices.get("frame")) ?? STAGE;
}

/** A value that is absent takes its attribute away. */
function attributesOf(choices: Choices): [string, string | undefined][] {
  const held = new Map(choices);
  const step = choices.get("step");
  if (step !== undefined) held.set("paused", "");
  if (Number(step) > 0) held.set("warm", `${step}`);
  return ATTRIBUTES.map((name) => [name, held.get(name)]);
}

function stylesOf(choices: Choices): [string, string | undefined][] {
  const { width, height } = frameOf(choices);
  return [
    ["aspect-ratio", choices.has("frame") ? `${width}/${height}` : undefined],
    ["container-type", choices.has("headline") ? "inline-size" : undefined],
    // The element's own padding is in pixels, and would leave a narrow banner no room.
    ["padding", choices.has("headline") ? "0" : undefined],
    ["align-content", ALIGNMENTS[`${choices.get("place")}`]],
    ["font", choices.get("font")],
    ...COLOURS.map((name): [string, string | undefined] => [`--plate-${name}`, choices.get(name)]),
  ];
}

/** Gives the plate these options and no others. What is unchanged is not touched, so the colony lives on. */
export function apply(plate: HTMLElement, choices: Choices): void {
  for (const [property, value] of stylesOf(choices)) plate.style.setProperty(property, value ?? "");
  for (const [name, value] of attributesOf(choices)) {
    if (value === undefined) plate.removeAttribute(name);
    else if (plate.getAttribute(name) !== value) plate.setAttribute(name, value);
  }
  const [shown, textContent] = [plate.querySelector<HTMLElement>("[slot=over]"), choices.get("headline")];
  if (!textContent) return void shown?.remove();
  const headline = shown ?? plate.appendChild(make("div", { slot: "over" }));
  Object.assign(headline, { textContent }).style.cssText = headlineStyle(choices, frameOf(choices));
}

export function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (character) => `&${ENTITIES[character]};`);
}

export function tag(choices: Choices): string {
  const style = stylesOf(choices).flatMap(([property, value]) => (value ? `${property}:${value}` : []));
  const attributes = [...attributesOf(choices), ["style", style.join(";") || undefined]]
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const headline = choices.get("headline");
  const content = headline
    ? `\n  <h1 slot="over" style="${headlineStyle(choices, frameOf(choices))}">${escaped(headline)}</h1>\n`
    : "";
  return `<slime-plate${attributes.join("")}>${content}</slime-plate>`;
}
