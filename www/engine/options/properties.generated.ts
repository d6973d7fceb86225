// Made from Rust's options table by `npm run generate`.

/** One property for each attribute. Setting `null` removes the attribute. */
export interface SlimePlateOptions {
  /** What grows: one of plate, staged, bloom, pointer, territory, age, morph, texture, glow, hyphae, maze, network, plasmodium. */
  scene: "plate" | "staged" | "bloom" | "pointer" | "territory" | "age" | "morph" | "texture" | "glow" | "hyphae" | "maze" | "network" | "plasmodium" | null;
  /** The same seed grows the same picture: a whole number from 0 to 4294967295. */
  seed: number | null;
  /** A fixed map, whatever the frame: columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all. */
  grid: string | null;
  /** CSS pixels to a cell, in place of the square-root rule: a number from 0.5 to 64. */
  cell: number | null;
  /** The step at which the plate opens: a whole number from 0 to 100000. */
  warm: number | null;
  /** How the colony is painted; all but `soft` are sharp at any size: one of soft, ink, contour, relief, threads, wet. */
  finish: "soft" | "ink" | "contour" | "relief" | "threads" | "wet" | null;
  /** Which default colours to use: one of light, dark. */
  theme: "light" | "dark" | null;
  /** A named set of colours, light and dark: one of cobalt, ember, moss, orchid, lagoon, graphite, gold, rose, frost, sepia, reef, neon, riso, kiln, aurora, lacquer, indigo, meadow, dusk, verdigris, etching, physarum. */
  palette: "cobalt" | "ember" | "moss" | "orchid" | "lagoon" | "graphite" | "gold" | "rose" | "frost" | "sepia" | "reef" | "neon" | "riso" | "kiln" | "aurora" | "lacquer" | "indigo" | "meadow" | "dusk" | "verdigris" | "etching" | "physarum" | null;
  /** How long a later change of look takes, at 60 steps a second: from 0 to 600 seconds. */
  get transition(): number | null;
  set transition(value: string | number | null);
  /** A second look, as changes to this one: options such as edition=19&palette=ember. */
  toward: string | null;
  /** How far the plate is toward that look. In a page it may be `scroll`: a number from 0 to 1. */
  mix: number | "scroll" | null;
  /** How much of the picture has grown out of bare paper: a number from 0 to 1. */
  presence: number | null;
  /** How many times the picture is magnified: a number from 1 to 64. */
  zoom: number | null;
  /** The point that is magnified, or a plasmodium's leading lobe: a point such as 0.3,0.6, each number from 0 to 1, or front. */
  focus: string | null;
  /** A multiple of 60 steps a second: a number from 0 to 16. */
  speed: number | null;
  /** The most draws in a second: a number from 1 to 240. */
  fps: number | null;
  /** How long the page is left alone before the plate slows to a sixth of its pace; bare, 20 s: from 1 to 86400 seconds. */
  get rest(): number | null;
  set rest(value: boolean | string | number | null);
  /** Open, and wait: one of true, false. */
  paused: boolean;
  /** Be a picture only; with `hover`, until hovered or focused: one of true, false, hover. */
  still: boolean | "hover";
  /** The accessible name: at most 1000 characters. */
  label: string | null;
  /** Whether a fixed grid fills a frame of another shape, or is shown whole: one of cover, contain. */
  fit: "cover" | "contain" | null;
  /** Where the plate does its work: in a worker if it can, or on the page's thread: one of auto, page. */
  thread: "auto" | "page" | null;
  /** Which controls there are: any of restart, pause, fullscreen, or none. */
  controls: string | null;
  /** What the web keeps clear of. In a page: empty for the content on top, or a CSS selector. Or else boxes: up to 32 of x,y,width,height, such as 0.1,0.4,0.5,0.2, each number from 0 to 1. */
  avoid: string | boolean | null;
  /** Whether the web reaches for the pointer, or parts round it: one of attract, repel, none. */
  cursor: "attract" | "repel" | "none" | null;
  /** What visitors draw with: one of none, food, salt, wall, erase. */
  brush: "none" | "food" | "salt" | "wall" | "erase" | null;
  /** The width of the brush, in CSS pixels: a number from 2 to 400. */
  brushSize: number | null;
  /** A named set of options, which other options override: one of lace, coral, cells, rivers, dunes, silk, neurons, stars, shoal, nest, ribbons, foam, petals, whirlpool, marble, ganglia, fireworks, iris, ridge, comet, anemone, noodles, tissue, forager. */
  preset: "lace" | "coral" | "cells" | "rivers" | "dunes" | "silk" | "neurons" | "stars" | "shoal" | "nest" | "ribbons" | "foam" | "petals" | "whirlpool" | "marble" | "ganglia" | "fireworks" | "iris" | "ridge" | "comet" | "anemone" | "noodles" | "tissue" | "forager" | null;
  /** A number or any text, from which a whole artwork is drawn in place of a preset: at most 1000 characters. */
  edition: string | number | null;
  /** Colonies that share the plate, each with its own trail and ink: a whole number from 1 to 5. */
  species: number | null;
  /** How much a species avoids the others' trail; negative attracts: a number from -4 to 4, or a square of them, as in 0 1/0.5 0. */
  get shun(): number | null;
  set shun(value: string | number | null);
  /** Where agents are born. A plasmodium can `scatter`, as pieces that fuse: one of scatter, disc, ring, vortex, horizon, islands. */
  start: "scatter" | "disc" | "ring" | "vortex" | "horizon" | "islands" | null;
  /** Where a second set of steering rules holds: one of none, disc, sweep. */
  blend: "none" | "disc" | "sweep" | null;
  /** The preset that gives that second set: one of lace, coral, cells, rivers, dunes, silk, neurons, stars, shoal, nest, ribbons, foam, petals, whirlpool, marble, ganglia, fireworks, iris, ridge, comet, anemone, noodles, tissue, forager. */
  blendPreset: "lace" | "coral" | "cells" | "rivers" | "dunes" | "silk" | "neurons" | "stars" | "shoal" | "nest" | "ribbons" | "foam" | "petals" | "whirlpool" | "marble" | "ganglia" | "fireworks" | "iris" | "ridge" | "comet" | "anemone" | "noodles" | "tissue" | "forager" | null;
  /** Words for the web to grow as, in the element's font: at most 1000 characters. */
  text: string | null;
  /** A logo for the web to grow as: an image. */
  image: string | null;
  /** A photograph for the web to grow as: an image. */
  photo: string | null;
  /** Whether a photograph keeps its colours; with `auto` it does on dark paper: one of auto, own, inks. */
  photoColours: "auto" | "own" | "inks" | null;
  /** Which part of an image is the logo or the walls; `auto` is what differs from its ground: one of auto, alpha, dark, light. */
  mask: "auto" | "alpha" | "dark" | "light" | null;
  /** Drop the logo's margins: one of true, false. */
  trim: boolean;
  /** The room left on each side of a logo or words, as a share of the frame: a number from 0 to 0.45. */
  margin: number | null;
  /** A maze of your own: maze text of at most 100000 characters. */
  maze: string | null;
  /** The size of a generated maze, in place of 13x7: columns x rows, each from 2 to 64. */
  rooms: string | null;
  /** The foods to join: 2 to 200 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1, or a table that names latitude and longitude. */
  foods: string | null;
  /** Blocked ground, stretched over the frame: an image. */
  walls: string | null;
  /** The angle between the middle sensor and each side one: from 0 to 180 degrees, or one for each species, split by /. */
  get sensorAngle(): number | null;
  set sensorAngle(value: string | number | null);
  /** Cells from an agent to its sensors: a number from 1 to 30, or one for each species, split by /. */
  get sensorDistance(): number | null;
  set sensorDistance(value: string | number | null);
  /** How far an agent turns toward the trail; negative turns away: from -180 to 180 degrees, or one for each species, split by /. */
  get turn(): number | null;
  set turn(value: string | number | null);
  /** Cells that an agent walks each step: a number from 0.1 to 4, or one for each species, split by /. */
  get stride(): number | null;
  set stride(value: string | number | null);
  /** The sensor angle on a full cell, if it should differ: from 0 to 180 degrees, or one for each species, split by /. */
  get fullSensorAngle(): number | null;
  set fullSensorAngle(value: string | number | null);
  /** The sensor distance on a full cell, likewise: a number from 1 to 30, or one for each species, split by /. */
  get fullSensorDistance(): number | null;
  set fullSensorDistance(value: string | number | null);
  /** The turn on a full cell, likewise: from -180 to 180 degrees, or one for each species, split by /. */
  get fullTurn(): number | null;
  set fullTurn(value: string | number | null);
  /** The stride on a full cell, likewise: a number from 0.1 to 4, or one for each species, split by /. */
  get fullStride(): number | null;
  set fullStride(value: string | number | null);
  /** The most that an agent turns at random each step: from 0 to 180 degrees, or one for each species, split by /. */
  get wobble(): number | null;
  set wobble(value: string | number | null);
  /** Agents to a cell: a number from 0.001 to 2. */
  density: number | null;
  /** The trail that an agent lays each step: a number from 0 to 100. */
  deposit: number | null;
  /** The most trail that a cell holds: a number from 0.01 to 1000, or none. */
  cap: number | "none" | null;
  /** How far a cell moves toward the mean around it each step: a number from 0 to 1. */
  blur: number | null;
  /** The share of trail lost each step: a number from 0 to 1. */
  decay: number | null;
  /** Agents in 11,000 that move to a roving site each step; 0 lets the web settle: a number from 0 to 100. */
  wander: number | null;
  /** Cells a step that a slow current carries agents, which keeps species from settling into stripes: a number from 0 to 1. */
  stir: number | null;
  /** The share of agents that are born afresh each step: a number from 0 to 0.2. */
  renewal: number | null;
  /** Points that hyphae grow toward: a whole number from 1 to 20000. */
  attractors: number | null;
  /** The radius within which attractors lie, as a share of the shorter side: a number from 0.05 to 1.5. */
  disc: number | null;
  /** Tips at the start: a whole number from 1 to 64. */
  roots: number | null;
  /** How far an attractor pulls, as a share of the shorter side: a number from 0.01 to 2. */
  reach: number | null;
  /** How far a tip grows in a step, likewise: a number from 0.001 to 0.1. */
  segment: number | null;
  /** How near a tip must come to use an attractor up, likewise: a number from 0.001 to 0.2. */
  bite: number | null;
  /** The most that a tip turns at random each step: from 0 to 180 degrees. */
  jitter: number | null;
  /** The chance each step that a tip becomes two: a number from 0 to 1. */
  forkChance: number | null;
  /** How far each of the two turns aside: from 0 to 180 degrees. */
  forkAngle: number | null;
  /** The most tips at once: a whole number from 1 to 4000. */
  tips: number | null;
  /** The most steps of growth: a whole number from 1 to 2000. */
  lifespan: number | null;
  /** The cross-section that a vein gains for each segment beyond it: a number from 0 to 0.1. */
  thickening: number | null;
  /** Where the plasmodium starts; bodies that meet fuse: 1 to 16 pairs such as 0.2,0.5 0.8,0.4, each number from 0 to 1. */
  origin: string | null;
  /** What the plasmodium is kept within: one of frame, dish, logo. */
  shape: "frame" | "dish" | "logo" | null;
  /** A multiple of the speed of its front, which also makes the front fleshier: a number from 0.1 to 3. */
  vigour: number | null;
  /** A multiple of how fine its lace is: a number from 0.4 to 2. */
  fineness: number | null;
  /** How far parts of its front outrun the rest, from a smooth fan to fingers: a number from 0 to 5. */
  lobing: number | null;
  /** Whether it buds from lasting trunks, or moves on as one great fan: one of rooted, roaming. */
  habit: "rooted" | "roaming" | null;
  /** What decides the flow in its tubes; `pressure` solves mazes and keeps loops between foods: one of paths, pressure. */
  flow: "paths" | "pressure" | null;
  /** How long it takes to crawl to its words, logo or foods: from 1 to 60 seconds. */
  get arrive(): number | null;
  set arrive(value: string | number | null);
  /** The part that its front makes for. In a page: empty for the part in view. Or else a box: up to 32 of x,y,width,height, such as 0.1,0.4,0.5,0.2, each number from 0 to 1. */
  follow: string | boolean | null;
}
