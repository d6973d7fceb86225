/** Long work gives the page a turn after this many ms. */
export const SLICE = 8;

/** Lets the page have a turn. Unlike a timer, this is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      // An open port would keep Node from ending.
      port1.close();
      resolve(undefined);
    };
    port2.postMessage(0);
  });
}
