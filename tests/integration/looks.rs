//! Presets and masks.

use crate::common::{accept, cells, choices, grown, in_halves, likeness, mask, mean, options, spread};
use slime_plate::Plate;

#[test]
#[ignore = "endurance"]
fn every_preset_is_alive_after_30000_steps() {
    in_halves(&choices("preset"), |preset| {
        let mut plate = grown(&format!("preset={preset} grid=200x120"), 30_000);
        let before = plate.trail();
        plate.advance(1000);
        accept(&format!("{preset}: spread"), spread(&before), 0.5..=5.0);
        accept(&format!("{preset}: likeness 1,000 steps on"), likeness(&before, &plate.trail()), 0.0..=0.9);
    });
}

#[test]
fn a_preset_morphs_the_running_colony_and_yields_to_options() {
    let mut plate = grown("preset=coral", 200);
    let before = plate.trail();
    plate.set_options(&options("preset=foam")).unwrap();
    assert!(plate.step() == 200 && plate.trail() == before);
    plate.set_options(&options("preset=silk")).unwrap();
    assert_eq!((plate.step(), plate.grid().columns()), (200, 909));
    assert_eq!(grown("preset=silk cell=3 density=0.1", 0).agents(), 5151);
}

/// The shares of the trail that lies on a shape, and of the shape that is lit. The mask is square.
fn fit(plate: &Plate, covers: fn(f32, f32) -> bool) -> (f64, f64) {
    let [columns, rows] = [plate.grid().columns(), plate.grid().rows()].map(|side| side as f32);
    let is_on = |[x, y]: [f32; 2]| covers((x - columns / 2.0) / (0.88 * rows) + 0.5, (y / rows - 0.5) / 0.88 + 0.5);
    let on: Vec<_> = cells(plate).filter(|cell| is_on(cell.0)).map(|cell| f64::from(cell.1)).collect();
    (
        on.iter().sum::<f64>() / cells(plate).map(|cell| f64::from(cell.1)).sum::<f64>(),
        mean(on.iter().map(|&value| f64::from(value > 0.15))),
    )
}

#[test]
fn the_web_grows_as_a_mask_keeps_moving_and_migrates_to_another() {
    let ring: fn(f32, f32) -> bool = |x, y| (0.3..0.5).contains(&libm::hypotf(x - 0.5, y - 0.5));
    let cross: fn(f32, f32) -> bool =
        |x, y| (x - 0.5).abs().min((y - 0.5).abs()) < 0.08 && (x - 0.5).abs().max((y - 0.5).abs()) < 0.5;
    let looks = choices("preset").into_iter().map(|preset| format!("preset={preset}"));
    for look in ["".into(), "frame=200x125".into()].into_iter().chain(looks) {
        let mut plate = grown(&look, 0);
        for shape in [ring, cross] {
            let step = plate.step();
            plate.set_options(options(&look).set("image", &mask(300, 300, shape)).unwrap()).unwrap();
            plate.advance(160);
            let (before, (on, lit)) = (plate.trail(), fit(&plate, shape));
            accept(&format!("{look}: trail on the mask"), on, 0.85..=1.0);
            accept(&format!("{look}: mask lit"), lit, 0.75..=1.0);
            plate.advance(60);
            assert!(plate.step() == step + 220 && likeness(&before, &plate.trail()) < 0.995, "{look}");
        }
    }
}

#[test]
fn every_preset_fits_a_4k_screen_unless_its_numbers_are_chosen() {
    for preset in choices("preset") {
        assert!(grown(&format!("preset={preset} frame=3840x2160"), 0).agents() <= 1 << 22, "{preset}");
    }
    assert_eq!(grown("preset=nest frame=3840x2160", 0).grid().columns(), 1920);
    assert!(Plate::new(&options("preset=nest frame=3840x2160 cell=1")).is_err());
}
