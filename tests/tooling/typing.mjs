/** Seeded text for any option, as people type and mistype it. */

const SPACES = ["", "", "", "", " ", "  ", "\t", "\n", "\u00a0", "\u2003", "\u0085"];
const SUFFIXES = ["%", "°", "deg", "degrees", "rad", "px", "e", "x", "."];
const ODD_NUMBERS =
  "1.e1 .5 5. . 1e 1e3 1e-2 1e999 +3 -0 −20 1,000 1,200,000 0,125 1,234,5.0 0x10 NaN none Infinity ５ ½";
const TYPOS = [..."0123456789.,;-+−ex×*%#\"'()[]|` \t\r\n\0aé😀"];
const SWITCH_WORDS = ["", "true", "false", "0", "1", "yes", "no", "on", "off", "paused", "still", "all", "none"];
const HEADERS = ["x,y", "name,x,y", '"Y (0-1)",posX,id', "x_norm,y_norm,a,b", "x_a,x_b,y", "a,b,c,d"].map((line) =>
  line.split(","),
);
const NOTES = ["Mill", "", "7", "0.5", '"a, b;\nc"', '5" pipe', "Old Ford"];
const TITLES = ["x,y", "Y;X", "y\tx", "name,x,y", "Survey 2024", "sep=;", "```", "", "n/a,0.2"];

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
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);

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

  function places() {
    const [point, apart] = pick([".,", ".\t", ",;", ".;", ". "]);
    const header = pick([
      ["Name", "Lat", "Lon"],
      ["id", "LONGITUDE (deg)", "town", "Latitude (deg)"],
      ["stop_lat", "stop_lng"],
      ["Lat (°S)", "Long (E/W)", "city"],
      ["latitude north", "longitude west"],
      ["lat", "latitude", "long"],
    ]);
    const angle = () =>
      pick([(random() * 93).toFixed(4).replace(".", point), `${below(90)}°${below(63)}′${below(60)}″`]);
    const marked = ([plus, minus]) =>
      pick([
        angle(),
        `${pick(["-", "−", "+", plus])}${angle()}`,
        angle() + pick([plus, minus]),
        sometimes(0.2, number([0, 90]), angle()),
      ]);
    const cell = (name) => (/lat/i.test(name) ? marked("Ns") : /lo?ng?/i.test(name) ? marked("eW") : pick(NOTES));
    const rows = some(5, () => header.map(cell).join(apart));
    return [...some(2, () => pick(TITLES)), header.join(apart), ...rows].join(pick(["\n", "\r\n", "\n\n"]));
  }

  function foods() {
    if (random() < 0.3) return places();
    const [point, apart] = pick([".,", ". ", ".\t", ",;", ",\t", ".;"]);
    const share = () =>
      sometimes(
        0.05,
        number([0, 1]),
        random()
          .toFixed(1 + below(3))
          .replace(".", point),
      );
    const header = random() < 0.4 ? pick(HEADERS) : undefined;
    const cell = (name) => (/[xy]/i.test(name) ? sometimes(0.1, `"${share()}"`, share()) : pick(NOTES));
    const row = () =>
      (header?.map(cell) ?? Array.from({ length: sometimes(0.05, pick([3, 4]), 2) }, share)).join(apart);
    return [...some(2, () => pick(TITLES)), ...(header ? [header.join(apart)] : []), ...some(14, row)].join(
      pick(["\n", "\r\n", "\r", "\n\n", " "]),
    );
  }

  const word = ({ words }) => sometimes(0.7, pick(words)) || pick(SWITCH_WORDS);
  const makers = {
    number: ({ range, unit, several }) => {
      const one = () => number(range, unit === "whole" ? 0 : undefined);
      const count = random() < (several ? 0.5 : 0.02) ? 2 + below(5) : 1;
      const row = () => Array.from({ length: several === "matrix" ? count : 1 }, one).join(pick([" ", ", ", ";"]));
      return Array.from({ length: count }, row).join(pick(["/", " / "]));
    },
    grid: () => size([8, 8000]),
    frame: () => size([1, 100_000], below(2)),
    rooms: () => size([2, 64]),
    foods,
    boxes: () =>
      some(pick([2, 2, 40]), () => [0, 1, 2, 3].map(() => sometimes(0.05, number([0, 1]), random().toFixed(2)))).join(
        pick([" ", "; ", "\n"]),
      ),
    colour: () => sometimes(0.7, "#") + some(9, () => below(16).toString(16)).join(""),
    choice: word,
    switch: word,
    set: (spec) => some(3, () => word(spec)).join(pick([" ", ",", "; "])),
    text: () =>
      some(80, () => pick(TYPOS))
        .join("")
        .repeat(pick([1, 1, 1, 25])),
  };

  return (spec) => {
    const characters = [...makers[spec.kind](spec)];
    while (random() < 0.2) characters.splice(below(characters.length + 1), below(2), sometimes(0.8, pick(TYPOS)));
    const text = characters.join("");
    return sometimes(0.05, "\ufeff") + pick(SPACES) + sometimes(0.2, text.toUpperCase(), text) + pick(SPACES);
  };
}
