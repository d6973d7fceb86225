/**
 * Numbers, words and sizes, which a property must give before the wasm has loaded. Rust reads everything else, and
 * words every refusal. `tests/tooling/parser.test.mjs` holds these to its values.
 */

import type { Size } from "../types.js";
import type { Unit } from "./spec.js";
import { specOf } from "./table.js";

const LONGEST = 1000;
const MOST_SPECIES = 5;
const ON = ["", "true", "1", "yes", "on", "paused", "still", "trim"];
const OFF = ["false", "0", "no", "off"];
/** What each unit's suffixes do to a number. */
const SUFFIXES: Partial<Record<`${Unit} ${string}`, (value: number) => number>> = {
  "share %": (value) => value / 100,
  "degrees rad": (value) => value * (180 / Math.PI),
  "degrees \xb0": Number,
  "degrees deg": Number,
  "degrees degrees": Number,
  "pixels px": Number,
  "seconds s": Number,
  "seconds ms": (value) => value / 1000,
};

/** As Rust sees it, U+0085 is a space. */
function plain(typed: string | null | undefined): string | undefined {
  const text = typed?.replaceAll("\x85", " ").trim().toLowerCase();
  return text !== undefined && text.length <= LONGEST ? text : undefined;
}

/** A number, with or without its unit. A comma is a decimal point, or in a whole number may mark thousands. */
export function readWithin(text: string, unit: Unit, [min, max]: [number, number]): number | undefined {
  const [, digits = "", suffix = ""] = /^(.*\d)\s*(.*)$/s.exec(text.replaceAll("\u2212", "-")) ?? [];
  const marksThousands = /^[1-9]\d?\d?,\d{3}(?!\d)/.test(digits);
  if (marksThousands && !(unit === "whole" && /^\d+(,[^,]{3})+$/.test(digits))) return;
  const number = /^[-+\d.,e]+$/.test(digits) ? Number(digits.replaceAll(",", marksThousands ? "" : ".")) : Number.NaN;
  const value = suffix ? (SUFFIXES[`${unit} ${suffix}`]?.(number) ?? Number.NaN) : number;
  return value >= min && value <= max && (unit !== "whole" || Number.isInteger(value)) ? value : undefined;
}

/** An option's number, or of one for each species the first. */
export function readNumber(name: string, typed: string): number | undefined {
  const spec = specOf(name);
  const text = plain(typed) ?? "";
  if (spec.kind !== "number") return;
  if (spec.bare && typed.length <= LONGEST && (text === "" || text === "true")) return spec.bare;
  if (spec.unit === "limit" && (text === "none" || text === "infinity")) return Infinity;
  const numbers = text.split("/").map((part) => readWithin(part.trim(), spec.unit, spec.range));
  const isSound = numbers.length <= (spec.several === "list" ? MOST_SPECIES : 1) && !numbers.includes(undefined);
  return isSound ? numbers[0] : undefined;
}

/** The clean word for a choice or a switch, if there is text and it is allowed. */
export function readWord(name: string, typed: string | null | undefined): string | undefined {
  const spec = specOf(name);
  const text = plain(typed);
  if (text === undefined || !("words" in spec)) return;
  if (spec.kind === "switch" && [...ON, ...OFF].includes(text)) return `${ON.includes(text)}`;
  return spec.words.includes(text) ? text : undefined;
}

/** Two numbers, apart by a times sign of some kind, a comma or spaces. */
export function readSize(typed: string | undefined): Size | undefined {
  const sides = `${plain(typed)}`.split(/px|[x\u00d7*,;\s]/).filter(Boolean);
  const [width, height] = sides.map((side) => readWithin(side, "none", [1, 100_000]));
  return sides.length === 2 && width && height ? { width: Math.round(width), height: Math.round(height) } : undefined;
}
