/** The Tokyo experiment for the gallery: foods from the cities in www/data, and walls from its coast. */

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import coast from "../www/data/honshu-coast.json" with { type: "json" };
import view from "../www/data/kanto-view.json" with { type: "json" };

const [WIDTH, HEIGHT] = [640, 360];

function place([longitude = 0, latitude = 0]: number[]): [number, number] {
  return [(longitude - view.west) / (view.east - view.west), (view.north - latitude) / (view.north - view.south)];
}

function fractions(degrees: number[]): string {
  return `${place(degrees).map((share) => share.toFixed(4))}`;
}

const cities = readFileSync("www/data/kanto-cities.csv", "utf8").trim().split("\n").slice(1);

export const KANTO_FOODS = cities.map((row) => fractions(row.split(",").slice(2, 4).map(Number).reverse())).join(" ");

/** The sea is opaque, and so blocked. As pixels, it is the same to the build and to every browser. */
export function kantoSea(): PNG {
  const [sea, ring] = [new PNG({ width: WIDTH, height: HEIGHT }), coast.map(place)];
  for (let row = 0; row < HEIGHT; row++) {
    const y = (row + 0.5) / HEIGHT;
    const crossings = ring.flatMap(([x1, y1], at) => {
      const [x2, y2] = ring.at(at - 1) ?? [x1, y1];
      return y1 > y === y2 > y ? [] : WIDTH * (x1 + ((x2 - x1) * (y - y1)) / (y2 - y1));
    });
    for (let x = 0; x < WIDTH; x++)
      sea.data[4 * (row * WIDTH + x) + 3] = crossings.filter((at) => at > x + 0.5).length % 2 ? 0 : 255;
  }
  return sea;
}

/** Links that were made with release 1 name this drawing. */
export const KANTO_SEA = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360" viewBox="0 0 1 1" preserveAspectRatio="none"><path fill-rule="evenodd" d="M-9-9H9V9H-9ZM${coast.map(fractions).join(" ")}Z"/></svg>`;
