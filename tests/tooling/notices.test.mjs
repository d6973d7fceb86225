import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { licences, linkedCrates } from "../../scripts/notices/crates.ts";
import { notices } from "../../scripts/notices/text.ts";

test("the committed licences are those of the crates that are linked", () => {
  const listed = [...new Set(licences().flatMap(({ crates }) => crates))].sort();
  assert.ok(listed.some((crate) => crate.startsWith("libm ")));
  assert.deepEqual(listed, linkedCrates(), "Run `npm run notices`.");
});

test("the notices hold every crate, each licence's text and the way to Mediabunny's source", () => {
  const text = notices();
  const texts = ["END OF TERMS AND CONDITIONS", "Rich Felker", "Mozilla Public License Version 2.0", "GeoNames"];
  for (const part of [...linkedCrates(), ...texts, "github.com/Vanilagy/mediabunny"])
    assert.ok(text.includes(part), part);
  assert.doesNotMatch(text, /undefined|<copyright holders>/);
});

test("a script that is copied alone carries its licence and the MIT notices", () => {
  for (const script of ["slime-plate.js", "split.js", "core.js", "workshop.js"]) {
    const text = readFileSync(`dist/${script}`, "utf8");
    assert.match(
      text,
      /^\/\*! slime-plate, Apache-2\.0 \*\/\n.*Jorge Aparicio.*Permission is hereby granted.*SOFTWARE\. \*\//,
    );
  }
  assert.match(readFileSync("dist/workshop.js", "utf8"), /Mozilla Public/);
});
