// Made from src/options/table.rs by `UPDATE=1 cargo test`.

import type { Spec } from "./parse.js";

export const TABLE: Record<string, Spec> = {
  "scene": {"effect":"Restart","kind":"Choice","words":["plate","staged"]},
  "seed": {"effect":"Restart","kind":"Whole","range":[0.0,4294967295.0]},
  "grid": {"allowed":"columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all","effect":"Restart","kind":"Grid"},
  "cell": {"effect":"Restart","kind":"Pixels","range":[0.5,64.0]},
  "warm": {"effect":"Restart","kind":"Whole","range":[0.0,100000.0]},
  "frame": {"allowed":"width x height, each from 1 to 100000","effect":"Live","kind":"Frame"},
  "theme": {"effect":"Repaint","kind":"Choice","words":["light","dark"]},
  "paper": {"allowed":"a colour such as #1f4fd8","effect":"Repaint","kind":"Colour"},
  "ink": {"allowed":"a colour such as #1f4fd8","effect":"Repaint","kind":"Colour"},
  "accent": {"allowed":"a colour such as #1f4fd8","effect":"Repaint","kind":"Colour"},
  "speed": {"effect":"Element","kind":"None","range":[0.0,16.0]},
  "fps": {"effect":"Element","kind":"None","range":[1.0,240.0]},
  "paused": {"effect":"Element","kind":"Switch","words":[]},
  "still": {"effect":"Element","kind":"Switch","words":["hover"]},
  "label": {"allowed":"at most 1000 characters","effect":"Element","kind":"Text"},
  "controls": {"effect":"Element","kind":"Set","words":["restart","pause","fullscreen"]},
  "sensor-angle": {"effect":"Live","kind":"Degrees","range":[0.0,180.0],"scenes":3},
  "sensor-distance": {"effect":"Live","kind":"None","range":[1.0,30.0],"scenes":3},
  "turn": {"effect":"Live","kind":"Degrees","range":[-180.0,180.0],"scenes":3},
  "wobble": {"effect":"Live","kind":"Degrees","range":[0.0,180.0],"scenes":1},
  "density": {"effect":"Live","kind":"Share","range":[0.001,2.0],"scenes":3},
  "deposit": {"effect":"Live","kind":"None","range":[0.01,100.0],"scenes":3},
  "cap": {"effect":"Live","kind":"Limit","range":[0.01,1000.0],"scenes":1},
  "blur": {"effect":"Live","kind":"Share","range":[0.0,1.0],"scenes":3},
  "decay": {"effect":"Live","kind":"Share","range":[0.0,1.0],"scenes":3},
  "wander": {"effect":"Live","kind":"None","range":[0.0,100.0],"scenes":1},
};
