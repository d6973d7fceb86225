/** A design as a link. Its touches travel deflated, as a drag takes a line of the recipe for each move. */

import { deflated } from "../../engine/png/chunks.js";
import type { Choices } from "../shared/choices.js";
import { complaints, readLink, writeLink } from "../shared/link.js";
import { rules } from "../shared/rules.js";
import { dataUrl } from "../shared/snippets.js";
import { type Design, designOf } from "./design.js";

/** Some mail and chat programs cut a link that is longer than the first. The second holds any flat logo. */
export const [SHORT_LINK, LONGEST_LINK] = [4000, 32_000];

async function packed(touches: string): Promise<string> {
  const url = await dataUrl(await new Response(deflated(new Blob([touches]).stream())).blob());
  return url.slice(url.indexOf(",") + 1);
}

async function unpacked(base64: string): Promise<string | undefined> {
  const bytes = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  const text = await new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).text();
  return rules.readRecipe(text).touches;
}

/** It has the touches that show, or if those are too many for a link only their strokes. */
export async function linkTo(choices: Choices, touches?: string): Promise<{ link: string; isExact: boolean }> {
  const having = async (kept?: string) =>
    writeLink(kept ? new Map(choices).set("touches", await packed(kept)) : choices);
  const shown = rules.shownTouches(touches);
  const link = await having(shown);
  if (link.length <= LONGEST_LINK || !shown) return { link, isExact: shown === touches };
  return { link: await having(rules.drawingOf(shown)), isExact: false };
}

/** What can be had from a link, and what there is to say about the rest. */
export async function designIn(url: { search: string; hash: string }): Promise<[Design, remark: string]> {
  const link = readLink(url);
  const dropped = link.dropped.map((message) => `Dropped ${message}`);
  const base64 = link.choices.get("touches");
  const touches = base64 && (await unpacked(base64).catch(() => void dropped.push("Dropped its damaged drawing.")));
  return [designOf(link.choices, touches), complaints({ ...link, dropped }).join("\n")];
}
