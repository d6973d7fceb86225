/** The `foods` option, as typed in an attribute or saved from a spreadsheet. */

import { DELIMITERS, type Header, pick, readHeader } from "./header.js";
import { readQuantity, readWithin } from "./numbers.js";
import { readPlaces } from "./places.js";
import { cellsOf, isBlank, records } from "./records.js";
import { listed, onOneLine } from "./refusal.js";
import { fields, trim } from "./text.js";

export type Point = [x: number, y: number];

/** A line's number, and the x and y of each of its foods as they were written, or what is wrong with it. */
type Line = [number: number, content: string[] | string];

const FEWEST = 2;
const MOST = 200;

const fieldsOf = (line: string) => fields(line, /[,;|()[\]"`]/);
const hasDigit = (text: string) => /\p{N}/u.test(text);
const shareOf = (field: string) => readWithin(field.replaceAll(",", "."), "share", [0, 1]);
const isShare = (field: string) => shareOf(field) !== undefined;

/** The rows under a header that names x and y, if there is one above the first row of numbers. */
function table(text: string): Line[] | undefined {
  const lines = text.split("\n");
  let found: [line: number, header: Header] | undefined;
  for (const [index, line] of lines.entries()) {
    const [row, header] = [fieldsOf(line), readHeader(line, [["x"], ["y"]])];
    if (header) found = [index + 1, header];
    else if (found && hasDigit(line)) break;
    else if (row.length > 1 && row.every(isShare)) return;
  }
  if (!found) return;
  const [top, header] = found;
  const { columns, delimiter, width } = header;
  if (!columns) return [[top, "has more than one column for x or for y"]];
  const rows = records(lines.slice(top).join("\n"), delimiter);
  const body = rows.filter((row) => !isBlank(row));
  if (width === 2) {
    // A bare pair may have its units beneath it, and rows that are typed any way.
    while (body[0] && !hasDigit(body[0].cells.join(""))) body.shift();
    for (const row of body) if (row.cells.length === 1) row.cells = fieldsOf(row.cells.join(""));
  }
  // Words that the rows do not follow were only a title.
  if (!body.some(({ cells }) => cells.length > Math.max(...columns))) return;
  return body.map(({ line, cells }) => [top + line, pick(header, columns, cells)]);
}

/** Semicolons or tabs part the numbers, none has a point, and a comma comes before something other than 0 or 1. */
function hasDecimalCommas(text: string): boolean {
  return /[;\t]/.test(text) && !/\.\d|%./s.test(text) && /,(\d\d|[2-9])/.test(text);
}

/** A title may hold a year, but not a fraction, and nothing under a header may hold a digit: that is a damaged row. */
function isTitle(row: string[], isUnderHeader: boolean): boolean {
  return !row.some((field, index) => {
    const value = readQuantity(field, "share");
    const isPlaced = value !== undefined && (index === 0 || (value > 0 && value < 1));
    return isPlaced || (isUnderHeader && hasDigit(field));
  });
}

/** Whether `title` heads each of a row's `count` numbers, and some are not an x or a y. */
function headsOtherColumns(title: string, count: number): boolean {
  return DELIMITERS.some((delimiter) => {
    const names = cellsOf(title, delimiter);
    return delimiter !== " " && names.length === count && !names.every((name) => /^[xy]/.test(name));
  });
}

/** Pairs, any number to a line, under any title. */
function list(text: string): Line[] {
  const lines: Line[] = [];
  let title = "";
  let firstColumn: string | undefined;
  for (const [index, line] of (hasDecimalCommas(trim(text)) ? text.replaceAll(",", ".") : text).split("\n").entries()) {
    const row = fieldsOf(line);
    const count = row.length;
    if (count === 0) continue;
    if (lines.length === 0 && isTitle(row, firstColumn !== undefined)) {
      firstColumn = row.find((field) => field === "x" || field === "y") ?? firstColumn;
      title = line;
      continue;
    }
    if (firstColumn === "y") row.reverse();
    const isUnclear = count % 2 === 1 || (count > 2 && (firstColumn || headsOtherColumns(title, count)));
    lines.push([index + 1, isUnclear ? `has ${count} fields, and no header says which are x and y` : row]);
  }
  return lines;
}

type Foods = { type: "foods" | "places"; points: Point[] } | { fault: string };

function judged(type: "foods" | "places", numbers: number[], faults: string[]): Foods {
  const points = toPoints(numbers);
  if (faults.length > 0) return { fault: listed(faults) };
  return points.length >= FEWEST && points.length <= MOST ? { type, points } : { fault: `it has ${points.length}` };
}

/** The foods in a text, or what is wrong with them. Places are each a latitude and a longitude. */
export function readFoods(typed: string): Foods {
  const text = typed.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
  const foods = readPoints(text.toLowerCase());
  const places = "fault" in foods && readPlaces(text);
  return places ? judged("places", places.numbers, places.faults) : foods;
}

function readPoints(text: string): Foods {
  const lines = table(text) ?? list(text);
  const faults = lines.flatMap(([number, content]) => {
    if (typeof content === "string") return `line ${number} ${content}`;
    const bad = content.find((field) => !isShare(field));
    return bad === undefined ? [] : `line ${number} has "${onOneLine(bad)}"`;
  });
  const shares = lines.flatMap(([, content]) => content).map((field) => shareOf(field) as number);
  return judged("foods", shares, faults);
}

/** Pairs up x, y, x, y… */
export function toPoints(coordinates: ArrayLike<number>): Point[] {
  const at = (index: number) => coordinates[index] as number;
  return Array.from({ length: coordinates.length / 2 }, (_, index) => [at(2 * index), at(2 * index + 1)]);
}
