/** What a fragment opens in the large view: an exhibit or an edition, and then what a visitor has changed in it. */

import { type Choices, checked, IMAGES, sceneOf } from "../shared/choices.js";
import { make } from "../shared/dom.js";

/** Fragments that release 1 had, and what they open now. */
const RENAMED: Record<string, string> = { "#fine": "#silk" };
/** The options that the large view can change. */
const CHANGEABLE = ["seed", "origin", "sensor-angle", "sensor-distance"];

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

export function editionFragment(edition: string): string {
  return `#${new URLSearchParams({ edition })}`;
}

function original(hash: string, edition: string | undefined): Omit<Work, "changes" | "dropped"> | undefined {
  if (edition)
    return {
      fragment: editionFragment(edition),
      title: `Edition ${edition}`,
      choices: new Map([["edition", edition]]),
    };
  const fragment = hash.replace(/&.*/, "");
  const exhibit = exhibits.find((link) => link.hash === (RENAMED[fragment] ?? fragment));
  if (!exhibit) return;
  const [title = "", text] = ["h3", "p"].map((part) => exhibit.querySelector(part)?.textContent);
  return { fragment, title, text, invitation: exhibit.dataset.invitation, choices: choicesOf(exhibit) };
}

/** The rules must have loaded. */
export function workAt(hash: string): Work | undefined {
  const given = new URLSearchParams(hash.slice(1));
  const found = original(hash, given.get("edition")?.trim().slice(0, 1000));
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
