/**
 * From text to typed values. Properties are read before wasm has loaded, so the element cannot use Rust's parser.
 * `tests/tooling/parser.test.mjs` holds the two to the same values and messages.
 */

import { type Point, readFoods } from "./foods.js";
import { hasDoubtfulComma, readSize, readWithin, type Size } from "./numbers.js";
import { refusal } from "./refusal.js";
import type { NumberSpec, OptionSpec } from "./spec.js";
import { applies, specOf, wordsOf } from "./table.js";
import { fields, isLongerThan, trim } from "./text.js";

export type Value =
  | { type: "number"; number: number }
  /** One for each species, or a square of them row by row. */
  | { type: "list" | "matrix"; numbers: number[] }
  /** The x, y, width and height of each in turn. */
  | { type: "boxes"; numbers: number[] }
  | { type: "size"; size: Size }
  | { type: "word"; word: string }
  | { type: "words"; words: string[] }
  | { type: "colour"; rgba: number }
  | { type: "foods" | "places"; points: Point[] }
  /** These stay as text. Rust reads a maze, a mask and a photo. */
  | { type: "text" | "maze" | "mask" | "photo" };

const MAX_TEXT = 1000;
const MAX_DOCUMENT = 100_000;
const MAX_CELLS = 4096 * 4096;
const MAX_SPECIES = 5;
export const MAX_BOXES = 32;
const ON = ["", "true", "1", "yes", "on", "paused", "still", "trim"];
const OFF = ["false", "0", "no", "off"];

function readSeveral(parts: string[], { unit, range, several }: NumberSpec): Value | undefined {
  const rows = parts.map((part) => (several === "matrix" ? fields(part, /[,;]/) : [trim(part)]));
  const isSquare = several !== "matrix" || rows.every((row) => row.length === rows.length);
  const numbers = rows.flat().map((text) => readWithin(text, unit, range));
  const isSound = several && isSquare && rows.length <= MAX_SPECIES;
  return isSound && numbers.every((number) => number !== undefined) ? { type: several, numbers } : undefined;
}

function readNumber(text: string, spec: NumberSpec): Value | undefined {
  if (text.includes("/")) return readSeveral(text.split("/"), spec);
  const { unit, range } = spec;
  const isUnlimited = unit === "limit" && (text === "none" || text === "infinity");
  const number = isUnlimited ? Infinity : readWithin(text, unit, range);
  return number === undefined ? undefined : { type: "number", number };
}

function sizeValue(size: Size | undefined, maxArea = Infinity): Value | undefined {
  return size && size.width * size.height <= maxArea ? { type: "size", size } : undefined;
}

function readChoice(text: string, words: string[]): Value | undefined {
  return words.includes(text) ? { type: "word", word: text } : undefined;
}

function readSwitch(text: string, words: string[]): Value | undefined {
  if (ON.includes(text)) return { type: "word", word: "true" };
  return OFF.includes(text) ? { type: "word", word: "false" } : readChoice(text, words);
}

function readSet(text: string, words: string[]): Value | undefined {
  if (["", "all", "true"].includes(text)) return { type: "words", words };
  const chosen = ["none", "false"].includes(text) ? [] : fields(text, /[,;]/);
  if (!chosen.every((word) => words.includes(word))) return undefined;
  return { type: "words", words: words.filter((word) => chosen.includes(word)) };
}

function readBoxes(text: string): Value | undefined {
  const numbers = text === "none" ? [] : fields(text, /[,;]/).map((field) => readWithin(field, "share", [0, 1]));
  const isSound = numbers.length % 4 === 0 && numbers.length <= 4 * MAX_BOXES;
  return isSound && numbers.every((number) => number !== undefined) ? { type: "boxes", numbers } : undefined;
}

/** `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
function readColour(text: string): Value | undefined {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text)?.[1];
  if (!digits) return undefined;
  const full = digits.length > 4 ? digits : digits.replace(/./g, "$&$&");
  return { type: "colour", rgba: Number.parseInt(full.padEnd(8, "f"), 16) };
}

/** The value that `typed` stands for, if it is allowed. */
export function read(name: string, typed: string): Value | undefined {
  const spec = specOf(name);
  if (spec.kind === "mask" || spec.kind === "photo") return { type: spec.kind };
  const trimmed = trim(typed);
  if (isLongerThan(trimmed, spec.kind === "maze" || spec.kind === "foods" ? MAX_DOCUMENT : MAX_TEXT)) return undefined;
  const text = trimmed.toLowerCase();
  switch (spec.kind) {
    case "number":
      return readNumber(text, spec);
    case "grid":
      return sizeValue(readSize(text, "whole", [8, 8000]), MAX_CELLS);
    case "frame":
      return sizeValue(readSize(text, "pixels", [1, 100_000]));
    case "rooms":
      return sizeValue(readSize(text, "whole", [2, 64]));
    case "choice":
      return readChoice(text, spec.words);
    case "switch":
      return readSwitch(text, spec.words);
    case "set":
      return readSet(text, spec.words);
    case "colour":
      return readColour(text);
    case "boxes":
      return readBoxes(text);
    case "foods": {
      const foods = readFoods(typed);
      return "points" in foods ? foods : undefined;
    }
    case "text":
    case "maze":
      return { type: spec.kind };
  }
}

/** The clean word for a choice or a switch, if there is text and it is allowed. */
export function readWord(name: string, typed: string | null | undefined): string | undefined {
  const value = typeof typed === "string" ? read(name, typed) : undefined;
  return value?.type === "word" ? value.word : undefined;
}

/** What a message can add to the rule that `text` broke. */
function hint(spec: OptionSpec, text: string): string {
  if (spec.kind === "number" && spec.unit !== "whole" && hasDoubtfulComma(trim(text))) {
    return "; its comma could mark decimals or thousands";
  }
  const foods = spec.kind === "foods" && readFoods(text);
  return foods && "fault" in foods ? `; ${foods.fault}` : "";
}

/** Throws a refusal if the text is not allowed, or the option does not apply to the scene. */
export function parse(name: string, typed: string, scene: string): Value {
  const [spec, text] = [specOf(name), trim(typed)];
  const value = read(name, typed);
  if (!value) throw refusal(name, text, `must be ${spec.allowed}${hint(spec, typed)}`);
  const suited = wordsOf(name, scene);
  if (spec.kind === "choice" && value.type === "word" && !suited.includes(value.word)) {
    throw refusal(name, text, `does not suit the ${scene} scene, which has ${suited.join(", ")}`);
  }
  if (!applies(name, scene)) {
    throw refusal(name, text, `does not apply to the ${scene} scene, only to ${spec.scenes?.join(", ")}`);
  }
  if (value.type === "list" && !applies("species", scene)) {
    throw refusal(name, text, "must be one number, as only the plate scene has species");
  }
  return value;
}
