/** Designs that the visitor has kept. They stay in this browser. */

import { byId, make } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { store, stored } from "./keeping.js";
import type { Shown } from "./preview.js";

const KEY = "slime-plate favourites";
const THUMBNAIL_WIDTH = 192;

interface Favourite {
  link: string;
  name: string;
  picture: string;
}

/** Another tab may have changed them. */
const all = () => stored<Favourite[]>("localStorage", KEY) ?? [];

export class Favourites {
  readonly #open: (link: string) => void;

  constructor(open: (link: string) => void) {
    this.#open = open;
    addEventListener("storage", () => this.#list());
    this.#list();
  }

  async add({ plate, chosen }: Shown): Promise<void> {
    const picture = await createImageBitmap(await plate.toBlob({ width: THUMBNAIL_WIDTH }));
    const canvas = make("canvas", { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    const name = chosen.has("edition")
      ? `edition ${chosen.get("edition")}`
      : (chosen.get("preset") ?? plate.info.scene);
    const favourite = { link: writeLink(chosen), name, picture: canvas.toDataURL("image/webp") };
    if (!this.#save([favourite, ...all().filter(({ link }) => link !== favourite.link)]))
      throw new Error("This browser has no room to keep it. Choose Save the design.");
    byId("favourites").scrollIntoView({ block: "nearest" });
  }

  #save(favourites: Favourite[]): boolean {
    const isSaved = store("localStorage", KEY, favourites);
    this.#list();
    return isSaved;
  }

  #list(): void {
    const items = all().map(({ link, name, picture }) => {
      const forget = () => {
        this.#save(all().filter((other) => other.link !== link));
        byId("favour").focus();
      };
      return make(
        "li",
        {},
        make(
          "button",
          { type: "button", onclick: () => this.#open(link) },
          make("img", { src: picture, alt: `Open ${name}` }),
        ),
        make("button", { type: "button", className: "forget", ariaLabel: `Forget ${name}`, onclick: forget }, "×"),
      );
    });
    byId("favourites").replaceChildren(...items);
  }
}
