//! An option's value, once its text has been read.

use crate::{field::Mask, field::Photo, paint::Colour, scene::Place};
use alloc::{string::String, vec::Vec};

/// The value of an option.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number. A cap of `none` is infinity.
    Number(f64),
    /// A number for each species.
    Numbers(Vec<f64>),
    /// A square of numbers, row by row.
    Matrix(Vec<f64>),
    /// So many across and down.
    Size([u32; 2]),
    /// A choice, or for a switch `true`, `false` or a further word.
    Word(&'static str),
    /// Any of a set, in the set's order.
    Words(Vec<&'static str>),
    /// A colour.
    Colour(Colour),
    /// Points, in fractions of the frame.
    Points(Vec<[f64; 2]>),
    /// Places on the Earth.
    Places(Vec<Place>),
    /// The x, y, width and height of each box, in fractions of the frame.
    Boxes(Vec<[f64; 4]>),
    /// A shape.
    Mask(Mask),
    /// A photograph.
    Photo(Photo),
    /// Words, an edition or a maze.
    Text(String),
}
