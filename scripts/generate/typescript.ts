/** The options table and the properties' types, as TypeScript. */

import { isAttribute, type OptionSpec, propertyName } from "../../www/engine/options/spec.js";
import { type Row, scenesOf } from "./schema.js";

const NOTICE = "// Made from Rust's options table by `npm run generate`.\n";

export function describe({ help, allowed }: Pick<Row, "help" | "allowed">): string {
  return `${help}: ${allowed}.`;
}

export function propertyType(spec: OptionSpec): string {
  const words = "words" in spec ? spec.words.map((word) => `"${word}"`) : [];
  if (spec.name === "mix") return 'number | "scroll" | null';
  if (spec.kind === "number") return spec.unit === "limit" ? 'number | "none" | null' : "number | null";
  if (spec.name === "edition") return "string | number | null";
  if (spec.kind === "boxes") return "string | boolean | null";
  if (spec.kind === "choice") return [...words, "null"].join(" | ");
  return spec.kind === "switch" ? ["boolean", ...words].join(" | ") : "string | null";
}

/** A number that may differ between species is set as text, and read as the first species'. A time may be `2s`. */
function declaration(spec: OptionSpec): string {
  const [name, type] = [propertyName(spec.name), propertyType(spec)];
  if (spec.kind !== "number" || !(spec.several || spec.unit === "seconds")) return `${name}: ${type};`;
  return `get ${name}(): ${type};\n  set ${name}(value: ${spec.bare ? "boolean | " : ""}string | ${type});`;
}

export function propertiesModule(rows: Row[]): string {
  const properties = rows.filter(isAttribute).map((row) => `  /** ${describe(row)} */\n  ${declaration(row)}\n`);
  const comment = "/** One property for each attribute. Setting `null` removes the attribute. */";
  return `${NOTICE}\n${comment}\nexport interface SlimePlateOptions {\n${properties.join("")}}\n`;
}

/** Defaults stay in Rust, where presets and scenes decide them. */
export function tableModule(rows: Row[]): string {
  const lines = rows.map(
    ({ name, kind, effect, scenes, defaults: _, colours: __, help: ___, allowed: ____, abilities: _____, ...rest }) => {
      const isGeneral = scenes.length === scenesOf(rows).length;
      const row = { name, kind, effect, ...rest, scenes: isGeneral ? undefined : scenes };
      return `  ${JSON.stringify(row)},\n`;
    },
  );
  const imports = 'import type { OptionSpec } from "./spec.js";';
  const comment = "/** In the table's order, which has the scene first. A worker needs no more of it. */";
  const names = `${comment}\nexport const NAMES = ${JSON.stringify(rows.map(({ name }) => name))};`;
  return `${NOTICE}\n${imports}\n\nexport const OPTIONS: OptionSpec[] = [\n${lines.join("")}];\n\n${names}\n`;
}

export function scenesModule(rows: Row[]): string {
  const camelCase = (name: string) => name.replace(/^./, (letter) => letter.toLowerCase());
  const scenes = rows.flatMap(({ abilities = {} }) => Object.entries(abilities));
  const words = [...new Set(scenes.flatMap(([, abilities]) => abilities))].map((name) => `"${camelCase(name)}"`);
  const lines = scenes.map(([scene, abilities]) => `  ${scene}: ${JSON.stringify(abilities.map(camelCase))},\n`);
  const type = `/** Each is explained in src/options/description.rs. */\nexport type Ability = ${words.join(" | ")};`;
  return `${NOTICE}\n${type}\n\nexport const ABILITIES: Record<string, Ability[]> = {\n${lines.join("")}};\n`;
}

/** Apart from the table, as the element has no use for it. */
export function helpModule(rows: Row[]): string {
  const lines = rows.map(({ name, help, allowed }) => `  "${name}": ${JSON.stringify({ help, allowed })},\n`);
  return `${NOTICE}\nexport const HELP: Record<string, { help: string; allowed: string }> = {\n${lines.join("")}};\n`;
}

export function coloursModule(rows: Row[]): string {
  const lines = rows.flatMap(({ colours = {} }) =>
    Object.entries(colours).map(([word, themes]) => `  ${word}: ${JSON.stringify(themes)},\n`),
  );
  const comment = "/** For each scene and palette, light and then dark: its colours in the table's order. */";
  return `${NOTICE}\n${comment}\nexport const SWATCHES: Record<string, (string | null)[][]> = {\n${lines.join("")}};\n`;
}
