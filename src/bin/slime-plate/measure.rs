//! `slime-plate measure`.

use crate::console::{self, Result};
use crate::efficiency;
use crate::flags::Flags;
use crate::lists::{self, List};
use crate::recipe::{self, Player};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Map, Value};
use slime_plate::{Network, Options, Plate};
use std::path::PathBuf;

const NAMES: [&str; 8] = ["spread", "mass", "q25", "median", "q75", "q99", "peak", "accent"];
/// The share of a full cell at which the ramp's top sixth begins.
const ACCENT: f32 = 25.0 / 36.0;

#[derive(Args)]
pub(crate) struct Measure {
    /// The steps to measure, such as 160,400,1200 [default: the opening step, and for a network also its settled one]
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

/// In the order of [`NAMES`], and then a network's own. An empty map has a spread of 0.
fn figures(plate: &Plate) -> Vec<f64> {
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
    let of_trail = [spread, mass, q25, median, q75, q99, peak, accented as f64 / cells];
    let network = plate.network().filter(|_| is_network(plate.options()));
    let counted = |network: Network| if has_lace(plate.options()) { network.trunks() } else { network };
    of_trail.into_iter().chain(network.map(counted).iter().flat_map(efficiency::figures)).collect()
}

fn has_lace(options: &Options) -> bool {
    options.takes("flow")
}

/// A plasmodium has tubes in any case, but is a network only between foods.
fn is_network(options: &Options) -> bool {
    options.takes("foods") && (!has_lace(options) || options.get("foods").is_some())
}

impl Measure {
    pub(crate) fn run(self) -> Result {
        let (recipe, unusable, _) = recipe::compose(self.from.as_deref(), &self.flags)?;
        let mut unless_given = vec![recipe.step()];
        if is_network(recipe.options()) {
            unless_given.push(recipe.clone().set("still", "true")?.step());
            unless_given.dedup();
        }
        let steps = self.steps.map_or(unless_given, |steps| steps.0);
        let seeds = self.seeds.map_or(vec![None], |seeds| seeds.0.into_iter().map(Some).collect());
        let last = steps[steps.len() - 1];

        let progress = console::progress(seeds.len() as u64 * u64::from(last));
        let seeded = |seed: Option<u32>| -> Result<_> {
            let mut recipe = recipe.clone();
            seed.map(|seed| recipe.set("seed", &seed.to_string())).transpose()?;
            Ok(recipe)
        };
        let run = |&seed| -> Result<Vec<_>> {
            let mut player = Player::new(&seeded(seed)?, unusable, None)?;
            let at = |&step: &u32| {
                player.seek(step, &progress);
                figures(player.plate())
            };
            Ok(steps.iter().map(at).collect())
        };
        let runs = seeds.par_iter().map(run).collect::<Result<Vec<_>>>()?;
        drop(progress);
        let mean = |row: usize, column: usize| runs.iter().map(|run| run[row][column]).sum::<f64>() / runs.len() as f64;
        let names: Vec<_> = NAMES.into_iter().chain(efficiency::NAMES).take(runs[0][0].len()).collect();
        let means = |row: usize| (0..names.len()).map(|column| mean(row, column)).collect();
        let rows = steps.iter().enumerate().map(|(row, &step)| (step, means(row)));
        console::print(&if self.json { json(&names, rows) } else { table(&names, rows) })
    }
}

fn json(names: &[&str], rows: impl Iterator<Item = (u32, Vec<f64>)>) -> String {
    let object = |(step, figures): (u32, Vec<f64>)| -> Map<String, Value> {
        let named = names.iter().copied().zip(figures.into_iter().map(Value::from)).chain([("step", step.into())]);
        named.map(|(name, value)| (name.into(), value)).collect()
    };
    format!("{:#}\n", rows.map(object).collect::<Value>())
}

fn table(names: &[&str], rows: impl Iterator<Item = (u32, Vec<f64>)>) -> String {
    let shown = |value: &f64| if *value < 1000.0 { format!(" {value:>10.4}") } else { format!(" {value:>10.1}") };
    let head: String = names.iter().map(|name| format!(" {name:>10}")).collect();
    let body: String =
        rows.map(|(step, figures)| format!("{step:>7}{}\n", figures.iter().map(shown).collect::<String>())).collect();
    format!("   step{head}\n{body}")
}
