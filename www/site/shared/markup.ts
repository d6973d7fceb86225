/** From choices to a plate: as a living element, or as text in which whatever was typed stays text. */

import { ATTRIBUTES, COLOURS } from "../../engine/options/table.js";
import { readSize } from "../../engine/options/values.js";
import type { Size } from "../../engine/types.js";
import type { Choices } from "./choices.js";
import { make } from "./dom.js";
import { ALIGNMENTS, headlineOf } from "./headline.js";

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
  const shown = plate.querySelector<HTMLElement>("[slot=over]");
  if (!choices.get("headline")) return void shown?.remove();
  const headline = shown ?? plate.appendChild(make("div", { slot: "over", dir: "auto" }));
  const { text, style } = headlineOf(choices, frameOf(choices));
  Object.assign(headline, { textContent: text }).style.cssText = style;
}

/** As ASCII, which reads the same whatever a page's charset. */
export function escaped(text: string): string {
  return text.replace(/[&"<>\P{ASCII}]/gu, (character) => `&${ENTITIES[character] ?? `#${character.codePointAt(0)}`};`);
}

/** Whether more shows of what is behind the plate than of its paper. */
export function hasNoPaper(choices: Choices): boolean {
  const context = make("canvas", { width: 1, height: 1 }).getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: choices.get("paper") ?? "#000" }).fillRect(0, 0, 1, 1);
  return Number(context.getImageData(0, 0, 1, 1).data[3]) < 128;
}

export function tag(choices: Choices): string {
  const style = stylesOf(choices).flatMap(([property, value]) => (value ? `${property}:${value}` : []));
  const headline = choices.get("headline") ? headlineOf(choices, frameOf(choices)) : undefined;
  // It then lies on the page itself, and only the page knows what can be read there.
  if (headline && hasNoPaper(choices)) style.push("color:inherit");
  const attributes = [...attributesOf(choices), ["style", style.join(";") || undefined]]
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const content = headline
    ? `\n  <h1 slot="over" dir="auto" style="${headline.style}">${escaped(headline.text)}</h1>\n`
    : "";
  return `<slime-plate${attributes.join("")}>${content}</slime-plate>`;
}
