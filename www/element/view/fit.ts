/** How a picture of a fixed shape sits in its frame. */

import { can, DEFAULT_SCENE } from "../../engine/options/table.js";
import { readSize, readWord } from "../../engine/options/values.js";
import { type DeviceSize, type Fit, scaled, scaleTo } from "../../engine/painting/pixels.js";
import type { Size, SlimePlateBox } from "../../engine/types.js";
import { windowOf } from "../page.js";
import { type Corners, Projection } from "./projection.js";

/** Gives an option's text. */
type Lookup = (name: string) => string | undefined;

/** Whether cropping would take away part of what it says. */
export function mustBeWhole(text: Lookup): boolean {
  const scene = readWord("scene", text("scene")) ?? DEFAULT_SCENE;
  return can(scene, "mustBeWhole") || Boolean(text("text") || text("image"));
}

export function fitOf(text: Lookup, isFullscreen: boolean): Fit {
  return (readWord("fit", text("fit")) as Fit | undefined) ?? (isFullscreen && mustBeWhole(text) ? "contain" : "cover");
}

function sizeOf(frame: Element): Size {
  const { width, height } = getComputedStyle(frame);
  return { width: Number.parseFloat(width), height: Number.parseFloat(height) };
}

function pictureSize(frame: Size, text: Lookup, isFullscreen: boolean): Size {
  const shape = readSize(text("grid")) ?? frame;
  const scale = scaleTo(frame, shape, fitOf(text, isFullscreen));
  return { width: shape.width * scale, height: shape.height * scale };
}

/** The whole picture of an upright plate in the viewport, which may overhang the frame or fall short of it. */
export function pictureBox(frame: Element, text: Lookup, isFullscreen: boolean): DOMRect {
  const box = frame.getBoundingClientRect();
  const { width, height } = pictureSize(box, text, isFullscreen);
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** `markers` are points at the frame's corners. Its own box would be the upright one around them. */
export function projectionOf(
  frame: Element,
  markers: Element[],
  text: Lookup,
  isFullscreen: boolean,
  view: SlimePlateBox,
): Projection {
  const corners = markers.map((marker) => DOMPoint.fromPoint(marker.getBoundingClientRect())) as Corners;
  const size = sizeOf(frame);
  return new Projection(corners, size, pictureSize(size, text, isFullscreen), view);
}

/** The device pixels that a frame covers, if it has a size. Transforms do not count, so that they cost no repaint. */
export function devicePixels(frame: Element): DeviceSize | undefined {
  if (frame.clientWidth <= 1 || frame.clientHeight <= 1) return undefined;
  const ratio = windowOf(frame).devicePixelRatio * (frame.currentCSSZoom ?? 1);
  const css = sizeOf(frame);
  return { ...scaled(css, ratio), css, ratio };
}

/** The frame in CSS pixels. Its fractions give an edition its shape, and its whole pixels give other plates their grid. */
export function frameText(frame: Element): string {
  const style = getComputedStyle(frame);
  const side = (exact: string, whole: number) =>
    +Math.min(whole + 0.499, Math.max(whole - 0.5, Number.parseFloat(exact) || whole)).toFixed(3);
  return `${side(style.width, frame.clientWidth)}x${side(style.height, frame.clientHeight)}`;
}
