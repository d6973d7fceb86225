//! The flags of `render` that say which steps are drawn, and what changes on the way.

use crate::console::Result;
use crate::lists::{self, Cue, List, Moment, Parsed};
use crate::output::Format;
use crate::rate::{Rate, seconds_of, steps_in};
use clap::{Args, value_parser};
use slime_plate::{Loop, Recipe};

const DEFAULT_FRAMES: u32 = 100;
/// Where a loop begins. A younger web is still coarsening, and would be seen to grow young again.
const MATURE: u32 = 900;
const HOLD: u32 = 150;
const DEFAULT_RATE: Rate = Rate::every(3);
/// No editor's timeline has 20 frames a second.
const EDITORS_RATE: Rate = Rate::every(2);
/// Slow motion blends pictures that are so many steps apart, as a plasmodium's veins move only in every third.
const KEY_STEPS: u32 = 3;
/// Browsers show a GIF's frame for at least two hundredths of a second.
const FASTEST_GIF: f64 = 50.0;

#[derive(Args)]
pub(crate) struct Timing {
    /// The step to draw, or several, such as 100,200,300 [default: the opening step]
    #[arg(long, alias = "step", value_parser = lists::steps, allow_hyphen_values = true)]
    steps: Option<List>,
    /// Animate, with this many frames [default for a film: 100]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// Animate, for this long
    #[arg(long, value_parser = lists::seconds, conflicts_with = "frames")]
    seconds: Option<f64>,
    /// Frames a second, such as 24, 25, 30 or 60. The colony grows as fast at any [default: 20, or 30 in a .mov]
    #[arg(long, value_parser = Rate::parse, conflicts_with = "every")]
    fps: Option<Rate>,
    /// Steps from one frame to the next, in place of --fps. There are 60 in a second
    #[arg(long, value_name = "STEPS", value_parser = value_parser!(u16).range(1..=1000))]
    every: Option<u16>,
    /// A multiple of 60 steps a second, from 0.01 to 16. Under 1 it is slow motion, with moments between the steps
    #[arg(long, value_parser = speed)]
    speed: Option<f64>,
    /// Make the web migrate back to the first frame, so that the animation has no seam. It starts at step 900, or with --arrive comes and goes
    #[arg(long = "loop")]
    looped: bool,
    /// Change an option so long after the first frame, such as 2.5s:text=Two, or at a step, such as
    /// 300:preset=rivers. It can be repeated
    #[arg(long, value_name = "WHEN:OPTION=VALUE", value_parser = lists::cue)]
    pub(crate) at: Vec<Cue>,
}

fn speed(text: &str) -> Parsed<f64> {
    let typed = lists::decimal(text.trim().trim_end_matches(['x', 'X', '\u{d7}']));
    typed.filter(|speed| (0.01..=16.0).contains(speed)).ok_or("must be a number from 0.01 to 16".into())
}

pub(crate) struct Timeline {
    /// Every step that is drawn, in order.
    pub(crate) steps: Vec<u32>,
    /// For each frame of slow motion: how many steps before its own it is blended from, and that picture's share.
    pub(crate) blends: Vec<(u32, f32)>,
    speed: f64,
    /// If it is an animation.
    pub(crate) rate: Option<Rate>,
    /// The steps after which it is back at its first frame, if it loops.
    pub(crate) looped: Option<u32>,
}

impl Timing {
    pub(crate) fn is_animated(&self, format: Format) -> bool {
        self.frames.is_some() || self.seconds.is_some() || self.looped || format.is_film()
    }

    pub(crate) fn is_slowed(&self) -> bool {
        self.speed.is_some_and(|speed| speed < 1.0)
    }

    fn rate(&self, format: Format) -> Result<Option<Rate>> {
        let given = self.fps.or(self.every.map(Rate::every));
        let flags = [("fps", self.fps.is_some()), ("every", self.every.is_some()), ("speed", self.speed.is_some())];
        if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given && !self.is_animated(format)) {
            return Err(format!("--{flag}: this is for animations; add --frames or --seconds").into());
        } else if format == Format::Gif && self.fps.is_some_and(|rate| rate.per_second() > FASTEST_GIF) {
            return Err("--fps: a GIF has at most 50 frames a second; give --fps 50, or use .apng or a video".into());
        }
        let usual = if format == Format::Mov { EDITORS_RATE } else { DEFAULT_RATE };
        Ok(self.is_animated(format).then_some(given.unwrap_or(usual)))
    }

    /// What is worth saying about a file that has been made.
    pub(crate) fn remark(&self, format: Format) -> Option<&'static str> {
        (format == Format::Gif && self.every == Some(1))
            .then_some("a GIF has at most 50 frames a second, so this one plays slow; --fps 50 keeps the speed")
    }

    /// With `is_chosen`, the recipe's step is the user's own, and a loop keeps to it if it can.
    pub(crate) fn timeline(&self, format: Format, recipe: &Recipe, is_chosen: bool) -> Result<Timeline> {
        let (arrival, earliest) = (Loop::arrival(recipe.options()), if is_chosen { Loop::EARLIEST } else { MATURE });
        let unless_given = match (self.looped, arrival) {
            (true, Some(_)) => 0,
            (true, None) => recipe.step().max(earliest),
            (false, _) => recipe.step(),
        };
        let steps = self.steps.clone().map_or(vec![unless_given], |steps| steps.0);
        let speed = self.speed.unwrap_or(1.0);
        let Some(rate) = self.rate(format)? else {
            return Ok(Timeline { steps, blends: Vec::new(), speed, rate: None, looped: None });
        };
        let [first] = steps[..] else { return Err("--steps: an animation starts at one step".into()) };
        let timed = self.seconds.map(|seconds| rate.frames_in(seconds));
        let (shortest, frames_for) =
            (Loop::shortest(recipe.options()), |steps: u32| rate.frames_for(f64::from(steps) / speed));
        let fewest = if self.looped { frames_for(shortest) } else { 1 };
        // It is seen to arrive, and to stay a while.
        let usual =
            arrival.map_or(DEFAULT_FRAMES, |steps| frames_for(HOLD + if self.looped { shortest } else { steps }));
        let frames = self.frames.or(timed).unwrap_or(usual.max(fewest));
        // Each frame is rounded by itself, so that a long film does not drift.
        let nearest = |frame: u32| (speed * rate.steps_to(frame)).round() as u32;
        if frames < fewest {
            let seconds = (f64::from(shortest) / speed / 0.6).ceil() / 100.0;
            let reason =
                format!("it needs {shortest} steps to close, which is --seconds {seconds} or --frames {fewest}");
            return Err(format!("--loop: {reason}, and this has {}", nearest(frames)).into());
        }
        let last = u64::from(first) + u64::from(nearest(frames - 1));
        if last > Recipe::MAX_STEP.into() {
            return Err(
                format!("--frames: the last would be at step {last}, and the limit is {}", Recipe::MAX_STEP).into()
            );
        }
        let looped = self.looped.then(|| nearest(frames));
        let between = |frame: u32| {
            let evenly = |length| f64::from(length) * f64::from(frame) / f64::from(frames);
            let time = looped.map_or(speed * rate.steps_to(frame), evenly);
            let earlier = (time / f64::from(KEY_STEPS)) as u32 * KEY_STEPS;
            let (apart, past) = (KEY_STEPS.min(looped.unwrap_or(u32::MAX) - earlier), time - f64::from(earlier));
            let blend = (apart, 1.0 - past as f32 / apart as f32);
            if past > 0.0 { (first + earlier + apart, blend) } else { (first + earlier, (0, 0.0)) }
        };
        let (steps, blends) = match self.is_slowed() {
            true => (0..frames).map(between).unzip(),
            false => ((0..frames).map(|frame| first + nearest(frame)).collect(), Vec::new()),
        };
        Ok(Timeline { steps, blends, speed, rate: Some(rate), looped })
    }
}

impl Timeline {
    pub(crate) fn first(&self) -> u32 {
        self.steps[0]
    }

    pub(crate) fn last(&self) -> u32 {
        self.steps[self.steps.len() - 1]
    }

    /// Refuses a moment at which no change can be made, in the unit that it was given in.
    pub(crate) fn step_at(&self, moment: Moment) -> Result<u32> {
        let (first, last) = (self.first(), self.last());
        let homeward = self.looped.map_or(u32::MAX, |length| first + length.saturating_sub(Loop::SHORTEST).max(1));
        let (step, end, turn) = match moment {
            Moment::Step(step) => (step, format!("step that is drawn is {last}"), format!("step {homeward}")),
            Moment::Seconds(seconds) => (
                first + steps_in(seconds * self.speed),
                format!("frame is at {}s", seconds_of(f64::from(last - first) / self.speed)),
                format!("{}s", seconds_of(f64::from(homeward - first) / self.speed)),
            ),
        };
        let reason = if matches!(moment, Moment::Seconds(_)) && self.rate.is_none() {
            "seconds count from an animation's first frame; give a step, or add --seconds".into()
        } else if step > last {
            format!("the last {end}")
        } else if step >= homeward {
            format!("from {turn} the loop is on its way back to its first frame; make it longer, or the change sooner")
        } else {
            return Ok(step);
        };
        Err(format!("--at {moment}: {reason}").into())
    }
}
