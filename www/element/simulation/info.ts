import type { Plate } from "../../../build/shim.js";
import { toPoints } from "../options/foods.js";
import type { SlimePlateInfo } from "../types.js";

export function infoOf(scene: string, plate: Plate | undefined): SlimePlateInfo {
  if (!plate) return { scene, seed: 0, step: 0, columns: 0, rows: 0, agents: 0, foods: [] };
  const { seed, step, columns, rows, agents } = plate;
  const info = { scene, seed, step, columns, rows, agents, foods: toPoints(plate.foods()) };
  const board = plate.board();
  if (!board) return info;
  const [x = 0, y = 0, width = 0, height = 0] = board;
  return { ...info, board: { x, y, width, height } };
}
