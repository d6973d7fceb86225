//! Enums whose variants each have a word.

pub(crate) trait Named: Copy + 'static {
    fn named(word: &str) -> Option<Self>;
}

macro_rules! names {
    ($($(#[$doc:meta])* $kind:ident { $($(#[$meaning:meta])* $variant:ident $name:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, borsh::BorshSerialize, borsh::BorshDeserialize)]
        #[non_exhaustive]
        pub enum $kind { $(#[doc = concat!("`", $name, "`")] $(#[$meaning])* $variant),* }

        impl $kind {
            /// Every one, in the reference's order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            /// The word for it in an attribute or a flag.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl $crate::names::Named for $kind {
            fn named(word: &str) -> Option<Self> {
                Self::NAMES.iter().position(|name| *name == word).map(|index| Self::ALL[index])
            }
        }

        impl core::fmt::Display for $kind {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.write_str(self.name())
            }
        }
    )*};
}
pub(crate) use names;
