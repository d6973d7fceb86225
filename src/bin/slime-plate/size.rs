//! How large a picture is to be: in pixels, or on paper.

use crate::lists::{Parsed, decimal, whole};

/// The frame that a plate has unless it is given one.
pub(crate) const STAGE: [u32; 2] = [909, 510];
/// The longer side of a drawing that is given no size, in millimetres: that of A4.
const LONGER_SIDE: f64 = 297.0;
/// Each unit's spelling, and how many make an inch.
const UNITS: [(&str, f64); 6] = [("mm", 25.4), ("cm", 2.54), ("inches", 1.0), ("inch", 1.0), ("in", 1.0), ("\"", 1.0)];

/// A width and a height, of which one may be left out.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Pixels([Option<u32>; 2]),
    Inches([Option<f64>; 2]),
}

/// `WxH`, `W` or `xH`, with a unit or in pixels.
pub(crate) fn parse(text: &str) -> Parsed<Extent> {
    let text = text.trim().to_lowercase();
    let extent = match UNITS.iter().find(|(unit, _)| text.ends_with(unit)) {
        Some((unit, per_inch)) => {
            let length = |text: &str| decimal(text).filter(|length| (0.0..1e6).contains(length));
            sides(&text.replace(unit, ""), &[' ', 'x', '×', '*'], |text| Some(length(text)? / per_inch))
                .map(Extent::Inches)
        }
        None => sides(&text.replace("px", ""), &[' ', 'x', '×', '*', ',', ';'], |text| whole(text, u32::MAX))
            .map(Extent::Pixels),
    };
    extent.ok_or(
        "must be WxH in pixels, or with one unit as in 420x594mm, 21x29.7cm or 8.5x11in; or W or xH to keep the shape"
            .into(),
    )
}

fn sides<Side>(text: &str, separators: &[char], side: impl Fn(&str) -> Option<Side>) -> Option<[Option<Side>; 2]> {
    let text = text.trim();
    let both = || {
        let mut parts = text.split(separators).filter(|part| !part.is_empty()).map(&side);
        let sides = [Some(parts.next()??), Some(parts.next()??)];
        parts.next().is_none().then_some(sides)
    };
    let width = || Some([Some(side(text.trim_end_matches('x'))?), None]);
    let height = || Some([None, Some(side(text.strip_prefix('x')?)?)]);
    width().or_else(both).or_else(height)
}

impl Extent {
    pub(crate) fn pixels(self, dpi: u32) -> [Option<u32>; 2] {
        match self {
            Self::Pixels(sides) => sides,
            Self::Inches(sides) => sides.map(|side| side.map(|inches| (inches * f64::from(dpi)).round() as u32)),
        }
    }
}

/// A side that is left out follows the shape.
pub(crate) fn millimetres(extent: Option<Extent>, dpi: u32, shape: [u32; 2]) -> [f32; 2] {
    let inches = match extent {
        Some(Extent::Pixels(sides)) => sides.map(|side| side.map(|pixels| f64::from(pixels) / f64::from(dpi))),
        Some(Extent::Inches(sides)) => sides,
        None => [None; 2],
    };
    let shape = f64::from(shape[0]) / f64::from(shape[1]);
    let [width, height] = inches.map(|side| side.map(|inches| inches * 25.4));
    let width = width.or(height.map(|height| height * shape)).unwrap_or(LONGER_SIDE * shape.min(1.0));
    [width, height.unwrap_or(width / shape)].map(|side| ((side * 100.0).round() / 100.0) as f32)
}

/// A side that is left out follows the shape of this picture. With neither, it is that picture's size.
pub(crate) fn completed(sides: [Option<u32>; 2], like: [u32; 2]) -> [u32; 2] {
    let side = |axis: usize, other: usize| {
        let scale = sides[other].map_or(1.0, |given| f64::from(given) / f64::from(like[other]));
        sides[axis].unwrap_or((f64::from(like[axis]) * scale).round().max(1.0) as u32)
    };
    [side(0, 1), side(1, 0)]
}

/// A pen's width in millimetres, which is also the unit if none is given.
pub(crate) fn pen(text: &str) -> Parsed<f32> {
    match parse(text)
        .ok()
        .filter(|extent| matches!(extent, Extent::Inches(_)))
        .or_else(|| parse(&format!("{text}mm")).ok())
    {
        Some(Extent::Inches([Some(inches), None])) => Ok((inches * 25.4) as f32),
        _ => Err("must be a width such as 0.5mm".into()),
    }
}

/// A frame of the stage's area in the shape of a print.
pub(crate) fn frame_for([width, height]: [Option<u32>; 2]) -> Option<[f64; 2]> {
    let shape = (f64::from(width?.max(1)) / f64::from(height?.max(1))).clamp(0.01, 100.0);
    let side = (f64::from(STAGE[0] * STAGE[1]) / shape).sqrt();
    Some([side * shape, side])
}

/// Whether the stage is within 5% of this shape.
pub(crate) fn is_like_stage([width, height]: [f64; 2]) -> bool {
    (width / height * f64::from(STAGE[1]) / f64::from(STAGE[0]) - 1.0).abs() <= 0.05
}

pub(crate) fn spelled([width, height]: [f64; 2]) -> String {
    format!("{width:.4}x{height:.4}")
}
