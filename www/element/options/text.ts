/** Text as Rust sees it: U+0085 is a space, and lengths count code points. */

const SPACE = /[\s\u0085]/;

/** A regular expression for trailing spaces would take quadratic time on a long run of inner ones. */
export function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (start < end && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The parts between spaces and separators. */
export function fields(text: string, separators: RegExp): string[] {
  return text
    .split(SPACE)
    .flatMap((part) => part.split(separators))
    .filter(Boolean);
}

export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
