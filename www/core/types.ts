import type { SlimePlateOptions } from "../engine/options/properties.generated.js";
import type {
  SlimePlateAgents,
  SlimePlateBox,
  SlimePlateBrush,
  SlimePlateInfo,
  SlimePlateSize,
} from "../engine/types.js";

/** Rows of sRGB bytes with straight alpha, as in an `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** Any decoder's RGBA pixels. */
export interface ImageInput {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

type Colour = "paper" | "ink" | "ink2" | "ink3" | "ink4" | "ink5" | "accent";
type Picked = "text" | "image" | "photo" | "walls" | "avoid" | "follow" | "foods";

/** The element's properties. Its CSS colours and its size are options here, and images are pixels. */
export type PlateOptions = {
  [Name in Exclude<keyof SlimePlateOptions, Picked>]?:
    | SlimePlateOptions[Name]
    | (number extends SlimePlateOptions[Name] ? string : never);
} & { [Name in Colour]?: string | null } & { [Name in "image" | "photo" | "walls"]?: ImageInput | string | null } & {
  /** In CSS pixels, such as "400x300". The grid follows from it. */
  frame?: string | null;
  avoid?: SlimePlateBox[] | string | null;
  follow?: string | null;
  foods?: [x: number, y: number][] | string | null;
};

/** A plate that grows only when it is told to. */
export interface Plate {
  readonly info: SlimePlateInfo;
  /** Says which rows of `foods` were left out for having no coordinates, if any were. */
  readonly remark: string | undefined;
  advance(steps: number): void;
  /** The current step, with the bytes that the command gives. A side that is left out follows the grid's shape. */
  paint(size?: SlimePlateSize): Picture;
  /** A copy of the map, row by row: of one species, from 1, or else the sum of all. */
  trail(species?: number): Float32Array;
  agents(): SlimePlateAgents;
  /** Plants at a point whose x and y run from 0 to 1. */
  plant(x: number, y: number, kind?: "food" | "salt"): void;
  /** Draws a line through such points, as wide as `brushSize`. */
  stroke(points: Iterable<readonly [x: number, y: number]>, kind?: SlimePlateBrush): void;
  /** Changes these options, or with `null` takes them away. If one is refused, this throws and nothing changes. */
  set(options: PlateOptions): void;
  /** Gives its memory back. It cannot be used again. */
  free(): void;
}
