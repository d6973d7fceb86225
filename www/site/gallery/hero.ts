/** The first screen. Its plate opens on exactly the picture that its poster shows, and goes on from there. */

import { byId } from "../shared/dom.js";
import { HEROES, UPRIGHT } from "../shared/posters.js";

export function growHero(): void {
  const [hero, upright] = [byId("hero"), matchMedia(UPRIGHT)];
  const compose = () => {
    for (const [name, text] of Object.entries(HEROES[upright.matches ? "tall" : "wide"])) hero.setAttribute(name, text);
    // The poster's clearing is a guess at the visitor's font. From here on it follows the words themselves.
    hero.addEventListener("ready", () => hero.setAttribute("avoid", ""), { once: true });
  };
  upright.onchange = compose;
  compose();
}
