/** The custom-elements manifest: what the analyzer finds in the element's class, and the options from their table. */

import { readFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { HELP } from "../www/engine/options/help.generated.js";
import { isAttribute, propertyName } from "../www/engine/options/spec.js";
import { OPTIONS } from "../www/engine/options/table.generated.js";
import type { Row } from "./generate/schema.js";
import { describe, propertyType } from "./generate/typescript.js";

/** Properties are defined in a loop, which the analyzer cannot follow. */
function optionEntries(): { attributes: object[]; fields: object[]; cssProperties: object[] } {
  const options = OPTIONS.filter(isAttribute).map((spec) => ({
    attribute: spec.name,
    field: propertyName(spec.name),
    common: { description: describe(HELP[spec.name] as Row), type: { text: propertyType(spec) } },
  }));
  const colours = OPTIONS.filter(({ kind }) => kind === "colour");
  return {
    attributes: options.map(({ attribute, field, common }) => ({ name: attribute, fieldName: field, ...common })),
    fields: options.map(({ attribute, field, common }) => ({ kind: "field", name: field, attribute, ...common })),
    cssProperties: colours.map(({ name }) => ({
      name: `--plate-${name}`,
      syntax: "<color>",
      description: HELP[name]?.help,
    })),
  };
}

export function manifest(): object {
  const source = readFileSync("www/element/element.ts", "utf8");
  // Analysed under the bundle's path, which is where users find the class.
  const module = ts.createSourceFile("dist/slime-plate.js", source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  const analysed = create({ modules: [module] });
  const [bundle] = analysed.modules;
  const element = bundle?.declarations?.find(({ name }) => name === "SlimePlateElement");
  if (!bundle || element?.kind !== "class") throw new Error("The analyzer did not find SlimePlateElement.");
  const { attributes, fields, cssProperties } = optionEntries();
  const members = [...fields, ...(element.members ?? []).filter(({ privacy }) => privacy !== "private")];
  Object.assign(element, { superclass: { name: "HTMLElement" }, attributes, members, cssProperties });
  // The bundle defines the tag, and exports nothing.
  const declaration = { name: element.name, module: bundle.path };
  bundle.exports = [{ kind: "custom-element-definition", name: "slime-plate", declaration }];
  return analysed;
}
