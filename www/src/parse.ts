/**
 * From a value as someone typed it to the number that stands for it. In wasm this would weigh five times as much.
 * `tests/fixtures/spellings.txt` holds it and `src/options/parse.rs` to the same results.
 */

import { refused } from "./refusal.js";
import { TABLE } from "./table.generated.js";

export interface Spec {
  kind: keyof typeof READERS | "None" | "Whole" | "Degrees" | "Pixels" | "Share" | "Limit";
  effect: "Restart" | "Live" | "Repaint" | "Element";
  range?: [number, number];
  words?: string[];
  allowed?: string;
  /** A bit for each scene that it applies to. It is absent if it applies to all. */
  scenes?: number;
}

export const NAMES = Object.keys(TABLE);
export const SCENES = TABLE.scene?.words ?? [];
export const COLOURS = NAMES.filter((name) => TABLE[name]?.kind === "Colour");

const MAX_TEXT = 1000;
/** Two whole numbers are kept as `first × PAIR + second`. */
const PAIR = 2 ** 20;
/** A comma that could be a decimal point or mark thousands, as in `1,000`. */
const DOUBTFUL_COMMA = /^[1-9]\d?\d?,\d{3}(?!\d)/;
const DECIMAL = /^([-+]?(?:\d*\.)?\d+(?:e[-+]?\d+)?)\s*(\D*)$/;

function quantity(text: string, unit: Spec["kind"]): number {
  const grouped = unit === "Whole" && /^[1-9]\d?\d?(,\d{3})+$/.test(text);
  if (!grouped && DOUBTFUL_COMMA.test(text)) return NaN;
  const [, digits, suffix] = DECIMAL.exec(text.replace(/,/g, grouped ? "" : ".").replace("−", "-")) ?? [];
  const value = Number(digits);
  const written = `${unit} ${suffix}`;
  if (written === "Share %") return value / 100;
  if (written === "Degrees rad") return value * (180 / Math.PI);
  if (suffix && !/^(Degrees (°|deg|degrees)|Pixels px)$/.test(written)) return NaN;
  return unit === "Whole" && value % 1 ? NaN : value;
}

function within(value: number, min: number, max: number): number {
  return value >= min && value <= max ? value : NaN;
}

function pair(text: string, unit: Spec["kind"], min: number, max: number, maxArea: number): number {
  const parts = text.replaceAll("px", " ").match(/[^\sx×*,;]+/g) ?? [];
  const [first = NaN, second = NaN] = parts.map((part) => Math.round(within(quantity(part, unit), min, max)));
  return parts.length === 2 && first * second <= maxArea ? first * PAIR + second : NaN;
}

/** The x and y of each food, or a NaN among them. `src/options/foods.rs` explains the forms. */
export function foods(typed: string): number[] {
  const text = typed.trim().toLowerCase();
  const hasDecimalCommas = /[;\t]/.test(text) && !/\.\d|%/.test(text) && /,(\d\d|[2-9])/.test(text);
  const numbers: number[] = [];
  let header: string | undefined;
  for (const line of (hasDecimalCommas ? text.replaceAll(",", ".") : text).split(/[\r\n]/)) {
    const fields: string[] = line.match(/[^\s,;|()[\]"`]+/g) ?? [];
    const shares = fields.map((field) => quantity(field, "Share"));
    const isPlaced = (share: number, index: number) => (index ? share > 0 && share < 1 : Number.isFinite(share));
    const isData = shares.some(isPlaced) || (header && /\p{N}/u.test(line));
    if (numbers.length === 0 && !isData) header = fields.find((field) => /^[xy]$/.test(field)) ?? header;
    else if (shares.length % 2 || (header && shares.length > 2)) return [NaN];
    else numbers.push(...(header === "y" ? shares.reverse() : shares));
  }
  return within(numbers.length, 4, 400) ? numbers.map((share) => within(share, 0, 1)) : [NaN];
}

function position(words: string[], word: string): number {
  return within(words.indexOf(word), 0, Infinity);
}

/** Each takes trimmed text in lower case, and gives NaN for what is not allowed. */
const READERS = {
  Text: () => 0,
  Maze: (text: string) => within(text.length, 0, 100_000) * 0,
  Foods: (text: string) => Math.max(...foods(text)) * 0,
  Rooms: (text: string) => pair(text, "Whole", 2, 64, Infinity),
  Mask(text: string) {
    const [, width = "", height = "", digits = ""] = /^(\d+)x(\d+):([\da-f]+)$/.exec(text) ?? [];
    return +width * +height === digits.length ? pair(`${width}x${height}`, "Whole", 1, 1024, Infinity) : NaN;
  },
  Grid: (text: string) => pair(text, "Whole", 8, 8000, 4096 * 4096),
  Frame: (text: string) => pair(text, "Pixels", 1, 100_000, Infinity),
  /** The element resolves CSS colours to `#rrggbbaa` itself. */
  Colour: (text: string) => Number(text.replace("#", "0x")),
  Choice: (text: string, words: string[]) => position(words, text),
  Set(text: string, words: string[]) {
    if (/^(none|false)$/.test(text)) return 0;
    const chosen = /^(|all|true)$/.test(text) ? words : (text.match(/[^\s,;]+/g) ?? []);
    return [...new Set(chosen)].reduce((bits, word) => bits + 2 ** position(words, word), 0);
  },
  Switch(text: string, words: string[]) {
    if (/^(false|0|no|off)$/.test(text)) return 0;
    return /^(|true|1|yes|on|paused|still)$/.test(text) ? 1 : position(words, text) + 2;
  },
};

/** NaN if the text is not allowed. */
export function read(name: string, typed: string): number {
  const { kind, range, words = [] } = TABLE[name] as Spec;
  const text = typed.trim().toLowerCase();
  if (text.length > (/Ma|Foods/.test(kind) ? 2 ** 21 : MAX_TEXT)) return NaN;
  if (kind === "Limit" && /^(none|infinity)$/.test(text)) return Infinity;
  return range ? within(quantity(text, kind), ...range) : READERS[kind as keyof typeof READERS](text, words);
}

function allowed({ kind, range, words = [], allowed }: Spec): string {
  const span = `from ${range?.join(" to ")}`;
  const phrases: Partial<Record<Spec["kind"], string>> = {
    Whole: `a whole number ${span}`,
    Degrees: `${span} degrees`,
    Limit: `a number ${span}, or none`,
    Choice: `one of ${words.join(", ")}`,
    Set: `any of ${words.join(", ")}, or none`,
    Switch: `one of ${["true", "false", ...words].join(", ")}`,
  };
  return allowed ?? phrases[kind] ?? `a number ${span}`;
}

export function applies(name: string, scene: number): boolean {
  return ((TABLE[name]?.scenes ?? -1) >> scene) % 2 !== 0;
}

/** Throws if the text is not allowed, or the option does not apply to the scene with this number. */
export function parse(name: string, typed: string, scene: number): number {
  const spec = TABLE[name] as Spec;
  const [text, value] = [typed.trim(), read(name, typed)];
  if (!applies(name, scene)) {
    const takers = SCENES.filter((_, index) => applies(name, index)).join(", ");
    throw refused(name, text, `does not apply to the ${SCENES[scene]} scene, only to ${takers}`);
  }
  if (!Number.isNaN(value)) return value;
  const doubtful = spec.range && spec.kind !== "Whole" && DOUBTFUL_COMMA.test(text);
  throw refused(
    name,
    text,
    `must be ${allowed(spec)}${doubtful ? "; its comma could mark decimals or thousands" : ""}`,
  );
}
