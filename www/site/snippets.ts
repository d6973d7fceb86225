/** Code that a visitor can paste. Whatever they typed stays text in it. */

import { type Choices, cssProperty } from "./link.js";

function quoted(text: string): string {
  return `"${text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

export function tag(choices: Choices): string {
  const entries = [...choices];
  const attributes = entries.filter(([name]) => !cssProperty(name));
  const styles = entries.filter(([name]) => cssProperty(name)).map(([name, value]) => `${cssProperty(name)}:${value}`);
  if (styles.length > 0) attributes.push(["style", styles.join(";")]);
  return `<slime-plate${attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("")}></slime-plate>`;
}
