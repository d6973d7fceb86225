/** What the bundles, the package and the site say of their licence, and of others' work in them. */

import { readFileSync } from "node:fs";
import { licences } from "./crates.js";

function cratesUnder(id: string): string[] {
  return [...new Set(licences().flatMap((licence) => (licence.id === id ? licence.crates : [])))].sort();
}

function section(title: string, text: string): string {
  return `${"=".repeat(80)}\n${title}\n\n${text.trim()}\n`;
}

function mediabunny(): string {
  const { version, license, author } = JSON.parse(readFileSync("node_modules/mediabunny/package.json", "utf8"));
  const title = `Mediabunny ${version}, by ${author} and contributors: ${license}
It is in the studio's workshop.js only, unchanged but for minifying. Its source is in the npm package
mediabunny@${version}, and at https://github.com/Vanilagy/mediabunny.`;
  return section(title, readFileSync("node_modules/mediabunny/LICENSE", "utf8"));
}

/** dist/NOTICES.txt. */
export function notices(): string {
  const apache = `slime-plate, and in its wasm Rust's standard library and these crates: Apache-2.0\n${cratesUnder("Apache-2.0").join("\n")}`;
  const data = `Kanto's cities are from GeoNames (https://www.geonames.org), under CC BY 4.0
(https://creativecommons.org/licenses/by/4.0/), and are a selection. Its coast is from Natural Earth, in the public
domain. The photograph is by Rachel Michetti, under CC0.`;
  return [
    "The licences of slime-plate, and of what its scripts and its site contain.\n",
    section(apache, readFileSync("LICENSE-APACHE-2.0.txt", "utf8")),
    ...licences().flatMap(({ id, crates, text }) =>
      text ? section(`In the wasm, ${crates.join(", ")}: ${id}`, text) : [],
    ),
    mediabunny(),
    section("The site's data", data),
  ].join("\n");
}

/** For a script that is copied alone. The MIT licence asks that its notices go with every copy. */
export function legalComment(): string {
  const texts = licences()
    .flatMap(({ id, text }) => (id === "MIT" && text ? text : []))
    .join("\n");
  const names = cratesUnder("MIT").map((crate) => crate.split(" ")[0]);
  const holders = texts.match(/Copyright (\(c\)|©).*/g) ?? [];
  const permission = /Permission is hereby granted.*?DEALINGS IN THE\s+SOFTWARE\./s.exec(texts)?.[0];
  const words = `See https://www.apache.org/licenses/LICENSE-2.0, and NOTICES.txt in the package for the Rust crates in
    it. Its parts of ${names.join(", ")} are under the MIT licence:
    ${holders.map((holder) => holder.replace(/ or$/, "")).join("; ")}. ${permission}`;
  // A page may read the script in any encoding. A minifier takes an apostrophe for a string, and gives up on one so long.
  return `/*! ${words.replaceAll("©", "(c)").replace(/[“”]/g, '"').replaceAll("'", "").replace(/\s+/g, " ")} */`;
}
