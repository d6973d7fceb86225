/** One agent, a step at a time. A hidden plate does the work, and this draws its cells and reads as its sensors will. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";

type Point = [x: number, y: number];

/** That density is one agent. Its trail lasts, so that it has something to meet. */
const LONE = { grid: "32x18", density: 0.002, wobble: 0, wander: 0, blur: 0.12, decay: 0.03, warm: 40 };
/** The plain plate's sensors: in cells, and in radians from the heading. */
const REACH = 3;
const SENSORS = [-0.45, 0, 0.45];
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

function draw(plate: SlimePlateElement): void {
  const [{ columns, rows, step }, trail, { positions, headings }] = [plate.info, plate.trail(), plate.agents()];
  const [[x = 0, y = 0], [heading = 0]] = [positions, headings];
  const tips = SENSORS.map(
    (turn): Point => [x + REACH * Math.cos(heading + turn), y + REACH * Math.sin(heading + turn)],
  );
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
    plate.advance(steps);
    draw(plate);
  };
  byId("one-step").onclick = () => advance(1);
  byId("one-more").onclick = () => advance(10);
  byId("one-again").onclick = () => {
    plate.restart();
    draw(plate);
  };
  draw(plate);
}
