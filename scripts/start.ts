/** Serves the built site, on PORT if that is set and free. */

import sirv from "sirv";
import { serve } from "./serve.js";

const site = sirv("dist", { dev: true });
const { origin } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
console.log(`slime-plate is at ${origin}/`);
