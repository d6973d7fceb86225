/** Rows and cells of delimited text. */

import { trim } from "./text.js";

export interface Row {
  /** Its first line, from 1. */
  line: number;
  cells: string[];
}

function unwrapped(cell: string): string {
  const characters = [...cell];
  const isContent = (character: string) => /[^\s\u0085()[\]"'`]/.test(character);
  return characters.slice(characters.findIndex(isContent), characters.findLastIndex(isContent) + 1).join("");
}

/** Quotes may hold delimiters and line breaks. */
export function records(text: string, delimiter: string): Row[] {
  let row: Row = { line: 1, cells: [] };
  const rows = [row];
  let [cell, first, line, isQuoted] = ["", "", 1, false];
  for (const character of `${text}\n`) {
    if (character === "\n") line++;
    first ||= trim(character);
    // A quote inside a plain cell, as in 5", opens nothing.
    if (character === '"' && first === '"') isQuoted = !isQuoted;
    if (isQuoted || (character !== delimiter && character !== "\n")) {
      cell += character;
      continue;
    }
    if (cell || delimiter !== " ") row.cells.push(unwrapped(cell));
    [cell, first] = ["", ""];
    if (character !== "\n") continue;
    row = { line, cells: [] };
    rows.push(row);
  }
  // A quote that is never closed makes one cell of the rest, so that its row is refused.
  if (isQuoted) row.cells = [cell];
  return rows;
}

export function cellsOf(line: string, delimiter: string): string[] {
  return records(line, delimiter)[0]?.cells ?? [];
}

export function isBlank({ cells }: Row): boolean {
  return !/[\p{Alpha}\p{N}]/u.test(cells.join(""));
}
