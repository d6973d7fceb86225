//! The options that are one of a few words, as enums.

use core::fmt;

pub(crate) trait Named: Copy + 'static {
    fn named(word: &str) -> Option<Self>;
}

macro_rules! names {
    ($($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind { $(#[doc = concat!("`", $name, "`")] $variant),* }

        impl $kind {
            /// Every one, in the reference's order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            /// The word for it in an attribute or a flag.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl Named for $kind {
            fn named(word: &str) -> Option<Self> {
                Self::NAMES.iter().position(|name| *name == word).map(|index| Self::ALL[index])
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(self.name())
            }
        }
    )*

    /// The lasting copy of a choice's or a switch's word.
    #[cfg(feature = "web")]
    pub(crate) fn known_word(word: &str) -> Option<&'static str> {
        ["true", "false", "hover", $($($name,)*)*].iter().copied().find(|known| *known == word)
    }
    };
}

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
    }

    /// Which default colours to use.
    Theme {
        Light "light",
        Dark "dark",
    }
}
