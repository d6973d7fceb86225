//! The facade that every host uses.

use crate::colony::population;
use crate::error::Refusal;
use crate::options::{Key, Options, Values};
use crate::paint::Sheet;
use crate::print::Size;
use crate::scene::{Scene, Setting};
use crate::{Error, Grid};
use alloc::{boxed::Box, vec::Vec};
use core::fmt;

const MAX_AGENTS: usize = 1 << 22;
const PRINT_BAND: usize = 128;

/// A living picture. It is a function of its options and its step: the same bits on every target.
pub struct Plate {
    values: Values,
    grid: Grid,
    seed: u32,
    step: u64,
    scene: Box<dyn Scene>,
    canvas: Sheet,
}

/// The grid and the number of agents that `values` ask for, if they are within the limits.
#[inline(never)]
pub(crate) fn extent(values: &Values) -> Result<(Grid, usize), Refusal> {
    let grid = values.grid()?;
    let agents = population(grid, values.number(Key::Density));
    let reason = "that is # agents on a #x# grid, and a plate may have at most 4194304";
    let refusal = Refusal { option: "density", reason, numbers: [agents as u32, grid.columns(), grid.rows()] };
    if agents <= MAX_AGENTS { Ok((grid, agents)) } else { Err(refusal) }
}

impl Plate {
    /// A plate at step 0.
    ///
    /// # Errors
    /// If the frame and cell give too large a grid, or the grid and density more than 4,194,304 agents; if the grid
    /// is too small for a maze or an image; or if a food is on blocked or cut-off ground.
    pub fn new(options: &Options) -> Result<Self, Error> {
        let plate = Self::grow(options.values.clone());
        plate
            .and_then(|plate| plate.scene.complaint().map_or(Ok(plate), Err))
            .map_err(|refusal| options.explain(refusal))
    }

    #[inline(never)]
    pub(crate) fn grow(values: Values) -> Result<Self, Refusal> {
        let (grid, seed) = (extent(&values)?.0, values.number(Key::Seed) as u32);
        let scene = (values.scene().grow)(&Setting { values: &values, grid, seed });
        Ok(Self { values, grid, seed, step: 0, scene, canvas: Sheet::canvas(grid) })
    }

    /// Changes the options. Those that the reference marks "reopens", such as `scene` and `seed`, start again at
    /// step 0. Anything else, a new `frame` included, carries the colony over.
    ///
    /// # Errors
    /// As for [`Plate::new`]. The plate then stays as it was.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        // Only a grown scene knows whether its mask is usable, so a trial plate keeps this one as it was.
        if options.values.given(Key::Walls).or(options.values.given(Key::Image)).is_some() {
            Self::new(options)?;
        }
        self.follow(options.values.clone()).map(|_| ()).map_err(|refusal| options.explain(refusal))
    }

    /// Says whether the colony started again.
    pub(crate) fn follow(&mut self, values: Values) -> Result<bool, Refusal> {
        if self.values.restarts(&values) {
            *self = Self::grow(values)?;
            return Ok(true);
        }
        let grid = extent(&values)?.0;
        self.scene.adapt(&Setting { values: &values, grid, seed: self.seed });
        if grid != self.grid {
            (self.grid, self.canvas) = (grid, Sheet::canvas(grid));
        }
        self.values = values;
        Ok(false)
    }

    /// Wipes the map and starts again at step 0, from `seed`.
    pub fn restart(&mut self, seed: u32) {
        self.scene = (self.values.scene().grow)(&Setting { values: &self.values, grid: self.grid, seed });
        (self.seed, self.step) = (seed, 0);
    }

    /// Runs that many steps. A second on screen is 60.
    pub fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            self.scene.step(self.step);
            self.step += 1;
        }
    }

    /// Plants food (1) or salt (−1) at fractions of the grid, and says whether the scene takes plants.
    pub(crate) fn plant(&mut self, at: [f32; 2], sign: f32) -> bool {
        self.scene.plant(at, sign)
    }

    /// Paints the current step, and returns a pixel for each cell: rows of sRGB bytes with straight alpha.
    pub fn paint(&mut self) -> &[u8] {
        self.scene.paint(&mut self.canvas);
        self.canvas.bytes()
    }

    /// A copy of the map, row by row, in the model's units.
    pub fn trail(&self) -> Vec<f32> {
        self.scene.trail()
    }

    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        self.values.opening_step()
    }

    /// The steps run since the start or the last restart.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The seed of this colony.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The size of the map, and of the painted picture.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of agents.
    pub fn agents(&self) -> usize {
        self.scene.agents()
    }

    /// The x and y of each food, in cells. A maze's are its start and then its goals.
    pub fn foods(&self) -> Vec<[f32; 2]> {
        let mut foods = Vec::new();
        self.scene.foods(&mut |food| foods.push(food));
        foods
    }

    /// For a maze: the x, y, width and height in cells of the area that its rooms divide evenly.
    pub fn board(&self) -> Option<[u32; 4]> {
        self.scene.board().map(|[[x, y], [width, height]]| [x, y, width, height].map(|cells| cells as u32))
    }

    /// Paints the current step at any size, and hands it over in bands of whole rows.
    pub(crate) fn print<E>(&self, Size(size): Size, take: &mut dyn FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let mut sheet = Sheet::new(self.grid, size, PRINT_BAND.min(size[1] as usize));
        loop {
            self.scene.paint(&mut sheet);
            take(sheet.bytes())?;
            if !sheet.next_band() {
                return Ok(());
            }
        }
    }

    pub(crate) fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }
}

impl fmt::Debug for Plate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Plate({}, seed {}, {}, step {})", self.values.scene().name, self.seed, self.grid, self.step)
    }
}
