//! The facade that every host uses.

mod journal;

use crate::colony::{Colony, FINE, Tracks};
use crate::options::{Effect, Key, Options};
use crate::paint::{Print, Quality, Screen, Style, svg};
use crate::recipe::{Action, Event, Recipe, check_takes_plants};
use crate::scene::{AnyScene, Plant, Settings};
use crate::{error::Error, grid::Grid, size::Size};
use alloc::{string::String, vec::Vec};
use core::fmt;
use journal::Journal;

/// What a new set of options did to a plate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    None,
    Repainted,
    Adapted,
    Restarted,
}

/// A living picture. It is a function of its [`Recipe`]: the same bits on every target.
pub struct Plate {
    options: Options,
    settings: Settings,
    grid: Grid,
    seed: u32,
    step: u64,
    scene: AnyScene,
    journal: Journal,
    style: Style,
    /// For the size that was last painted.
    screen: Option<Screen>,
}

impl Plate {
    /// A plate at step 0.
    ///
    /// # Errors
    /// If the frame and cell give too large a grid, or the grid and density more than 4,194,304 agents; if the grid
    /// is too small for a maze or an image; or if a food is on blocked or cut-off ground.
    pub fn new(options: &Options) -> Result<Self, Error> {
        let plate = Self::lenient(options)?;
        plate.warning().map_or(Ok(plate), Err)
    }

    /// Leaves out an image or a food that it cannot use, and says so in [`Plate::warning`].
    pub(crate) fn lenient(options: &Options) -> Result<Self, Error> {
        let ((settings, grid), seed) = (options.plan()?, options.seed_in_force());
        let mut plate = Self {
            options: options.clone(),
            scene: AnyScene::new(&settings, grid, seed),
            settings,
            grid,
            seed,
            step: 0,
            journal: Journal::opening(options, seed),
            style: options.style(grid),
            screen: None,
        };
        plate.keep_tracks();
        Ok(plate)
    }

    /// A plate at step 0 that makes the recipe's changes as it advances, until you make one of your own.
    /// Like the element, it leaves out an image or a food that it cannot use: see [`Plate::warning`].
    ///
    /// # Errors
    /// As for [`Recipe::grid`].
    pub fn from_recipe(recipe: &Recipe) -> Result<Self, Error> {
        recipe.grid()?;
        let mut plate = Self { journal: Journal::playing(recipe.clone()), ..Self::lenient(recipe.options())? };
        plate.keep_tracks();
        plate.play_due();
        Ok(plate)
    }

    /// Changes the options. Those that the reference marks "reopens", such as `scene` and `seed`, start again at
    /// step 0. Anything else, a new `frame` included, carries the colony over. `threads` shows steps already
    /// taken, so changing to it grows the colony again from its recipe.
    ///
    /// # Errors
    /// As for [`Plate::new`]. The plate then stays as it was.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        // Only a grown scene knows whether its mask is usable, so a trial plate keeps this one as it was.
        if [Key::Walls, Key::Image, Key::Photo].iter().any(|&key| options.given(key).is_some()) {
            Self::new(options)?;
        }
        self.change(options)?;
        if let Some(mut twin) = self.twin_with_tracks() {
            (0..self.step).for_each(|_| twin.advance(1));
            self.adopt(twin);
        }
        Ok(())
    }

    /// As [`Plate::set_options`], but lenient.
    pub(crate) fn change(&mut self, options: &Options) -> Result<Change, Error> {
        // A photograph grows by its lights on dark paper and by its shadows on light, so its past would not replay.
        let is_inverted = self.options.is_on_dark() != options.is_on_dark() && self.journal.has_had(Key::Photo);
        if is_inverted || self.options.restarts(options) {
            options.plan()?;
            (self.scene, self.screen) = (AnyScene::Vacant, None);
            *self = Self::lenient(options)?;
            return Ok(Change::Restarted);
        }
        let is_changed = |key: &&Key| key.effect() == Effect::Live && self.options.given(**key) != options.given(**key);
        let changes: Vec<_> =
            Key::ALL.iter().filter(is_changed).map(|&key| (key, options.entry(key).cloned())).collect();
        let (grid, style) = (self.grid, self.style);
        self.adapt(options.clone(), !changes.is_empty())?;
        let is_adapted = grid != self.grid || changes.iter().any(|change| change.0 != Key::Frame);
        if !changes.is_empty() {
            self.journal.record(Event { step: self.step, action: Action::Set(changes) });
        }
        Ok(match (is_adapted, style == self.style) {
            (true, _) => Change::Adapted,
            (false, false) => Change::Repainted,
            (false, true) => Change::None,
        })
    }

    fn adapt(&mut self, options: Options, is_live: bool) -> Result<(), Error> {
        if is_live {
            let (settings, grid) = options.plan()?;
            if grid != self.grid {
                // Its memory makes room for the colony to be carried over.
                self.screen = None;
            }
            self.scene.adapt(&settings, grid);
            (self.settings, self.grid) = (settings, grid);
        }
        (self.style, self.options) = (options.style(self.grid), options);
        self.keep_tracks();
        Ok(())
    }

    fn keep_tracks(&mut self) {
        // A preset or a photograph can bring `threads` with it, which shows the steps before.
        let is_wanted = self.style.finish.needs_tracks()
            || [Key::Preset, Key::Photo].iter().any(|&key| self.journal.will_change(key));
        self.scene.colonies_mut().iter_mut().for_each(|colony| colony.keep_tracks(is_wanted));
    }

    /// Whether the finish shows steps that were taken before it was chosen, and so were not recorded.
    fn lacks_tracks(&self) -> bool {
        let tracks = self.scene.colonies().first().and_then(|colony| colony.tracks.as_ref());
        tracks.is_some_and(|tracks| tracks.recorded() < self.step.min(Tracks::STEPS as u64))
    }

    /// A plate at step 0 that will grow as this one did, if this one lacks tracks and knows its recipe.
    pub(crate) fn twin_with_tracks(&self) -> Option<Self> {
        Self::from_recipe(&self.lacks_tracks().then(|| self.recipe())??).ok()
    }

    /// Takes its twin's scene, which has reached the same step.
    pub(crate) fn adopt(&mut self, twin: Self) {
        assert!(twin.step == self.step);
        (self.scene, self.screen) = (twin.scene, None);
    }

    /// Wipes the map and starts again at step 0, from `seed`.
    pub fn restart(&mut self, seed: u32) {
        self.scene = AnyScene::Vacant;
        self.scene = AnyScene::new(&self.settings, self.grid, seed);
        (self.seed, self.step, self.journal) = (seed, 0, Journal::opening(&self.options, seed));
        self.keep_tracks();
        self.screen.take_if(|_| self.style.finish.needs_tracks());
    }

    /// Runs that many steps. A second on screen is 60.
    pub fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            self.scene.step(self.step);
            self.scene.colonies_mut().iter_mut().for_each(Colony::record_tracks);
            self.step += 1;
            self.play_due();
        }
    }

    fn play_due(&mut self) {
        while let Some(action) = self.journal.next_due(self.step) {
            match action {
                Action::Plant(at, plant) => self.scene.plant(at, plant),
                Action::Set(changes) => {
                    let mut options = self.options.clone();
                    changes.into_iter().for_each(|(key, entry)| options.replace(key, entry));
                    assert!(self.adapt(options, true).is_ok(), "a recipe is checked before it is played");
                }
            }
        }
    }

    /// Plants food or salt at a point whose x and y run from 0 to 1 over the picture.
    ///
    /// # Errors
    /// If the point is outside the picture, or the scene is not `pointer`.
    pub fn plant(&mut self, at: [f32; 2], plant: Plant) -> Result<(), Error> {
        check_takes_plants(&self.options)?;
        if !at.iter().all(|along| (0.0..=1.0).contains(along)) {
            return Err(Error::new("plant", "x and y must be from 0 to 1"));
        }
        self.scene.plant(at, plant);
        self.journal.record(Event { step: self.step, action: Action::Plant(at, plant) });
        Ok(())
    }

    /// Paints the current step, and returns a pixel for each cell: rows of sRGB bytes with straight alpha.
    pub fn paint(&mut self) -> &[u8] {
        self.paint_whole(self.grid.into(), Quality::Exact)
    }

    /// Paints the current step at any size, as one frame of a moving picture. It is the same as a [`Plate::print`],
    /// except that `threads` is many times faster for building on the last frame, and so differs a little.
    pub fn preview(&mut self, size: Size) -> &[u8] {
        self.paint_whole(size, Quality::Moving)
    }

    fn paint_whole(&mut self, size: Size, quality: Quality) -> &[u8] {
        self.begin_picture(size, quality);
        while !self.paint_band() {}
        self.pixels()
    }

    pub(crate) fn begin_picture(&mut self, size: Size, quality: Quality) {
        let subject = self.scene.subject();
        self.screen.take_if(|screen| !screen.is_for(&subject, self.style, size));
        self.screen.get_or_insert_with(|| Screen::new(&subject, self.style, size)).begin(&subject, quality);
    }

    /// Says whether there is nothing left to paint.
    pub(crate) fn paint_band(&mut self) -> bool {
        self.screen.as_mut().is_none_or(|screen| screen.paint_band(&self.scene.subject()))
    }

    pub(crate) fn pixels(&self) -> &[u8] {
        self.screen.as_ref().map_or(&[], Screen::bytes)
    }

    /// The current step at any size: the same picture, with finer edges.
    pub fn print(&self, size: Size) -> Print {
        Print::new(&self.scene.subject(), &self.style, size)
    }

    /// The veins of the `hyphae` scene as an SVG, in long strokes for a plotter.
    pub fn svg(&self, size: Size) -> Option<String> {
        Some(svg(self.scene.subject().veins?.0, self.grid, self.style.colours, size))
    }

    /// What makes the current picture again. It is absent after more than 4 MiB of changes since the last restart.
    pub fn recipe(&self) -> Option<Recipe> {
        self.journal.recipe(self.step, &self.options)
    }

    /// What the scene has had to leave out of its options.
    pub fn warning(&self) -> Option<Error> {
        self.scene.warning().map(|error| self.options.explain(error))
    }

    /// A copy of the map, row by row, in the model's units.
    pub fn trail(&self) -> Vec<f32> {
        self.scene.trail()
    }

    /// As [`Plate::trail`], which is the sum, but for one species. The first is 1.
    pub fn trail_of(&self, species: usize) -> Option<Vec<f32>> {
        match self.scene.colonies() {
            [] | [_] => (species == 1).then(|| self.trail()),
            colonies => Some(colonies.get(species.checked_sub(1)?)?.trail.to_vec()),
        }
    }

    /// The trail at the top of the colour ramp: the cap, unless that is very high.
    pub fn full_trail(&self) -> f32 {
        self.scene.colonies().first().map_or(1.0, |colony| colony.trail.full())
    }

    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        self.options.opening_step()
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

    /// The x and y in cells of each agent that walks on a trail map.
    pub fn positions(&self) -> impl Iterator<Item = [f32; 2]> {
        let crowds = self.scene.colonies().iter().map(|colony| &colony.agents);
        let agents = crowds.flat_map(|agents| (0..agents.count()).map(|index| agents.get(index)));
        agents.map(|agent| agent.position.map(|along| along as f32 / FINE as f32))
    }

    /// The x and y of each food, in cells. A maze's are its start and then its goals.
    pub fn foods(&self) -> Vec<[f32; 2]> {
        self.scene.foods()
    }

    /// For a maze: the x, y, width and height in cells of the area that its rooms divide evenly.
    pub fn board(&self) -> Option<[u32; 4]> {
        self.scene.board().map(|[[x, y], [width, height]]| [x, y, width, height].map(|cells| cells as u32))
    }

    #[cfg(feature = "web")]
    pub(crate) fn is_opaque(&self) -> bool {
        self.style.colours.is_opaque()
    }
}

impl fmt::Debug for Plate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scene = self.options.scene_in_force();
        write!(formatter, "Plate({scene}, seed {}, {}, step {})", self.seed, self.grid, self.step)
    }
}

#[cfg(test)]
#[test]
fn both_colonies_of_a_territory_survive_and_share_few_cells() {
    for seed in 1..=3 {
        let mut plate = Plate::new(Options::new().set("scene", "territory").unwrap().seed(seed).unwrap()).unwrap();
        for steps in [360, 4000] {
            plate.advance(steps);
            let [first, second] = [0, 1].map(|side| plate.scene.colonies()[side].trail.to_vec());
            // Lit is a tenth of a full cell.
            let count = |test: fn(bool, bool) -> bool| {
                first.iter().zip(&second).filter(|(a, b)| test(**a > 0.6, **b > 0.6)).count() as f32
            };
            let (own, shared) = (count(|a, _| a) / count(|a, b| a || b), count(|a, b| a && b) / count(|a, b| a || b));
            std::println!("of lit cells, the first colony has {own} and {shared} are shared");
            assert!((0.4..0.6).contains(&own) && shared < 0.05);
        }
    }
}
