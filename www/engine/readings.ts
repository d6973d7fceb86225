/** What a page or a program can read of a plate in wasm, and the checks on what it asks. */

import type { Options, Plate } from "shim";
import { BRUSHES, type Command } from "./commands.js";
import { refusal } from "./options/refusal.js";
import { can } from "./options/table.js";
import type {
  SlimePlateAgents,
  SlimePlateBox,
  SlimePlateBrush,
  SlimePlateInfo,
  SlimePlateSize,
  SlimePlateTraits,
} from "./types.js";

const MAX_ADVANCE = 1_000_000;
const MAX_SIDE = 16_384;

export function wholeNumber(name: string, value: unknown, max: number): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= max) return number;
  throw refusal(name, `${value}`, `must be a whole number from 0 to ${max}`);
}

export function advancing(steps: number): Command {
  return { type: "advance", steps: wholeNumber("steps", steps, MAX_ADVANCE) };
}

export function checkedSize({ width, height }: SlimePlateSize): SlimePlateSize {
  return {
    width: width && wholeNumber("size", width, MAX_SIDE),
    height: height && wholeNumber("size", height, MAX_SIDE),
  };
}

export function readTraits(options: Pick<Options, "inForce">): SlimePlateTraits {
  return {
    species: Number(options.inForce("species") ?? 1),
    start: options.inForce("start") ?? null,
    blend: options.inForce("blend") ?? null,
    palette: options.inForce("palette") ?? null,
    finish: options.inForce("finish") ?? "soft",
  };
}

function grouped<Group extends number[]>(numbers: ArrayLike<number>, size: number): Group[] {
  const left = Array.from(numbers);
  return Array.from({ length: left.length / size }, () => left.splice(0, size) as Group);
}

/** The part of `info` that options alone decide. */
export type LookInfo = Pick<SlimePlateInfo, "scene" | "traits" | "avoid">;

export function readLook(options: Pick<Options, "inForce" | "boxes">): LookInfo {
  const look: LookInfo = { scene: `${options.inForce("scene")}`, traits: readTraits(options) };
  const boxes = grouped<SlimePlateBox>(options.boxes(), 4);
  return boxes.length > 0 ? { ...look, avoid: boxes } : look;
}

/** The view without a lens. */
export const WHOLE: SlimePlateBox = [0, 0, 1, 1];

export function readView(source: Pick<Options, "view">): SlimePlateBox {
  return [...source.view()] as SlimePlateBox;
}

export function readInfo(plate: Plate): SlimePlateInfo {
  const { seed, step, columns, rows, agents } = plate;
  const foods = grouped<[number, number]>(plate.foods(), 2);
  const info: SlimePlateInfo = { ...readLook(plate), seed, step, columns, rows, agents, foods };
  const view = readView(plate);
  if (view[2] < 1) info.view = view;
  const [board] = grouped<SlimePlateBox>(plate.board() ?? [], 4);
  if (board) info.board = { x: board[0], y: board[1], width: board[2], height: board[3] };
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

/** Throws a refusal. */
export function planting(x: number, y: number, kind: string, scene: string): Command {
  if (x >= 0 && x <= 1 && y >= 0 && y <= 1 && ["food", "salt"].includes(kind) && can(scene, "feeds"))
    return { type: "plant", x: +x, y: +y, isSalt: kind === "salt" };
  throw refusal("plant", `${[x, y, kind]}`, "must be x and y from 0 to 1, then food or salt, in any scene but hyphae");
}

/** Throws a refusal. */
export function stroking(points: Iterable<readonly [number, number]>, kind: SlimePlateBrush, scene: string): Command {
  const line = Array.from(points ?? [0], (point) => [point?.[0], point?.[1]]).flat();
  const isInside = (share: number) => share !== null && share >= 0 && share <= 1;
  if (line.every(isInside) && BRUSHES.includes(kind) && can(scene, "feeds"))
    return { type: "stroke", kind, lines: [line.map(Number)] };
  const allowed = "must be a list of [x, y] from 0 to 1, then food, salt, wall or erase, in any scene but hyphae";
  throw refusal("stroke", `${[points, kind]}`, allowed);
}
