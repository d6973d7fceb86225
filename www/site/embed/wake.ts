/** Keeps the screen awake until the signal aborts, where the browser and any framing page allow it. */
export function keepAwake(signal: AbortSignal): void {
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const renewed = (lock?: WakeLockSentinel) =>
    lock?.released === false || document.hidden ? lock : navigator.wakeLock?.request("screen").catch(() => undefined);
  const ask = () => {
    held = held.then(renewed);
  };
  // A hidden tab loses its lock, and Safari gives one only after a touch.
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, ask, { signal, capture: true });
  signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
  ask();
}
