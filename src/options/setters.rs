//! A typed setter for each option that shapes a picture. All go through [`Options::set`], and so share its checks.

use super::given::Options;
use super::names::{Palette, PhotoColours, Preset, Scene, Theme};
use super::table::with_table;
use crate::{error::Error, field::Mask, grid::Grid, paint::Colour, paint::Finish};
use crate::{field::Photo, scene::Blend, scene::Start};
use alloc::{format, string::String, string::ToString, vec::Vec};

/// A value as an attribute would spell it.
trait Spelled {
    fn spelled(self) -> String;
}

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl Spelled for $type {
            fn spelled(self) -> String {
                self.to_string()
            }
        }
    )*};
}
as_displayed!(
    bool,
    u32,
    &str,
    &Mask,
    &Photo,
    Blend,
    Colour,
    Finish,
    Grid,
    Palette,
    PhotoColours,
    Preset,
    Scene,
    Start,
    Theme
);

impl Spelled for f64 {
    fn spelled(self) -> String {
        if self == f64::INFINITY { "none".into() } else { self.to_string() }
    }
}

impl Spelled for [u32; 2] {
    fn spelled(self) -> String {
        format!("{}x{}", self[0], self[1])
    }
}

impl<const N: usize> Spelled for &[[f64; N]] {
    fn spelled(self) -> String {
        self.iter().map(|numbers| numbers.map(|number| number.to_string()).join(",")).collect::<Vec<_>>().join(" ")
    }
}

macro_rules! setters {
    ($($key:ident $name:literal $effect:ident $kind:expr, $help:literal $(, $setter:ident: $type:ty)?;)*) => {
        impl Options {$($(
            #[doc = concat!($help, ".\n\n# Errors\nAs for [`Options::set`] with `", $name, "`.")]
            pub fn $setter(&mut self, value: $type) -> Result<&mut Self, Error> {
                self.set($name, &value.spelled())
            }
        )?)*}
    };
}
with_table!(setters);
