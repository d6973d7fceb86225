/** A picture's options as the site keeps them: text, by name. */

import { refusal } from "../../engine/options/refusal.js";
import { ATTRIBUTES, applies, COLOURS, DEFAULT_SCENE } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { rules } from "./rules.js";
import { partsOf, withoutMotifs } from "./second-look.js";

export type Choices = Map<string, string>;

export const IMAGES = ["image", "photo", "walls"];
/**
 * In the table's order, which has the scene first. A `headline` lies on top, in its `place`, and a `step` is a paused
 * picture's. With `crop`, only the part of the photograph that the frame shows is grown, and `pan` says which part.
 * Only the studio shows `touches`, and the `drawing` that has their place in a version 2 link.
 */
export const KNOWN = [
  ...ATTRIBUTES,
  ...COLOURS,
  "font",
  "frame",
  "headline",
  "place",
  "step",
  "crop",
  "pan",
  "drawing",
  "touches",
];
/** Only what a plate reads of these files is kept, as their titles and other columns may be private. */
const FILES = ["foods", "maze"];

/** Those that are read as an option of another name is. */
const READ_AS: Record<string, string> = { headline: "label", step: "warm", crop: "paused" };

/** The chosen scene, or else the default one. */
export function sceneOf(choices: Choices): string {
  return readWord("scene", choices.get("scene")) ?? DEFAULT_SCENE;
}

export function only(choices: Choices, isKept: (name: string) => boolean): Choices {
  return new Map([...choices].filter(([name]) => isKept(name)));
}

/** The choices with their theme, which is the visitor's unless they have one. */
export function themed(choices: Choices): Choices {
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  return new Map(choices).set("theme", choices.get("theme") ?? (isDark ? "dark" : "light"));
}

/** Anything with a substitution in it would pass for valid, and anything left open would swallow what follows it. */
function cssValue(name: string, property: string, value: string): string {
  const isClosed =
    value.split("(").length === value.split(")").length && !/[;\\]|\/\*|(var|env|attr|if)\(/i.test(value);
  if (isClosed && CSS.supports(property, value)) return value;
  throw refusal(name, value, `must be a CSS ${property === "font" ? "font" : "colour"}`);
}

/** Whether an image's text is a place to fetch it from, and not the image itself. */
export function isAddress(text: string): boolean {
  return !/^\s*(data:|\d+x\d+:)/i.test(text);
}

/** Anyone can write a link, and opening one must not call another site. Whether it loads is the element's to say. */
function ownImage(name: string, typed: string): string {
  const { origin } = Object.assign(document.createElement("a"), { href: typed });
  if (!isAddress(typed) || origin === location.origin) return typed;
  throw refusal(name, typed, "in a link, an image must be on this site or a data: URL");
}

function tested(name: string, typed: string, form: RegExp, rule: string): string {
  const text = typed.trim().toLowerCase();
  if (form.test(text)) return text;
  throw refusal(name, typed, rule);
}

/** Its words and images are the element's to read, and the rest Rust's. */
function secondLook(typed: string, scene: string): string {
  for (const [name, text] of partsOf(typed)) if (IMAGES.includes(name) && text) ownImage(name, text);
  if (withoutMotifs(typed)) rules.plainText("toward", withoutMotifs(typed), scene);
  return typed;
}

/** The value in its clean form. Throws if it is refused. */
export function checked(name: string, typed: string, scene: string): string {
  if (IMAGES.includes(name) && applies(name, scene)) return ownImage(name, typed);
  if (name === "font") return cssValue(name, "font", typed.trim());
  if (name === "place") return tested(name, typed, /^(top|middle|bottom)$/, "must be top, middle or bottom");
  if (name === "pan") return tested(name, typed, /^(0|1|0?\.\d+)$/, "must be a number from 0 to 1");
  if (name === "drawing") rules.touchesOfDrawing(typed);
  if (name === "drawing" || name === "touches") return typed;
  if (name === "toward") return secondLook(typed, scene);
  if (name === "mix" && /^\s*scroll\s*$/i.test(typed)) return "scroll";
  if (["avoid", "follow"].includes(name) && /^(true|false)?$/i.test(typed)) return typed.toLowerCase();
  if (!COLOURS.includes(name)) {
    const plain = rules.plainText(READ_AS[name] ?? name, typed, scene);
    return name === "theme" || FILES.includes(name) ? plain : typed;
  }
  // A `#` would end a query, so hex colours may do without it.
  return cssValue(name, "color", typed.trim().replace(/^(?=([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$)/i, "#"));
}
