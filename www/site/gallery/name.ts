/** The field whose text grows as an edition. The tab remembers it. */

import { byId } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { tag } from "../shared/markup.js";
import { store, stored } from "../shared/storage.js";
import { editionFragment } from "./works.js";

/** The ms that typing must rest before a name is grown. */
const REST = 250;
const KEY = "slime-plate name";

export function followName(): void {
  const [field, plate] = [byId<HTMLInputElement>("name"), byId("name-plate")];
  const edition = () => field.value.trim() || field.placeholder;
  const grow = () => plate.setAttribute("edition", edition());
  const describe = () => {
    const choices = new Map([["edition", edition()]]);
    byId("name-tag").textContent = tag(choices);
    byId<HTMLAnchorElement>("name-large").hash = editionFragment(edition());
    byId<HTMLAnchorElement>("name-studio").href = `studio.html#${writeLink(choices)}`;
  };
  let typing: number | undefined;
  field.oninput = () => {
    store("sessionStorage", KEY, field.value);
    describe();
    clearTimeout(typing);
    typing = window.setTimeout(grow, REST);
  };
  field.value ||= stored<string>("sessionStorage", KEY) ?? "";
  // The poster is of another name.
  if (field.value) plate.replaceChildren();
  describe();
  grow();
}
