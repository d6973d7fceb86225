/** The one way in which input is refused: a `RangeError` that names the option, the value and what is allowed. */

const QUOTED = 60;

export function refused(option: string, value: unknown, reason: string): RangeError {
  const text = `${value}`;
  const quoted = text.slice(0, QUOTED).replace(/\s/g, " ") + (text.length > QUOTED ? "…" : "");
  return new RangeError(`${option}${value === undefined ? "" : `="${quoted}"`}: ${reason}`);
}

/** The message of a refusal from wasm, with the value put in, unless that is a whole picture. */
export function quoting(message: string, texts: Map<string, string>): string {
  return message.replace(
    /^([\w-]+): /,
    (_, option: string) => refused(option, /maze|image|walls/.test(option) ? undefined : texts.get(option), "").message,
  );
}
