/** The lesson. Every figure is a real plate. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";
import { showOneAgent } from "./agent.js";
import { followSwitches } from "./switches.js";

/** An experiment opens at the chosen step, so that each stage can be seen as a still too. */
function followStages(name: string): void {
  const form = byId<HTMLFormElement>(`${name}-form`);
  form.onchange = () => byId(`${name}-plate`).setAttribute("warm", `${new FormData(form).get("warm")}`);
}

showOneAgent();
followSwitches();
followStages("maze");
followStages("tokyo");
byId("maze-another").onclick = () => {
  const plate = byId<SlimePlateElement>("maze-plate");
  plate.seed = (plate.seed ?? 1) + 1;
};
