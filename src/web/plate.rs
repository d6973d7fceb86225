//! A plate as the element drives it.

use super::imports::{Context, ImageData, decimal, thrown};
use super::{options::Options, print::Print};
use crate::options::{Key, Value};
use crate::{colony::Lure, paint::Quality, plate, scene::Plant, size::Size};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::f32::consts::TAU;
use wasm_bindgen::{Clamped, prelude::*};

/// What a new set of options did to the plate.
#[wasm_bindgen]
pub enum Change {
    None,
    Repainted,
    Adapted,
    Restarted,
}

/// What an `ImageData` was made over. It is a view of memory, and growth of the memory empties it.
#[derive(Clone, Copy, PartialEq)]
struct View {
    address: usize,
    bytes: usize,
    width: u32,
    memory_pages: usize,
}

fn memory_pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    return 0;
}

#[wasm_bindgen]
pub struct Plate {
    pub(super) plate: plate::Plate,
    image: Option<(View, ImageData)>,
    /// The width of the picture that was last begun.
    width: u32,
    /// The colony, being grown again for its tracks.
    twin: Option<plate::Plate>,
}

impl From<plate::Plate> for Plate {
    fn from(plate: plate::Plate) -> Self {
        Self { plate, image: None, width: 0, twin: None }
    }
}

#[wasm_bindgen]
impl Plate {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Self, JsValue> {
        Ok(plate::Plate::lenient(&options.0).map_err(thrown)?.into())
    }

    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&mut self, options: &Options) -> Result<Change, JsValue> {
        self.twin = None;
        Ok(match self.plate.change(&options.0).map_err(thrown)? {
            plate::Change::None => Change::None,
            plate::Change::Repainted => Change::Repainted,
            plate::Change::Adapted => Change::Adapted,
            plate::Change::Restarted => Change::Restarted,
        })
    }

    pub fn restart(&mut self, seed: u32) {
        self.twin = None;
        self.plate.restart(seed);
    }

    pub fn advance(&mut self, steps: u32) {
        self.twin = None;
        self.plate.advance(steps);
    }

    pub fn plant(&mut self, x: f32, y: f32, salt: bool) -> Result<(), JsValue> {
        self.twin = None;
        self.plate.plant([x, y], if salt { Plant::Salt } else { Plant::Food }).map_err(thrown)
    }

    /// `reach` is a share of the picture's shorter side. A `sign` of 0 takes the pointer away.
    pub fn point(&mut self, x: f32, y: f32, reach: f32, sign: f32) {
        if self.plate.point((sign != 0.0).then_some(Lure { at: [x, y], reach, strength: sign })) {
            self.twin = None;
        }
    }

    /// Grows the colony again by one step if `threads` was chosen too lately to show it exactly, and says whether it
    /// now can. Any change to the plate starts that over.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> bool {
        let Some(mut twin) = self.twin.take().or_else(|| self.plate.twin_with_tracks()) else { return true };
        twin.advance(1);
        if twin.step() < self.plate.step() {
            self.twin = Some(twin);
            return false;
        }
        self.plate.adopt(twin);
        true
    }

    /// Starts a picture of the current step. Unless it is `exact`, `threads` builds on the last one, for speed.
    pub fn begin(&mut self, width: u32, height: u32, exact: bool) -> Result<(), JsValue> {
        let size = Size::new(width, height).map_err(thrown)?;
        self.plate.begin_picture(size, if exact { Quality::Exact } else { Quality::Moving });
        self.width = width;
        Ok(())
    }

    /// Paints a few more rows, and says whether the picture is whole. After any change to the plate, begin again.
    #[wasm_bindgen(js_name = paintBand)]
    pub fn paint_band(&mut self) -> bool {
        self.plate.paint_band()
    }

    /// Paints what is left of the picture, and puts it on the canvas straight from wasm memory.
    pub fn draw(&mut self, context: &Context) {
        while !self.plate.paint_band() {}
        let (pixels, width) = (self.plate.pixels(), self.width);
        let view = View { address: pixels.as_ptr().addr(), bytes: pixels.len(), width, memory_pages: memory_pages() };
        let image = match &mut self.image {
            Some((made_for, image)) if *made_for == view => image,
            stale => &stale.insert((view, ImageData::new(Clamped(pixels), width))).1,
        };
        context.put_image_data(image, 0, 0);
    }

    /// The current step, to be painted at leisure while the plate grows on.
    pub fn print(&self, width: Option<u32>, height: Option<u32>) -> Result<Print, JsValue> {
        let size = Size::for_grid(self.plate.grid(), width, height).map_err(thrown)?;
        Ok(Print(self.plate.print(size)))
    }

    pub fn recipe(&self) -> Option<String> {
        let mut text = String::new();
        self.plate.recipe()?.write(&mut text, decimal).ok()?;
        Some(text)
    }

    pub fn warning(&self) -> Option<String> {
        self.plate.warning().map(|warning| warning.to_string())
    }

    /// Of one species, if there is such a one, or else of all.
    pub fn trail(&self, species: Option<usize>) -> Option<Vec<f32>> {
        species.map_or_else(|| Some(self.plate.trail()), |species| self.plate.trail_of(species))
    }

    /// The x and y of each agent that walks, in cells.
    pub fn positions(&self) -> Vec<f32> {
        self.plate.positions().flatten().collect()
    }

    /// In radians from 0, clockwise from the x axis.
    pub fn headings(&self) -> Vec<f32> {
        self.plate.walkers().map(|(_, agent)| f32::from(agent.heading as u16) * (TAU / 65_536.0)).collect()
    }

    /// The first is 1.
    pub fn species(&self) -> Vec<u8> {
        self.plate.walkers().map(|(colony, _)| colony as u8 + 1).collect()
    }

    /// The x and y of each food, in cells.
    pub fn foods(&self) -> Vec<f32> {
        self.plate.foods().into_flattened()
    }

    /// The x, y, width and height of each box that is kept clear.
    pub fn boxes(&self) -> Vec<f64> {
        match self.plate.options().given(Key::Avoid) {
            Some(Value::Boxes(boxes)) => boxes.as_flattened().into(),
            _ => Vec::new(),
        }
    }

    /// The x, y, width and height of a maze's rooms, in cells.
    pub fn board(&self) -> Option<Vec<u32>> {
        self.plate.board().map(Vec::from)
    }

    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u32 {
        self.plate.seed()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.plate.step() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> u32 {
        self.plate.grid().columns()
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u32 {
        self.plate.grid().rows()
    }

    #[wasm_bindgen(getter)]
    pub fn agents(&self) -> usize {
        self.plate.agents()
    }

    #[wasm_bindgen(getter, js_name = openingStep)]
    pub fn opening_step(&self) -> u32 {
        self.plate.opening_step()
    }

    /// As `0xRRGGBBAA`, if no colour has any alpha.
    #[wasm_bindgen(getter, js_name = opaquePaper)]
    pub fn opaque_paper(&self) -> Option<u32> {
        self.plate.opaque_paper().map(|paper| paper.0)
    }
}
