/** How a picture of a fixed shape sits in its frame. */

import type { Size } from "../options/numbers.js";
import { read, readWord } from "../options/parse.js";

export type Fit = "cover" | "contain";

/** Gives an option's text. */
type Lookup = (name: string) => string | undefined;

/** Whether cropping would take away part of what it says. */
export function mustBeWhole(text: Lookup): boolean {
  const scene = readWord("scene", text("scene"));
  return scene === "maze" || scene === "network" || Boolean(text("text") || text("image"));
}

export function fitOf(text: Lookup, isFullscreen: boolean): Fit {
  return (readWord("fit", text("fit")) as Fit | undefined) ?? (isFullscreen && mustBeWhole(text) ? "contain" : "cover");
}

/** What a picture of this shape is scaled by. */
export function scaleTo(frame: Size, shape: Size, fit: Fit): number {
  return (fit === "cover" ? Math.max : Math.min)(frame.width / shape.width, frame.height / shape.height);
}

/** The whole picture in the viewport, which may overhang the frame or fall short of it. */
export function pictureBox(frame: Element, text: Lookup, isFullscreen: boolean): DOMRect {
  const [box, grid] = [frame.getBoundingClientRect(), read("grid", text("grid") ?? "")];
  if (grid?.type !== "size") return box;
  const scale = scaleTo(box, grid.size, fitOf(text, isFullscreen));
  const [width, height] = [grid.size.width * scale, grid.size.height * scale];
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}
