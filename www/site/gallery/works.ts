/** What a fragment opens in the large view: an exhibit, an edition or a name, and then what a visitor has changed in it. */

import { type Choices, checked, IMAGES, sceneOf } from "../shared/choices.js";
import { make } from "../shared/dom.js";
import { EDITION_GRID, FORAGER, type Options } from "../shared/posters.js";

/** Fragments that release 1 had, and what they open now. */
const RENAMED: Record<string, string> = { "#fine": "#silk" };
/** Works that hang on no wall, but that links name. */
const UNHUNG: Record<string, [title: string, options: Options]> = {
  "#plate": ["The plain plate", { grid: "303x170", seed: "7" }],
  "#no-steering": ["No steering", { grid: "303x170", turn: "0" }],
  "#no-cap": ["No cap", { grid: "303x170", cap: "none", warm: "400" }],
  "#no-blur": ["No blur", { grid: "303x170", blur: "0" }],
};
const CRAWL = { ...FORAGER, arrive: "4s", font: "700 1em Georgia, serif" };
/** The options that the large view can change. */
const CHANGEABLE = ["seed", "origin", "sensor-angle", "sensor-distance", "zoom", "focus"];

/** How a name is grown: crawled into, or as the edition of that name. */
export type NameKind = "name" | "edition";

export interface Work {
  /** The fragment that opens it unchanged. */
  fragment: string;
  title: string;
  text?: string;
  invitation?: string;
  choices: Choices;
  changes: Choices;
  /** A message for each change that was left out. */
  dropped: string[];
}

export const exhibits = [...document.querySelectorAll<HTMLAnchorElement>(".exhibits a")];
/** `data:` URLs, by file name. */
let carried: Record<string, string> = {};

/** A page on disk can read no image file. It can run a script, so one holds the exhibits' images. */
export async function carryImages(): Promise<void> {
  if (location.protocol !== "file:") return;
  const script = document.head.appendChild(make("script", { src: "images.js" }));
  await new Promise((onload, onerror) => Object.assign(script, { onload, onerror }));
  carried = JSON.parse(`${script.dataset.images}`);
}

export function choicesOf(exhibit: HTMLElement): Choices {
  const options = Object.entries<string>(JSON.parse(`${exhibit.dataset.options}`));
  return new Map(options.map(([name, text]) => [name, (IMAGES.includes(name) && carried[text]) || text]));
}

type Original = Omit<Work, "changes" | "dropped">;

export function namedWork(kind: NameKind, name: string): Original {
  const fragment = `#${new URLSearchParams({ [kind]: name })}`;
  return kind === "edition"
    ? { fragment, title: `Edition ${name}`, choices: new Map([["edition", name]]) }
    : { fragment, title: name, choices: new Map(Object.entries({ ...CRAWL, text: name })) };
}

/** On a fixed grid, so that it is one picture in a frame of any size and shape. */
export function pinned(choices: Choices): Choices {
  return new Map([["grid", EDITION_GRID], ...choices]);
}

function original(hash: string, given: URLSearchParams): Original | undefined {
  for (const kind of ["edition", "name"] as const) {
    const name = given.get(kind)?.trim().slice(0, 1000);
    if (name) return namedWork(kind, name);
  }
  const fragment = hash.replace(/&.*/, "");
  const unhung = UNHUNG[fragment];
  if (unhung) return { fragment, title: unhung[0], choices: new Map(Object.entries(unhung[1])) };
  const exhibit = exhibits.find((link) => link.hash === (RENAMED[fragment] ?? fragment));
  if (!exhibit) return;
  const [title = "", text] = ["h3", "p"].map((part) => exhibit.querySelector(part)?.textContent);
  return { fragment, title, text, invitation: exhibit.dataset.invitation, choices: choicesOf(exhibit) };
}

/** The rules must have loaded. */
export function workAt(hash: string): Work | undefined {
  const given = new URLSearchParams(hash.slice(1));
  const found = original(hash, given);
  if (!found) return;
  const work: Work = { ...found, changes: new Map(), dropped: [] };
  for (const [name, typed] of [...given].filter(([name]) => CHANGEABLE.includes(name))) {
    try {
      work.changes.set(name, checked(name, typed, sceneOf(work.choices)));
    } catch (error) {
      work.dropped.push((error as Error).message);
    }
  }
  return work;
}

export function fragmentOf({ fragment, changes }: Work): string {
  return changes.size > 0 ? `${fragment}&${new URLSearchParams([...changes])}` : fragment;
}
