/** The first two screens. Each plate opens on exactly the picture that its poster shows, and goes on from there. */

import { byId } from "../shared/dom.js";
import { DIVE, HEROES, type Options, UPRIGHT } from "../shared/posters.js";

function give(plate: HTMLElement, options: Options): void {
  for (const [name, text] of Object.entries(options)) plate.setAttribute(name, text);
}

export function growHero(): void {
  const [hero, upright] = [byId("hero"), matchMedia(UPRIGHT)];
  // The poster's clearing is a guess at the visitor's font, and a moving plate goes on round the words themselves.
  // A still would be grown afresh, and jump.
  const followWords = () => matchMedia("(prefers-reduced-motion)").matches || hero.setAttribute("avoid", "");
  const compose = () => {
    give(hero, HEROES[upright.matches ? "tall" : "wide"]);
    hero.addEventListener("ready", followWords, { once: true });
  };
  upright.onchange = compose;
  compose();
}

export function growDive(): void {
  give(byId("dive-plate"), { ...DIVE.body, toward: DIVE.toward });
}
