//! A typed setter for each option that shapes a picture.

use super::given::Options;
use super::names::{Blend, Flow, Habit, Palette, PhotoColours, Preset, Scene, Shape, Start, Theme};
use super::table::with_table;
use super::value::{Setting, Value};
use crate::field::Photo;
use crate::{error::Error, field::Mask, grid::Grid, paint::Colour, paint::Finish};

trait Typed {
    fn setting(self, name: &str) -> Result<Setting, Error>;
}

macro_rules! typed {
    ($($($type:ty),+ => |$given:ident| $value:expr;)*) => {$($(
        impl Typed for $type {
            fn setting(self, name: &str) -> Result<Setting, Error> {
                let $given = self;
                Setting::new(name, $value)
            }
        }
    )+)*};
}

typed! {
    Blend, Finish, Flow, Habit, Palette, PhotoColours, Preset, Scene, Shape, Start, Theme => |choice| Value::Word(choice.name());
    bool => |is_on| Value::Word(if is_on { "true" } else { "false" });
    u32 => |number| Value::Number(number.into());
    f64 => |number| Value::Number(number);
    [u32; 2] => |size| Value::Size(size);
    Grid => |grid| Value::Size(grid.size());
    Colour => |colour| Value::Colour(colour);
    &Mask => |mask| Value::Mask(mask.clone());
    &Photo => |photo| Value::Photo(photo.clone());
    &[[f64; 2]] => |points| Value::Points(points.into());
    &[[f64; 4]] => |boxes| Value::Boxes(boxes.into());
}

impl Typed for &str {
    fn setting(self, name: &str) -> Result<Setting, Error> {
        Setting::parse(name, self)
    }
}

macro_rules! setters {
    ($($key:ident $name:literal $effect:ident [$($fact:expr),*] $kind:expr, $help:literal $(, $setter:ident: $type:ty)?;)*) => {
        impl Options {$($(
            #[doc = concat!($help, ".\n\n# Errors\nAs for [`Options::set`] with `", $name, "`.")]
            pub fn $setter(&mut self, value: $type) -> Result<&mut Self, Error> {
                self.apply(&value.setting($name)?)
            }
        )?)*}
    };
}
with_table!(setters);
