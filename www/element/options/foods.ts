/** The `foods` option, as typed in an attribute or saved from a spreadsheet. */

import { readQuantity, readWithin } from "./numbers.js";
import { onOneLine } from "./refusal.js";
import { fields } from "./text.js";

export type Point = [x: number, y: number];

const FEWEST = 2;
const MOST = 200;

/** Semicolons or tabs part the numbers, none has a point, and a comma comes before something other than 0 or 1. */
function hasDecimalCommas(text: string): boolean {
  return /[;\t]/.test(text) && !/\.\d|%./s.test(text) && /,(\d\d|[2-9])/.test(text);
}

/** A title may hold a year, but not a fraction, and nothing under a header may hold a digit: that is a damaged row. */
function isTitle(row: string[], isUnderHeader: boolean): boolean {
  return !row.some((field, index) => {
    const value = readQuantity(field, "share");
    const isPlaced = value !== undefined && (index === 0 || (value > 0 && value < 1));
    return isPlaced || (isUnderHeader && /\p{N}/u.test(field));
  });
}

/** The foods in trimmed, lower-case text, or what is wrong with them. */
export function readFoods(text: string): { points: Point[] } | { fault: string } {
  const lines = (hasDecimalCommas(text) ? text.replaceAll(",", ".") : text).split(/\r\n?|\n/);
  const shares: number[] = [];
  let firstColumn: string | undefined;
  for (const [index, line] of lines.entries()) {
    const row = fields(line, /[,;|()[\]"`]/);
    if (shares.length === 0 && isTitle(row, firstColumn !== undefined)) {
      firstColumn = row.find((field) => field === "x" || field === "y") ?? firstColumn;
      continue;
    }
    if (row.length % 2 === 1 || (firstColumn && row.length > 2)) {
      return { fault: `line ${index + 1} has ${row.length} fields, and a food is an x and a y` };
    }
    for (const field of firstColumn === "y" ? row.reverse() : row) {
      const share = readWithin(field, "share", [0, 1]);
      if (share === undefined) return { fault: `line ${index + 1} has "${onOneLine(field)}"` };
      shares.push(share);
    }
  }
  const points = toPoints(shares);
  return points.length >= FEWEST && points.length <= MOST ? { points } : { fault: `it has ${points.length}` };
}

/** Pairs up x, y, x, y… */
export function toPoints(coordinates: ArrayLike<number>): Point[] {
  const at = (index: number) => coordinates[index] as number;
  return Array.from({ length: coordinates.length / 2 }, (_, index) => [at(2 * index), at(2 * index + 1)]);
}
