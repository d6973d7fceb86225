//! `slime-plate check`.

use crate::console::{self, Result};
use crate::flags::Flags;
use clap::{Args, value_parser};
use slime_plate::{Grid, Plate, Recipe, Scene, Value};

/// The largest relative error in the mass that passes.
const TOLERANCE: f64 = 3e-6;

#[derive(Args)]
#[command(after_help = "By default: the staged scene, with 128 agents on 24x24. A capped scene fails the mass check.")]
pub(crate) struct Check {
    /// How many steps to check
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=1_000_000))]
    steps: u32,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Default)]
struct Findings {
    worst_mass_error: f64,
    positions_outside: usize,
    unsound_values: usize,
}

impl Findings {
    fn inspect(&mut self, grid: Grid, mass: f64, trail: &[f32], positions: impl Iterator<Item = [f32; 2]>) {
        let error = (trail.iter().copied().map(f64::from).sum::<f64>() - mass).abs() / mass.max(f64::MIN_POSITIVE);
        self.worst_mass_error = self.worst_mass_error.max(if error.is_nan() { f64::INFINITY } else { error });
        let is_inside = |along: f32, side: u32| (0.0..side as f32).contains(&along);
        self.positions_outside +=
            positions.filter(|&[x, y]| !is_inside(x, grid.columns()) || !is_inside(y, grid.rows())).count();
        self.unsound_values += trail.iter().filter(|value| !(value.is_finite() && **value >= 0.0)).count();
    }

    /// Each check's name, whether it passed, and what it found.
    fn verdicts(&self) -> [(&str, bool, String); 3] {
        let Self { worst_mass_error: error, positions_outside: outside, unsound_values: unsound } = *self;
        [
            ("mass", error <= TOLERANCE, format!("worst relative error {error:.1e}, and {TOLERANCE:.0e} is allowed")),
            ("domain", outside == 0, format!("{outside} positions outside the grid")),
            ("finiteness", unsound == 0, format!("{unsound} values negative or not finite")),
        ]
    }
}

impl Check {
    pub(crate) fn run(self) -> Result {
        let mut recipe = Recipe::default();
        recipe.set("scene", Scene::Staged.name())?;
        self.flags.apply(&mut recipe)?;
        let mut options = recipe.options().clone();
        if !options.takes("density") {
            return Err("this scene has no agents on a trail map to check".into());
        }
        if !self.flags.has("density") {
            options.density(128.0 / 576.0)?;
        }
        if !["grid", "frame", "cell"].iter().any(|name| self.flags.has(name)) {
            options.grid(Grid::new(24, 24)?)?;
        }
        let mut plate = Plate::new(&options)?;
        let number = |name| if let Some(Value::Number(number)) = options.get(name) { number } else { 0.0 };
        let laid = plate.agents() as f64 * number("deposit");
        let (mut findings, mut mass) = (Findings::default(), 0.0);
        let progress = console::progress(self.steps.into());
        for _ in progress.wrap_iter(0..self.steps) {
            mass = (mass + laid) * (1.0 - number("decay"));
            plate.advance(1);
            findings.inspect(plate.grid(), mass, &plate.trail(), plate.positions());
        }

        let verdicts = findings.verdicts();
        console::print(&format!("{} agents on {}, {} steps\n", plate.agents(), plate.grid(), self.steps))?;
        for (name, passed, found) in &verdicts {
            console::print(&format!("{} {name}: {found}\n", if *passed { "ok  " } else { "FAIL" }))?;
        }
        let failed: Vec<_> = verdicts.iter().filter(|verdict| !verdict.1).map(|verdict| verdict.0).collect();
        if failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", failed.join(", ")).into()) }
    }
}

#[test]
fn each_check_catches_its_own_fault() {
    let passes = |trail: [f32; 2], position: [f32; 2]| {
        let mut findings = Findings::default();
        findings.inspect(Grid::new(303, 170).unwrap(), 3.0, &trail, [position].into_iter());
        findings.verdicts().map(|verdict| verdict.1)
    };
    assert_eq!(passes([1.0, 2.0], [302.999, 0.0]), [true; 3]);
    assert_eq!(passes([1.0, 2.00002], [0.0; 2]), [false, true, true]);
    assert_eq!(passes([1.0, 2.0], [303.0, 0.0]), [true, false, true]);
    assert_eq!(passes([4.0, -1.0], [0.0; 2]), [true, true, false]);
    assert_eq!(passes([f32::NAN, 2.0], [0.0; 2]), [false, true, false]);
}
