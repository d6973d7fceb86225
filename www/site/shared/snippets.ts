/** Code that a visitor can paste. Whatever they typed stays text in it. */

import { NAMES, specOf } from "../../element/options/table.js";
import { type Choices, cssProperty, writeLink } from "./link.js";

const ENTITIES: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };

function quoted(text: string): string {
  return `"${text.replace(/[&"<>]/g, (character) => `&${ENTITIES[character]};`)}"`;
}

export function tag(choices: Choices): string {
  const entries = [...choices];
  const attributes = entries.filter(([name]) => !cssProperty(name));
  const styles = entries.filter(([name]) => cssProperty(name)).map(([name, value]) => `${cssProperty(name)}:${value}`);
  if (styles.length > 0) attributes.push(["style", styles.join(";")]);
  return `<slime-plate${attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("")}></slime-plate>`;
}

function url(file: string): string {
  return new URL(file, location.href).href;
}

/** The whole of what a page needs. */
export function embedCode(choices: Choices): string {
  return `<script defer src=${quoted(url("slime-plate.js"))}></script>\n${tag(choices)}`;
}

export function iframe(choices: Choices): string {
  const title = choices.get("text") ?? "A living picture";
  const style = "width:100%;aspect-ratio:16/9;border:0";
  return `<iframe src=${quoted(url(`embed.html#${writeLink(choices)}`))} title=${quoted(title)} allow="fullscreen" style="${style}"></iframe>`;
}

export function shareLink(choices: Choices): string {
  return url(`studio.html#${writeLink(choices)}`);
}

/** For a POSIX shell. Words, images and mazes reach the command in the recipe of a saved PNG. */
export function commandLine(choices: Choices): string {
  if (["text", "image", "photo", "walls", "maze"].some((name) => choices.has(name))) {
    return "slime-plate render --from slime-plate.png --size 8000 -o print.png";
  }
  const word = (text: string) => (/^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const flags = [...choices].filter(([name]) => NAMES.includes(name) && specOf(name).effect !== "element");
  return `slime-plate render${flags.map(([name, value]) => ` --${name} ${word(value)}`).join("")} -o plate.png`;
}
