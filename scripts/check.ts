/** `npm run lint`, `npm test`, or both. A failure stops only what depends on it, and all are listed at the end. */

import { lint } from "./checks/lint.js";
import { attempt, summarise } from "./checks/outcomes.js";
import { prepareTests, test } from "./checks/test.js";
import { core, element, posters } from "./parts.js";

const [lints, tests] = ["lint", "test"].map((name) => process.argv.includes(name));

// Downloads and the wasm each leave a core idle, so all that compiles goes together.
const built = attempt("The build", () => Promise.all([element(), core().then(() => (tests ? posters() : undefined))]));
const [isBuilt, isPrepared] = await Promise.all([built, tests && prepareTests(), lints && lint(built)]);
if (isPrepared) await test(isBuilt);
summarise();
