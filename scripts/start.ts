/** Serves the gallery as soon as it can run, on PORT if that is set and free, and then builds the rest. */

import { core, element, posters } from "./parts.js";
import { serve, siteFiles } from "./serve.js";

const builds = !process.argv.includes("--built");

if (builds) await element();
const site = siteFiles();
const { origin } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
console.log(`slime-plate is at ${origin}/`);
if (builds) {
  console.error("The studio's clips and vectors, and the gallery's posters, will follow.");
  await core().then(posters);
  console.error(`All is built, and still at ${origin}/`);
}
