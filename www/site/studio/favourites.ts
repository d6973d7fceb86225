/** Designs that the visitor has kept. They stay in this browser. */

import { DEFAULT_SCENE } from "../../engine/options/table.js";
import { byId, make } from "../shared/dom.js";
import { store, stored } from "../shared/storage.js";
import { touchesIn } from "./design.js";
import { linkTo } from "./links.js";
import { say } from "./messages.js";
import type { Shown } from "./preview.js";

const KEY = "slime-plate favourites";
const THUMBNAIL_WIDTH = 192;

interface Favourite {
  link: string;
  name: string;
  picture: string;
}

/** Another tab may have changed them. */
export const allFavourites = () => stored<Favourite[]>("localStorage", KEY) ?? [];

export class Favourites {
  readonly #open: (link: string) => void;
  readonly #onForget: () => void;
  /** With the place that each had, the latest last. */
  readonly #forgotten: [Favourite, number][] = [];

  constructor(open: (link: string) => void, onForget: () => void) {
    this.#onForget = onForget;
    this.#open = open;
    addEventListener("storage", () => this.#list());
    this.#list();
  }

  async add({ plate, chosen, design }: Shown): Promise<void> {
    const picture = await createImageBitmap(await plate.toBlob({ width: THUMBNAIL_WIDTH }));
    const canvas = make("canvas", { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    const name = chosen.has("edition")
      ? `${plate.info.scene === DEFAULT_SCENE ? "edition" : plate.info.scene} ${chosen.get("edition")}`
      : (chosen.get("preset") ?? plate.info.scene);
    const { link } = await linkTo(chosen, touchesIn(design));
    const favourite = { link, name, picture: canvas.toDataURL("image/webp") };
    if (!this.#save([favourite, ...allFavourites().filter((other) => other.link !== link)]))
      throw new Error("This browser has no room to keep it. Choose Save the design.");
    byId("favourites").scrollIntoView({ block: "nearest" });
  }

  /** Brings back the last to be forgotten, and says whether there was one. */
  restore(): boolean {
    const [favourite, index = 0] = this.#forgotten.pop() ?? [];
    if (!favourite) return false;
    this.#save(
      allFavourites()
        .filter(({ link }) => link !== favourite.link)
        .toSpliced(index, 0, favourite),
    );
    say(
      `Brought back ${favourite.name}.`,
      this.#forgotten.length > 0 ? { "Bring back the one before": () => this.restore() } : {},
    );
    return true;
  }

  #save(favourites: Favourite[]): boolean {
    const isSaved = store("localStorage", KEY, favourites);
    this.#list();
    return isSaved;
  }

  #list(): void {
    const items = allFavourites().map((favourite, index) => {
      const { link, name, picture } = favourite;
      const forget = () => {
        this.#save(allFavourites().filter((other) => other.link !== link));
        this.#forgotten.push([favourite, index]);
        say(`Forgot ${name}.`, { "Bring it back": () => this.restore() });
        this.#onForget();
        byId("offers").querySelector("button")?.focus();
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
    byId("favourites").dispatchEvent(new Event("change"));
  }
}
