/** The custom-elements manifest, from the options table and the element's declarations. */

import options from "../www/options.generated.json" with { type: "json" };
import { COLOURS } from "../www/src/parse.js";

/** The members that a declaration file documents, each with its one-line comment. */
function documented(declarations: string): { description: string; name: string; rest: string }[] {
  const members = declarations.matchAll(/^ +\/\*\* (.+) \*\/\s+(?:get )?(\w+)(.*);$/gm);
  return [...members].map(([, description = "", name = "", rest = ""]) => ({ description, name, rest }));
}

function member({ description, name, rest }: ReturnType<typeof documented>[number], declarations: string): object {
  const [, list = "", text = ""] = rest.match(/^\((.*)\): (.*)$/) ?? [];
  if (declarations.includes(`get ${name}(`))
    return { kind: "field", name, description, readonly: true, type: { text } };
  const parameters = [...list.matchAll(/(\w+)(\??): ([^,]+)/g)].map(([, name, optional, text]) => ({
    name,
    optional: optional === "?",
    type: { text },
  }));
  return { kind: "method", name, description, parameters, return: { type: { text } } };
}

export function manifest(element: string, types: string): object {
  const described = options.map(({ name, property, help, allowed, type }) => ({
    name,
    property,
    common: { description: `${help}: ${allowed}.`, type: { text: type } },
  }));
  const declaration = {
    kind: "class",
    name: "SlimePlateElement",
    customElement: true,
    tagName: "slime-plate",
    description: "A living slime-mould picture.",
    attributes: described.map(({ name, property, common }) => ({ name, fieldName: property, ...common })),
    members: [
      ...described.map(({ name, property, common }) => ({ kind: "field", name: property, attribute: name, ...common })),
      ...documented(element).map((entry) => member(entry, element)),
    ],
    events: documented(types.match(/interface SlimePlateEventMap[^}]+/)?.[0] ?? "").map(
      ({ name, description, rest }) => ({
        name,
        description,
        type: { text: rest.slice(2) },
      }),
    ),
    slots: [{ name: "", description: "The fallback: shown until the first frame, and if the plate cannot run." }],
    cssProperties: COLOURS.map((name) => ({ name: `--plate-${name}`, syntax: "<color>" })),
  };
  const exports = [{ kind: "custom-element-definition", name: "slime-plate", declaration: { name: declaration.name } }];
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "dist/slime-plate.js", declarations: [declaration], exports }],
  };
}
