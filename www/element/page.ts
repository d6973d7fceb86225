/** Reading other people's pages. */

export type PageWindow = Window & typeof globalThis;

/** A member of a document, or of what may be a form. There `<img name="fonts">` or `<input name="matches">` hides it. */
export function builtIn<Owner extends Node, Name extends keyof Owner>(owner: Owner, name: Name): Owner[Name] {
  const found = owner[name];
  const member: unknown = typeof found === "object" ? Reflect.get(Object.getPrototypeOf(owner), name, owner) : found;
  return typeof member === "function" ? member.bind(owner) : (member as Owner[Name]);
}

/** The window that shows an element, which need not be the one that ran this script. */
export function windowOf(element: Element): PageWindow {
  return builtIn(element.ownerDocument, "defaultView") ?? window;
}

/** Whether this is jsdom or the like, which lays nothing out and draws nothing. */
export function isEmulated(): boolean {
  return !builtIn(document, "fonts");
}

/** What an element is laid out in, nearest first, through any slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = builtIn(element, "assignedSlot") ?? builtIn(element, "parentNode");
  const next =
    parent && builtIn(parent, "nodeType") === Node.DOCUMENT_FRAGMENT_NODE ? (parent as ShadowRoot).host : parent;
  return next && builtIn(next, "nodeType") === Node.ELEMENT_NODE
    ? [next as Element, ...ancestorsOf(next as Element)]
    : [];
}
