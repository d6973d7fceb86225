import { SlimePlateElement } from "./element.js";

export type { SlimePlateOptions } from "../engine/options/properties.generated.js";
export type {
  SlimePlateAgents,
  SlimePlateBlobOptions,
  SlimePlateBox,
  SlimePlateInfo,
  SlimePlateSize,
  SlimePlateTraits,
} from "../engine/types.js";
export type { SlimePlateAttributes, SlimePlateEventMap } from "./dom-types.js";
export type { SlimePlateElement } from "./element.js";

// A server has no registry, and a second copy of this script finds the name taken.
if (typeof customElements !== "undefined" && !customElements.get("slime-plate")) {
  customElements.define("slime-plate", SlimePlateElement);
}

declare global {
  interface HTMLElementTagNameMap {
    "slime-plate": SlimePlateElement;
  }
}
