/** Placing a network's foods by hand. */

import type { SlimePlateElement } from "../../element/element.js";

/** A click within this share of the width from a food removes it. */
const REACH = 0.02;

/** The plate's foods, with one more where it was clicked or without the one that was there. */
export function toggledFood(plate: SlimePlateElement, event: MouseEvent): string {
  const [{ columns, rows, foods }, box] = [plate.info, plate.getBoundingClientRect()];
  const [x, y] = [((event.x - box.x) / box.width) * columns, ((event.y - box.y) / box.height) * rows];
  const others = foods.filter((food) => Math.hypot(food[0] - x, food[1] - y) > REACH * columns);
  if (others.length === foods.length) others.push([x, y]);
  return others.map(([x, y]) => `${(x / columns).toFixed(3)},${(y / rows).toFixed(3)}`).join(" ");
}
