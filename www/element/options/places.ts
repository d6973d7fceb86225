/** A table of places, as a gazetteer or a spreadsheet saves one. */

import { type Header, pick, readHeader } from "./header.js";
import { DECIMAL } from "./numbers.js";
import { cellsOf, isBlank, records } from "./records.js";
import { onOneLine } from "./refusal.js";

const LATITUDE = ["lat", "latitude", "decimallatitude"];
const LONGITUDE = ["lon", "lng", "long", "longitude", "decimallongitude"];

/** Decimal degrees, or degrees, minutes and seconds, with a sign or with one of these hemispheres before or after. */
function degrees(cell: string, hemispheres: string, most: number): number | undefined {
  const text = cell.toLowerCase().replaceAll(",", ".").replaceAll("−", "-");
  if (DECIMAL.test(text)) return Math.abs(Number(text)) <= most ? Number(text) : undefined;
  const digits = text.replace(new RegExp(`^[-+${hemispheres}]|[${hemispheres}]$`), "");
  // Degree signs and primes are escaped, since the bundle must be ASCII and esbuild leaves a pattern as it is.
  const parts = digits.split(/[ \xb0\xba\u2032\u2033'":]/).filter(Boolean);
  const isSound = parts.every((part, index) => /^[\d.]+$/.test(part) && (index === 0 || Number(part) < 60));
  const sum = parts.reduce((sum, part, index) => sum + Number(part) / 60 ** index, 0);
  if (!isSound || parts.length === 0 || parts.length > 3 || !(sum <= most)) return undefined;
  return text.includes("-") || text.includes(hemispheres.slice(1)) ? -sum : sum;
}

/** −1 for a bare number under a heading such as `Longitude (°W)`. */
function sign(heading: string, cell: string, usual: string, opposite: string): number {
  const has = (way: string) => heading.split(/[^\p{Alpha}\p{N}]/u).some((word) => word === way || word === way[0]);
  return has(opposite) && !has(usual) && /^[\d.,]*$/.test(cell) ? -1 : 1;
}

/** The latitude and longitude of each place in turn, and what is wrong, if a header names those columns. */
export function readPlaces(text: string): { numbers: number[]; faults: string[] } | undefined {
  const lines = text.split("\n");
  let found: [line: number, header: Header] | undefined;
  for (const [index, line] of lines.entries()) {
    const header = readHeader(line.toLowerCase(), [LATITUDE, LONGITUDE]);
    if (header) found = [index + 1, header];
    else if (found && /\p{N}/u.test(line)) break;
  }
  if (!found) return;
  const [[top, header], numbers, faults] = [found, [] as number[], [] as string[]];
  const { columns, delimiter } = header;
  if (!columns) return { numbers, faults: [`line ${top} has more than one column for latitude or for longitude`] };
  const [across = "", along = ""] = columns.map((at) => cellsOf(`${lines[top - 1]}`.toLowerCase(), delimiter)[at]);
  for (const { line, cells } of records(lines.slice(top).join("\n"), delimiter).filter((row) => !isBlank(row))) {
    const [picked, refuse] = [
      pick(header, columns, cells),
      (fault: string) => faults.push(`line ${top + line} ${fault}`),
    ];
    const [north = "", east = ""] = picked;
    const [latitude, longitude] = [degrees(north, "ns", 90), degrees(east, "ew", 360)];
    if (typeof picked === "string") refuse(picked);
    else if (latitude === undefined) refuse(`has "${onOneLine(north)}" for a latitude`);
    else if (longitude === undefined) refuse(`has "${onOneLine(east)}" for a longitude`);
    else numbers.push(latitude * sign(across, north, "north", "south"), longitude * sign(along, east, "east", "west"));
  }
  return { numbers, faults };
}
