/** The one way in which input is refused: a `RangeError` that names the option, the value and what is allowed. */

/** The most characters of a value that a message repeats. */
const QUOTED = 60;

/** Wasm throws these too. Only a refusal of the whole plate has no `option`. */
export type Refusal = RangeError & { option?: string };

export type Refuse = (message: string) => void;

function onOneLine(text: string): string {
  const characters = [...text.slice(0, 2 * QUOTED + 1)];
  const shown = characters.slice(0, QUOTED).map((character) => (character < " " ? " " : character));
  return shown.join("") + (characters.length > QUOTED ? "…" : "");
}

export function refusal(option: string, value: string, reason: string): Refusal {
  return Object.assign(new RangeError(`${onOneLine(option)}="${onOneLine(value)}": ${reason}`), { option });
}

/** Runs `attempt`, and gives its refusal if there is one. Any other error, such as a panic, is not caught. */
export function refusalOf(attempt: () => void): Refusal | undefined {
  try {
    attempt();
  } catch (error) {
    if (error instanceof RangeError) return error;
    throw error;
  }
}
