//! The options that are one of a few words, as enums.

use crate::names::names;

/// Hands the scenes to a macro. Each has a variant, a word, and its module in `scene` with the type that grows it.
macro_rules! with_scenes {
    ($take:ident) => {
        $take! {
            Plate "plate" plate Web,
            Staged "staged" staged Staged,
            Bloom "bloom" bloom Bloom,
            Pointer "pointer" pointer Pointer,
            Territory "territory" territory Territory,
            Age "age" age Age,
            Morph "morph" morph Morph,
            Texture "texture" texture Texture,
            Glow "glow" glow Glow,
            Hyphae "hyphae" hyphae Hyphae,
            Maze "maze" maze MazeSolver,
            Network "network" network Network,
            Plasmodium "plasmodium" plasmodium Plasmodium,
        }
    };
}
pub(crate) use with_scenes;

macro_rules! scene_names {
    ($($variant:ident $name:literal $module:ident $simulation:ident,)*) => {
        names! {
            /// What grows.
            Scene { $($variant $name,)* }
        }
    };
}
with_scenes!(scene_names);

impl Scene {
    /// The first in the list.
    pub(crate) const DEFAULT: Self = Self::ALL[0];
}

names! {
    /// A named set of options. `Forager` is for the `plasmodium` scene, and the rest for `plate`.
    Preset {
        Lace "lace",
        Coral "coral",
        Cells "cells",
        Rivers "rivers",
        Dunes "dunes",
        Silk "silk",
        Neurons "neurons",
        Stars "stars",
        Shoal "shoal",
        Nest "nest",
        Ribbons "ribbons",
        Foam "foam",
        Petals "petals",
        Whirlpool "whirlpool",
        Marble "marble",
        Ganglia "ganglia",
        Fireworks "fireworks",
        Iris "iris",
        Ridge "ridge",
        Comet "comet",
        Anemone "anemone",
        Noodles "noodles",
        Tissue "tissue",
        Forager "forager",
    }

    /// A named set of colours, light and dark.
    Palette {
        Cobalt "cobalt",
        Ember "ember",
        Moss "moss",
        Orchid "orchid",
        Lagoon "lagoon",
        Graphite "graphite",
        Gold "gold",
        Rose "rose",
        Frost "frost",
        Sepia "sepia",
        Reef "reef",
        Neon "neon",
        Riso "riso",
        Kiln "kiln",
        Aurora "aurora",
        Lacquer "lacquer",
        Indigo "indigo",
        Meadow "meadow",
        Dusk "dusk",
        Verdigris "verdigris",
        Etching "etching",
        Physarum "physarum",
    }

    /// The colours in which a photograph is drawn.
    PhotoColours {
        /// is its own on dark paper, and the inks on light.
        Auto "auto",
        /// is the photograph's.
        Own "own",
        /// is the plate's.
        Inks "inks",
    }

    /// Which default colours to use.
    Theme {
        Light "light",
        Dark "dark",
    }

    /// Where agents are born.
    Start {
        /// is anywhere.
        Scatter "scatter",
        /// is a disc in the middle.
        Disc "disc",
        /// is a ring about the middle.
        Ring "ring",
        /// is a disc in which all set off the same way round.
        Vortex "vortex",
        /// is a wavy band from side to side.
        Horizon "horizon",
        /// is three discs of different sizes.
        Islands "islands",
    }

    /// Where a second set of rules holds.
    Blend {
        /// is nowhere.
        None "none",
        /// is in the middle.
        Disc "disc",
        /// is toward one side.
        Sweep "sweep",
    }

    /// How a plasmodium spends its life.
    Habit {
        /// is fans that bud from lasting trunks.
        Rooted "rooted",
        /// is one great fan that moves on, shuns its track and leaves no trunk behind.
        Roaming "roaming",
    }

    /// What decides the flow between a plasmodium's foods.
    Flow {
        /// is the cheapest paths from one root, which makes a tree.
        Paths "paths",
        /// is pressure, as in the organism, which solves mazes and keeps loops.
        Pressure "pressure",
    }

    /// What a plasmodium is kept within.
    Shape {
        /// is the whole picture.
        Frame "frame",
        /// is a round dish.
        Dish "dish",
        /// is the words or the logo.
        Logo "logo",
    }
}
