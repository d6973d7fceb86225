/** Writes dist/, or the parts of it that are named. */

import { rmSync } from "node:fs";
import { core, element, posters } from "./parts.js";
import { stop } from "./shell.js";

const named = process.argv.slice(2);
const wants = (part: string) => named.length === 0 || named.includes(part);

if (!named.every((part) => /^(element|core|posters)$/.test(part))) stop("The parts are element, core and posters.");
if (named.length === 0) rmSync("dist", { recursive: true, force: true });
await Promise.all([wants("element") && element(), wants("core") && core()]);
if (wants("posters")) await posters();
