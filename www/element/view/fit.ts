/** How a picture of a fixed shape sits in its frame. */

import { readSize, readWord } from "../../engine/options/values.js";
import { type DeviceSize, type Fit, scaled, scaleTo } from "../../engine/painting/pixels.js";
import { windowOf } from "../page.js";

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

/** The whole picture in the viewport, which may overhang the frame or fall short of it. */
export function pictureBox(frame: Element, text: Lookup, isFullscreen: boolean): DOMRect {
  const [box, grid] = [frame.getBoundingClientRect(), readSize(text("grid"))];
  if (!grid) return box;
  const scale = scaleTo(box, grid, fitOf(text, isFullscreen));
  const [width, height] = [grid.width * scale, grid.height * scale];
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** The device pixels that a frame covers, if it has a size. Transforms do not count, so that they cost no repaint. */
export function devicePixels(frame: Element): DeviceSize | undefined {
  if (frame.clientWidth <= 1 || frame.clientHeight <= 1) return undefined;
  const ratio = windowOf(frame).devicePixelRatio * (frame.currentCSSZoom ?? 1);
  const style = getComputedStyle(frame);
  const css = { width: Number.parseFloat(style.width), height: Number.parseFloat(style.height) };
  return { ...scaled(css, ratio), css, ratio };
}

/** The frame in CSS pixels. Its fractions give an edition its shape, and its whole pixels give other plates their grid. */
export function frameText(frame: Element): string {
  const style = getComputedStyle(frame);
  const side = (exact: string, whole: number) =>
    +Math.min(whole + 0.499, Math.max(whole - 0.5, Number.parseFloat(exact) || whole)).toFixed(3);
  return `${side(style.width, frame.clientWidth)}x${side(style.height, frame.clientHeight)}`;
}
