/** Serves the gallery as soon as it can run, on PORT if that is set and free, and then builds the rest. */

import { core, element, posters } from "./parts.js";
import { serve, siteFiles } from "./serve.js";

await element();
const site = siteFiles();
const { origin } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
console.log(`slime-plate is at ${origin}/`);
console.error("The studio's clips and vectors, and the gallery's posters, follow.");
await core();
await posters();
console.error(`All is built. It is still at ${origin}/`);
