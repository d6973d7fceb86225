/** What a page or a program can read of a plate in wasm. The element and the core have builds of their own. */

import type { Options, Plate } from "../../../build/shim.js";
import { toPoints } from "../options/foods.js";
import { refusal } from "../options/refusal.js";
import type { SlimePlateAgents, SlimePlateBox, SlimePlateInfo, SlimePlateTraits } from "../types.js";

export const MAX_ADVANCE = 1_000_000;
export const MAX_SIDE = 16_384;

export function wholeNumber(name: string, value: unknown, max: number): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= max) return number;
  throw refusal(name, `${value}`, `must be a whole number from 0 to ${max}`);
}

export function readTraits(options: Pick<Options, "number" | "word">): SlimePlateTraits {
  return {
    species: options.number("species") ?? 1,
    start: options.word("start") ?? null,
    blend: options.word("blend") ?? null,
    palette: options.word("palette") ?? null,
    finish: options.word("finish") ?? "soft",
  };
}

export function readInfo(plate: Plate, scene: string, traits: SlimePlateTraits): SlimePlateInfo {
  const { seed, step, columns, rows, agents } = plate;
  const info: SlimePlateInfo = { scene, seed, step, columns, rows, agents, foods: toPoints(plate.foods()), traits };
  const [board, boxes] = [plate.board(), [...plate.boxes()]];
  if (board) {
    const [x = 0, y = 0, width = 0, height = 0] = board;
    info.board = { x, y, width, height };
  }
  if (boxes.length > 0)
    info.avoid = Array.from({ length: boxes.length / 4 }, () => boxes.splice(0, 4) as SlimePlateBox);
  return info;
}

export function readTrail(plate: Plate, species: number | undefined): Float32Array {
  const trail = species === undefined || species === species >>> 0 ? plate.trail(species) : undefined;
  if (!trail) throw new RangeError(`trail(${species}): this plate has no such species; the first is 1`);
  return trail;
}

export function readAgents(plate: Plate | undefined): SlimePlateAgents {
  return {
    positions: plate?.positions() ?? new Float32Array(),
    headings: plate?.headings() ?? new Float32Array(),
    species: plate?.species() ?? new Uint8Array(),
  };
}

/** Throws a refusal, or else says whether it is salt. */
export function isSalt(x: number, y: number, kind: string, scene: string): boolean {
  if (x >= 0 && x <= 1 && y >= 0 && y <= 1 && ["food", "salt"].includes(kind) && scene !== "hyphae")
    return kind === "salt";
  throw refusal("plant", `${[x, y, kind]}`, "must be x and y from 0 to 1, then food or salt, in any scene but hyphae");
}
