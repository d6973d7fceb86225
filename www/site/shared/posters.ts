/** The pictures that the build makes, so that a page of them grows nothing. */

import { wordsOf } from "../../engine/options/table.js";

export type Options = Record<string, string>;

/** An edition's grid in any 16:9 frame. */
export const EDITION_GRID = "400x224";
export const EDITIONS = ["12", "3", "8", "21", "5", "34", "17", "40", "26", "48", "9", "30"];

const GRIDS: Options = {
  plate: "303x170",
  staged: "303x170",
  pointer: "352x198",
  hyphae: "800x450",
  maze: "464x261",
  plasmodium: "303x170",
};
const FINISHES: Options = {
  age: "soft",
  glow: "soft",
  staged: "soft",
  bloom: "threads",
  territory: "relief",
  pointer: "relief",
  morph: "threads",
  texture: "contour",
  plasmodium: "relief",
};

const named = (kind: string, names: string[], options: (name: string) => Options) =>
  names.map((name): [string, Options] => [`${kind}-${name}`, options(name)]);

/** The options of each poster, by its name. */
export const POSTERS = new Map<string, Options>([
  ...named("edition", EDITIONS, (edition) => ({ edition })),
  ...named("preset", wordsOf("preset"), (preset) => ({ preset, grid: EDITION_GRID })),
  ...named("finish", wordsOf("finish"), (finish) => ({ finish, preset: "cells", palette: "lagoon", grid: "96x54" })),
  ...named("scene", wordsOf("scene"), (scene) => ({
    scene,
    grid: GRIDS[scene] ?? "480x270",
    finish: FINISHES[scene] ?? "ink",
  })),
  ["rule-no-steering", { grid: "303x170", turn: "0" }],
  ["rule-no-cap", { grid: "303x170", cap: "none", warm: "400" }],
  ["rule-no-blur", { grid: "303x170", blur: "0" }],
  // The build fills in the foods.
  ["tokyo", { scene: "network", finish: "ink", grid: "640x360", walls: "kanto-sea.png", foods: "KANTO_FOODS" }],
  ["name", { edition: "Ada Lovelace" }],
  ["photo", { photo: "coffee.jpg", grid: "540x360" }],
]);

export function posterUrl(name: string, theme: string): string {
  return `posters/${name}-${theme}.jpg`;
}

/** It follows the visitor's theme, as a plate would. */
export function posterHtml(name: string): string {
  const dark = `<source srcset="${posterUrl(name, "dark")}" media="(prefers-color-scheme: dark)">`;
  return `<picture>${dark}<img src="${posterUrl(name, "light")}" alt="" loading="lazy" decoding="async"></picture>`;
}
