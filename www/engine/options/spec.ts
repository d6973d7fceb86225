/** The shape of a row of the options table. */

export type Unit = "none" | "whole" | "degrees" | "pixels" | "share" | "limit" | "seconds";

interface Common {
  name: string;
  /** What a change does to a running plate. */
  effect: "restart" | "live" | "repaint" | "element";
  /** The scenes that it applies to, unless that is all of them. */
  scenes?: string[];
  /** It is part of a look, and not of where or how that is shown. */
  isOfLook?: true;
  /** It says where a look is shown. */
  isPlacing?: true;
  /** It holds someone's words, pictures or places. */
  isSource?: true;
  /** The defaults of other options follow from it. */
  isDeciding?: true;
  /** The options that it takes away when it is given as a change. */
  displaces?: string[];
}

export interface NumberSpec extends Common {
  kind: "number";
  unit: Unit;
  range: [number, number];
  /** What may stand in place of the one number, in the `plate` scene. */
  several?: "list" | "matrix";
  /** The value that it has if it is given with none. */
  bare?: number;
}

export interface WordSpec extends Common {
  kind: "choice" | "set" | "switch";
  /** For a switch, the words beyond true and false. */
  words: string[];
  /** For each scene that does not take all the words, those that it does. */
  wordsByScene?: Record<string, string[]>;
}

interface OtherSpec extends Common {
  kind:
    | "grid"
    | "frame"
    | "rooms"
    | "maze"
    | "foods"
    | "point"
    | "points"
    | "boxes"
    | "mask"
    | "photo"
    | "colour"
    | "text"
    | "look";
}

export type OptionSpec = NumberSpec | WordSpec | OtherSpec;

/** The element works out the other options for itself, from its size and CSS. */
export function isAttribute({ name, kind }: OptionSpec): boolean {
  return kind !== "colour" && name !== "frame";
}

export function propertyName(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
