/** Loads the heavy tools when they are first needed. */

import { make } from "../shared/dom.js";
import { siteUrl } from "../shared/snippets.js";
import type { Workshop } from "../workshop/types.js";

let workshop: Promise<Workshop> | undefined;

export function openWorkshop(): Promise<Workshop> {
  workshop ??= new Promise((resolve, reject) => {
    const loader = document.head.appendChild(make("script", { src: siteUrl("workshop.js") }));
    loader.addEventListener("open", (event) => resolve((event as CustomEvent<Workshop>).detail));
    loader.onerror = () => {
      workshop = undefined;
      reject(new Error("workshop.js did not load."));
    };
  });
  return workshop;
}
