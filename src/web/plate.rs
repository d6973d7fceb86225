//! A plate as the engine drives it.

use super::forecast::{Outcome, reported};
use super::options::{Options, boxes};
use super::{imports::thrown, print::Print};
use crate::command::Command;
use crate::sketch::{Brush, Stroke};
use crate::{colony::Lure, paint::Quality, plate, scene::Plant, size::Size};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::f32::consts::TAU;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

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
}

impl From<plate::Plate> for Plate {
    fn from(plate: plate::Plate) -> Self {
        Self { plate, image: None, width: 0 }
    }
}

#[wasm_bindgen]
impl Plate {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Self, JsValue> {
        Ok(plate::Plate::lenient(&options.0).map_err(thrown)?.into())
    }

    pub fn restore(snapshot: &[u8]) -> Self {
        plate::Plate::restore(snapshot).into()
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.plate.snapshot()
    }

    pub fn set(&mut self, options: &Options) -> Result<Outcome, JsValue> {
        reported(self.plate.change(&options.0))
    }

    /// With `touches`, it plays the strokes, plants and pointer of that recipe as it grows.
    pub fn restart(&mut self, seed: u32, touches: Option<String>) -> Result<Outcome, JsValue> {
        reported(match touches {
            Some(recipe) => recipe.parse().and_then(|recipe| self.plate.replay(seed, &recipe)),
            None => self.plate.apply(Command::Restart(seed)),
        })
    }

    pub fn plant(&mut self, x: f32, y: f32, salt: bool) -> Result<Outcome, JsValue> {
        reported(self.plate.apply(Command::Plant([x, y], if salt { Plant::Salt } else { Plant::Food })))
    }

    /// `lines` has each point's x and y, and a NaN between lines. `width` is a share of the picture's shorter side.
    pub fn stroke(&mut self, brush: usize, lines: &[f32], width: Option<f32>) -> Result<Outcome, JsValue> {
        let lines = lines.split(|number| number.is_nan()).map(|line| line.as_chunks().0.into()).collect();
        let width = width.unwrap_or(self.plate.options().brush_width());
        reported(self.plate.apply(Command::Stroke(Stroke { brush: Brush::ALL[brush], width, lines })))
    }

    /// `reach` is a share of the picture's shorter side. A `sign` of 0 takes the pointer away.
    pub fn point(&mut self, x: f32, y: f32, reach: f32, sign: f32) -> Result<Outcome, JsValue> {
        // A box with no size gives no place.
        let is_there = sign != 0.0 && [x, y, reach, sign].iter().all(|number| number.is_finite());
        reported(self.plate.apply(Command::Point(is_there.then_some(Lure { at: [x, y], reach, strength: sign }))))
    }

    pub fn advance(&mut self, steps: u32) {
        self.plate.advance(steps);
    }

    /// Takes a step again if `threads` was chosen too lately to show it exactly, and says whether it now can.
    /// Any change to the plate starts that over.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> bool {
        self.plate.catch_up()
    }

    /// Starts a picture of the current step. `part` is the x, y, width and height of all that is wanted of it. With
    /// `one_in`, it is a draft: it builds on the last one, and `threads` draws one line in so many.
    pub fn begin(&mut self, width: u32, height: u32, part: &[u32], one_in: Option<usize>) -> Result<(), JsValue> {
        let [left, top, across, down] = part.try_into().expect("four numbers");
        let quality = one_in.map_or(Quality::Exact, |one_in| Quality::Moving { one_in });
        self.plate.begin_picture([width, height], [left, top], Size::new(across, down).map_err(thrown)?, quality);
        self.width = across;
        Ok(())
    }

    /// Paints a few more rows, and says whether the picture is whole. After any change to the plate, begin again.
    #[wasm_bindgen(js_name = paintBand)]
    pub fn paint_band(&mut self) -> bool {
        self.plate.paint_band()
    }

    /// Paints what is left of the picture, and puts it on the canvas straight from wasm memory. If the canvas
    /// `has_last`, the picture that was last drawn, only the box round what has changed is put there.
    /// A worker's context has the same method, and so serves as well.
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "CanvasImageData")] context: &CanvasRenderingContext2d,
        has_last: bool,
    ) -> Result<(), JsValue> {
        while !self.plate.paint_band() {}
        let changed = self.plate.take_changed();
        let (pixels, width) = (self.plate.pixels(), self.width);
        let view = View { address: pixels.as_ptr().addr(), bytes: pixels.len(), width, memory_pages: memory_pages() };
        let image = match &mut self.image {
            Some((made_for, image)) if *made_for == view => image,
            stale => &stale.insert((view, ImageData::new_with_u8_clamped_array(Clamped(pixels), width)?)).1,
        };
        if !has_last {
            return context.put_image_data(image, 0.0, 0.0);
        }
        let Some([rows, columns]) = changed else { return Ok(()) };
        let [x, y, width, height] = [columns.start, rows.start, columns.len(), rows.len()].map(|side| side as f64);
        context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            image, 0.0, 0.0, x, y, width, height,
        )
    }

    /// The current step, to be painted at leisure while the plate grows on.
    pub fn print(&self, width: Option<u32>, height: Option<u32>) -> Result<Print, JsValue> {
        let size = Size::for_grid(self.plate.grid(), width, height).map_err(thrown)?;
        Ok(Print(self.plate.print(size)))
    }

    /// Past the journal's limit, it is the design as it stands.
    pub fn recipe(&self, keeps_sources: bool, keeps_photo: bool) -> String {
        let (recipe, on_show) = self.plate.on_show();
        match (keeps_sources, keeps_photo) {
            (true, _) => recipe,
            (_, true) => recipe.as_shown(&on_show),
            _ => recipe.handout(&on_show),
        }
        .to_string()
    }

    /// As for `Options`.
    #[wasm_bindgen(js_name = inForce)]
    pub fn in_force(&self, name: &str) -> Option<String> {
        self.plate.options().get(name).as_ref().map(ToString::to_string)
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

    /// As for `Options`.
    pub fn boxes(&self) -> Vec<f64> {
        boxes(self.plate.options())
    }

    /// The x, y, width and height of the part that the lens shows.
    pub fn view(&self) -> Vec<f64> {
        self.plate.view().into()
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

    #[wasm_bindgen(getter, js_name = isSettled)]
    pub fn is_settled(&self) -> bool {
        self.plate.is_settled()
    }

    #[wasm_bindgen(getter, js_name = openingStep)]
    pub fn opening_step(&self) -> u32 {
        self.plate.opening_step()
    }
}
