//! Joins each scene's name to its description and its simulation.

use super::simulation::Simulation;
use crate::options::{Description, Options, Scene, with_scenes};
use crate::{colony::Homing, grid::Grid};
use alloc::boxed::Box;
use borsh::{BorshDeserialize, BorshSerialize};
use core::ops::{Deref, DerefMut};

macro_rules! scenes {
    ($($name:ident $word:literal $module:ident $simulation:ident,)*) => {
        impl Scene {
            /// The one call by which the options, which lie below the scenes, ask anything of them.
            pub(crate) fn description(self) -> &'static Description {
                match self { $(Self::$name => &super::$module::DESCRIPTION,)* }
            }
        }

        #[derive(Clone, BorshSerialize, BorshDeserialize)]
        pub(crate) enum AnyScene {
            $($name(Box<super::$module::$simulation>),)*
        }

        impl AnyScene {
            /// The options must have been planned, which gives the grid.
            pub(crate) fn new(options: &Options, grid: Grid) -> Self {
                let seed = options.seed_in_force();
                match options.scene_in_force() {
                    $(Scene::$name => Self::$name(Box::new(super::$module::$simulation::new(options, grid, seed))),)*
                }
            }

            /// The options must be of the same scene.
            pub(crate) fn adapt(&mut self, options: &Options, grid: Grid) {
                match self { $(Self::$name(scene) => scene.adapt(options, grid),)* }
            }

            /// Ends a step of the way to `twin`, which has the same options and grid.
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

with_scenes!(scenes);
