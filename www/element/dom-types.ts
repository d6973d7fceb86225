import type { SlimePlateOptions } from "../engine/options/properties.generated.js";
import type { SlimePlateBrush } from "../engine/types.js";

export interface SlimePlateEventMap extends HTMLElementEventMap {
  /** An opening frame has been drawn. */
  ready: Event;
  /** A frame has been put on the canvas. */
  draw: Event;
  /** The colony has been wiped, by a click, a key or `restart()`. */
  restart: Event;
  /** It has arrived, solved its maze or joined its foods. */
  settled: Event;
  /** A visitor is drawing, with so many pointers and keys down. At 0 the last has lifted. */
  brush: CustomEvent<{ kind: SlimePlateBrush; down: number }>;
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
