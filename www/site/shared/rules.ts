/** The element's own reading of options and files, which is in its wasm. */

import type { SlimePlateElement } from "../../element/element.js";

/** It is there once `loadRules` has resolved. */
export let rules: Awaited<ReturnType<typeof SlimePlateElement.rules>>;

/** Rejects if the element cannot run. */
export async function loadRules(): Promise<void> {
  rules = await ((await customElements.whenDefined("slime-plate")) as typeof SlimePlateElement).rules();
}
