// @ts-ignore React may or may not be installed, so this cannot expect an error.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SlimePlateAttributes, SlimePlateEventMap } from "./dom-types.js";
import type { SlimePlateElement } from "./element.js";

/** React 19 attaches a custom element's listeners by their lower-case names. */
type Listeners = {
  [Type in "ready" | "draw" | "restart" | "settled" | "brush" | "error" as `on${Type}`]?: (
    event: SlimePlateEventMap[Type],
  ) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "slime-plate": DetailedHTMLProps<HTMLAttributes<SlimePlateElement>, SlimePlateElement> &
        SlimePlateAttributes &
        Listeners;
    }
  }
}
