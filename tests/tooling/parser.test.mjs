/** The element's parser and Rust's give the same value, or the same message, for the same text. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runExample } from "../../scripts/native.ts";
import { OPTIONS } from "../../www/engine/options/table.generated.ts";
import { SCENES } from "../../www/engine/options/table.ts";
import { parse } from "../../www/engine/options/values.ts";
import { typist } from "./typing.mjs";

/** In the form that the `parse` example prints. */
function inTypeScript([scene, name, text]) {
  try {
    const { number, numbers, size, word, words, rgba, points } = parse(name, text, scene);
    const value = number ?? numbers ?? (size && [size.width, size.height]) ?? word ?? words ?? rgba ?? points ?? null;
    return { value: value === Infinity ? "none" : value };
  } catch (error) {
    return { error: error.message };
  }
}

/** Asserts that both agree on each case, and gives the outcomes. */
function agreed(cases) {
  const answers = runExample("parse", cases.map((row) => `${JSON.stringify(row)}\n`).join("")).split("\n");
  return cases.map((row, index) => {
    const outcome = inTypeScript(row);
    // As JSON, so that -0 is 0.
    const expected = JSON.stringify(JSON.parse(answers[index]));
    assert.equal(JSON.stringify(outcome), expected, `${JSON.stringify(row).slice(0, 300)}: Rust gives ${expected}`);
    return outcome;
  });
}

// Only Rust reads mazes, masks and photos.
for (const kind of new Set(
  OPTIONS.map(({ kind }) => kind).filter((kind) => !["maze", "mask", "photo"].includes(kind)),
)) {
  test(`generated text for ${kind} options`, () => {
    const type = typist(Number(process.env.SEED ?? 1));
    const specs = OPTIONS.filter((spec) => spec.kind === kind);
    const cases = Array.from({ length: 3000 }, (_, index) => {
      const spec = specs[index % specs.length];
      // Some go to a scene that does not take them, except `text`, which the library refuses in every scene.
      const isAstray = index % 11 === 0 && spec.name !== "text";
      const scenes = isAstray ? SCENES : (spec.scenes ?? SCENES);
      return [scenes[index % scenes.length], spec.name, type(spec)];
    });
    const refused = agreed(cases).filter((outcome) => outcome.error).length;
    assert.ok(refused >= 50 && refused <= cases.length - 300, `${refused} refused: both outcomes must be tried`);
  });
}

test("a point before an exponent, and the line of a bad food", () => {
  const [turn, foods] = agreed([
    ["plate", "turn", "1.e1"],
    ["network", "foods", "x,y\r\n0.1,0.2\r\n\r\n0.3,7"],
  ]);
  assert.deepEqual(turn, { value: 10 });
  assert.match(foods.error, /; line 4 has "7"$/);
});

test("limits count characters, not UTF-16 units, and foods", () => {
  const maze = readFileSync("tests/fixtures/maze.txt", "utf8").trim();
  const titled = (body, length) => `${"😀".repeat(length - body.length - 1)}\n${body}`;
  const cases = (over) => [
    ["plate", "label", "😀".repeat(1000 + over)],
    ["maze", "maze", titled(maze, 100_000 + over)],
    ["network", "foods", titled("0,0 1,1", 100_000 + over)],
    ["network", "foods", "0.5,0.5 ".repeat(200 + over)],
  ];
  assert.ok(agreed(cases(0)).every((outcome) => "value" in outcome));
  assert.ok(agreed(cases(1)).every((outcome) => "error" in outcome));
});
