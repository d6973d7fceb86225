//! The `wet` finish, judged from its pixels.

use crate::common::{accept, every_choice, grown, mask, mean, options};
use crate::finishes::printed;
use slime_plate::{Plate, Size};

const WET: &str = "scene=plasmodium finish=wet grid=160x90 origin=0.3,0.5";

fn greens(pixels: &[u8]) -> Vec<f64> {
    pixels.chunks(4).map(|pixel| pixel[1].into()).collect()
}

fn difference(one: &[u8], other: &[u8]) -> f64 {
    mean(one.iter().zip(other).map(|(a, b)| a.abs_diff(*b).into()))
}

#[test]
fn bands_leave_no_seam_at_any_zoom_and_among_any_things() {
    let things =
        format!("foods=0.3,0.5;0.42,0.55 walls={} shape=dish origin=0.4,0.5", mask(16, 9, |x, y| x > 0.55 && y > 0.55));
    for zoom in [1, 4, 16, 32] {
        let mut plate = grown(&format!("{WET} {things} zoom={zoom} focus=0.42,0.55"), 300);
        // A print goes by bands of 128 rows, and this by 64. A first draft is whole.
        let size = Size::new(801, 451).unwrap();
        assert!(plate.print(size).into_pixels() == plate.preview(size), "zoom {zoom}");
    }
}

#[test]
fn its_track_is_there_whenever_it_is_chosen_and_changes_no_growth() {
    let forager = "scene=plasmodium preset=forager grid=160x90 theme=dark";
    let (wet, mut late) = (grown(forager, 1500), grown(&format!("{forager} finish=relief"), 1500));
    let relief = greens(&printed(&late, 640, 360));
    assert!(wet.trail() == late.trail());
    late.set_options(&options(forager)).unwrap();
    let picture = printed(&wet, 640, 360);
    assert!(printed(&late, 640, 360) == picture);
    let paper = relief.iter().copied().fold(f64::MAX, f64::min);
    let on_bare = greens(&picture).into_iter().zip(relief).filter(|&(_, relief)| relief == paper);
    accept(
        "bare ground with a faint track",
        mean(on_bare.map(|(wet, _)| f64::from((2.0..40.0).contains(&(wet - paper))))),
        0.25..=1.0,
    );
}

#[test]
fn brightness_follows_thickness_in_every_palette() {
    let mut plate = grown(WET, 400);
    let trail = plate.trail();
    for (palette, theme) in every_choice("palette").iter().flat_map(|palette| [(palette, "dark"), (palette, "light")]) {
        plate.set_options(&options(&format!("{WET} palette={palette} theme={theme}"))).unwrap();
        let brightness: Vec<f64> =
            plate.paint().chunks(4).map(|pixel| pixel[..3].iter().map(|&level| f64::from(level)).sum()).collect();
        let of = |range: std::ops::Range<f32>| {
            mean(trail.iter().zip(&brightness).filter(|(cells, _)| range.contains(cells)).map(|pair| *pair.1))
        };
        let steps =
            [of(0.0..0.01), of(0.01..0.6), of(1.2..9.0)].map(|level| if theme == "dark" { level } else { -level });
        assert!(steps[1] > steps[0] + 15.0 && steps[2] > steps[1] + 40.0, "{palette} {theme}: {steps:?}");
    }
}

#[test]
fn on_clear_paper_its_glow_shadow_and_track_are_in_alpha() {
    let pixels = printed(&grown(&format!("{WET} preset=forager paper=#0000"), 1200), 640, 360);
    let share =
        |range: std::ops::RangeInclusive<u8>| mean(pixels.chunks(4).map(|pixel| f64::from(range.contains(&pixel[3]))));
    assert!(share(0..=0) > 0.05 && share(2..=60) > 0.2 && share(220..=255) > 0.02);
    let is_shadow = |pixel: &&[u8]| pixel[3] > 30 && pixel[1] < 110;
    assert!(pixels.chunks(4).filter(is_shadow).count() > 2000);
}

#[test]
fn it_has_a_few_hard_glints_close_up_and_none_in_a_thumbnail() {
    let glints = |zoom: u32, width: u32| {
        let plate = grown(&format!("{WET} theme=dark zoom={zoom} focus=front"), 300);
        mean(printed(&plate, width, width * 9 / 16).chunks(4).map(|pixel| f64::from(pixel[2] > 200)))
    };
    accept("glints at 8 times", glints(8, 960), 0.0003..=0.01);
    assert_eq!(glints(1, 160), 0.0);
}

#[test]
fn its_detail_is_as_fine_at_32_times_as_at_8() {
    let grain = |zoom: u32| {
        let green = greens(&printed(&grown(&format!("{WET} theme=dark zoom={zoom} focus=front"), 300), 480, 270));
        let on_flesh = green.windows(3).filter(|three| three.iter().all(|&level| level > 170.0));
        mean(on_flesh.map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()))
    };
    accept("fine contrast, at 32 over 8", grain(32) / grain(8), 0.3..=3.0);
}

/// How many pixels to the right its grains have gone from one step to the next. Whatever stands still cancels.
fn streaming(plate: &mut Plate) -> i32 {
    const WIDTH: usize = 480;
    let frames = [(); 3].map(|()| {
        let green = greens(&printed(plate, WIDTH as u32, 160));
        plate.advance(1);
        green
    });
    let [first, second] =
        [0, 1].map(|at| frames[at + 1].iter().zip(&frames[at]).map(|(a, b)| a - b).collect::<Vec<_>>());
    let likeness = |shift: i32| {
        (20..first.len() - 20).map(|at| first[at] * second[at.wrapping_add_signed(shift as isize)]).sum::<f64>()
    };
    (-12..=12).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap()
}

#[test]
fn grains_run_along_a_trunk_slow_stop_and_run_back_with_the_pulse() {
    let corridor = mask(60, 20, |_, y| (y - 0.5).abs() > 0.16);
    let look = format!("scene=plasmodium preset=forager grid=180x60 walls={corridor} foods=0.1,0.5;0.9,0.5 theme=dark");
    let mut plate = grown(&look, 3600);
    let network = plate.network().unwrap();
    let on_trunk =
        network.tubes.iter().map(|tube| network.nodes[tube.0[0]]).find(|at| (at[0] - 90.0).abs() < 2.0).unwrap();
    plate.set_options(&options(&format!("{look} zoom=20 focus=0.5,{}", on_trunk[1] / 60.0))).unwrap();
    // Two pulses of 200 steps.
    let paces: Vec<_> = (0..20).map(|_| (streaming(&mut plate), plate.advance(17)).0).collect();
    println!("{paces:?}");
    let (turns, most) =
        (paces.iter().filter(|&&pace| pace != 0).collect::<Vec<_>>(), paces.iter().map(|pace| pace.abs()).max());
    assert!((3..=4).contains(&turns.windows(2).filter(|pair| pair[0].signum() != pair[1].signum()).count()));
    assert!(most >= Some(3) && paces.iter().any(|pace| pace.abs() <= 1));
    assert!((0..10).all(|at| (paces[at] - paces[at + 10]).abs() <= 1));
}

#[test]
fn only_the_plasmodium_takes_it_and_it_passes_to_relief_and_back() {
    assert!(options("").set("finish", "wet").unwrap_err().to_string().contains("is for the plasmodium scene"));
    let mut plate = grown(&format!("{WET} transition=1s"), 400);
    let mut last = printed(&plate, 320, 180);
    for finish in ["relief", "wet"] {
        plate.set_options(&options(&format!("{WET} transition=1s finish={finish}"))).unwrap();
        for _ in 0..62 {
            plate.advance(1);
            let next = printed(&plate, 320, 180);
            assert!(difference(&last, &next) < 0.6, "{finish}, at {}", plate.step());
            last = next;
        }
    }
    assert!(last == printed(&grown(WET, 524), 320, 180));
}
