/** A visitor's Pause outlasts a DOM morph, which strips the attributes that the server did not send. */

const paused = new WeakSet<Element>();

export function setVisitorPause(host: Element, isPaused: boolean): void {
  if (isPaused) {
    host.setAttribute("paused", "");
    paused.add(host);
  } else {
    forgetVisitorPause(host);
    host.removeAttribute("paused");
  }
}

export function isPausedByVisitor(host: Element): boolean {
  return paused.has(host);
}

export function forgetVisitorPause(host: Element): void {
  paused.delete(host);
}

export function restoreVisitorPause(host: Element): void {
  if (paused.has(host)) host.toggleAttribute("paused", true);
}
