/** The value of `toward`, which is a link within a link. */

/** The options that hold words or pictures of someone's own. */
export const MOTIFS = ["text", "image", "photo"];

/** As the element reads them. */
export function partsOf(toward: string): [string, string][] {
  const query = new URLSearchParams(toward.replace(/^[^=]*?[?#]/, ""));
  return [...query].map(([name, text]) => [name.trim().toLowerCase(), text.trim()]);
}

export function withoutMotifs(toward: string): string {
  return `${new URLSearchParams(partsOf(toward).filter(([name]) => !MOTIFS.includes(name)))}`;
}
