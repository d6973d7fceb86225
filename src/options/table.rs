//! The one table of options. Attributes, types, flags and the reference are all made from it.
//! Defaults belong to the scenes: an option that is not general applies to those that give it one.

use super::presets::{PALETTE_NAMES, PRESET_NAMES};
use crate::scene::SCENES;
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    None,
    Whole,
    Degrees,
    Pixels,
    /// A part of 1, which may be written as a percentage.
    Share,
    /// A number, or `none` for infinity.
    Limit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Number {
        min: f64,
        max: f64,
        unit: Unit,
    },
    Grid,
    /// A width and a height in CSS pixels.
    Frame,
    /// Rooms across and down.
    Rooms,
    /// Text that a scene reads.
    Maze,
    /// Points, in fractions of the frame.
    Foods,
    /// `WxH:` and a hexadecimal digit for each pixel. Hosts make it from an image.
    Mask,
    Colour,
    /// One of the words; its number is the word's position.
    Choice(fn() -> Vec<&'static str>),
    /// Any of the words; its number has a bit for each.
    Set(&'static [&'static str]),
    /// On when present, like an HTML boolean. Its number is 0 for off, 1 for on, and from 2 for the further words.
    Switch(&'static [&'static str]),
    Text,
}

/// What a change does to a running plate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    /// The colony starts again.
    Restart,
    /// The colony carries on under the new value.
    Live,
    Repaint,
    /// Only the element's behaviour changes.
    Element,
}

#[derive(Debug)]
pub(crate) struct Spec {
    pub(crate) key: Key,
    pub(crate) name: &'static str,
    pub(crate) effect: Effect,
    pub(crate) kind: Kind,
    pub(crate) help: &'static str,
}

const fn number(min: f64, max: f64, unit: Unit) -> Kind {
    Kind::Number { min, max, unit }
}

macro_rules! table {
    ($($key:ident $name:literal $effect:ident $kind:expr, $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Key { $($key),* }

        pub(crate) const COUNT: usize = [$($name),*].len();

        pub(crate) static TABLE: [Spec; COUNT] =
            [$(Spec { key: Key::$key, name: $name, effect: Effect::$effect, kind: $kind, help: $help }),*];

        // These columns stand apart, so that the bundle need not carry the whole table.
        impl Key {
            pub(crate) const ALL: [Self; COUNT] = [$(Self::$key),*];
            pub(super) const EFFECTS: [Effect; COUNT] = [$(Effect::$effect),*];
        }
    };
}

table! {
    Scene "scene" Restart Kind::Choice(|| SCENES.iter().map(|scene| scene.name).collect()), "What grows";
    Seed "seed" Restart number(0.0, 4294967295.0, Unit::Whole), "The same seed grows the same picture";
    Grid "grid" Restart Kind::Grid, "A fixed map, whatever the frame";
    Cell "cell" Live number(0.5, 64.0, Unit::Pixels), "CSS pixels to a cell, in place of the square-root rule";
    Warm "warm" Restart number(0.0, 100000.0, Unit::Whole), "The step at which the plate opens";
    Frame "frame" Live Kind::Frame, "The frame in CSS pixels, from which the grid follows";
    Theme "theme" Repaint Kind::Choice(|| vec!["light", "dark"]), "Which default colours to use";
    Palette "palette" Repaint Kind::Choice(|| PALETTE_NAMES.into()), "A named set of colours, light and dark";
    Paper "paper" Repaint Kind::Colour, "The colour of bare ground";
    Ink "ink" Repaint Kind::Colour, "The colour of veins";
    Accent "accent" Repaint Kind::Colour, "The colour of the fullest cells";
    Speed "speed" Element number(0.0, 16.0, Unit::None), "A multiple of 60 steps a second";
    Fps "fps" Element number(1.0, 240.0, Unit::None), "The most draws in a second";
    Paused "paused" Element Kind::Switch(&[]), "Open, and wait";
    Still "still" Element Kind::Switch(&["hover"]), "Be a picture only; with `hover`, until hovered or focused";
    Label "label" Element Kind::Text, "The accessible name";
    Controls "controls" Element Kind::Set(&["restart", "pause", "fullscreen"]), "Which controls there are";
    Preset "preset" Live Kind::Choice(|| PRESET_NAMES.into()), "A named set of options, which other options override";
    Text "text" Element Kind::Text, "Words for the web to grow as, in the element's font";
    Image "image" Live Kind::Mask, "A logo for the web to grow as: its alpha if it has any, or else its darkness";
    Maze "maze" Restart Kind::Maze, "A maze of your own";
    Rooms "rooms" Restart Kind::Rooms, "The size of a generated maze, in place of 13x7";
    Foods "foods" Live Kind::Foods, "The foods to join";
    Walls "walls" Live Kind::Mask, "Blocked ground, stretched over the frame: its alpha if it has any, or else its darkness";
    SensorAngle "sensor-angle" Live number(0.0, 180.0, Unit::Degrees), "The angle between the middle sensor and each side one";
    SensorDistance "sensor-distance" Live number(1.0, 30.0, Unit::None), "Cells from an agent to its sensors";
    Turn "turn" Live number(-180.0, 180.0, Unit::Degrees), "How far an agent turns toward the trail; negative turns away";
    Stride "stride" Live number(0.1, 4.0, Unit::None), "Cells that an agent walks each step";
    FullSensorAngle "full-sensor-angle" Live number(0.0, 180.0, Unit::Degrees), "The sensor angle on a full cell, if it should differ";
    FullSensorDistance "full-sensor-distance" Live number(1.0, 30.0, Unit::None), "The sensor distance on a full cell, likewise";
    FullTurn "full-turn" Live number(-180.0, 180.0, Unit::Degrees), "The turn on a full cell, likewise";
    FullStride "full-stride" Live number(0.1, 4.0, Unit::None), "The stride on a full cell, likewise";
    Wobble "wobble" Live number(0.0, 180.0, Unit::Degrees), "The most that an agent turns at random each step";
    Density "density" Live number(0.001, 2.0, Unit::Share), "Agents to a cell";
    Deposit "deposit" Live number(0.01, 100.0, Unit::None), "The trail that an agent lays each step";
    Cap "cap" Live number(0.01, 1000.0, Unit::Limit), "The most trail that a cell holds";
    Blur "blur" Live number(0.0, 1.0, Unit::Share), "How far a cell moves toward the mean around it each step";
    Decay "decay" Live number(0.0, 1.0, Unit::Share), "The share of trail lost each step";
    Wander "wander" Live number(0.0, 100.0, Unit::None), "Agents in 11,000 that move to a roving site each step; 0 lets the web settle";
    Renewal "renewal" Live number(0.0, 0.2, Unit::Share), "The share of agents that are born afresh each step";
    Attractors "attractors" Restart number(1.0, 20000.0, Unit::Whole), "Points that hyphae grow toward";
    Disc "disc" Restart number(0.05, 1.5, Unit::Share), "The radius within which attractors lie, as a share of the shorter side";
    Roots "roots" Restart number(1.0, 64.0, Unit::Whole), "Tips at the start";
    Reach "reach" Restart number(0.01, 2.0, Unit::Share), "How far an attractor pulls, as a share of the shorter side";
    Segment "segment" Restart number(0.001, 0.1, Unit::Share), "How far a tip grows in a step, likewise";
    Bite "bite" Restart number(0.001, 0.2, Unit::Share), "How near a tip must come to use an attractor up, likewise";
    Jitter "jitter" Restart number(0.0, 180.0, Unit::Degrees), "The most that a tip turns at random each step";
    ForkChance "fork-chance" Restart number(0.0, 1.0, Unit::Share), "The chance each step that a tip becomes two";
    ForkAngle "fork-angle" Restart number(0.0, 180.0, Unit::Degrees), "How far each of the two turns aside";
    Tips "tips" Restart number(1.0, 4000.0, Unit::Whole), "The most tips at once";
    Lifespan "lifespan" Restart number(1.0, 2000.0, Unit::Whole), "The most steps of growth";
    Thickening "thickening" Restart number(0.0, 0.1, Unit::None), "The cross-section that a vein gains for each segment beyond it";
}

impl Key {
    pub(crate) fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// Whether it applies to every scene.
    pub(crate) fn is_general(self) -> bool {
        self <= Self::Controls
    }
}
