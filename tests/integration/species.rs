//! Species, and the starts and blends that compose them.

use crate::common::{accept, cells, choices, grown, likeness, mean, options, spread};
use crate::finishes::printed;
use slime_plate::{Options, Plate, Value};

fn overlap(plate: &Plate, a: usize, b: usize) -> f64 {
    likeness(&plate.trail_of(a).unwrap(), &plate.trail_of(b).unwrap())
}

#[test]
fn one_species_is_the_plain_plate_whatever_is_said_of_the_others() {
    let mut plain = grown("", 60);
    let mut one = grown("species=1 shun=3 start=scatter blend=none ink-2=#00000000", 60);
    assert!(plain.trail() == one.trail() && plain.paint() == one.paint());
    assert!(one.trail_of(1) == Some(one.trail()) && one.trail_of(0).is_none() && one.trail_of(2).is_none());
}

#[test]
fn species_share_the_agents_and_the_trail_is_their_sum() {
    let plate = grown("species=4 grid=100x100 density=0.4", 40);
    let mut sum = vec![0.0; 10_000];
    for species in 1..=4 {
        sum.iter_mut().zip(plate.trail_of(species).unwrap()).for_each(|(sum, level)| *sum += level);
    }
    assert!(plate.agents() == 4000 && sum == plate.trail() && plate.trail_of(5).is_none());
}

#[test]
fn shun_parts_species_and_a_negative_one_joins_them() {
    accept("overlap when shunning", overlap(&grown("species=2 shun=1", 200), 1, 2), 0.0..=0.15);
    accept("overlap when attracted", overlap(&grown("species=2 shun=-1", 200), 1, 2), 0.7..=1.0);
    let plate = grown("shun=0,-1,1/-1,0,1/1,1,0", 200);
    accept("overlap of the friends", overlap(&plate, 1, 2), 0.6..=1.0);
    accept("overlap with the stranger", overlap(&plate, 1, 3), 0.0..=0.2);
}

#[test]
fn a_list_steers_each_species_and_says_how_many_there_are() {
    let plate = grown("turn=34/0 shun=0", 200);
    accept("spread of the one that steers", spread(&plate.trail_of(1).unwrap()), 1.2..=4.0);
    accept("spread of the one that does not", spread(&plate.trail_of(2).unwrap()), 0.0..=0.9);
    assert_eq!(grown("species=3 turn=34/0", 30).trail(), grown("turn=34/0/34", 30).trail());
    assert_eq!(options("").set("turn", " 30° / 12,5 ").unwrap().get("turn"), Some(Value::Numbers(vec![30.0, 12.5])));
    for (name, value) in
        [("turn", "1/2/3/4/5/6"), ("turn", "30/"), ("decay", "0.1/0.2"), ("shun", "0 1/1"), ("shun", "1/1")]
    {
        assert!(Options::new().set(name, value).unwrap_err().to_string().contains("must be"), "{name}={value}");
    }
    assert!(options("scene=bloom").set("turn", "1/2").unwrap_err().to_string().contains("only the plate scene"));
}

#[test]
fn each_species_shows_in_its_own_ink_in_every_finish_and_on_clear_paper() {
    for finish in choices("finish") {
        for paper in ["#000000ff", "#00000000"] {
            let inks = "ink=#f00 ink-2=#0f0 ink-3=#00f";
            let plate =
                grown(&format!("species=3 density=0.5 frame=400x250 finish={finish} paper={paper} {inks}"), 160);
            let pixels = printed(&plate, 801, 500);
            let lit: Vec<_> =
                pixels.chunks(4).filter(|pixel| pixel[3] > 127 && pixel[..3].iter().any(|&part| part > 127)).collect();
            let is_clearly =
                |pixel: &[u8], part: usize| (0..3).all(|other| other == part || pixel[other] < pixel[part] / 3 * 2);
            let shares = [0, 1, 2].map(|part| mean(lit.iter().map(|pixel| f64::from(is_clearly(pixel, part)))));
            assert!(shares.iter().all(|&share| share > 0.15), "{finish} on {paper}: {shares:?}");
            accept(&format!("{finish} on {paper}: not muddy"), shares.iter().sum(), 0.8..=1.0);
        }
    }
}

#[test]
fn a_start_lasts_and_a_blend_holds_where_it_says() {
    let (plate, middle) =
        (grown("start=disc grid=400x200", 2000), |[x, y]: [f32; 2]| libm::hypotf(x - 200.0, y - 100.0) < 70.0);
    let level = |is_inside| mean(cells(&plate).filter(|cell| middle(cell.0) == is_inside).map(|cell| cell.1.into()));
    accept("trail in the disc, against the rest", level(true) / level(false), 2.0..=1000.0);

    let plate = grown("turn=0 blend-preset=cells grid=400x200", 200);
    let part =
        |is_inside| cells(&plate).filter(|cell| middle(cell.0) == is_inside).map(|cell| cell.1).collect::<Vec<_>>();
    accept("spread in the blend, against the rest", spread(&part(true)) / spread(&part(false)), 1.2..=10.0);
}

#[test]
fn species_come_and_go_on_a_living_plate_and_its_recipe_replays() {
    let mut plate = grown("frame=200x120", 40);
    for change in
        ["species=3 start=ring", "species=2 cap=none blend=sweep", "preset=marble", "preset=marble frame=150x150"]
    {
        plate.set_options(&options(&format!("frame=200x120 {change}"))).unwrap();
        plate.advance(10);
        let mut replayed = Plate::from_recipe(&plate.recipe().unwrap().to_string().parse().unwrap()).unwrap();
        replayed.advance(plate.step() as u32);
        assert!(plate.step() > 40 && printed(&replayed, 300, 180) == printed(&plate, 300, 180), "{change}");
    }
}
