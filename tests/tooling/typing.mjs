/** Seeded text for numbers, sizes and words, as people type and mistype it. */

const SPACES = ["", "", "", "", " ", "  ", "\t", "\n", "\u00a0", "\u2003", "\u0085"];
const SUFFIXES = ["%", "°", "deg", "degrees", "rad", "px", "e", "x", "."];
const ODD_NUMBERS =
  "1.e1 .5 5. . 1e 1e3 1e-2 1e999 +3 -0 −20 1,000 1,200,000 0,125 1,234,5.0 0x10 NaN none Infinity ５ ½";
const TYPOS = [..."0123456789.,;-+−ex×*%#\"'()[]|` \t\r\n\0aé😀"];
const SWITCH_WORDS = ["", "true", "false", "0", "1", "yes", "no", "on", "off", "paused", "still", "all", "none"];

/** A seeded `Math.random`. */
export function generator(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Gives a function from an option's spec to text for it. */
export function typist(seed) {
  const random = generator(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const sometimes = (chance, text, otherwise = "") => (random() < chance ? text : otherwise);

  function number([min, max], places = below(4)) {
    if (random() < 0.1) return pick(ODD_NUMBERS.split(" "));
    const value = sometimes(0.2, pick([min, max]), min + (max - min) * (random() * 1.04 - 0.02));
    const plain = value.toFixed(places);
    const other = pick([plain.replace(".", ","), value.toExponential(2), Math.round(value).toLocaleString("en")]);
    return sometimes(0.2, other, plain) + sometimes(0.15, pick(SPACES) + pick(SUFFIXES));
  }

  function size(range, places = 0) {
    const sides = Array.from({ length: pick([1, 2, 2, 2, 2, 2, 3]) }, () => number(range, places));
    return sides.join(pick(SPACES) + pick(["x", "×", "*", ",", ";", " ", "px x"]) + pick(SPACES));
  }

  const word = ({ words }) => sometimes(0.7, pick(words)) || pick(SWITCH_WORDS);
  const makers = {
    number: ({ range, unit, several }) => {
      const one = () => number(range, unit === "whole" ? 0 : undefined);
      const count = random() < (several ? 0.5 : 0.02) ? 2 + below(5) : 1;
      const row = () => Array.from({ length: several === "matrix" ? count : 1 }, one).join(pick([" ", ", ", ";"]));
      return Array.from({ length: count }, row).join(pick(["/", " / "]));
    },
    frame: () => size([1, 100_000], below(2)),
    choice: word,
    switch: word,
  };

  return (spec) => {
    const characters = [...makers[spec.kind](spec)];
    while (random() < 0.2) characters.splice(below(characters.length + 1), below(2), sometimes(0.8, pick(TYPOS)));
    const text = characters.join("");
    return sometimes(0.05, "\ufeff") + pick(SPACES) + sometimes(0.2, text.toUpperCase(), text) + pick(SPACES);
  };
}
