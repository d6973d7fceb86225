/** What a print or a clip would lack is said before it is made, beside the change that mends it. */

import { wordsOf } from "../../engine/options/table.js";
import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import type { Studio } from "./design.js";
import type { Shown } from "./preview.js";

export function showWordless(shown: Shown | undefined): void {
  const hasClearing = (shown?.choices.get("avoid") ?? "none") !== "none";
  byId("wordless").hidden = !shown?.choices.has("headline");
  byId("fill-clearing").hidden = !hasClearing;
  byId("wordless-note").textContent =
    `Prints and clips leave the headline out${hasClearing ? ", and have an empty clearing where it is" : ""}.`;
}

export function offerRemedies({ design, edit }: Studio): void {
  /** The button goes once it has done its work, so the focus moves on to what it made ready. */
  const offer = (id: string, mend: () => void) => {
    byId(id).onclick = () => {
      mend();
      byId("paper-size").focus();
    };
  };
  offer("fill-clearing", () => edit({ avoid: "false" }));
  offer("sharpen", () =>
    edit({ finish: `${wordsOf("finish", sceneOf(design().fields)).find((one) => one !== "soft")}` }),
  );
}
