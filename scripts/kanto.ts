/** The Tokyo experiment for the gallery: foods from the cities in www/data, and walls from its coast. */

import { readFileSync } from "node:fs";
import coast from "../www/data/honshu-coast.json" with { type: "json" };
import view from "../www/data/kanto-view.json" with { type: "json" };

function fractions([longitude = 0, latitude = 0]: number[]): string {
  const across = (longitude - view.west) / (view.east - view.west);
  const down = (view.north - latitude) / (view.north - view.south);
  return `${across.toFixed(4)},${down.toFixed(4)}`;
}

const cities = readFileSync("www/data/kanto-cities.csv", "utf8").trim().split("\n").slice(1);

export const KANTO_FOODS = cities.map((row) => fractions(row.split(",").slice(2, 4).map(Number).reverse())).join(" ");

/** The sea is opaque, and so blocked. */
export const KANTO_SEA = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360" viewBox="0 0 1 1" preserveAspectRatio="none"><path fill-rule="evenodd" d="M-9-9H9V9H-9ZM${coast.map(fractions).join(" ")}Z"/></svg>`;
