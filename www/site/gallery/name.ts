/** The field whose text is crawled into, or grows as an edition. The tab remembers it. */

import { byId, make } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { apply, tag } from "../shared/markup.js";
import { store, stored } from "../shared/storage.js";
import { type NameKind, namedWork, pinned } from "./works.js";

/** The ms that typing must rest before a name is grown. */
const REST = 400;
const KEY = "slime-plate name";

export function followName(): void {
  const [form, field, frame] = [byId<HTMLFormElement>("name-form"), byId<HTMLInputElement>("name"), byId("name-frame")];
  const work = () => namedWork(new FormData(form).get("kind") as NameKind, field.value.trim() || field.placeholder);
  const describe = () => {
    const { fragment, choices } = work();
    byId("name-tag").textContent = tag(choices);
    byId<HTMLAnchorElement>("name-large").hash = fragment;
    byId<HTMLAnchorElement>("name-studio").href = `studio.html#${writeLink(choices)}`;
  };
  let grown: string | undefined;
  // A colony that turned into the next name would have other lines than its tag, its link and its large view give.
  const grow = () => {
    const { fragment, title, choices } = work();
    if (fragment === grown) return;
    grown = fragment;
    const plate = make("slime-plate", { className: "waking" });
    apply(plate, pinned(choices).set("controls", "pause").set("label", title));
    plate.addEventListener("ready", () => {
      plate.classList.remove("waking");
      while (plate.previousElementSibling) plate.previousElementSibling.remove();
    });
    frame.querySelector(".waking")?.remove();
    frame.append(plate);
  };
  let typing: number | undefined;
  form.oninput = () => {
    store("sessionStorage", KEY, field.value);
    describe();
    clearTimeout(typing);
    typing = window.setTimeout(grow, REST);
  };
  form.onsubmit = (event) => event.preventDefault();
  const follow = () => {
    describe();
    grow();
  };
  field.value ||= stored<string>("sessionStorage", KEY) ?? "";
  // After Back, the browser fills a form in again without an event of its own.
  addEventListener("pageshow", follow);
  follow();
}
