/** The line of a table that names its columns. */

import { cellsOf } from "./records.js";

/** In the order in which they are tried. */
export const DELIMITERS = ["\t", ";", "|", ",", " "];
/** What may be joined to a column's name, as in `posX` or `xcoord`. */
const AFFIXES = ["", "pos", "position", "coord", "coordinate", "norm", "value", "center", "centre", "food"];

export interface Header {
  delimiter: string;
  width: number;
  /** Where each wanted column is, unless one of them is there twice. */
  columns?: number[];
}

/** The columns that have just one of the wanted names, or else those that have one as a word. */
function columnsFor(wanted: string[], names: string[]): number[] {
  const isWanted = (word: string) =>
    wanted.some((name) => AFFIXES.some((affix) => word === name + affix || word === affix + name));
  const isExact = names.some((name) => wanted.includes(name));
  const fits = (name: string) => (isExact ? wanted.includes(name) : name.split(/[^\p{Alpha}\p{N}]/u).some(isWanted));
  return names.flatMap((name, column) => (fits(name) ? [column] : []));
}

/** `line` is in lower case. Each of the two columns that are wanted may go by several names. */
export function readHeader(line: string, wanted: [string[], string[]]): Header | undefined {
  for (const delimiter of DELIMITERS) {
    const names = cellsOf(line, delimiter);
    const [xs = [], ys = []] = wanted.map((column) => columnsFor(column, names));
    if (xs.length === 0 || ys.length === 0 || xs[0] === ys[0]) continue;
    const columns = [...xs, ...ys];
    return { delimiter, width: names.length, ...(columns.length === wanted.length && { columns }) };
  }
}

/** A row's cells in these columns, or else why its cells may have slipped out of line. */
export function pick({ delimiter, width }: Header, columns: number[], cells: string[]): string[] | string {
  const isLong = cells.slice(width).some(Boolean);
  const isShort = cells.length < (delimiter === " " ? width : Math.max(...columns) + 1);
  if (isLong || isShort) return `has ${cells.length} fields, and the header has ${width}`;
  return columns.map((column) => cells[column] as string);
}
