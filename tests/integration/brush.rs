//! Strokes of food, salt and walls.

use crate::common::{cells, grown, in_halves, options};
use slime_plate::{Brush, Loop, Plate, Recipe, Scene, Sheet, Size};

const BODY: &str = "scene=plasmodium grid=96x54 origin=0.2,0.5";
const ACROSS: [[f32; 2]; 2] = [[0.45, 0.0], [0.55, 1.0]];

fn picture(plate: &Plate) -> Vec<u8> {
    plate.print(Size::new(192, 108).unwrap()).into_pixels()
}

/// The trail between two shares of the width.
fn trail_between(plate: &Plate, from: f32, to: f32) -> f32 {
    let columns = plate.grid().columns() as f32;
    cells(plate).filter(|([x, _], _)| (from..to).contains(&(x / columns))).map(|(_, trail)| trail).sum()
}

/// The pixels that erasing the food would change.
fn food_left(plate: &Plate) -> usize {
    let mut plate = plate.clone();
    let before = picture(&plate);
    plate.stroke(&[[0.8, 0.0], [0.8, 1.0]], Brush::Erase).unwrap();
    before.chunks(4).zip(picture(&plate).chunks(4)).filter(|(before, after)| before != after).count()
}

#[test]
fn every_scene_shows_a_stroke_at_once_and_replays_it() {
    let scenes: Vec<_> = Scene::ALL.iter().filter(|&&scene| scene != Scene::Hyphae).collect();
    in_halves(&scenes, |scene| {
        let mut plate = grown(&format!("scene={scene} grid=96x54"), 6);
        for (y, brush) in [(0.2, Brush::Food), (0.5, Brush::Salt), (0.8, Brush::Wall)] {
            let before = picture(&plate);
            plate.stroke(&[[0.1, y], [0.5, y + 0.1], [0.9, y]], brush).unwrap();
            assert_ne!(picture(&plate), before, "{brush} in {scene}");
            plate.advance(3);
        }
        let replays = |plate: &Plate, recipe: Recipe| {
            let recipe: Recipe = recipe.to_string().parse().unwrap();
            let mut again = Plate::from_recipe(&recipe).unwrap();
            again.advance(recipe.step());
            recipe.is_exact() && picture(&again) == picture(plate)
        };
        assert!(replays(&plate, plate.recipe().unwrap().without_sources()), "{scene}");
        plate.stroke(&ACROSS, Brush::Erase).unwrap();
        plate.advance(5);
        assert!(replays(&plate, plate.recipe().unwrap()), "{scene}");
        plate.stroke(&[[0.1, 0.8], [0.5, 0.9], [0.9, 0.8]], Brush::Erase).unwrap();
        let handed_out = plate.recipe().unwrap().without_sources().to_string();
        assert!(handed_out.contains("exact=false") && !handed_out.contains("=wall"), "{scene} tells what was erased");
        assert!(handed_out.contains("=food") && handed_out.contains("=salt"), "{scene} loses what shows");
    });
}

#[test]
fn a_drawing_has_each_stroke_where_it_was_drawn() {
    let sheet = Sheet::new(96.0, 54.0).unwrap();
    for sheet in [sheet, sheet.with_pen(0.3).unwrap()] {
        for brush in [Brush::Food, Brush::Salt, Brush::Wall] {
            let mut plate = grown(BODY, 0);
            let bare = plate.drawing(sheet).unwrap();
            plate.stroke(&[[0.75, 0.25], [0.75, 0.5]], brush).unwrap();
            let drawn = plate.drawing(sheet).unwrap();
            let mut added = drawn.lines().filter(|line| line.contains(" d=\"M") && !bare.contains(line));
            let (_, data) = added.next().expect("a path").split_once(" d=\"M").unwrap();
            let mut numbers = data.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<f32>);
            let [x, y] = [96.0, 54.0].map(|cells| numbers.next().unwrap() / 32.0 / cells);
            assert!((0.72..0.78).contains(&x) && (0.2..0.55).contains(&y), "{brush} starts at {x}, {y}");
            assert_eq!(added.count(), 0, "{brush}");
            plate.stroke(&[[0.75, 0.25], [0.75, 0.5]], Brush::Erase).unwrap();
            assert_eq!(plate.drawing(sheet).unwrap(), bare, "{brush}");
        }
    }
}

#[test]
fn erasing_and_restarting_leave_no_trace() {
    for brush in [Brush::Food, Brush::Salt, Brush::Wall] {
        let mut plate = grown(BODY, 0);
        let bare = picture(&plate);
        plate.stroke(&ACROSS, brush).unwrap();
        plate.stroke(&ACROSS, Brush::Erase).unwrap();
        assert!(picture(&plate) == bare, "{brush}");
        plate.stroke(&ACROSS, brush).unwrap();
        plate.restart(plate.seed());
        assert!(picture(&plate) == bare, "{brush}");
    }
}

#[test]
fn the_thinnest_wall_holds_a_hungry_body_through_a_resize_until_it_is_erased() {
    let framed = |frame| format!("scene=plasmodium frame={frame} cell=6 origin=0.2,0.5 brush-size=2 vigour=3");
    let mut plate = grown(&framed("576x324"), 0);
    plate.stroke(&ACROSS, Brush::Wall).unwrap();
    plate.stroke(&[[0.8, 0.5]], Brush::Food).unwrap();
    plate.advance(300);
    plate.set_options(&options(&framed("360x480"))).unwrap();
    plate.advance(300);
    assert!(trail_between(&plate, 0.3, 0.45) > 0.0);
    assert_eq!(trail_between(&plate, 0.58, 1.0), 0.0);
    plate.stroke(&ACROSS, Brush::Erase).unwrap();
    plate.advance(300);
    assert!(trail_between(&plate, 0.58, 1.0) > 0.0);
}

#[test]
fn no_agent_gets_out_of_the_thinnest_pen() {
    for rules in ["stride=1", "stride=4 stir=1"] {
        let mut plate = grown(&format!("grid=96x96 brush-size=2 start=disc wander=0 {rules}"), 0);
        plate.stroke(&[[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5], [0.5, 0.0]], Brush::Wall).unwrap();
        let outside =
            |plate: &Plate| plate.positions().filter(|[x, y]| (x - 48.0).abs() + (y - 48.0).abs() > 48.0).count();
        assert_eq!(outside(&plate), 0);
        plate.advance(200);
        assert_eq!(outside(&plate), 0, "{rules}");
    }
}

#[test]
fn a_wall_severs_trunks_and_tubes() {
    for scene in ["scene=plasmodium grid=96x54 origin=0.5,0.5", "scene=network grid=96x54"] {
        let mut plate = grown(&format!("{scene} brush-size=2"), 120);
        let crossings = |plate: &Plate| {
            let network = plate.network().unwrap();
            let is_left = |node: usize| network.nodes[node][0] < 48.3;
            network.tubes.iter().filter(|([from, to], _)| is_left(*from) != is_left(*to)).count()
        };
        assert!(crossings(&plate) > 0, "{scene}");
        plate.stroke(&[[48.3 / 96.0, 0.0], [48.3 / 96.0, 1.0]], Brush::Wall).unwrap();
        plate.advance(41);
        assert_eq!(crossings(&plate), 0, "{scene}");
    }
}

#[test]
fn food_is_found_and_eaten_up() {
    for scene in [BODY, "grid=96x54"] {
        let [mut fed, mut unfed] = [(); 2].map(|()| grown(scene, 40));
        fed.stroke(&[[0.8, 0.4], [0.8, 0.6]], Brush::Food).unwrap();
        assert!(food_left(&fed) > 100);
        [&mut fed, &mut unfed].into_iter().for_each(|plate| plate.advance(if scene == BODY { 160 } else { 30 }));
        let on_food = |plate: &Plate| -> f32 {
            cells(plate).filter(|([x, y], _)| (x - 76.8).abs() < 3.0 && (y - 27.0).abs() < 7.0).map(|cell| cell.1).sum()
        };
        assert!(on_food(&fed) > 1.3 * on_food(&unfed), "{scene}: {} against {}", on_food(&fed), on_food(&unfed));
        fed.advance(900);
        assert_eq!(food_left(&fed), 0, "{scene}");
    }
}

#[test]
fn salt_is_shunned_until_it_has_dissolved() {
    for scene in ["scene=plasmodium grid=96x54 origin=0.45,0.5", "grid=96x54"] {
        let mut plate = grown(scene, 100);
        assert!(trail_between(&plate, 0.49, 0.51) > 0.0);
        plate.stroke(&[[0.5, 0.0], [0.5, 1.0]], Brush::Salt).unwrap();
        plate.advance(100);
        assert_eq!(trail_between(&plate, 0.49, 0.51), 0.0, "{scene}");
        plate.advance(1800);
        let before = picture(&plate);
        plate.stroke(&[[0.5, 0.0], [0.5, 1.0]], Brush::Erase).unwrap();
        assert!(picture(&plate) == before, "{scene}");
    }
}

#[test]
fn a_loop_closes_over_food_that_is_eaten_in_it() {
    let mut plate = grown("grid=48x32", 110);
    plate.stroke(&ACROSS, Brush::Food).unwrap();
    plate.advance(10);
    let mut film = Loop::new(&plate.recipe().unwrap(), Loop::SHORTEST).unwrap();
    film.advance(120 + Loop::SHORTEST);
    assert!(picture(film.plate()) == picture(&plate));
}

#[test]
fn a_bad_stroke_is_refused_and_changes_nothing() {
    let mut plate = grown("grid=48x32", 1);
    let before = picture(&plate);
    for bad in [1.5, -0.1, f32::NAN] {
        let error = plate.stroke(&[[0.5, 0.5], [bad, 0.5]], Brush::Wall).unwrap_err();
        assert_eq!(error.to_string(), "stroke: x and y must be from 0 to 1");
    }
    assert!(picture(&plate) == before);
    assert!(grown("scene=hyphae grid=48x32", 0).stroke(&ACROSS, Brush::Wall).is_err());
    for line in ["jam 0.1 0,0", "wall", "wall 2 0,0", "wall 0.1 0,0,1", "wall 0.1 0,2"] {
        let error = format!("slime-plate recipe 2\nstep=1\nstroke={line}").parse::<Recipe>().unwrap_err();
        assert!(error.to_string().starts_with("recipe line 3: stroke="), "{error}");
    }
}
