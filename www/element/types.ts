import type { SlimePlateOptions } from "./options/properties.generated.js";

/** What is in force, whether it was given or comes from an edition or a preset. It is null where a scene has none. */
export interface SlimePlateTraits {
  species: number;
  start: string | null;
  blend: string | null;
  palette: string | null;
  finish: string;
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
}

/** A size in pixels. A side that is left out follows the grid's shape; with neither, it is the canvas's at rest. */
export interface SlimePlateSize {
  width?: number;
  height?: number;
}

export interface SlimePlateEventMap extends HTMLElementEventMap {
  /** An opening frame has been drawn. */
  ready: Event;
  /** A frame has been put on the canvas. */
  draw: Event;
  /** The colony has been wiped, by a click, a key or `restart()`. */
  restart: Event;
  /** An option was refused, or the plate cannot run. Cancel it to keep its message out of the console. */
  error: ErrorEvent;
}

type Dashed<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

/** The attributes, as a template or JSX writes them. */
export type SlimePlateAttributes = {
  [Name in keyof SlimePlateOptions as Dashed<Name>]?:
    | SlimePlateOptions[Name]
    | (number extends SlimePlateOptions[Name] ? string : never)
    | undefined;
};
