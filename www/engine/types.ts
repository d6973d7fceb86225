/** The data that the element and the core both give. None of it needs a DOM. */

/** What is in force, whether it was given or comes from an edition or a preset. It is null where a scene has none. */
export interface SlimePlateTraits {
  species: number;
  start: string | null;
  blend: string | null;
  palette: string | null;
  finish: string;
}

/** In fractions of the picture. */
export type SlimePlateBox = [x: number, y: number, width: number, height: number];

/** What a stroke is drawn with. */
export type SlimePlateBrush = "food" | "salt" | "wall" | "erase";

/** A copy of the agents that walk on the map. Their order changes from step to step. */
export interface SlimePlateAgents {
  /** The x and y of each in turn, in cells. */
  positions: Float32Array;
  /** In radians, clockwise from the x axis. */
  headings: Float32Array;
  /** The first is 1. */
  species: Uint8Array;
}

/** The state of a colony. Its numbers are 0 until it has been grown. */
export interface SlimePlateInfo {
  scene: string;
  seed: number;
  step: number;
  columns: number;
  rows: number;
  agents: number;
  /** Each is `[x, y]` in cells. A maze's are its start and then its goals. */
  foods: [number, number][];
  /** It is absent until the colony has been grown. */
  traits?: SlimePlateTraits;
  /** For a maze: the area in cells that its rooms divide evenly. */
  board?: { x: number; y: number; width: number; height: number };
  /** The boxes that are kept clear, if there are any. */
  avoid?: SlimePlateBox[];
  /** The part of the picture that `zoom` and `focus` show, unless that is all of it. */
  view?: SlimePlateBox;
  /** On the element: where the plate does its work, or will. */
  thread?: "worker" | "page";
}

/** A size in pixels. A side that is left out follows the grid's shape; with neither, it is the canvas's at rest. */
export interface SlimePlateSize {
  width?: number;
  height?: number;
}

export interface SlimePlateBlobOptions extends SlimePlateSize {
  /** Puts the photograph, places' degrees, and the sources and strokes that the picture does not show, inside the file. */
  keepSources?: boolean;
  /** @internal Puts in a photograph that shows, and no other source. */
  keepsPhoto?: boolean;
  /** @internal Gives the recipe's text in place of the PNG. */
  recipeOnly?: boolean;
}

/** @internal */
export type Thread = "worker" | "page";

/** @internal */
export interface Size {
  width: number;
  height: number;
}

/**
 * A mask or a photograph as Rust keeps it: for each pixel one level under 16, or four under 64.
 * @internal
 */
export interface Raster extends Size {
  levels: Uint8Array;
  /** For `toward`: the option that this image is for, and the rest of that look. */
  within?: [option: string, look: string];
}
