/** A headline's style. It scales with the plate, and so keeps its lines and its clearing at any size. */

import type { Size } from "../../engine/types.js";
import type { Choices } from "./choices.js";
import { make } from "./dom.js";

/** In the frame's own pixels: its size, and the room that it leaves across and down. */
const SIZE = 72;
const [SIDES, ENDS] = [51, 84];
/** The share of the rest that it may take, in cqw, and about a bold letter's width, in em. */
const WIDTH = 80;
const LETTER = 0.62;
/** A longer word is broken, and not made smaller still. */
const LONGEST_WORD = 22;
/** At the top or the bottom, as shares of the frame's height: its distance from that edge, and the most that it takes. */
const [INSET, BAND] = [0.035, 0.14];
/** The `margin` that keeps words or a logo out of that band. */
export const MARGIN_FOR_BAND = "0.22";
/** Each `place`, as the plate's `align-content`. */
export const ALIGNMENTS: Record<string, string | undefined> = { top: "start", middle: undefined, bottom: "end" };

const rounded = (number: number) => +number.toFixed(4);

function heightOf(text: string, style: string, font: string, { width }: Size): number {
  const headline = make("div", {}, text);
  const frame = make("div", {}, headline);
  headline.style.cssText = style;
  Object.assign(frame.style, { position: "fixed", width: `${width}px`, containerType: "inline-size", font });
  const { offsetHeight } = document.body.appendChild(frame).firstChild as HTMLElement;
  frame.remove();
  return offsetHeight;
}

/** It takes nothing from the page's rules for headings. */
export function headlineStyle(choices: Choices, frame: Size): string {
  const [text, isAtEdge] = [`${choices.get("headline")}`, ALIGNMENTS[`${choices.get("place")}`]];
  const lengthOf = (word: string) => word.length + 0.25 * (word.match(/\p{Lu}/gu)?.length ?? 0);
  const longest = Math.min(LONGEST_WORD, Math.max(...text.split(/\s/).map(lengthOf)));
  const scale = Math.max(0.5, 1 - SIDES / frame.width);
  const inset = isAtEdge ? `margin:${rounded((100 * INSET * frame.height) / frame.width)}cqw 0;` : "";
  const styleAt = (size: number) =>
    `all:initial;display:block;${inset}max-width:${rounded(WIDTH * scale)}cqw;color:inherit;visibility:inherit;font:inherit;font-size:${rounded(size * scale)}cqw;line-height:1.05;text-align:center;white-space:pre-line;overflow-wrap:anywhere`;
  const room = isAtEdge ? BAND * frame.height : Math.max(frame.height - ENDS, frame.height / 2);
  let size = +Math.min((100 * SIZE) / frame.width, WIDTH / (LETTER * longest)).toFixed(1);
  while (size > 0.5 && heightOf(text, styleAt(size), choices.get("font") ?? "", frame) > room) size *= 0.95;
  return styleAt(size);
}
