/** What a property gives before the wasm has loaded is what Rust makes of the same text. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { runExample } from "../../scripts/native.ts";
import { OPTIONS } from "../../www/engine/options/table.generated.ts";
import { readNumber, readSize, readWord } from "../../www/engine/options/values.ts";
import { typist } from "./typing.mjs";

const READERS = {
  number: readNumber,
  choice: readWord,
  switch: readWord,
  frame: (_, text) => readSize(text) && Object.values(readSize(text)),
};

for (const [kind, read] of Object.entries(READERS)) {
  test(`generated text for ${kind} options`, () => {
    const type = typist(Number(process.env.SEED ?? 1));
    const specs = OPTIONS.filter((spec) => spec.kind === kind);
    const cases = Array.from({ length: 3000 }, (_, index) => specs[index % specs.length]).map((spec) => [
      spec.name,
      type(spec),
    ]);
    const answers = runExample("parse", cases.map((row) => `${JSON.stringify(row)}\n`).join("")).split("\n");
    const values = cases.map((row, index) => {
      const value = read(...row);
      // As JSON, so that -0 is 0.
      const [found, expected] = [value === Infinity ? "none" : (value ?? null), JSON.parse(answers[index])];
      assert.equal(JSON.stringify(found), JSON.stringify(expected), JSON.stringify(row));
      return found;
    });
    const refused = values.filter((value) => value === null).length;
    assert.ok(refused >= 50 && refused <= cases.length - 300, `${refused} refused: both outcomes must be tried`);
  });
}
