/** Code that a visitor can paste into a page anywhere. */

import { type Choices, IMAGES, isAddress } from "./choices.js";
import { writeLink } from "./link.js";
import { escaped, frameOf, tag } from "./markup.js";

export function siteUrl(file: string): string {
  return new URL(file, location.href).href;
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Another site can neither find this one's images nor read them, so they travel in the tag. */
export async function withImages(choices: Choices): Promise<Choices> {
  const whole = new Map(choices);
  for (const [name, text] of choices)
    if (IMAGES.includes(name) && isAddress(text)) whole.set(name, await dataUrl(await (await fetch(text)).blob()));
  return whole;
}

export function scriptTag(): string {
  return `<script defer src="${escaped(siteUrl("slime-plate.js"))}"></script>`;
}

/** The whole of what a page needs. */
export function embedCode(choices: Choices): string {
  return `${scriptTag()}\n${tag(choices)}`;
}

export function titleOf(choices: Choices): string {
  return escaped(choices.get("headline") ?? choices.get("text") ?? "A living picture");
}

export function iframe(choices: Choices): string {
  const [{ width, height }, source] = [frameOf(choices), escaped(siteUrl(`embed.html#${writeLink(choices)}`))];
  const style = `width:100%;aspect-ratio:${width}/${height};border:0`;
  // Without the star, Firefox refuses a frame that has no origin, such as one from disk.
  return `<iframe src="${source}" title="${titleOf(choices)}" allow="fullscreen *" allowfullscreen style="${style}"></iframe>`;
}
