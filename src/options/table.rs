//! The one table of options. Attributes, types, setters, flags and the reference are all made from it.

use super::names::{Blend, Flow, Habit, Palette, PhotoColours, Preset, Scene, Shape, Start, Theme};
use crate::paint::Finish;

/// What may follow a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Nothing.
    None,
    /// Nothing, and the number has no fraction.
    Whole,
    /// `°`, `deg` or `rad`.
    Degrees,
    /// `px`.
    Pixels,
    /// `%`, as it is a part of 1.
    Share,
    /// Nothing, and `none` stands for infinity.
    Limit,
    /// `s` or `ms`.
    Seconds,
}

/// How a number may differ between species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Several {
    /// It may not.
    None,
    /// By a number for each, apart by `/`.
    List,
    /// By a number for each pair, in rows that are apart by `/`.
    Matrix,
}

/// The form of an option's value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// A number in a range.
    #[non_exhaustive]
    Number {
        /// The least that is allowed.
        min: f64,
        /// The most that is allowed.
        max: f64,
        /// What may follow it.
        unit: Unit,
        /// What may stand in place of the one number, in the `plate` scene.
        several: Several,
    },
    /// Columns and rows.
    Grid,
    /// A width and a height in CSS pixels.
    Frame,
    /// Rooms across and down.
    Rooms,
    /// A maze as text.
    Maze,
    /// Points, in fractions of the frame.
    Foods,
    /// One point, in fractions of the frame, or one of the words.
    Point(&'static [&'static str]),
    /// A few points, in fractions of the frame.
    Points,
    /// Boxes, in fractions of the frame.
    Boxes,
    /// The text of a [`Mask`](crate::Mask). Hosts make it from an image.
    Mask,
    /// The text of a [`Photo`](crate::Photo). Hosts make it from an image.
    Photo,
    /// A hexadecimal colour.
    Colour,
    /// One of the words.
    Choice(&'static [&'static str]),
    /// Any of the words.
    Set(&'static [&'static str]),
    /// On when present, like an HTML boolean, or one of the further words.
    Switch(&'static [&'static str]),
    /// Any text.
    Text,
    /// Options, as in a link.
    Look,
}

/// What a change of an option does to a running plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The colony starts again.
    Restart,
    /// The colony carries on under the new value.
    Live,
    /// The same colony is painted anew.
    Repaint,
    /// Only the element's behaviour changes.
    Element,
}

/// What else is true of an option.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fact {
    /// It applies to every scene.
    General,
    /// So it does, and has this value where a scene gives it no other.
    Default(f64),
    /// Given with no value, or as `true`, it has this one.
    Bare(f64),
    /// It says where a look is shown, and is no part of one.
    Placing,
    /// It says how looks give way to each other, and is no part of one.
    Passage,
    /// A colony is laid out for it, and so can only jump to another value, unless its scene mingles.
    Ground,
    /// The defaults of other options follow from it.
    Deciding,
    /// It holds someone's words, pictures or places, and is handed out only if it shows.
    Source,
    /// Given as a change, it takes away the option of this name, which would override it or clash with it.
    Displaces(&'static str),
}

/// A row of the table of options, for hosts that make flags or forms from it.
#[derive(Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    pub(crate) key: Key,
    /// As an attribute or a flag spells it.
    pub name: &'static str,
    /// What a change does to a running plate.
    pub effect: Effect,
    /// The form of its value.
    pub kind: Kind,
    /// Its meaning, in a phrase.
    pub help: &'static str,
    #[doc(hidden)]
    pub facts: &'static [Fact],
}

const fn number(min: f64, max: f64, unit: Unit) -> Kind {
    Kind::Number { min, max, unit, several: Several::None }
}

const fn each(min: f64, max: f64, unit: Unit) -> Kind {
    Kind::Number { min, max, unit, several: Several::List }
}

/// Hands the rows to a macro. Each has a key, a name, an effect, facts, a kind and a meaning, and may have a typed setter.
macro_rules! with_table {
    ($take:ident) => {
        $take! {
            Scene "scene" Restart [General, Deciding] Kind::Choice(Scene::NAMES), "What grows", scene: Scene;
            Seed "seed" Restart [Default(1.0)] number(0.0, 4294967295.0, Unit::Whole), "The same seed grows the same picture", seed: u32;
            Grid "grid" Restart [General] Kind::Grid, "A fixed map, whatever the frame", grid: Grid;
            Cell "cell" Live [General, Ground] number(0.5, 64.0, Unit::Pixels), "CSS pixels to a cell, in place of the square-root rule", cell: f64;
            Warm "warm" Restart [General] number(0.0, 100000.0, Unit::Whole), "The step at which the plate opens", warm: u32;
            Frame "frame" Live [General, Placing] Kind::Frame, "The frame in CSS pixels, from which the grid follows", frame: [u32; 2];
            Finish "finish" Repaint [General] Kind::Choice(Finish::NAMES), "How the colony is painted; all but `soft` are sharp at any size", finish: Finish;
            Theme "theme" Repaint [General] Kind::Choice(Theme::NAMES), "Which default colours to use", theme: Theme;
            Palette "palette" Repaint [General] Kind::Choice(Palette::NAMES), "A named set of colours, light and dark", palette: Palette;
            Paper "paper" Repaint [General] Kind::Colour, "The colour of bare ground", paper: Colour;
            Ink "ink" Repaint [General] Kind::Colour, "The colour of veins", ink: Colour;
            Ink2 "ink-2" Repaint [General] Kind::Colour, "The colour of the second species", ink_2: Colour;
            Ink3 "ink-3" Repaint [General] Kind::Colour, "The colour of the third species", ink_3: Colour;
            Ink4 "ink-4" Repaint [General] Kind::Colour, "The colour of the fourth species", ink_4: Colour;
            Ink5 "ink-5" Repaint [General] Kind::Colour, "The colour of the fifth species", ink_5: Colour;
            Accent "accent" Repaint [General] Kind::Colour, "The colour of the fullest cells", accent: Colour;
            Transition "transition" Repaint [Passage, Default(0.0)] number(0.0, 600.0, Unit::Seconds), "How long a later change of look takes, at 60 steps a second", transition: f64;
            Toward "toward" Live [General, Passage] Kind::Look, "A second look, as changes to this one", toward: &str;
            Mix "mix" Live [Passage, Default(0.0)] number(0.0, 1.0, Unit::Share), "How far the plate is toward that look. In a page it may be `scroll`", mix: f64;
            Presence "presence" Repaint [Passage, Default(1.0)] number(0.0, 1.0, Unit::Share), "How much of the picture has grown out of bare paper", presence: f64;
            Zoom "zoom" Repaint [Default(1.0)] number(1.0, 64.0, Unit::None), "How many times the picture is magnified", zoom: f64;
            Focus "focus" Repaint [General] Kind::Point(&["front"]), "The point that is magnified, or a plasmodium's leading lobe", focus: &str;
            Speed "speed" Element [Default(1.0)] number(0.0, 16.0, Unit::None), "A multiple of 60 steps a second";
            Fps "fps" Element [Default(60.0)] number(1.0, 240.0, Unit::None), "The most draws in a second";
            Rest "rest" Element [General, Bare(20.0)] number(1.0, 86400.0, Unit::Seconds), "How long the page is left alone before the plate slows to a sixth of its pace; bare, 20 s";
            Paused "paused" Element [General] Kind::Switch(&[]), "Open, and wait";
            Still "still" Element [General] Kind::Switch(&["hover"]), "Be a picture only; with `hover`, until hovered or focused", still: bool;
            Label "label" Element [General] Kind::Text, "The accessible name";
            Fit "fit" Element [General] Kind::Choice(&["cover", "contain"]), "Whether a fixed grid fills a frame of another shape, or is shown whole";
            Thread "thread" Element [General] Kind::Choice(&["auto", "page"]), "Where the plate does its work: in a worker if it can, or on the page's thread";
            Controls "controls" Element [General] Kind::Set(&["restart", "pause", "fullscreen"]), "Which controls there are";
            Avoid "avoid" Live [Placing] Kind::Boxes, "What the web keeps clear of. In a page: empty for the content on top, or a CSS selector. Or else boxes", avoid: &[[f64; 4]];
            Cursor "cursor" Element [] Kind::Choice(&["attract", "repel", "none"]), "Whether the web reaches for the pointer, or parts round it";
            Brush "brush" Element [] Kind::Choice(&["none", "food", "salt", "wall", "erase"]), "What visitors draw with";
            BrushSize "brush-size" Element [Default(28.0)] number(2.0, 400.0, Unit::Pixels), "The width of the brush, in CSS pixels";
            Preset "preset" Live [Deciding, Displaces("edition")] Kind::Choice(Preset::NAMES), "A named set of options, which other options override", preset: Preset;
            Edition "edition" Restart [Deciding, Ground] Kind::Text, "A number or any text, from which a whole artwork is drawn in place of a preset", edition: &str;
            Species "species" Live [] number(1.0, 5.0, Unit::Whole), "Colonies that share the plate, each with its own trail and ink", species: u32;
            Shun "shun" Live [] Kind::Number { min: -4.0, max: 4.0, unit: Unit::None, several: Several::Matrix }, "How much a species avoids the others' trail; negative attracts", shun: f64;
            Start "start" Live [Deciding] Kind::Choice(Start::NAMES), "Where agents are born. A plasmodium can `scatter`, as pieces that fuse", start: Start;
            Blend "blend" Live [] Kind::Choice(Blend::NAMES), "Where a second set of steering rules holds", blend: Blend;
            BlendPreset "blend-preset" Live [] Kind::Choice(Preset::NAMES), "The preset that gives that second set", blend_preset: Preset;
            Text "text" Element [Source, Displaces("photo")] Kind::Text, "Words for the web to grow as, in the element's font";
            Image "image" Live [Source, Deciding, Ground, Displaces("photo")] Kind::Mask, "A logo for the web to grow as", image: &Mask;
            Photo "photo" Live [Source, Deciding, Displaces("image")] Kind::Photo, "A photograph for the web to grow as", photo: &Photo;
            PhotoColours "photo-colours" Repaint [] Kind::Choice(PhotoColours::NAMES), "Whether a photograph keeps its colours; with `auto` it does on dark paper", photo_colours: PhotoColours;
            Mask "mask" Element [] Kind::Choice(&["auto", "alpha", "dark", "light"]), "Which part of an image is the logo or the walls; `auto` is what differs from its ground";
            Trim "trim" Element [] Kind::Switch(&[]), "Drop the logo's margins";
            Margin "margin" Live [Ground] number(0.0, 0.45, Unit::Share), "The room left on each side of a logo or words, as a share of the frame", margin: f64;
            Maze "maze" Restart [Source, Displaces("rooms")] Kind::Maze, "A maze of your own", maze: &str;
            Rooms "rooms" Restart [Displaces("maze")] Kind::Rooms, "The size of a generated maze, in place of 13x7", rooms: [u32; 2];
            Foods "foods" Live [Source, Deciding] Kind::Foods, "The foods to join", foods: &[[f64; 2]];
            Walls "walls" Live [Source] Kind::Mask, "Blocked ground, stretched over the frame", walls: &Mask;
            SensorAngle "sensor-angle" Live [] each(0.0, 180.0, Unit::Degrees), "The angle between the middle sensor and each side one", sensor_angle: f64;
            SensorDistance "sensor-distance" Live [] each(1.0, 30.0, Unit::None), "Cells from an agent to its sensors", sensor_distance: f64;
            Turn "turn" Live [] each(-180.0, 180.0, Unit::Degrees), "How far an agent turns toward the trail; negative turns away", turn: f64;
            Stride "stride" Live [] each(0.1, 4.0, Unit::None), "Cells that an agent walks each step", stride: f64;
            FullSensorAngle "full-sensor-angle" Live [] each(0.0, 180.0, Unit::Degrees), "The sensor angle on a full cell, if it should differ", full_sensor_angle: f64;
            FullSensorDistance "full-sensor-distance" Live [] each(1.0, 30.0, Unit::None), "The sensor distance on a full cell, likewise", full_sensor_distance: f64;
            FullTurn "full-turn" Live [] each(-180.0, 180.0, Unit::Degrees), "The turn on a full cell, likewise", full_turn: f64;
            FullStride "full-stride" Live [] each(0.1, 4.0, Unit::None), "The stride on a full cell, likewise", full_stride: f64;
            Wobble "wobble" Live [] each(0.0, 180.0, Unit::Degrees), "The most that an agent turns at random each step", wobble: f64;
            Density "density" Live [] number(0.001, 2.0, Unit::Share), "Agents to a cell", density: f64;
            Deposit "deposit" Live [] number(0.0, 100.0, Unit::None), "The trail that an agent lays each step", deposit: f64;
            Cap "cap" Live [] number(0.01, 1000.0, Unit::Limit), "The most trail that a cell holds", cap: f64;
            Blur "blur" Live [] number(0.0, 1.0, Unit::Share), "How far a cell moves toward the mean around it each step", blur: f64;
            Decay "decay" Live [] number(0.0, 1.0, Unit::Share), "The share of trail lost each step", decay: f64;
            Wander "wander" Live [] number(0.0, 100.0, Unit::None), "Agents in 11,000 that move to a roving site each step; 0 lets the web settle", wander: f64;
            Stir "stir" Live [] number(0.0, 1.0, Unit::None), "Cells a step that a slow current carries agents, which keeps species from settling into stripes", stir: f64;
            Renewal "renewal" Live [] number(0.0, 0.2, Unit::Share), "The share of agents that are born afresh each step", renewal: f64;
            Attractors "attractors" Restart [] number(1.0, 20000.0, Unit::Whole), "Points that hyphae grow toward", attractors: u32;
            Disc "disc" Restart [] number(0.05, 1.5, Unit::Share), "The radius within which attractors lie, as a share of the shorter side", disc: f64;
            Roots "roots" Restart [] number(1.0, 64.0, Unit::Whole), "Tips at the start", roots: u32;
            Reach "reach" Restart [] number(0.01, 2.0, Unit::Share), "How far an attractor pulls, as a share of the shorter side", reach: f64;
            Segment "segment" Restart [] number(0.001, 0.1, Unit::Share), "How far a tip grows in a step, likewise", segment: f64;
            Bite "bite" Restart [] number(0.001, 0.2, Unit::Share), "How near a tip must come to use an attractor up, likewise", bite: f64;
            Jitter "jitter" Restart [] number(0.0, 180.0, Unit::Degrees), "The most that a tip turns at random each step", jitter: f64;
            ForkChance "fork-chance" Restart [] number(0.0, 1.0, Unit::Share), "The chance each step that a tip becomes two", fork_chance: f64;
            ForkAngle "fork-angle" Restart [] number(0.0, 180.0, Unit::Degrees), "How far each of the two turns aside", fork_angle: f64;
            Tips "tips" Restart [] number(1.0, 4000.0, Unit::Whole), "The most tips at once", tips: u32;
            Lifespan "lifespan" Restart [] number(1.0, 2000.0, Unit::Whole), "The most steps of growth", lifespan: u32;
            Thickening "thickening" Restart [] number(0.0, 0.1, Unit::None), "The cross-section that a vein gains for each segment beyond it", thickening: f64;
            Origin "origin" Restart [] Kind::Points, "Where the plasmodium starts; bodies that meet fuse", origin: &[[f64; 2]];
            Shape "shape" Live [Ground] Kind::Choice(Shape::NAMES), "What the plasmodium is kept within", shape: Shape;
            Vigour "vigour" Live [] number(0.1, 3.0, Unit::None), "A multiple of the speed of its front, which also makes the front fleshier", vigour: f64;
            Fineness "fineness" Live [Ground] number(0.4, 2.0, Unit::None), "A multiple of how fine its lace is", fineness: f64;
            Lobing "lobing" Live [] number(0.0, 5.0, Unit::None), "How far parts of its front outrun the rest, from a smooth fan to fingers", lobing: f64;
            Habit "habit" Live [] Kind::Choice(Habit::NAMES), "Whether it buds from lasting trunks, or moves on as one great fan", habit: Habit;
            Flow "flow" Live [] Kind::Choice(Flow::NAMES), "What decides the flow in its tubes; `pressure` solves mazes and keeps loops between foods", flow: Flow;
            Arrive "arrive" Live [Deciding] number(1.0, 60.0, Unit::Seconds), "How long it takes to crawl to its words, logo or foods", arrive: f64;
            Follow "follow" Live [Placing] Kind::Boxes, "The part that its front makes for. In a page: empty for the part in view. Or else a box", follow: &[[f64; 4]];
        }
    };
}
pub(super) use with_table;

macro_rules! keys {
    ($($key:ident $name:literal $effect:ident [$($fact:expr),*] $kind:expr, $help:literal $(, $setter:ident: $type:ty)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, borsh::BorshSerialize, borsh::BorshDeserialize)]
        pub(crate) enum Key { $($key),* }

        impl Key {
            pub(crate) const ALL: &[Self] = &[$(Self::$key),*];
        }

        pub(super) static TABLE: &[OptionSpec] = {
            use Fact::*;
            &[$(OptionSpec { key: Key::$key, name: $name, effect: Effect::$effect, kind: $kind, help: $help, facts: &[$($fact),*] }),*]
        };
    };
}
with_table!(keys);

impl Key {
    pub(crate) fn spec(self) -> &'static OptionSpec {
        &TABLE[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn effect(self) -> Effect {
        self.spec().effect
    }

    pub(crate) fn is(self, fact: Fact) -> bool {
        self.spec().facts.contains(&fact)
    }

    pub(crate) fn is_of_look(self) -> bool {
        self.spec().is_of_look()
    }
}

impl OptionSpec {
    /// Whether it is part of a look, and not of where or how that is shown.
    #[doc(hidden)]
    pub fn is_of_look(&self) -> bool {
        self.effect != Effect::Element && !self.key.is(Fact::Placing) && !self.key.is(Fact::Passage)
    }

    /// The options that it takes away when it is given as a change.
    #[doc(hidden)]
    pub fn displaced(&self) -> impl Iterator<Item = &'static Self> {
        TABLE.iter().filter(|other| self.key.is(Fact::Displaces(other.name)))
    }

    /// The value that it has when it is given with none.
    #[doc(hidden)]
    pub fn bare(&self) -> Option<f64> {
        self.facts.iter().find_map(|fact| if let Fact::Bare(number) = *fact { Some(number) } else { None })
    }

    pub(super) fn default(&self) -> Option<f64> {
        self.facts.iter().find_map(|fact| if let Fact::Default(number) = *fact { Some(number) } else { None })
    }
}
