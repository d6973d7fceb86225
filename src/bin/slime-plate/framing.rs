//! How a grid sits in a picture of another shape: cropped, or whole between bars of paper.

use crate::console::Result;
use crate::ground::{Ground, Row};
use slime_plate::{Grid, Options, Plate, Print, Size, Value};
use std::sync::Arc;

/// The most that a grid is stretched for the sake of its whole cells.
const MOST_ROUNDING: f64 = 0.01;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    Cover,
    Contain,
}

impl Fit {
    /// The one that has been given.
    pub(crate) fn of(options: &Options) -> Option<Self> {
        options.get("fit").map(|fit| if fit == Value::Word("contain") { Self::Contain } else { Self::Cover })
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Cover { "cover" } else { "contain" }
    }

    /// The sides of the whole grid, which overhangs the frame or falls short of it.
    pub(crate) fn whole(self, grid: Grid, frame: [f64; 2]) -> [f64; 2] {
        let cells = cells_of(grid).map(f64::from);
        let [across, down] = [0, 1].map(|axis| frame[axis] / cells[axis]);
        cells.map(|side| side * if self == Self::Cover { across.max(down) } else { across.min(down) })
    }
}

pub(crate) fn cells_of(grid: Grid) -> [u32; 2] {
    [grid.columns(), grid.rows()]
}

pub(crate) fn sides_of(size: Size) -> [u32; 2] {
    [size.width(), size.height()]
}

/// Whether only rounding tells a shape from a picture's: by half a unit on each side of it, and by a pixel.
pub(crate) fn is_alike(shape: [u32; 2], pixels: [u32; 2]) -> bool {
    let [[across, down], [width, height]] = [shape, pixels].map(|sides| sides.map(f64::from));
    let rounding = (0.5 / across + 0.5 / down).min(MOST_ROUNDING) + 1.0 / width + 1.0 / height;
    let stretch = width / height * down / across;
    stretch.max(1.0 / stretch) <= 1.0 + rounding
}

#[derive(Clone, Copy)]
pub(crate) struct Framing {
    pub(crate) size: Size,
    pub(crate) fit: Fit,
    /// A grid that fills the picture exactly whatever its shape, such as one that was made for it.
    pub(crate) suited: Option<Grid>,
    /// Whether every grid that the plate comes to have is made for this picture.
    pub(crate) suits_all: bool,
}

impl Framing {
    /// None if the grid fills the picture exactly.
    pub(crate) fn fit_for(self, grid: Grid) -> Option<Fit> {
        (!self.suits_all && self.suited != Some(grid) && !is_alike(cells_of(grid), sides_of(self.size)))
            .then_some(self.fit)
    }

    /// As in the element, it overhangs or falls short by the same whole pixels on both sides.
    pub(crate) fn whole(self, grid: Grid) -> Result<Size> {
        let Some(fit) = self.fit_for(grid) else { return Ok(self.size) };
        let frame = sides_of(self.size).map(f64::from);
        let exact = fit.whole(grid, frame);
        let side = |axis: usize| frame[axis] + 2.0 * ((exact[axis] - frame[axis]) / 2.0 - 0.01).round();
        let [width, height] = [0, 1].map(|axis| side(axis).max(1.0) as u32);
        let reason = format!("to cover it, a {grid} grid would be {width}x{height}, which is too large to paint");
        Ok(Size::new(width, height).map_err(|_| format!("--size: {reason}; make it smaller, or give --fit contain"))?)
    }

    /// The shares of the grid's width and height that are not cropped.
    pub(crate) fn shown(self, grid: Grid) -> [f32; 2] {
        let frame = sides_of(self.size).map(f64::from);
        let whole = self.fit_for(grid).map_or(frame, |fit| fit.whole(grid, frame));
        [0, 1].map(|axis| (frame[axis] / whole[axis]).min(1.0) as f32)
    }

    pub(crate) fn picture(self, plate: &Plate) -> Result<Picture> {
        Ok(Picture { print: plate.print(self.whole(plate.grid())?), size: self.size, ground: None })
    }

    /// This share of the way from one step to a later one.
    pub(crate) fn picture_between(self, plate: &Plate, next: &Plate, share: f32) -> Result<Picture> {
        Ok(Picture { print: plate.print_toward(next, share, self.whole(next.grid())?), size: self.size, ground: None })
    }
}

/// A print, in the middle of a frame.
pub(crate) struct Picture {
    print: Print,
    pub(crate) size: Size,
    ground: Option<Arc<Ground>>,
}

impl Picture {
    pub(crate) fn on(self, ground: Option<&Arc<Ground>>) -> Self {
        Self { ground: ground.cloned(), ..self }
    }

    /// Hands over each row of RGBA from the top, so that a large picture is never in memory at once.
    pub(crate) fn paint(mut self, mut hand_over: impl FnMut(&[u8]) -> Result) -> Result {
        let [[width, height], [whole_width, whole_height]] =
            [self.size, self.print.size()].map(|size| sides_of(size).map(|side| side as usize));
        let spare = |outer: usize, inner: usize| outer.saturating_sub(inner) / 2;
        let (bar, cut, shown) = (spare(width, whole_width), spare(whole_width, width), width.min(whole_width));
        let (above, skipped) = (spare(height, whole_height), spare(whole_height, height));
        let rows = skipped..skipped + height.min(whole_height);

        let ([left, top, across, down], mut lines, mut grounded) = (self.print.view(), 0.., Vec::new());
        let (pace, shape) = (across / whole_width as f64, whole_width as f64 / whole_height as f64);
        let mut take = |row: &[u8]| {
            let Some(ground) = &self.ground else { return hand_over(row) };
            let line = f64::from(lines.next().expect("no end")) + 0.5 + skipped as f64 - above as f64;
            let start = [left + (0.5 + cut as f64 - bar as f64) * pace, top + line * down / whole_height as f64];
            row.clone_into(&mut grounded);
            ground.put_under(&mut grounded, Row { start, pace, shape });
            hand_over(&grounded)
        };
        let paper = self.print.paper().to_rgba().repeat(width);
        let (mut framed, mut y) = (paper.clone(), 0);
        (0..above).try_for_each(|_| take(&paper))?;
        while y < rows.end {
            for row in self.print.next_band().expect("it has these rows").chunks(4 * whole_width) {
                if rows.contains(&y) {
                    framed[4 * bar..][..4 * shown].copy_from_slice(&row[4 * cut..][..4 * shown]);
                    take(&framed)?;
                }
                y += 1;
            }
        }
        (above + rows.len()..height).try_for_each(|_| take(&paper))
    }

    pub(crate) fn into_pixels(self) -> Result<Vec<u8>> {
        let mut pixels = Vec::with_capacity(4 * (self.size.width() * self.size.height()) as usize);
        self.paint(|row| {
            pixels.extend_from_slice(row);
            Ok(())
        })?;
        Ok(pixels)
    }
}
