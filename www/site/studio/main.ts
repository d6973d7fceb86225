import { byId } from "../shared/dom.js";
import { loadRules } from "../shared/rules.js";

// Every design is read by the element's rules, so the studio starts once they are there.
loadRules().then(
  () => import("./studio.js").then(({ start }) => start()),
  ({ message }: Error) => Object.assign(byId("problem"), { textContent: message }),
);
