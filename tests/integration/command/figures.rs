use super::Folder;
use crate::common::{grown, mean, share, spread};

#[test]
fn the_staged_model_passes_its_checks_and_a_capped_one_fails() {
    let folder = Folder::new();
    let report = folder.run("check");
    assert!(report.starts_with("128 agents on 24x24, 8 steps") && report.matches("\nok").count() == 3, "{report}");
    folder.refuses("check --scene plate", "failed: mass");
}

#[test]
fn measure_gives_the_figures_of_the_trail() {
    let folder = Folder::new();
    let rows: serde_json::Value =
        serde_json::from_str(&folder.run("measure --steps 160,0 --seeds 1..2 --json")).unwrap();
    let trails = ["seed=1", "seed=2"].map(|seed| grown(seed, 160).trail());
    let near = |name: &str, measure: &dyn Fn(&[f32]) -> f64| {
        let wanted = mean(trails.iter().map(|trail| measure(trail)));
        assert!((rows[1][name].as_f64().unwrap() / wanted - 1.0).abs() < 1e-6, "{name}");
    };
    near("spread", &spread);
    near("mass", &|trail| trail.iter().copied().map(f64::from).sum());
    near("accent", &|trail| share(trail, |value| value > 6.0 * 25.0 / 36.0));
    near("peak", &|trail| trail.iter().copied().fold(0.0, f32::max).into());
    assert_eq!((rows[0]["step"].as_u64(), rows[0]["spread"].as_f64()), (Some(0), Some(0.0)));

    let table = folder.run("measure");
    let cells: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(cells[..2], ["160", &format!("{:.4}", spread(&trails[0]))]);
    assert!((share(&trails[0], |value| value < cells[4].parse().unwrap()) - 0.5).abs() < 0.002);
}
