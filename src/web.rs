//! The shim under the element. It owns the blit; text and the page's lifecycle stay in TypeScript.

#![allow(unreachable_pub, reason = "wasm-bindgen exports these to JavaScript, not to Rust")]

use crate::error::Refusal;
use crate::options::{Key, Values};
use crate::plate::{Plate, extent};
use crate::print::Size;
use alloc::vec::Vec;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

/// A fifth of the code of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static HEAP: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// An agent and its place in the sorter's spare list.
const BYTES_PER_AGENT: f64 = 36.0;

#[wasm_bindgen(inline_js = "
    export const refusal = (option, reason, ...numbers) =>
        new RangeError(`${option}: ${reason.replace(/#/g, () => numbers.shift())}`);
")]
extern "C" {
    fn refusal(option: &str, reason: &str, first: u32, second: u32, third: u32) -> js_sys::RangeError;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ take(band: Uint8Array, width: number): void }")]
    pub type Printer;
    #[wasm_bindgen(method)]
    fn take(this: &Printer, band: &[u8], width: u32);
}

/// Without a message to print, the compiler drops every panic's text and formatting.
#[cfg(all(target_arch = "wasm32", not(any(feature = "web", feature = "cli"))))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

#[cfg(feature = "web")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[inline(never)]
fn thrown(Refusal { option, reason, numbers: [first, second, third] }: Refusal) -> JsValue {
    refusal(option, reason, first, second, third).into()
}

/// `numbers` are the options' in the table's order, and then the foods'.
#[inline(never)]
fn values(numbers: &[f64], data: Vec<u8>) -> Values {
    let Some((&numbers, foods)) = numbers.split_first_chunk() else { unreachable!() };
    Values { numbers, foods: foods.into(), data }
}

/// The number in force for the option at `index` in the table, or NaN if it has none.
#[wasm_bindgen(js_name = numberInForce)]
pub fn number_in_force(numbers: &[f64], index: usize) -> f64 {
    values(numbers, Vec::new()).value(Key::ALL[index]).unwrap_or(f64::NAN)
}

/// The most memory that a plate with these options would keep.
#[wasm_bindgen(js_name = bytesNeeded)]
pub fn bytes_needed(numbers: &[f64], data: Vec<u8>) -> Result<f64, JsValue> {
    let values = values(numbers, data);
    let (grid, agents) = extent(&values).map_err(thrown)?;
    Ok(grid.cells() as f64 * f64::from(values.scene().bytes_per_cell) + agents as f64 * BYTES_PER_AGENT)
}

fn memory_pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    return 0;
}

/// The pixels' address, their width and length, and the pages of memory, when an `ImageData` was made.
type View = [usize; 4];

#[wasm_bindgen]
pub struct Engine {
    plate: Plate,
    image: Option<(View, ImageData)>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: &[f64], data: Vec<u8>) -> Result<Self, JsValue> {
        Ok(Self { plate: Plate::grow(values(numbers, data)).map_err(thrown)?, image: None })
    }

    /// Says whether the colony started again.
    pub fn configure(&mut self, numbers: &[f64], data: Vec<u8>) -> Result<bool, JsValue> {
        self.plate.follow(values(numbers, data)).map_err(thrown)
    }

    pub fn restart(&mut self, seed: u32) {
        self.plate.restart(seed);
    }

    pub fn advance(&mut self, steps: u32) {
        self.plate.advance(steps);
    }

    pub fn plant(&mut self, x: f32, y: f32, sign: f32) {
        self.plate.plant([x, y], sign);
    }

    /// The corner and size of the board, or four zeros, and then the x and y of each food. All are in cells.
    pub fn places(&self) -> Vec<f32> {
        let mut places = Vec::new();
        let take = &mut |point: [f32; 2]| places.extend_from_slice(&point);
        self.plate.scene().board().unwrap_or_default().into_iter().for_each(&mut *take);
        self.plate.scene().foods(take);
        places
    }

    pub fn complaint(&self) -> Result<(), JsValue> {
        self.plate.scene().complaint().map_or(Ok(()), |refusal| Err(thrown(refusal)))
    }

    /// Paints, and puts the pixels on the canvas straight from wasm memory.
    pub fn draw(&mut self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let columns = self.plate.grid().columns();
        let pixels = self.plate.paint();
        // An `ImageData` is a view of memory, and growth of the memory empties it.
        let view = [pixels.as_ptr().addr(), columns as usize, pixels.len(), memory_pages()];
        let image = match &mut self.image {
            Some((made_for, image)) if *made_for == view => image,
            stale => &stale.insert((view, ImageData::new_with_u8_clamped_array(Clamped(pixels), columns)?)).1,
        };
        context.put_image_data(image, 0.0, 0.0)
    }

    /// Calls `printer.take` with each band of the picture, as a view that lasts for that call.
    pub fn print(&self, width: Option<u32>, height: Option<u32>, printer: &Printer) -> Result<(), JsValue> {
        let size = Size::new(self.plate.grid(), width, height).map_err(thrown)?;
        self.plate.print(size, &mut |band| {
            printer.take(band, size.0[0]);
            Ok(())
        })
    }

    pub fn trail(&self) -> Vec<f32> {
        self.plate.trail()
    }

    /// One of the figures that `www/src/culture.ts` names, in its order.
    pub fn figure(&self, index: usize) -> f64 {
        let Self { plate, .. } = self;
        match index {
            0 => plate.seed().into(),
            1 => plate.step() as f64,
            2 => plate.grid().columns().into(),
            3 => plate.grid().rows().into(),
            4 => plate.agents() as f64,
            5 => plate.opening_step().into(),
            _ => plate.values().palette().is_opaque().into(),
        }
    }
}
