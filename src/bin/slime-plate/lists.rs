//! Numbers, lists and times, as flags give them.

use slime_plate::{OptionSpec, Recipe, Value};
use std::fmt;

const MAX_ITEMS: u64 = 100_000;

pub(crate) type Parsed<T> = std::result::Result<T, String>;

/// Whole numbers, in the order given, without repeats.
#[derive(Clone)]
pub(crate) struct List(pub(crate) Vec<u32>);

/// Every whole number is spelled as a seed is.
pub(crate) fn whole(text: &str, max: u32) -> Option<u32> {
    let Value::Number(value) = OptionSpec::named("seed").ok()?.parse(text).ok()? else { return None };
    (0.0..=max.into()).contains(&value).then_some(value as u32)
}

fn list(text: &str, max: u32) -> Parsed<List> {
    let refusal = || format!("must be whole numbers from 0 to {max}, such as 7 or 1,5,9 or 1..100");
    let text = text.replace("..=", "-").replace("..", "-").replace('–', "-");
    let text = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut items = Vec::new();
    for part in text.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
        if part.len() == 3 && part.starts_with('0') && text.contains(&format!(",{part}")) {
            return Err("a comma separates items here; write 1000, not 1,000".into());
        }
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let (first, last) = whole(first, max).zip(whole(last, max)).ok_or_else(refusal)?;
        if first > last {
            return Err("a range must run upward, such as 1..100".into());
        }
        if items.len() as u64 + u64::from(last - first) >= MAX_ITEMS {
            return Err(format!("may list at most {MAX_ITEMS} numbers"));
        }
        items.extend(first..=last);
    }
    let mut seen = std::collections::HashSet::new();
    items.retain(|&item| seen.insert(item));
    if items.is_empty() { Err(refusal()) } else { Ok(List(items)) }
}

pub(crate) fn seeds(text: &str) -> Parsed<List> {
    list(text, u32::MAX)
}

/// In rising order, as a plate can only go forward.
pub(crate) fn steps(text: &str) -> Parsed<List> {
    let mut steps = list(text, Recipe::MAX_STEP)?;
    steps.0.sort_unstable();
    Ok(steps)
}

/// With a point or a comma.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}

fn time(text: &str) -> Option<f64> {
    decimal(text.trim().trim_end_matches(['s', 'S'])).filter(|seconds| (0.0..=3600.0).contains(seconds))
}

pub(crate) fn seconds(text: &str) -> Parsed<f64> {
    time(text).filter(|seconds| *seconds > 0.0).ok_or("must be a number above 0, and at most 3600".into())
}

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    /// From the colony's birth.
    Step(u32),
    /// From an animation's first frame.
    Seconds(f64),
}

impl Moment {
    fn parse(text: &str) -> Option<Self> {
        match text.trim().ends_with(['s', 'S']) {
            true => time(text).map(Self::Seconds),
            false => whole(text, Recipe::MAX_STEP).map(Self::Step),
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => write!(out, "{step}"),
            Self::Seconds(seconds) => write!(out, "{seconds}s"),
        }
    }
}

/// An option that takes another value on the way.
#[derive(Clone)]
pub(crate) struct Cue {
    pub(crate) moment: Moment,
    pub(crate) spec: &'static OptionSpec,
    pub(crate) value: String,
}

pub(crate) fn cue(text: &str) -> Parsed<Cue> {
    let parts = text.split_once(':').and_then(|(when, change)| Some((Moment::parse(when)?, change.split_once('=')?)));
    let (moment, (name, value)) =
        parts.ok_or("must be STEP:OPTION=VALUE, such as 300:preset=rivers, or in seconds, such as 2.5s:text=Two")?;
    Ok(Cue { moment, spec: OptionSpec::named(name).map_err(|error| error.to_string())?, value: value.trim().into() })
}
