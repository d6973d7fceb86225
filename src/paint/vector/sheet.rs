//! The paper that a drawing is made on.

use crate::error::Error;
use alloc::format;

/// A size in millimetres, and for a plotter the width of its pen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub(super) size: [f32; 2],
    pub(crate) pen: Option<f32>,
}

impl Sheet {
    /// A sheet of this size, for a printer or a cutter.
    ///
    /// # Errors
    /// If a side is not from 1 mm to 100 m.
    pub fn new(width: f32, height: f32) -> Result<Self, Error> {
        let is_sound = [width, height].iter().all(|side| (1.0..=1e5).contains(side));
        let refusal = || format!("that is {width:.1}x{height:.1}mm; each side must be from 1 to 100000 mm");
        is_sound.then_some(Self { size: [width, height], pen: None }).ok_or_else(|| Error::new("size", refusal()))
    }

    /// The same sheet, to be drawn on in strokes of this width alone.
    ///
    /// # Errors
    /// If that is not from 0.01 to 20 mm.
    pub fn with_pen(self, width: f32) -> Result<Self, Error> {
        let refusal = || Error::new("pen", format!("that is {width}mm; it must be from 0.01 to 20 mm"));
        (0.01..=20.0).contains(&width).then_some(Self { pen: Some(width), ..self }).ok_or_else(refusal)
    }
}
