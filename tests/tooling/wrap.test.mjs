import assert from "node:assert/strict";
import { test } from "node:test";
import { wrapped } from "../../www/element/masks/wrap.ts";

const within = (letters) => (line) => [...line].length <= letters;

test("no line ends with an opening bracket or starts with a closing one", () => {
  const text = "彼は「こんにちは」と言った（東京）。『吾輩は猫である』";
  for (let letters = 1; letters < text.length; letters++) {
    const lines = wrapped(text, within(letters), false);
    assert.equal(lines.join(""), text);
    for (const line of lines) assert.doesNotMatch(line, /[「（『]$|^[」）』。]/u);
  }
});

test("a URL breaks after its punctuation, a long word between its letters, and a short word never", () => {
  assert.deepEqual(wrapped("https://example.com/some/path", within(9), true), [
    "https://",
    "example.",
    "com/some/",
    "path",
  ]);
  assert.deepEqual(wrapped("Incomprehensibilities!", within(7), true), ["Incompr", "ehensib", "ilities!"]);
  assert.deepEqual(wrapped("A headline", within(3), true), ["A", "headline"]);
});
