//! The options that are one of a few words, as enums.

use crate::names::names;

names! {
    /// What grows.
    Scene {
        Plate "plate",
        Staged "staged",
        Bloom "bloom",
        Pointer "pointer",
        Territory "territory",
        Age "age",
        Morph "morph",
        Texture "texture",
        Glow "glow",
        Hyphae "hyphae",
        Maze "maze",
        Network "network",
        Plasmodium "plasmodium",
    }

    /// A named set of options for the `plate` scene.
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
}
