/** Long work gives the page a turn after this many ms. */
export const SLICE = 8;

/** Lets the page have a turn. Unlike a timer, this is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}
