import { FoodMap } from "shim";
import type { FoodReader } from "./types.js";

export const readFoods: FoodReader = (text, { width, height }, asked = [0, 0]) => {
  const map = new FoodMap(text, width, height);
  const [points, names, degrees] = [map.points(), map.names(), map.degrees(...asked)];
  map.free();
  return {
    foods: names.map((name, index) => ({
      name,
      at: [...points.subarray(2 * index, 2 * index + 2)] as [number, number],
    })),
    degrees: degrees && [degrees[1] as number, degrees[0] as number],
  };
};
