/** A headline's lines and style. It scales with the plate, and so keeps its lines and its clearing at any size. */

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

const WRAPPED = "white-space:pre-line;overflow-wrap:anywhere";

const rounded = (number: number) => +number.toFixed(4);

/** Lends `read` the headline, laid out in its frame. */
function measured<Result>(
  choices: Choices,
  style: string,
  { width }: Size,
  read: (headline: HTMLElement) => Result,
): Result {
  const headline = make("div", { dir: "auto" }, `${choices.get("headline")}`);
  const [frame, font] = [make("div", {}, headline), choices.get("font") ?? ""];
  headline.style.cssText = style;
  Object.assign(frame.style, { position: "fixed", width: `${width}px`, containerType: "inline-size", font });
  document.body.append(frame);
  const result = read(headline);
  frame.remove();
  return result;
}

function linesOf(headline: HTMLElement): string[] {
  const [range, lines, words] = [new Range(), [""], headline.firstChild as Text];
  const [{ top }, pitch] = [headline.getBoundingClientRect(), Number.parseFloat(getComputedStyle(headline).lineHeight)];
  for (const { 0: letter, index } of words.data.matchAll(/.\p{M}*/gsu)) {
    range.setStart(words, index);
    range.setEnd(words, index + letter.length);
    const box = letter.trim() ? [...range.getClientRects()].at(-1) : undefined;
    while (box && box.top + box.height / 2 - top > lines.length * pitch) lines.push("");
    lines[lines.length - 1] += letter;
  }
  return lines.map((line) => line.replace(/[ \t\r\n]+/g, " ").trim());
}

/** It takes nothing from the page's rules for headings. */
function styleOf(choices: Choices, frame: Size): string {
  const [text, isAtEdge] = [`${choices.get("headline")}`, ALIGNMENTS[`${choices.get("place")}`]];
  const lengthOf = (word: string) => word.length + 0.25 * (word.match(/\p{Lu}/gu)?.length ?? 0);
  const longest = Math.min(LONGEST_WORD, Math.max(...text.split(/\s/).map(lengthOf)));
  const scale = Math.max(0.5, 1 - SIDES / frame.width);
  const inset = isAtEdge ? `margin:${rounded((100 * INSET * frame.height) / frame.width)}cqw 0;` : "";
  const styleAt = (size: number) =>
    `all:initial;display:block;${inset}max-width:${rounded(WIDTH * scale)}cqw;color:inherit;visibility:inherit;font:inherit;font-size:${rounded(size * scale)}cqw;line-height:1.05;text-align:center;${WRAPPED}`;
  const room = isAtEdge ? BAND * frame.height : Math.max(frame.height - ENDS, frame.height / 2);
  let size = +Math.min((100 * SIZE) / frame.width, WIDTH / (LETTER * longest)).toFixed(1);
  while (size > 0.5 && measured(choices, styleAt(size), frame, ({ offsetHeight }) => offsetHeight) > room) size *= 0.95;
  return styleAt(size);
}

/**
 * Over a clearing that is fixed, its lines are fixed too. At another size or in another machine's font, a browser would
 * break them at other words.
 */
export function headlineOf(choices: Choices, frame: Size): { text: string; style: string } {
  const [text, style] = [`${choices.get("headline")}`, styleOf(choices, frame)];
  if (!/\d/.test(choices.get("avoid") ?? "")) return { text, style };
  // A page that is not displayed lays nothing out.
  const lines = measured(choices, style, frame, (headline) => (headline.offsetHeight ? linesOf(headline) : undefined));
  if (!lines) return { text, style };
  return { text: lines.join("\n"), style: style.replace(/max-width:.*?;/, "").replace(WRAPPED, "white-space:pre") };
}
