/** Code that a visitor can paste into a page anywhere. */

import type { Choices } from "./choices.js";
import { writeLink } from "./link.js";
import { escaped, frameOf, tag } from "./markup.js";

export function siteUrl(file: string): string {
  return new URL(file, location.href).href;
}

/** Whether the rest of the world cannot reach it: it is on disk, on this machine or on a home or office network. */
export function isLocal({ protocol, hostname }: Pick<URL, "protocol" | "hostname"> = location): boolean {
  const isPrivate = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$|^\[(::1?\]|f[cde])/.test(hostname);
  return protocol === "file:" || isPrivate || /^[^.:]*$|\.(localhost|local|test|internal|lan)$/.test(hostname);
}

/** Where another page finds one of this site's files: here, or if this is local, beside itself. */
function handedUrl(file: string): string {
  return isLocal() ? file : siteUrl(file);
}

function reminder(file: string): string {
  return isLocal() ? ` <!-- Put ${file} beside this page. -->` : "";
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function scriptTag(): string {
  return `<script defer src="${escaped(handedUrl("slime-plate.js"))}"></script>${reminder("slime-plate.js")}`;
}

/** The whole of what a page needs. */
export function embedCode(choices: Choices): string {
  return `${scriptTag()}\n${tag(choices)}`;
}

export function titleOf(choices: Choices): string {
  return escaped(choices.get("headline") ?? choices.get("text") ?? "A living picture");
}

export function iframe(choices: Choices): string {
  const [{ width, height }, source] = [frameOf(choices), escaped(handedUrl(`embed.html#${writeLink(choices)}`))];
  const style = `width:100%;aspect-ratio:${width}/${height};border:0`;
  // Without the star, Firefox refuses a frame that has no origin, such as one from disk.
  return `<iframe src="${source}" title="${titleOf(choices)}" allow="fullscreen *" allowfullscreen style="${style}"></iframe>${reminder("embed.html")}`;
}
