/** Numbers and sizes as people type them. All text here is trimmed and in lower case. */

import type { Unit } from "./spec.js";
import { fields, trim } from "./text.js";

export interface Size {
  width: number;
  height: number;
}

export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/;

/** Whether a number's comma could be a decimal point or mark thousands, as in `1,000`. */
export function hasDoubtfulComma(text: string): boolean {
  return /^[1-9]\d?\d?,\d{3}(?!\d)/.test(text);
}

/** Reads a typeset minus, and a comma as a decimal point or, in a whole number, as marking thousands. */
function readDigits(text: string, isWhole: boolean): number | undefined {
  const marksThousands = hasDoubtfulComma(text);
  if (marksThousands && !(isWhole && /^\d+(,[^,\u2212]{3})+$/.test(text))) return undefined;
  const plain = text.replaceAll(",", marksThousands ? "" : ".").replaceAll("−", "-");
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** A number, with or without its unit. */
export function readQuantity(text: string, unit: Unit): number | undefined {
  const digits = /^.*\d/s.exec(text)?.[0] ?? "";
  const suffix = trim(text.slice(digits.length));
  const value = readDigits(digits, unit === "whole");
  if (value === undefined || (unit === "whole" && !Number.isInteger(value))) return undefined;
  if (unit === "share" && suffix === "%") return value / 100;
  if (unit === "degrees" && suffix === "rad") return value * (180 / Math.PI);
  if (unit === "degrees" && ["°", "deg", "degrees"].includes(suffix)) return value;
  return suffix === "" || (unit === "pixels" && suffix === "px") ? value : undefined;
}

export function readWithin(text: string, unit: Unit, [min, max]: [number, number]): number | undefined {
  const value = readQuantity(text, unit);
  return value !== undefined && value >= min && value <= max ? value : undefined;
}

/** Two numbers, apart by a times sign of some kind, a comma or spaces. */
export function readSize(text: string, unit: Unit, range: [number, number]): Size | undefined {
  const sides = fields(text, /px|[x\u00d7*,;]/).map((side) => readWithin(side, unit, range));
  const [width, height] = sides;
  if (sides.length !== 2 || width === undefined || height === undefined) return undefined;
  return { width: Math.round(width), height: Math.round(height) };
}
