/** Serves the built site, on PORT if that is set and free. */

import { serve, siteFiles } from "./serve.js";

const site = siteFiles();
const { origin } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
console.log(`slime-plate is at ${origin}/`);
