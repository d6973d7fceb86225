/**
 * The bundle keeps wasm code as four strands (opcodes, locals, constants and offsets), which gzip packs a seventh
 * smaller than their mixture. This one walk both splits and joins them, so a misread opcode costs only bytes.
 *
 * `move` passes the next byte of the module to or from a strand, and returns it.
 */
export function walkStrands(start: number, end: number, length: number, move: (strand: number) => number): void {
  let at = 0;
  const byte = (strand: number) => (at++ < length ? move(strand) : 0);
  /** A variable-length integer; gives its first byte. */
  const integer = (strand: number) => {
    const first = byte(strand);
    for (let next = first; next > 127; ) next = byte(strand);
    return first;
  };
  while (at < length) {
    const opcode = byte(0);
    if (at <= start || at > end) continue;
    const isAccess = (opcode > 0x27 && opcode < 0x3f) || (opcode === 0xfd && integer(0) < 12);
    if (isAccess || opcode === 0x0c || opcode === 0x0d || opcode === 0x10) integer(0);
    if (isAccess) integer(3);
    else if (opcode > 0x1f && opcode < 0x23) integer(1);
    else if (opcode === 0x41 || opcode === 0x42) integer(2);
    else if (opcode === 0x43 || opcode === 0x44) for (let left = 4 * (opcode - 0x42); left > 0; left--) byte(0);
  }
}
