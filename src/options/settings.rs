//! From options to a scene's settings.

use super::given::Options;
use super::names::Scene;
use super::table::Key;
use super::value::Value;
use crate::colony::{Diffusion, Motion, Rules, Steering};
use crate::scene::{Model, Settings};
use crate::scene::{age, bloom, glow, hyphae, maze, morph, network, pointer, staged, territory, texture, tube_colony};
use crate::{error::Error, field::Mask, hyphae::Growth, maze::Maze, rect::Rect};
use alloc::vec::Vec;

impl Options {
    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        let is_still =
            self.given(Key::Still).is_some_and(|still| *still != Value::Word("false")) && !self.has(Key::Warm);
        // An organism is finished at the end of its lifespan.
        let grown = self.defaults().still_step.unwrap_or(self.or_zero(Key::Lifespan) as u32);
        let second = self.second_look().ok().flatten().map_or(0, |look| look.opening_step());
        (self.or_zero(Key::Warm) as u32).max(if is_still { grown } else { 0 }).max(second)
    }

    pub(crate) fn boxes(&self) -> Vec<Rect> {
        let Some(Value::Boxes(boxes)) = self.given(Key::Avoid) else { return Vec::new() };
        boxes.iter().map(|numbers| Rect(numbers.map(|number| number as f32))).collect()
    }

    pub(crate) fn seed_in_force(&self) -> u32 {
        self.or_zero(Key::Seed) as u32
    }

    pub(super) fn mask(&self, key: Key) -> Option<Mask> {
        if let Value::Mask(mask) = self.given(key)? { Some(mask.clone()) } else { None }
    }

    pub(super) fn given_foods(&self) -> network::Foods {
        match self.given(Key::Foods) {
            Some(Value::Points(points)) => network::Foods::Points(points.clone()),
            Some(Value::Places(places)) => network::Foods::Places(places.clone()),
            _ => network::Foods::Points(Vec::new()),
        }
    }

    pub(super) fn settings(&self) -> Result<Settings, Error> {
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
                let site = network::Site { foods: self.given_foods(), walls: self.mask(Key::Walls) };
                Settings::Network(network::Settings { rules: self.rules(tube_colony::MODEL, 0), site })
            }
            Scene::Plasmodium => Settings::Plasmodium(self.plasmodium_settings()?),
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
