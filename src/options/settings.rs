//! From options to what the lower layers take: a grid, a scene's settings and a style.

use super::given::Options;
use super::look::{Look, Scale};
use super::names::{PhotoColours, Scene};
use super::table::{Effect, Key};
use super::value::Value;
use crate::colony::{Diffusion, Motion, Rules, Steering, population};
use crate::paint::{Finish, Shading, Style};
use crate::scene::{Model, Settings};
use crate::scene::{age, bloom, glow, hyphae, maze, morph, network, pointer, staged, territory, texture, tube_colony};
use crate::{error::Error, field::Mask, grid::Grid, hyphae::Growth, maze::Maze, rect::Rect, size::Size};
use alloc::{format, vec::Vec};

/// The frame when none is given: the stage.
const STAGE: [u32; 2] = [909, 510];
/// Without a size, a sharp finish is painted as for a screen of this many pixels to a CSS pixel.
const PIXEL_RATIO: u32 = 2;
const MAX_AGENTS: usize = 1 << 22;
/// An agent and its place in the sorter's spare list.
const BYTES_PER_AGENT: u64 = 36;
/// A further species' trail, guide, stencil and heights, and a photograph's tones, hues and cradles.
const BYTES_PER_SPECIES_CELL: u32 = 14;
const BYTES_PER_PHOTO_CELL: u32 = 24;
/// A clearing's slopes and shares, and the heights that they are made from.
const BYTES_PER_CLEARING_CELL: u32 = 8;
/// On a smaller grid a network's blur would be as wide as the gaps between its tubes.
const FEWEST_NETWORK_CELLS: usize = 50_000;

impl Options {
    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        let is_still =
            self.given(Key::Still).is_some_and(|still| *still != Value::Word("false")) && !self.has(Key::Warm);
        // An organism is finished at the end of its lifespan.
        let grown = self.defaults().still_step.unwrap_or(self.or_zero(Key::Lifespan) as u32);
        (self.or_zero(Key::Warm) as u32).max(if is_still { grown } else { 0 })
    }

    /// The most bytes that a plate with these options would keep, apart from pictures larger than its grid.
    ///
    /// # Errors
    /// If the grid or the number of agents would be past its limit.
    pub fn memory(&self) -> Result<u64, Error> {
        let grid = self.plan()?.1;
        let (finish, agents, species) = (self.finish_in_force(), self.agents(grid), self.species_in_force());
        let further = (species as u32 - 1) * BYTES_PER_SPECIES_CELL
            + u32::from(self.has(Key::Photo)) * BYTES_PER_PHOTO_CELL
            + u32::from(self.has(Key::Avoid)) * BYTES_PER_CLEARING_CELL;
        let colonies = if self.scene_in_force() == Scene::Territory { 2 } else { species };
        Ok(grid.cells() as u64 * u64::from(self.defaults().bytes_per_cell + finish.bytes_per_cell() + further)
            + agents as u64 * BYTES_PER_AGENT
            + colonies as u64 * finish.bytes_for_agents(agents / colonies))
    }

    /// The size of a picture of this grid. A side that is left out follows its shape. With neither, `soft` has a
    /// pixel to a cell, and a sharp finish fills twice the frame.
    ///
    /// # Errors
    /// If it would be past the limits.
    pub fn size_for(&self, grid: Grid, width: Option<u32>, height: Option<u32>) -> Result<Size, Error> {
        if width.or(height).is_some() || self.finish_in_force() == Finish::Soft {
            return Size::for_grid(grid, width, height);
        }
        let [width, height] = self.frame_in_force().map(|side| side * PIXEL_RATIO);
        Size::for_grid(grid, Some(width), (!self.has(Key::Grid)).then_some(height))
    }

    /// What is to grow and on which grid, if that is within the limits.
    pub(crate) fn plan(&self) -> Result<(Settings, Grid), Error> {
        let plan = || {
            let settings = self.settings()?;
            let grid = self.grid_for(&settings)?;
            let agents = self.agents(grid);
            if agents > MAX_AGENTS {
                let reason =
                    format!("that is {agents} agents on a {grid} grid, and a plate may have at most {MAX_AGENTS}");
                return Err(Error::new("density", reason));
            }
            Ok((settings, grid))
        };
        plan().map_err(|error| self.explain(error))
    }

    pub(crate) fn boxes(&self) -> Vec<Rect> {
        let Some(Value::Boxes(boxes)) = self.given(Key::Avoid) else { return Vec::new() };
        boxes.iter().map(|numbers| Rect(numbers.map(|number| number as f32))).collect()
    }

    pub(crate) fn seed_in_force(&self) -> u32 {
        self.or_zero(Key::Seed) as u32
    }

    pub(crate) fn style(&self, grid: Grid) -> Style {
        let shading = match (self.species_in_force(), self.has(Key::Photo), self.look()) {
            (2.., ..) => Shading::Layered,
            (_, true, _) => Shading::Tonal,
            (.., Some(_)) => Shading::Glowing,
            _ => self.defaults().shading,
        };
        // A grid that is one picture in every frame has the lines of the stage.
        let is_fixed = self.has(Key::Grid) || self.cells_in_all().is_some();
        let (columns, frame) =
            if is_fixed { (Grid::STAGE.columns(), STAGE) } else { (grid.columns(), self.frame_in_force()) };
        let takes_hues = match self.choice(Key::PhotoColours).unwrap_or(PhotoColours::Auto) {
            PhotoColours::Auto => self.is_on_dark(),
            choice => choice == PhotoColours::Own,
        };
        Style {
            colours: self.colours(),
            shading,
            finish: self.finish_in_force(),
            takes_hues,
            css_pixel: columns as f32 / frame[0] as f32,
        }
    }

    /// Whether going from these options to `other` starts the colony again.
    pub(crate) fn restarts(&self, other: &Self) -> bool {
        let differs = |key: Key| match key {
            Key::Scene => self.scene_in_force() != other.scene_in_force(),
            Key::Edition => self.edition_number() != other.edition_number(),
            // A look's own opening step must not stop the colony from morphing into it.
            Key::Warm if !self.has(key) && !other.has(key) => false,
            _ if self.number(key).is_some() => self.number(key) != other.number(key),
            _ => self.given(key) != other.given(key),
        };
        Key::ALL.iter().any(|&key| key.effect() == Effect::Restart && differs(key))
    }

    fn frame_in_force(&self) -> [u32; 2] {
        self.size(Key::Frame).unwrap_or(STAGE)
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.given(key).is_some()
    }

    pub(super) fn or_zero(&self, key: Key) -> f64 {
        self.number(key).unwrap_or(0.0)
    }

    pub(super) fn mask(&self, key: Key) -> Option<Mask> {
        if let Value::Mask(mask) = self.given(key)? { Some(mask.clone()) } else { None }
    }

    fn agents(&self, grid: Grid) -> usize {
        population(grid, self.or_zero(Key::Density))
    }

    /// The cells of a grid that follows the frame's shape alone. A photograph needs its own, whatever the look.
    fn cells_in_all(&self) -> Option<u32> {
        let scale = if self.has(Key::Photo) { Look::PHOTO.scale } else { self.look()?.scale };
        if let (Scale::Cells(cells), false) = (scale, self.has(Key::Cell)) { Some(cells) } else { None }
    }

    fn grid_for(&self, settings: &Settings) -> Result<Grid, Error> {
        let frame = self.frame_in_force();
        let (cell, scale) = if self.has(Key::Image) {
            // Words need finer cells to be read, and finest in a thumbnail, whatever the preset.
            let scale = (frame[0].min(frame[1]) as f32 / 500.0).clamp(0.3, 0.55);
            (self.number(Key::Cell).filter(|_| self.has(Key::Cell)), scale)
        } else {
            (self.number(Key::Cell), self.defaults().cell_scale)
        };
        let by_shape = self.cells_in_all().map(|cells| Grid::size_for_shape(frame, cells));
        let [columns, rows] =
            self.size(Key::Grid).or(by_shape).unwrap_or_else(|| Grid::size_for_frame(frame, cell, scale));
        let chosen_by = [Key::Grid, Key::Cell].into_iter().find(|&key| self.has(key));
        let refusal = |reason| Error::new(chosen_by.unwrap_or(Key::Frame).name(), reason);
        let limits = "past 8000 a side or 4096x4096 cells in all; use a larger cell";
        let grid =
            Grid::new(columns, rows).map_err(|_| refusal(format!("the grid would be {columns}x{rows}, {limits}")))?;
        let finer =
            |times: u32| Grid::new(columns * times, rows * times).ok().filter(|_| times == 1 || chosen_by.is_none());
        match settings {
            Settings::Maze(maze) => {
                let [width, height] = maze.grid_needed(chosen_by.is_some());
                finer(width.div_ceil(columns).max(height.div_ceil(rows)))
                    .ok_or_else(|| refusal(format!("this maze needs a grid of at least {width}x{height}")))
            }
            Settings::Network(_) if grid.cells() < FEWEST_NETWORK_CELLS => Ok(finer(2).unwrap_or(grid)),
            _ => Ok(grid),
        }
    }

    fn settings(&self) -> Result<Settings, Error> {
        let rules = self.rules(Model::VARIATION, 0);
        Ok(match self.scene_in_force() {
            Scene::Plate => Settings::Plate(self.plate_settings()?),
            Scene::Staged => Settings::Staged(staged::Settings { rules: self.rules(staged::MODEL, 0) }),
            Scene::Bloom => Settings::Bloom(bloom::Settings { rules }),
            Scene::Pointer => Settings::Pointer(pointer::Settings { rules }),
            Scene::Territory => Settings::Territory(territory::Settings { rules }),
            Scene::Age => Settings::Age(age::Settings { rules }),
            Scene::Morph => {
                let drifts = !self.has(Key::SensorAngle) && !self.has(Key::SensorDistance);
                Settings::Morph(morph::Settings { rules, drifts })
            }
            Scene::Texture => Settings::Texture(texture::Settings { rules }),
            Scene::Glow => Settings::Glow(glow::Settings { rules }),
            Scene::Hyphae => Settings::Hyphae(hyphae::Settings {
                growth: self.growth(),
                lifespan: self.or_zero(Key::Lifespan) as u32,
            }),
            Scene::Maze => {
                Settings::Maze(maze::Settings { rules: self.rules(tube_colony::MODEL, 0), source: self.maze_source()? })
            }
            Scene::Network => {
                let foods = match self.given(Key::Foods) {
                    Some(Value::Points(points)) => network::Foods::Points(points.clone()),
                    Some(Value::Places(places)) => network::Foods::Places(places.clone()),
                    _ => network::Foods::Points(Vec::new()),
                };
                let site = network::Site { foods, walls: self.mask(Key::Walls) };
                Settings::Network(network::Settings { rules: self.rules(tube_colony::MODEL, 0), site })
            }
        })
    }

    /// Without a `deposit`, one visit fills a cell.
    pub(crate) fn rules(&self, model: Model, species: usize) -> Rules {
        let or = |key, missing: f64| self.number_of(key, species).unwrap_or(missing);
        let (deposit, cap) = (or(Key::Deposit, 1.0) as f32, or(Key::Cap, model.cap.into()) as f32);
        let steering = Steering {
            sensor_angle: or(Key::SensorAngle, 0.0),
            sensor_distance: or(Key::SensorDistance, 0.0),
            turn: or(Key::Turn, 0.0),
            stride: or(Key::Stride, 1.0),
        };
        let when_full = Steering {
            sensor_angle: or(Key::FullSensorAngle, steering.sensor_angle),
            sensor_distance: or(Key::FullSensorDistance, steering.sensor_distance),
            turn: or(Key::FullTurn, steering.turn),
            stride: or(Key::FullStride, steering.stride),
        };
        let when_full = (when_full != steering).then_some(when_full);
        Rules {
            density: self.or_zero(Key::Density),
            renewal: self.or_zero(Key::Renewal),
            stir: self.or_zero(Key::Stir),
            motion: Motion { rule: model.rule, wobble: or(Key::Wobble, 0.0), steering, when_full, blended: None },
            deposit,
            cap,
            full: cap.min(deposit * model.most_deposits),
            diffusion: Diffusion {
                corners: model.corners,
                blur: self.or_zero(Key::Blur),
                decay: or(Key::Decay, model.decay.into()),
            },
        }
    }

    fn growth(&self) -> Growth {
        let (length, count) = (|key| self.or_zero(key) as f32, |key| self.or_zero(key) as usize);
        Growth {
            attractors: count(Key::Attractors),
            disc: length(Key::Disc),
            roots: count(Key::Roots),
            reach: length(Key::Reach),
            segment: length(Key::Segment),
            bite: length(Key::Bite),
            jitter: length(Key::Jitter) / 360.0,
            fork_chance: length(Key::ForkChance),
            fork_angle: length(Key::ForkAngle) / 360.0,
            most_tips: count(Key::Tips),
            thickening: length(Key::Thickening),
        }
    }

    fn maze_source(&self) -> Result<maze::Source, Error> {
        match (self.given(Key::Maze), self.size(Key::Rooms)) {
            (Some(_), Some(_)) => Err(Error::new("rooms", "a maze of your own has its own size")),
            (Some(Value::Text(text)), None) => Maze::read(text).map(maze::Source::Written),
            (_, rooms) => Ok(maze::Source::Generated(rooms.unwrap_or([13, 7]).map(|rooms| rooms as usize))),
        }
    }
}
