//! `slime-plate measure`.

use crate::console::{self, Result};
use crate::flags::Flags;
use crate::lists::{self, List};
use crate::recipe::{self, Player};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Map, Value};
use slime_plate::Plate;
use std::path::PathBuf;

const NAMES: [&str; 8] = ["spread", "mass", "q25", "median", "q75", "q99", "peak", "accent"];
/// The share of a full cell at which the ramp's top sixth begins.
const ACCENT: f32 = 25.0 / 36.0;

#[derive(Args)]
pub(crate) struct Measure {
    /// The steps to measure, such as 160,400,1200 [default: the opening step]
    #[arg(long, alias = "step", value_parser = lists::steps, allow_hyphen_values = true)]
    steps: Option<List>,
    /// Give the means over these seeds, such as 1..8
    #[arg(long, value_parser = lists::seeds, conflicts_with = "seed", allow_hyphen_values = true)]
    seeds: Option<List>,
    /// Start from the recipe in a PNG. Other flags override it
    #[arg(long, value_name = "PNG")]
    from: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

/// In the order of [`NAMES`]. An empty map has a spread of 0.
fn figures(plate: &Plate) -> [f64; 8] {
    let mut trail = plate.trail();
    trail.sort_unstable_by(f32::total_cmp);
    let cells = trail.len() as f64;
    let mass: f64 = trail.iter().copied().map(f64::from).sum();
    let squares: f64 = trail.iter().map(|&value| f64::from(value) - mass / cells).map(|off| off * off).sum();
    let spread = if mass > 0.0 { (squares * cells).sqrt() / mass } else { 0.0 };
    let [q25, median, q75, q99, peak] =
        [0.25, 0.5, 0.75, 0.99, 1.0].map(|share| f64::from(trail[((cells * share) as usize).min(trail.len() - 1)]));
    let full = plate.full_trail();
    let accented = trail.len() - trail.partition_point(|&value| value <= full * ACCENT);
    [spread, mass, q25, median, q75, q99, peak, accented as f64 / cells]
}

impl Measure {
    pub(crate) fn run(self) -> Result {
        let (recipe, unusable) = recipe::compose(self.from.as_deref(), &self.flags)?;
        let steps = self.steps.map_or(vec![recipe.step()], |steps| steps.0);
        let seeds = self.seeds.map_or(vec![None], |seeds| seeds.0.into_iter().map(Some).collect());
        let last = steps[steps.len() - 1];

        let progress = console::progress(seeds.len() as u64 * u64::from(last));
        let run = |&seed| -> Result<Vec<_>> {
            let mut player = Player::new(&recipe, seed, unusable)?;
            let at = |&step: &u32| {
                player.seek(step, &progress);
                figures(&player.plate)
            };
            Ok(steps.iter().map(at).collect())
        };
        let runs = seeds.par_iter().map(run).collect::<Result<Vec<_>>>()?;
        drop(progress);
        let mean = |row: usize, column: usize| runs.iter().map(|run| run[row][column]).sum::<f64>() / runs.len() as f64;
        let rows = steps.iter().enumerate().map(|(row, &step)| (step, std::array::from_fn(|column| mean(row, column))));
        console::print(&if self.json { json(rows) } else { table(rows) })
    }
}

fn json(rows: impl Iterator<Item = (u32, [f64; 8])>) -> String {
    let object = |(step, figures): (u32, [f64; 8])| -> Map<String, Value> {
        let named = NAMES.into_iter().zip(figures.map(Value::from)).chain([("step", step.into())]);
        named.map(|(name, value)| (name.into(), value)).collect()
    };
    format!("{:#}\n", rows.map(object).collect::<Value>())
}

fn table(rows: impl Iterator<Item = (u32, [f64; 8])>) -> String {
    let line =
        |first: &str, rest: [String; 8]| format!("{first:>7}{}\n", rest.map(|cell| format!(" {cell:>10}")).concat());
    let shown = |value: f64| if value < 1000.0 { format!("{value:.4}") } else { format!("{value:.1}") };
    let body: String = rows.map(|(step, figures)| line(&step.to_string(), figures.map(shown))).collect();
    line("step", NAMES.map(String::from)) + &body
}
