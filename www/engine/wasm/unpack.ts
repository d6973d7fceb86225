/** From gzipped base64. */
export function unpack(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  // `Uint8Array.from` with a callback is many times slower, and would hold up the page.
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
