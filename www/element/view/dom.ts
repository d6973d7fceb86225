import { builtIn } from "../page.js";

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className = ""): HTMLElementTagNameMap[Tag] {
  return Object.assign(builtIn(document, "createElement")(tag), { className });
}

/** Sets, or with no value removes. An unchanged attribute is left alone, to spare the page a style pass. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Adds or removes a child. Moving one that is already in place would take its focus. */
export function place(parent: Element, child: Element, isWanted: boolean, before?: Element): void {
  if (!isWanted) child.remove();
  else if (!child.parentNode) parent.insertBefore(child, before?.parentNode ? before : null);
}
