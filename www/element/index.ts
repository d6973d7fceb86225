import { WORKER_NAME } from "../worker/messages.js";
import { serve } from "../worker/serve.js";
import { SlimePlateElement } from "./element.js";

export type { SlimePlateOptions } from "../engine/options/properties.generated.js";
export type {
  SlimePlateAgents,
  SlimePlateBlobOptions,
  SlimePlateBox,
  SlimePlateBrush,
  SlimePlateInfo,
  SlimePlateSize,
  SlimePlateTraits,
} from "../engine/types.js";
export type { SlimePlateAttributes, SlimePlateEventMap } from "./dom-types.js";
export type { SlimePlateElement } from "./element.js";

// Where a policy forbids blobs, this file is also the worker's.
if ("WorkerGlobalScope" in globalThis && self.name === WORKER_NAME) serve();

// A server has no registry, and a second copy of this script finds the name taken.
if (typeof customElements !== "undefined" && !customElements.get("slime-plate")) {
  customElements.define("slime-plate", SlimePlateElement);
}

declare global {
  interface HTMLElementTagNameMap {
    "slime-plate": SlimePlateElement;
  }
}
