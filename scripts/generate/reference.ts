/** The marked tables in docs/reference.md. */

import { isAttribute } from "../../www/engine/options/spec.js";
import { type Row, scenesOf } from "./schema.js";

const EFFECTS = { restart: "reopens", live: "applies live", repaint: "repaints", element: "element only" };

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  return `${line(header)}${"|---".repeat(header.length)}|\n${rows.map(line).join("")}`;
}

function optionsTable(rows: Row[]): string {
  return table(
    ["Option", "Meaning", "Allowed", "A change"],
    rows.map((row) => [`\`${row.name}\`${isAttribute(row) ? "" : " †"}`, row.help, row.allowed, EFFECTS[row.effect]]),
  );
}

/** It leaves out the options that are the same in every scene. */
function defaultsTable(rows: Row[]): string {
  const scenes = scenesOf(rows);
  const cells = (row: Row) =>
    scenes.map((scene) => `${row.defaults[scene] ?? (row.scenes.includes(scene) ? "·" : "")}`);
  return table(
    ["", ...scenes.map((scene) => `\`${scene}\``)],
    rows.filter((row) => new Set(cells(row)).size > 1).map((row) => [`\`${row.name}\``, ...cells(row)]),
  );
}

function replaceSection(page: string, name: string, body: string): string {
  const section = new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- end -->)`, "s");
  if (!section.test(page)) throw new Error(`The reference has no <!-- ${name} --> section.`);
  return page.replace(section, () => body);
}

export function withTables(page: string, rows: Row[]): string {
  return replaceSection(replaceSection(page, "options", optionsTable(rows)), "defaults", defaultsTable(rows));
}
