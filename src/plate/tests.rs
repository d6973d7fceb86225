//! What only the crate can see of a plate.

use super::Plate;
use crate::command::Command;
use crate::options::{Options, Scene};
use crate::{colony::Lure, rng::Rng, scene::Plant, size::Size};
use alloc::{format, vec::Vec};

#[test]
fn both_colonies_of_a_territory_survive_and_share_few_cells() {
    for seed in 1..=3 {
        let mut plate = Plate::new(Options::new().set("scene", "territory").unwrap().seed(seed).unwrap()).unwrap();
        for steps in [360, 4000] {
            plate.advance(steps);
            let [first, second] = [0, 1].map(|side| plate.state.culture().scene.colonies()[side].trail.to_vec());
            // Lit is a tenth of a full cell.
            let count = |test: fn(bool, bool) -> bool| {
                first.iter().zip(&second).filter(|(a, b)| test(**a > 0.6, **b > 0.6)).count() as f32
            };
            let (own, shared) = (count(|a, _| a) / count(|a, b| a || b), count(|a, b| a && b) / count(|a, b| a || b));
            std::println!("of lit cells, the first colony has {own} and {shared} are shared");
            assert!((0.4..0.6).contains(&own) && shared < 0.05);
        }
    }
}

fn options(pairs: &str) -> Options {
    let mut options = Options::new();
    pairs.split(' ').filter_map(|pair| pair.split_once('=')).for_each(|(name, value)| {
        options.set(name, value).unwrap();
    });
    options
}

/// Steps, plants, pointers, clearings and resizes.
fn live(plate: &mut Plate, rng: &mut Rng, turns: u32) {
    for _ in 0..turns {
        let (at, mut options) = ([rng.share(), rng.share()], plate.options().clone());
        // A scene may refuse any of these.
        match rng.below(6) {
            0 => drop(plate.plant(at, if at[0] < 0.7 { Plant::Food } else { Plant::Salt })),
            1 => drop(plate.apply(Command::Point(Some(Lure { at, reach: 0.3, strength: 1.0 })))),
            2 => drop(options.set("avoid", &format!("{},0.2,0.1,0.2", at[0])).and_then(|new| plate.set_options(new))),
            3 => drop(options.frame([180 + rng.below(40), 120]).and_then(|new| plate.set_options(new))),
            _ => plate.advance(rng.below(50)),
        }
    }
}

fn picture(plate: &Plate) -> Vec<u8> {
    plate.print(Size::new(150, 90).unwrap()).into_pixels()
}

#[test]
fn a_clone_and_a_restored_snapshot_go_on_bit_for_bit_in_every_scene() {
    let others = [
        "edition=12 cell=2",
        "preset=lace image=3x2:f0ff8f",
        "photo=2x2:AAA/////gA//AAg/ cell=2 theme=dark",
        "cap=none grid=500x300",
        "scene=network walls=3x3:0000f0000 foods=lat,lon\n1,1\n2,5\n3,2",
    ];
    for pairs in Scene::ALL.iter().map(|scene| format!("scene={scene}")).chain(others.map(Into::into)) {
        let mut plate = Plate::lenient(&options(&format!("{pairs} frame=200x120"))).unwrap();
        live(&mut plate, &mut Rng::new(1, 0), 20);
        let mut plates = [Plate::restore(&plate.snapshot()), plate.clone(), plate];
        let [restored, cloned, own] = plates.each_mut().map(|plate| {
            live(plate, &mut Rng::new(2, 0), 20);
            (picture(plate), plate.trail(), format!("{}", plate.recipe().unwrap()), plate.snapshot())
        });
        assert!(restored == own && cloned == own, "{pairs}");
    }
}

#[test]
fn threads_chosen_late_take_a_bounded_replay_and_give_the_recipes_picture() {
    // The last has more agents than are followed, and sorts them.
    let plates = ["", "scene=territory", "scene=network", "species=3 image=3x2:f0ff8f", "grid=400x340 density=1"];
    for (seed, pairs) in (0..).zip(plates) {
        let (mut plate, mut rng) =
            (Plate::new(&options(&format!("{pairs} frame=200x120"))).unwrap(), Rng::new(seed, 0));
        for turns in [0, 3, 1, 40, 2, 25] {
            live(&mut plate, &mut rng, turns);
            let soft = plate.options().clone();
            plate.change(soft.clone().set("finish", "threads").unwrap()).unwrap();
            assert!((0..162).any(|_| plate.catch_up()), "{pairs}");
            let recipe = plate.recipe().unwrap();
            let mut replayed = Plate::from_recipe(&recipe).unwrap();
            replayed.advance(recipe.step());
            assert!(picture(&plate) == picture(&replayed), "{pairs} at step {}", plate.step());
            plate.set_options(&soft).unwrap();
        }
    }
}

#[test]
fn a_full_journal_changes_nothing_but_the_recipe() {
    let [mut late, mut early] = ["", "finish=threads"].map(|finish| {
        let mut plate = Plate::new(&options(&format!("grid=40x30 {finish}"))).unwrap();
        plate.advance(200);
        (0..70_000).for_each(|_| plate.plant([0.5; 2], Plant::Food).unwrap());
        plate.advance(5);
        plate
    });
    for plate in [&mut late, &mut early] {
        plate.set_options(&options("grid=40x30 finish=threads theme=dark")).unwrap();
    }
    assert!(late.recipe().is_none() && late.step() == 205 && picture(&late) == picture(&early));
    let design = format!("{}", late.design());
    assert_eq!(design, "slime-plate recipe 2\nexact=false\nseed=1\ngrid=40x30\nfinish=threads\ntheme=dark\nstep=205\n");
}

#[test]
fn threads_that_come_and_go_among_other_looks_give_the_recipes_picture() {
    let changes = [
        "finish=threads",
        "finish=soft",
        "transition=2 scene=bloom finish=soft",
        "transition=0.2 scene=plate finish=threads",
        "transition=1 scene=territory",
        "transition=0.5 scene=hyphae finish=ink",
        "transition=0.3 toward=scene=glow&finish=threads mix=0.5",
        "transition=0.3 toward=scene=glow mix=0.5",
        "mix=1",
        "mix=0",
    ];
    let random = (0..120).map(|seed| {
        let mut rng = Rng::new(seed, 0);
        let mut pick = || (rng.below(changes.len() as u32) as usize, [0, 1, 4, 40, 140][rng.below(5) as usize]);
        [pick(), pick(), pick(), pick()].to_vec()
    });
    for script in [alloc::vec![(1, 160), (0, 1), (2, 4)]].into_iter().chain(random) {
        let mut plate = Plate::new(&options("grid=24x16 warm=40")).unwrap();
        for &(change, steps) in &script {
            let mut changed = plate.options().clone();
            let mut pairs = changes[change].split(' ').filter_map(|pair| pair.split_once('='));
            // A scene may refuse a finish. As in the element, steps may come before it has caught up.
            if pairs.all(|(name, value)| changed.set(name, value).is_ok()) {
                drop(plate.change(&changed));
            }
            plate.advance(steps);
        }
        while !plate.catch_up() {}
        let recipe = plate.recipe().unwrap();
        let mut replayed = Plate::from_recipe(&recipe).unwrap();
        replayed.advance(recipe.step());
        assert!(picture(&plate) == picture(&replayed), "{recipe}");
    }
}

#[test]
fn no_bytes_restore_an_option_that_is_out_of_range() {
    let mut options = options("sensor-distance=30");
    assert!(borsh::from_slice::<Options>(&borsh::to_vec(&options).unwrap()).is_ok());
    options.replace(crate::options::Key::SensorDistance, Some(crate::Value::Number(31.0)));
    assert!(borsh::from_slice::<Options>(&borsh::to_vec(&options).unwrap()).is_err());
}
