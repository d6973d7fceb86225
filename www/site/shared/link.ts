/** A picture's options, as a URL carries them and as an element takes them. */

import { parse, readWord } from "../../element/options/parse.js";
import { refusal } from "../../element/options/refusal.js";
import { ATTRIBUTES, applies, COLOURS, DEFAULT_SCENE } from "../../element/options/table.js";

export type Choices = Map<string, string>;

/** In the table's order, which has the scene first. */
const KNOWN = [...ATTRIBUTES, ...COLOURS, "font"];
const VERSION = "1";

/** The chosen scene, or else the default one. */
export function sceneOf(choices: Choices): string {
  return readWord("scene", choices.get("scene")) ?? DEFAULT_SCENE;
}

function letters(name: string): string {
  return name.replace(/[-_\s]/g, "").toLowerCase();
}

/** Anything with a substitution in it would pass for valid, and anything left open would swallow what follows it. */
function cssValue(name: string, property: string, value: string): string {
  const isClosed =
    value.split("(").length === value.split(")").length && !/[;\\]|\/\*|(var|env|attr|if)\(/i.test(value);
  if (isClosed && CSS.supports(property, value)) return value;
  throw refusal(name, value, `must be a CSS ${property === "font" ? "font" : "colour"}`);
}

/** Anyone can write a link, and opening one must not call another site. Whether it loads is the element's to say. */
function ownImage(name: string, typed: string): string {
  const { origin, protocol } = Object.assign(document.createElement("a"), { href: typed });
  if (origin === location.origin || protocol === "data:") return typed;
  throw refusal(name, typed, "in a link, an image must be on this site or a data: URL");
}

/** The value in its clean form. Throws if it is refused. */
function checked(name: string, typed: string, scene: string): string {
  if (["image", "photo", "walls"].includes(name) && applies(name, scene)) return ownImage(name, typed);
  if (name === "font") return cssValue(name, "font", typed.trim());
  if (!COLOURS.includes(name)) {
    parse(name, typed, scene);
    return name === "theme" ? typed.trim().toLowerCase() : typed;
  }
  // A `#` would end a query, so hex colours may do without it.
  return cssValue(name, "color", typed.trim().replace(/^(?=([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$)/i, "#"));
}

/** Takes what it can from a URL's query and fragment, and gives a message for each part that it drops. */
export function readLink({ search, hash }: { search: string; hash: string }): { choices: Choices; dropped: string[] } {
  // In `?ink=#f00&seed=2` the fragment is the rest of the query.
  const query = /(paper|ink(-?\d)?|accent)=$/i.test(search) ? search + hash : `${search}&${hash.slice(1)}`;
  const given = new Map<string, string>();
  const dropped: string[] = [];
  for (const [typed, value] of new URLSearchParams(query.replaceAll("&amp;", "&"))) {
    const name = KNOWN.find((known) => letters(known) === letters(typed));
    if (name) given.set(name, value);
    else if (typed !== "v") dropped.push(refusal(typed, value, "no such option").message);
    else if (value !== VERSION) dropped.push(refusal("v", value, `this page reads version ${VERSION} links`).message);
  }
  const choices: Choices = new Map();
  for (const name of KNOWN.filter((known) => given.has(known))) {
    try {
      choices.set(name, checked(name, given.get(name) ?? "", sceneOf(choices)));
    } catch (error) {
      dropped.push((error as Error).message);
    }
  }
  return { choices, dropped };
}

export function writeLink(choices: Choices): string {
  return new URLSearchParams([["v", VERSION], ...choices]).toString();
}

/** The CSS property that carries an option, if an attribute does not. */
export function cssProperty(name: string): string | undefined {
  if (name === "font") return name;
  return COLOURS.includes(name) ? `--plate-${name}` : undefined;
}

/** Gives the plate these options and no others. What is unchanged is not touched, so the colony lives on. */
export function apply(plate: HTMLElement, choices: Choices): void {
  for (const name of KNOWN) {
    const [value, property] = [choices.get(name), cssProperty(name)];
    if (property) plate.style.setProperty(property, value ?? "");
    else if (value === undefined) plate.removeAttribute(name);
    else if (plate.getAttribute(name) !== value) plate.setAttribute(name, value);
  }
}

export function choicesOf(plate: HTMLElement): Choices {
  const entries = KNOWN.map((name) => {
    const property = cssProperty(name);
    return [name, property ? plate.style.getPropertyValue(property).trim() || null : plate.getAttribute(name)] as const;
  });
  return new Map(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}
