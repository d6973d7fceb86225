/** What may be handed out of a design's choices. Rust decides which sources show, and each image is made afresh. */

import { COLOURS, NAMES, specOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import { type Choices, IMAGES, isAddress, only } from "../shared/choices.js";
import { rules } from "../shared/rules.js";
import { partsOf } from "../shared/second-look.js";
import { shownPart } from "./cropping.js";
import { remadeMask } from "./images.js";
import type { Shown } from "./preview.js";

type Part = [name: string, text: string];

/** Only a page can read these, so Rust is given a stand-in for each. */
const READ_BY_PAGE = ["text", ...IMAGES];
const SOURCES = NAMES.filter((name) => specOf(name).isSource);
/** What Rust may leave out, or give in another form. */
const DECIDED = [...SOURCES, "shape", "toward"];

export const isSource = ([name, text]: Part) => SOURCES.includes(name) && text !== "";

/** With the sources that show on this grid and at this mix, and with `edition` as its number. */
function sourcesAt(choices: Choices, grid: string, mix: string | undefined): Choices {
  const originals = new Map<string, Part>();
  const standIn = ([name, text]: Part): Part => {
    if (name === "toward") return [name, `${new URLSearchParams(partsOf(text).map(standIn))}`];
    if (!READ_BY_PAGE.includes(name) || !text) return [name, text];
    const width = originals.size + 1;
    const levels = `${width}x1:${(name === "photo" ? "AAAA" : "f").repeat(width)}`;
    originals.set(levels, [name, text]);
    return [name === "text" ? "image" : name, levels];
  };
  const original = ([name, text]: Part): Part =>
    name === "toward"
      ? [name, `${new URLSearchParams(partsOf(text).map(original))}`]
      : (originals.get(text) ?? [name, text]);
  const isRead = (name: string) =>
    name === "text" || (NAMES.includes(name) && specOf(name).effect !== "element" && !COLOURS.includes(name));
  const options = new Map(
    [...only(choices, (name) => isRead(name) && name !== "avoid" && name !== "follow")].map(standIn),
  ).set("grid", grid);
  if (mix) options.set("mix", mix);
  return new Map([...rules.shownOptions(options)].map(original));
}

interface Way {
  /** For a picture, which has one mix and no use for a photograph or an edition's name. */
  picture?: { mix: string | undefined };
  /** For a link to this site, in which a photograph would not fit. */
  keepsAddress?: boolean;
}

export async function shownChoices(
  choices: Choices,
  shown: Shown,
  { picture, keepsAddress }: Way = {},
): Promise<Choices> {
  const [grid, photo] = [`${shown.choices.get("grid")}`, shown.choices.get("photo")];
  const given = only(choices, (name) => name !== "crop" && name !== "pan");
  if (photo) given.set("photo", photo);
  // A tag or a link is the design itself, which needs all that its lens passes over.
  const seen = picture ? given : only(given, (name) => name !== "zoom");
  // A page's scroll will show both looks.
  const scrolls = !picture && given.get("mix") === "scroll";
  const sources = sourcesAt(seen, grid, scrolls ? "0" : picture?.mix);
  if (scrolls) sources.set("toward", sourcesAt(seen, grid, "1").get("toward") ?? "");

  const remade = async ([name, text]: Part, reading: Choices): Promise<Part[]> => {
    if (name === "toward") {
      const second = new Map([...reading, ...partsOf(`${given.get(name)}`)]);
      const parts = (await Promise.all(partsOf(text).map((part) => remade(part, second)))).flat();
      return parts.length > 0 ? [[name, `${new URLSearchParams(parts)}`]] : [];
    }
    if (!IMAGES.includes(name) || !text) return [[name, text]];
    if (name === "photo" && picture) return [];
    if (name === "photo") return [[name, keepsAddress && isAddress(text) ? text : await shownPart(text, grid)]];
    const trim = name === "image" && readWord("trim", reading.get("trim")) === "true";
    return [
      [name, await remadeMask(text, { option: name, mask: readWord("mask", reading.get("mask")) ?? "auto", trim })],
    ];
  };
  const isDecided = (name: string) => DECIDED.includes(name) || (name === "edition" && Boolean(picture));
  const rest = only(given, (name) => !isDecided(name) && name !== "mask" && name !== "trim");
  const decided = await Promise.all([...only(sources, isDecided)].map((part) => remade(part, given)));
  return new Map([...rest, ...decided.flat()]);
}
