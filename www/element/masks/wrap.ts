/** Where lines of words break. */

type Fits = (line: string) => boolean;

/** A word of up to this many letters is never broken. */
const SHORT_WORD = 12;
/** Opening brackets and quotes belong to what follows them. */
const OPENERS = /[\p{Ps}\u201c\u2018]*$/u;
/** A line may break after a space, or after a script that has none. */
const BREAKS_AFTER = /\s$|[^\0-\u036f\u2010-\u201f]$/u;

function segments(text: string, granularity: "word" | "grapheme"): Intl.SegmentData[] {
  return [...new Intl.Segmenter(undefined, { granularity }).segment(text)];
}

/** A line breaks only before a word, in any script. */
function betweenWords(paragraph: string, fits: Fits): string[] {
  const lines: string[] = [];
  let line = "";
  for (const { segment, isWordLike } of segments(paragraph, "word")) {
    if (isWordLike && BREAKS_AFTER.test(line) && !fits(line + segment)) {
      const body = line.replace(OPENERS, "");
      if (body) lines.push(body.trim());
      line = line.slice(body.length);
    }
    line += segment;
  }
  return [...lines, line.trim()];
}

/** A long word in pieces: after its punctuation, as in a URL, or failing that a letter at a time. */
function piecesOf(word: string, fits: Fits): string[] {
  const letters = segments(word, "grapheme").map(({ segment }) => segment);
  if (letters.length <= SHORT_WORD || fits(word)) return [word];
  const parts = word.split(/(?<=[-/._?&=@ ])(?=[\p{L}\p{N}])/u);
  return parts.length > 1 ? parts.flatMap((part) => piecesOf(part, fits)) : letters;
}

function withinWords(wide: string, fits: Fits): string[] {
  const lines: string[] = [];
  for (const piece of piecesOf(wide, fits)) {
    const last = lines.at(-1);
    if (last && (fits(last + piece) || !/[\p{L}\p{N}]/u.test(piece))) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/** Lines that fit, unless one word does not and is not to be broken. */
export function wrapped(words: string, fits: Fits, breaksWords: boolean): string[] {
  const lines = words.split(/\s*\n\s*/).flatMap((paragraph) => betweenWords(paragraph, fits));
  return breaksWords ? lines.flatMap((line) => withinWords(line, fits)) : lines;
}
