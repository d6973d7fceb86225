/** One agent, a step at a time. A hidden plate does the work, and this draws its cells and reads as its sensors will. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";

type Point = [x: number, y: number];

/** That density is one agent. Its trail lasts, so that it has something to meet. */
const LONE = { grid: "32x18", density: 0.002, wobble: 0, wander: 0, blur: 0.12, decay: 0.03, warm: 39 };
/** The plain plate's sensors, in cells ahead and to the right. The model keeps them in sixteenths. */
const SENSORS: Point[] = [
  [43 / 16, -21 / 16],
  [3, 0],
  [43 / 16, 21 / 16],
];
const NAMES = ["Left", "ahead", "right"];
/** The trail that is drawn in full ink. */
const FULL = 1.2;

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

function verdict([left = 0, ahead = 0, right = 0]: number[]): string {
  if (ahead > left && ahead > right) return "Ahead is strongest, so it will go straight on.";
  if (ahead < left && ahead < right) return "Ahead is weakest, so it will toss a coin and turn.";
  if (left === right) return "There is nothing to choose, so it will go straight on.";
  const side = left > right ? "left" : "right";
  return `There is more on its ${side}, so it will turn ${side}.`;
}

function placeOf(plate: SlimePlateElement): Point {
  const [x = 0, y = 0] = plate.agents().positions;
  return [x, y];
}

/** It faces the way that it has just walked, which is its heading as the model rounds it. */
function draw(plate: SlimePlateElement, [lastX, lastY]: Point): void {
  const [{ columns, rows, step }, trail, [x, y]] = [plate.info, plate.trail(), placeOf(plate)];
  const unwrapped = (walked: number, side: number) => walked - side * Math.round(walked / side);
  const [cos, sin] = [unwrapped(x - lastX, columns), unwrapped(y - lastY, rows)];
  const tips = SENSORS.map(([ahead, right]): Point => [x + cos * ahead - sin * right, y + sin * ahead + cos * right]);
  const cells = tips.map(([x, y]): Point => [Math.floor(x + columns) % columns, Math.floor(y + rows) % rows]);
  const readings = cells.map(([column, row]) => trail[row * columns + column] ?? 0);
  const square = ([x, y]: Point, more: Record<string, string | number>) =>
    shape("rect", { x, y, width: 1, height: 1, ...more });
  const strongest = Math.max(...readings);
  byId("one-figure").replaceChildren(
    ...Array.from(trail, (level, at) =>
      square([at % columns, Math.floor(at / columns)], { class: "cell", "fill-opacity": Math.sqrt(level / FULL) }),
    ),
    ...cells.map((cell, at) =>
      square(cell, { class: strongest && readings[at] === strongest ? "sensor lit" : "sensor" }),
    ),
    shape("path", { class: "ray", d: tips.map((tip) => `M${x},${y}L${tip}`).join("") }),
    shape("circle", { class: "agent", cx: x, cy: y, r: 0.5 }),
  );
  const read = readings.map((level, at) => `${NAMES[at]} ${+level.toPrecision(2)}`).join(", ");
  byId("one-says").textContent = `Step ${step}. ${read}. ${verdict(readings)}`;
}

export async function showOneAgent(): Promise<void> {
  const plate = byId<SlimePlateElement>("one-plate");
  await Object.assign(plate, LONE).ready;
  const advance = (steps: number) => {
    plate.advance(steps - 1);
    const last = placeOf(plate);
    plate.advance(1);
    draw(plate, last);
  };
  byId("one-step").onclick = () => advance(1);
  byId("one-more").onclick = () => advance(10);
  byId("one-again").onclick = () => {
    plate.restart();
    advance(1);
  };
  advance(1);
}
