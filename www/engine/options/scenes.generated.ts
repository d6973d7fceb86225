// Made from Rust's options table by `npm run generate`.

/** Each is explained in src/options/description.rs. */
export type Ability = "feeds" | "loops" | "isFigure" | "mustBeWhole" | "scattersFoods" | "traces" | "hasFront" | "mingles" | "invitesPlanting";

export const ABILITIES: Record<string, Ability[]> = {
  age: ["feeds","loops"],
  bloom: ["feeds","loops","isFigure"],
  glow: ["feeds","loops"],
  hyphae: ["isFigure"],
  maze: ["feeds","loops","mustBeWhole"],
  morph: ["feeds","loops"],
  network: ["feeds","loops","scattersFoods","mustBeWhole"],
  plasmodium: ["feeds","traces","hasFront","isFigure"],
  plate: ["feeds","loops","mingles"],
  pointer: ["feeds","loops","invitesPlanting"],
  staged: ["feeds","loops"],
  territory: ["feeds","loops"],
  texture: ["feeds","loops"],
};
