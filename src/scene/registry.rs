//! Joins each scene's settings to its simulation.

use super::simulation::Simulation;
use super::{age, bloom, glow, hyphae, maze, morph, network, plasmodium, plate, pointer, staged, territory, texture};
use crate::{colony::Homing, grid::Grid, snapshot::snapshot};
use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

macro_rules! scenes {
    ($($name:ident: $settings:ty => $simulation:ty,)*) => {
        /// All that decides how one scene grows, apart from its grid and seed.
        pub(crate) enum Settings { $($name($settings)),* }

        #[derive(Clone)]
        pub(crate) enum AnyScene {
            $($name(Box<$simulation>),)*
        }

        snapshot!(enum AnyScene { $($name(scene),)* });

        impl AnyScene {
            pub(crate) fn new(settings: &Settings, grid: Grid, seed: u32) -> Self {
                match settings {
                    $(Settings::$name(settings) => Self::$name(Box::new(<$simulation>::new(settings, grid, seed))),)*
                }
            }

            /// The settings must be of the same scene.
            pub(crate) fn adapt(&mut self, settings: &Settings, grid: Grid) {
                match (self, settings) {
                    $((Self::$name(scene), Settings::$name(settings)) => scene.adapt(settings, grid),)*
                    _ => unreachable!("another scene starts again"),
                }
            }

            /// Ends a step of the way to `twin`, which has the same settings and grid.
            pub(crate) fn home(&mut self, twin: &Self, homing: Homing) {
                self.colonies_mut().iter_mut().zip(twin.colonies()).for_each(|(own, twin)| own.home(twin, homing));
                match (self, twin) {
                    $((Self::$name(scene), Self::$name(twin)) => scene.home(twin, homing),)*
                    _ => unreachable!("a twin is of the same scene"),
                }
            }
        }

        impl Deref for AnyScene {
            type Target = dyn Simulation;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(scene) => &**scene,)* }
            }
        }

        impl DerefMut for AnyScene {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(scene) => &mut **scene,)* }
            }
        }
    };
}

scenes! {
    Plate: plate::Settings => plate::Web,
    Staged: staged::Settings => staged::Staged,
    Bloom: bloom::Settings => bloom::Bloom,
    Pointer: pointer::Settings => pointer::Pointer,
    Territory: territory::Settings => territory::Territory,
    Age: age::Settings => age::Age,
    Morph: morph::Settings => morph::Morph,
    Texture: texture::Settings => texture::Texture,
    Glow: glow::Settings => glow::Glow,
    Hyphae: hyphae::Settings => hyphae::Hyphae,
    Maze: maze::Settings => maze::MazeSolver,
    Network: network::Settings => network::Network,
    Plasmodium: plasmodium::Settings => plasmodium::Plasmodium,
}
