import type { Plate } from "../../../build/shim.js";
import { toPoints } from "../options/foods.js";
import type { Settings } from "../options/settings.js";
import type { SlimePlateInfo } from "../types.js";
import { traitsOf } from "./core-options.js";

export function infoOf(settings: Settings, plate: Plate | undefined): SlimePlateInfo {
  const { scene } = settings;
  if (!plate) return { scene, seed: 0, step: 0, columns: 0, rows: 0, agents: 0, foods: [] };
  const { seed, step, columns, rows, agents } = plate;
  const info = {
    scene,
    seed,
    step,
    columns,
    rows,
    agents,
    foods: toPoints(plate.foods()),
    traits: { ...traitsOf(settings) },
  };
  const board = plate.board();
  if (!board) return info;
  const [x = 0, y = 0, width = 0, height = 0] = board;
  return { ...info, board: { x, y, width, height } };
}
