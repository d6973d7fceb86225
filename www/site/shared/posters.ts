/** The pictures that the build makes, so that a page of them grows nothing. */

import { wordsOf } from "../../engine/options/table.js";

export type Options = Record<string, string>;

/** An edition's grid in any 16:9 frame. */
export const EDITION_GRID = "400x224";
export const EDITIONS = ["44", "26", "4"];
export const PLASMODIUM_EDITIONS = ["1", "5", "8"];

export const FORAGER = { scene: "plasmodium", preset: "forager" };

/** The screens that get the tall hero. */
export const UPRIGHT = "(orientation: portrait)";
const HERO = { ...FORAGER, vigour: "1.8" };

/** A clearing in the middle of the picture, as boxes inside an ellipse of this width and height. */
function oval(width: number, height: number): string {
  const boxes = Array.from({ length: 15 }, (_, index) => {
    const angle = ((index + 1) * Math.PI) / 32;
    const sides = [width * Math.cos(angle), height * Math.sin(angle)];
    return [...sides.map((side) => (1 - side) / 2), ...sides].map((share) => share.toFixed(3)).join();
  });
  return boxes.join(" ");
}

/** The gallery's CSS keeps the headline within each oval. */
export const HEROES = {
  wide: { ...HERO, grid: "400x225", seed: "1", warm: "640", origin: "0.15,0.8 0.85,0.2", avoid: oval(0.42, 0.54) },
  tall: { ...HERO, grid: "162x288", seed: "3", warm: "600", origin: "0.15,0.9 0.85,0.1", avoid: oval(0.86, 0.36) },
};
/** The trunk between two foods stays where it is, so there is always one to dive into. */
export const DIVE = {
  body: { ...FORAGER, flow: "paths", grid: "400x225", seed: "2", warm: "800", foods: "0.3,0.55 0.58,0.7 0.84,0.42" },
  toward: "zoom=24&focus=0.315,0.587",
};
/** The plates that a form works. */
export const DEMOS = {
  dish: { scene: "plasmodium", finish: "wet", shape: "dish", grid: "220x220", warm: "450" },
  mix: { edition: "12", toward: "edition=19" },
};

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
  ...named("plasmodium", PLASMODIUM_EDITIONS, (edition) => ({ scene: "plasmodium", edition, warm: "800" })),
  ...named("preset", wordsOf("preset"), (preset) => ({ preset, grid: EDITION_GRID })),
  ...named("finish", wordsOf("finish"), (finish) => ({ finish, preset: "cells", palette: "lagoon", grid: "96x54" })),
  ...named("scene", wordsOf("scene"), (scene) => ({
    scene,
    grid: GRIDS[scene] ?? "480x270",
    finish: FINISHES[scene] ?? "ink",
  })),
  // The build fills in the foods.
  ["tokyo", { scene: "network", finish: "ink", grid: "640x360", walls: "kanto-sea.png", foods: "KANTO_FOODS" }],
  ["dive", DIVE.body],
  ["preset-forager", { ...FORAGER, grid: EDITION_GRID, seed: "3", warm: "700" }],
  ["finish-wet", { ...DIVE.body, zoom: "10", focus: "0.32,0.56" }],
  ["hero-wide", HEROES.wide],
  ["hero-tall", HEROES.tall],
  ["dish", DEMOS.dish],
  ["mix", { edition: DEMOS.mix.edition }],
  ["photo", { photo: "coffee.jpg", "photo-colours": "own", grid: "540x360" }],
]);

export function posterUrl(name: string, theme: string): string {
  return `posters/${name}-${theme}.jpg`;
}

function sourceHtml(name: string, theme: string, ...media: string[]): string {
  const all = theme === "dark" ? [...media, "(prefers-color-scheme: dark)"] : media;
  return `<source srcset="${posterUrl(name, theme)}" media="${all.join(" and ")}">`;
}

/** It follows the visitor's theme, as a plate would. The hero's also follows the screen's shape, and does not wait. */
export function posterHtml(name: string): string {
  const isHero = name === "hero";
  const usual = isHero ? "hero-wide" : name;
  const upright = isHero ? ["dark", "light"].map((theme) => sourceHtml("hero-tall", theme, UPRIGHT)) : [];
  const image = `<img src="${posterUrl(usual, "light")}" alt="" ${isHero ? "" : 'loading="lazy" '}decoding="async">`;
  return `<picture>${upright.join("")}${sourceHtml(usual, "dark")}${image}</picture>`;
}
