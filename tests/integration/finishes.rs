//! The sharp finishes, judged from their pixels.

use crate::common::{accept, choices, grown, in_halves, mask, mean, options};
use proptest::{prelude::*, test_runner::RngSeed};
use slime_plate::{Options, Plate, Size};

pub(crate) const SHARP: [&str; 4] = ["ink", "contour", "relief", "threads"];

/// Each pixel's lightness, from 0 to 1.
pub(crate) struct Grey {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<f32>,
}

impl Grey {
    pub(crate) fn of(plate: &Plate, width: u32, height: u32) -> Self {
        let luma = |pixel: &[u8]| {
            (0.2126 * f32::from(pixel[0]) + 0.7152 * f32::from(pixel[1]) + 0.0722 * f32::from(pixel[2])) / 255.0
        };
        Self { width: width as usize, pixels: printed(plate, width, height).chunks(4).map(luma).collect() }
    }

    /// The steep steps between neighbours in a row, over the picture's range.
    fn sharpness(&self) -> f64 {
        let steps: Vec<_> = self
            .pixels
            .chunks(self.width)
            .flat_map(|row| row.windows(2).map(|pair| (pair[0] - pair[1]).abs()))
            .collect();
        quantile(&steps, 0.995) / (quantile(&self.pixels, 0.995) - quantile(&self.pixels, 0.005))
    }

    /// The means of square blocks.
    pub(crate) fn reduced(&self, side: usize) -> Vec<f64> {
        let block = |rows: &[f32], x: usize| {
            mean(rows.chunks(self.width).flat_map(|row| &row[x..x + side]).map(|&grey| grey.into()))
        };
        self.pixels
            .chunks(side * self.width)
            .flat_map(|rows| (0..self.width).step_by(side).map(move |x| block(rows, x)))
            .collect()
    }

    /// The share of the picture that is clearly not the colour of its paper.
    pub(crate) fn marked(&self, is_dark: bool) -> f64 {
        let paper = quantile(&self.pixels, if is_dark { 0.01 } else { 0.99 });
        mean(self.pixels.iter().map(|&grey| f64::from((f64::from(grey) - paper).abs() > 0.15)))
    }
}

pub(crate) fn printed(plate: &Plate, width: u32, height: u32) -> Vec<u8> {
    plate.print(Size::new(width, height).unwrap()).into_pixels()
}

fn quantile(values: &[f32], share: f64) -> f64 {
    f64::from(*values.to_vec().select_nth_unstable_by((values.len() as f64 * share) as usize, f32::total_cmp).1)
}

pub(crate) fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let covariance =
        |a: &[f64], b: &[f64]| mean(a.iter().zip(b).map(|(a, b)| a * b)) - mean(a.to_vec()) * mean(b.to_vec());
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}

#[test]
fn every_finish_is_sharp_at_six_and_twelve_pixels_a_cell() {
    for theme in ["light", "dark"] {
        for finish in SHARP {
            let plate = grown(&format!("finish={finish} theme={theme}"), 160);
            accept(&format!("{finish}, {theme}, at 6"), Grey::of(&plate, 1818, 1020).sharpness(), 0.3..=1.1);
            accept(&format!("{finish}, {theme}, at 12"), Grey::of(&plate, 3636, 2040).sharpness(), 0.2..=1.1);
        }
    }
    accept("soft at 6", Grey::of(&grown("", 160), 1818, 1020).sharpness(), 0.0..=0.15);
}

#[test]
fn no_preset_is_faint_or_clogged_in_any_finish() {
    in_halves(&choices("preset"), |preset| {
        let mut plate = grown(&format!("preset={preset} frame=300x200 finish=threads"), 160);
        for (finish, theme) in SHARP.into_iter().rev().flat_map(|finish| [(finish, "light"), (finish, "dark")]) {
            plate
                .set_options(&options(&format!("preset={preset} frame=300x200 finish={finish} theme={theme}")))
                .unwrap();
            accept(
                &format!("{preset} in {finish}, {theme}"),
                Grey::of(&plate, 600, 400).marked(theme == "dark"),
                0.04..=0.9,
            );
        }
    });
}

#[test]
fn threads_of_a_large_colony_are_an_even_sample_through_sorts_and_resizes() {
    let mut plate = grown("frame=600x400 cell=1 density=1.2 finish=threads", 40);
    for frame in ["600x400", "500x400", "300x200", "600x400"] {
        plate.set_options(&options(&format!("frame={frame} cell=1 density=1.2 finish=threads"))).unwrap();
        plate.advance(35);
        let parts = Grey::of(&plate, 600, 400).reduced(200);
        let inked = |part: &f64| (0.96 - part) / (0.96 - mean(parts.clone()));
        assert!(parts.iter().map(inked).all(|share| (0.7..1.3).contains(&share)), "{frame}: {parts:?}");
    }
    assert!(options("preset=nest frame=1920x1080 finish=threads").memory().unwrap() < 200 << 20);
}

#[test]
fn a_logo_stands_out_in_every_finish_and_preset() {
    let is_on = |x: f32, y: f32| (0.3..0.5).contains(&libm::hypotf(x - 0.5, y - 0.5));
    let looks: Vec<_> =
        choices("preset").iter().map(|preset| format!("preset={preset}")).chain([String::new()]).collect();
    in_halves(&looks, |look| {
        let with = |finish| options(&format!("{look} frame=200x200 finish={finish} image={}", mask(200, 200, is_on)));
        let mut plate = Plate::new(&with("threads")).unwrap();
        plate.advance(160);
        let inside = |cell: usize| ((cell as f32 + 0.5) / 20.0 - 0.5) / 0.88 + 0.5;
        let ring: Vec<_> = (0..400).map(|block| -f64::from(is_on(inside(block % 20), inside(block / 20)))).collect();
        for finish in SHARP.into_iter().rev() {
            plate.set_options(&with(finish)).unwrap();
            let grey = Grey::of(&plate, 400, 400);
            accept(
                &format!("{look} in {finish}: likeness to the logo"),
                correlation(&grey.reduced(20), &ring),
                0.5..=1.0,
            );
            accept(&format!("{look} in {finish}: marked"), grey.marked(false), 0.08..=0.6);
        }
    });
}

#[test]
fn a_finish_never_changes_the_colony_and_may_be_chosen_at_any_time() {
    // The second grid is large enough for its agents to be sorted.
    for pairs in ["frame=200x120", "frame=500x300 cell=1", "scene=territory frame=200x120", "scene=maze frame=200x120"]
    {
        let life = |finish: &str| {
            let mut plate = grown(&format!("{pairs} finish={finish}"), 50);
            plate.set_options(&options(&format!("{pairs} finish={finish} density=0.3"))).unwrap();
            plate.advance(20);
            plate
        };
        let mut switched = life("soft");
        for finish in SHARP {
            let trail = switched.trail();
            switched.set_options(&options(&format!("{pairs} finish={finish} density=0.3"))).unwrap();
            let all_along = life(finish);
            assert!(all_along.trail() == trail && switched.trail() == trail, "{pairs} {finish}");
            assert!(printed(&switched, 503, 301) == printed(&all_along, 503, 301), "{pairs} {finish}");
        }
    }
}

#[test]
fn threads_follow_their_own_agents_through_a_sort_and_a_resize() {
    // With no steering, a thread that jumped to another agent would be dropped as a birth, and the picture would pale.
    let marked = |plate: &Plate| mean(Grey::of(plate, 500, 300).pixels.iter().map(|&grey| 1.0 - f64::from(grey)));
    let pairs = "finish=threads cell=1 turn=0 density=0.002 paper=#fff";
    let mut plate = grown(&format!("{pairs} frame=500x300"), 64);
    let before = marked(&plate);
    plate.advance(3);
    accept("ink just after a sort", marked(&plate) / before, 0.95..=1.05);
    plate.set_options(&options(&format!("{pairs} frame=510x300"))).unwrap();
    accept("ink just after a resize", marked(&plate) / before, 0.9..=1.1);
}

#[test]
fn a_print_is_the_same_picture_with_finer_edges_and_tiles() {
    for finish in SHARP {
        let plate = grown(&format!("finish={finish} frame=240x150"), 160);
        let large = Grey::of(&plate, 2400, 1500);
        for (width, height) in [(480, 300), (80, 50)] {
            let small = Grey::of(&plate, width, height).reduced(width as usize / 80);
            accept(
                &format!("{finish}: likeness at {width} and 2400"),
                correlation(&small, &large.reduced(30)),
                0.9..=1.0,
            );
            accept(
                &format!("{finish}: tone at {width} over that at 2400"),
                mean(small) / mean(large.reduced(30)),
                0.96..=1.04,
            );
        }
        let at = |x: usize, y: usize| large.pixels[y % 1500 * 2400 + x % 2400];
        let across = |x| mean((0..1500).map(|y| (at(x, y) - at(x + 1, y)).abs().into()));
        let down = |y| mean((0..2400).map(|x| (at(x, y) - at(x, y + 1)).abs().into()));
        assert!(
            across(2399) < 1.3 * across(2398).max(across(0)) && down(1499) < 1.3 * down(1498).max(down(0)),
            "{finish}"
        );
    }
}

#[test]
fn a_moving_picture_is_the_print_or_for_threads_very_like_it() {
    let size = Size::new(601, 377).unwrap();
    for finish in SHARP {
        let mut plate = grown(&format!("finish={finish} frame=300x190"), 160);
        for steps in [1, 2].repeat(20) {
            plate.advance(steps);
            plate.preview(size);
        }
        let (exact, moving) = (plate.print(size).into_pixels(), plate.preview(size));
        let change = mean(exact.iter().zip(moving).map(|(a, b)| a.abs_diff(*b).into()));
        accept(&format!("{finish}: mean change of a byte"), change, 0.0..=if finish == "threads" { 1.5 } else { 0.0 });
    }
}

#[test]
fn on_transparent_paper_the_ink_is_not_tinted() {
    for finish in ["ink", "contour", "threads"] {
        let pixels = printed(
            &grown(&format!("finish={finish} frame=240x150 paper=#0000 ink=#1546c8 accent=#1546c8"), 160),
            481,
            300,
        );
        assert!(
            pixels.chunks(4).any(|pixel| pixel[3] == 0) && pixels.chunks(4).any(|pixel| (1..200).contains(&pixel[3]))
        );
        let is_ink = |pixel: &[u8]| pixel.iter().zip([0x15, 0x46, 0xC8]).all(|(found, ink)| found.abs_diff(ink) <= 4);
        assert!(pixels.chunks(4).filter(|pixel| pixel[3] >= 64).all(is_ink), "{finish}");
    }
}

#[test]
fn a_mazes_start_is_told_from_its_goal_and_its_walls_are_crisp() {
    let plate = grown("scene=maze finish=ink grid=200x120 accent=#f00", 0);
    let pixels = printed(&plate, 1200, 720);
    let at = |[x, y]: [f32; 2]| &pixels[((y * 6.0) as usize * 1200 + (x * 6.0) as usize) * 4..][..3];
    assert!(at(plate.foods()[0]) == [255, 0, 0] && at(plate.foods()[1])[0] < 100);
    accept("the walls' sharpness", Grey::of(&plate, 1200, 720).sharpness(), 0.5..=1.1);
}

#[test]
fn every_food_of_a_network_is_on_its_ink() {
    for seed in 1..=3 {
        // The ring is just outside a food's own dot.
        let plate = grown(&format!("scene=network finish=ink seed={seed} grid=300x200 paper=#fff ink=#000"), 1200);
        let grey = Grey::of(&plate, 600, 400);
        for [x, y] in plate.foods() {
            let ring = (0..64)
                .map(|turn| libm::sincosf(turn as f32 / 10.0))
                .map(|(dy, dx)| [2.0 * x + 11.0 * dx, 2.0 * y + 11.0 * dy]);
            assert!(
                ring.into_iter().any(|[x, y]| grey.pixels[y as usize * 600 + x as usize] < 0.5),
                "seed {seed}: {x}, {y}"
            );
        }
    }
}

#[test]
fn a_finish_that_does_not_suit_the_scene_is_refused_by_name() {
    let message = r#"finish="relief": does not suit the hyphae scene, which has soft, ink"#;
    assert_eq!(options("scene=hyphae").set("finish", "relief").unwrap_err().to_string(), message);
    assert_eq!(options("finish=relief").set("scene", "hyphae").unwrap_err().to_string(), message);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_scene_paints_at_any_size_and_step(
        scene in prop::sample::select(choices("scene")), finish in prop::sample::select(&SHARP[..]),
        frame in [1..120_u32, 1..120_u32], size in [1..300_u32, 1..300_u32], steps in prop_oneof![0..3_u32, 3..60_u32],
        extreme in prop::sample::select(&[("density", "0.001"), ("decay", "0"), ("decay", "1"), ("stride", "4"), ("cell", "30"), ("seed", "2")][..]),
    ) {
        let mut options = Options::new();
        options.set("scene", &scene)?.frame(frame)?;
        let _ = options.set(extreme.0, extreme.1);
        // A scene may refuse the finish, and a maze a large cell.
        let Ok(mut plate) = options.set("finish", finish).and_then(|options| Plate::new(options)) else { return Ok(()) };
        plate.advance(steps);
        let size = Size::new(size[0], size[1])?;
        let print = plate.print(size).into_pixels();
        prop_assert!(print.len() == 4 * (size.width() * size.height()) as usize && print.chunks(4).all(|pixel| pixel[3] == 255));
        let is_same = plate.preview(size) == print;
        // A small draft of a plasmodium takes fewer samples.
        prop_assert!(is_same || finish == "threads" || scene == "plasmodium");
    }
}
