/** A link with several looks: `hold=20&look&edition=4&look&scene=plasmodium&shape=dish`. */

import { type Choices, sceneOf } from "../shared/choices.js";
import { complaints, type Link, readLink } from "../shared/link.js";

const EXTRAS = ["cycle", "hold", "idle"];
/** These are the whole kiosk's wherever they stand, so that they can be added to the end of a link. */
const OF_KIOSK = ["transition", "brush", "brush-size", "controls"];
/** A tool that rewrites links may give it an `=`. */
const MARK = /(?:^|&|&amp;)look(?:=|(?=&|$))/i;

export interface Playlist {
  /** Each has the options that stand before the first `look`. A plain link is one look. */
  looks: Choices[];
  hasMarks: boolean;
  extras: Map<string, string>;
  messages: string[];
}

function read(query: string): Link {
  return readLink({ search: "", hash: `#${query}` }, EXTRAS);
}

/** A look may also be the value of `look`, as `URLSearchParams` writes it. */
function unescaped(look: string): string {
  return look.replace(/^[^&=]+(?=&|$)/, (value) => new URLSearchParams(`look=${value}`).get("look") ?? "");
}

/** A link from the studio may be of a paused picture, at which the kiosk would stop for good. */
function unpaused(look: string): string {
  return look.replace(/(^|&)(step|paused)(=[^&]*)?(?=&|$)/gi, "");
}

/** The query, less those of its shared options that this scene refuses and another of the kiosk's scenes takes. */
function suited(query: string, scene: string, scenes: string[], isShared = (_name: string) => true): string {
  const isForOthers = (parameter: string) => {
    const readIn = (scene: string) => read(`scene=${scene}&${parameter}`);
    if (readIn(scene).dropped.length === 0) return false;
    return scenes.some((other) => [...readIn(other).choices.keys()].some((name) => name !== "scene" && isShared(name)));
  };
  return query
    .split(/&(?:amp;)?/)
    .filter((parameter) => !isForOthers(parameter))
    .join("&");
}

export function readPlaylist(url: { search: string; hash: string }): Playlist {
  // In `?ink=#f00` the `#` is a colour's.
  const query =
    url.search.slice(1) +
    (url.search.endsWith("=") && !/look=$/.test(url.search) ? url.hash : url.hash.replace("#", "&"));
  const [common = "", ...marked] = query.split(MARK);
  if (marked.length === 0) {
    const link = readLink(url, EXTRAS);
    return { looks: [link.choices], hasMarks: false, extras: link.extras, messages: complaints(link) };
  }
  const looks = marked
    .map((look) => unpaused(unescaped(look)))
    .map((own) => ({ own, scene: sceneOf(read(`${common}&${own}`).choices) }));
  const scenes = [...new Set(looks.map(({ scene }) => scene))];
  const isOfKiosk = (name: string) => OF_KIOSK.includes(name);
  const anywhere = looks
    .flatMap(({ own }) => scenes.flatMap((scene) => [...read(`${common}&${own}&scene=${scene}`).choices]))
    .filter(([name]) => isOfKiosk(name));
  const links = looks.map(({ own, scene }) => {
    const rest = `${own}&${new URLSearchParams(anywhere)}`;
    return read(`${suited(common, scene, scenes)}&${suited(rest, scene, scenes, isOfKiosk)}`);
  });
  return {
    looks: links.map(({ choices }) => choices),
    hasMarks: true,
    extras: new Map(links.flatMap(({ extras }) => [...extras])),
    // It was put together by hand, so no sum holds.
    messages: links.flatMap(({ dropped }) => dropped),
  };
}
