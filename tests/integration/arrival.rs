//! `arrive`: a plasmodium that crawls to its words, logo or foods.

use crate::common::{accept, cells, distance, grown, in_halves, mask, options};
use crate::plasmodium::thickness;
use slime_plate::{Loop, Plate, Recipe, Size};

/// Three upright bars, and then two. Each is a ninth or a fifth of 84% of a frame that is twice as wide as tall.
fn bars(columns: f32) -> String {
    mask(90, 30, |x, _| ((x * columns) as u32).is_multiple_of(2))
}

/// The mean thickness in the middle of a column of those.
fn in_column(plate: &Plate, column: u32, columns: f32) -> f64 {
    thickness(plate, |[x, y]| {
        (0.2..0.8).contains(&((x - 0.08) / 0.84 * columns - column as f32)) && (y - 0.5).abs() < 0.2
    })
}

fn assert_spells(plate: &Plate, columns: u32, when: &str) {
    let of = |first: u32| (first..columns).step_by(2).map(|column| in_column(plate, column, columns as f32));
    let faintest = of(0).fold(f64::MAX, f64::min);
    let strays = thickness(plate, |[x, y]| !(0.04..0.96).contains(&x) || (y - 0.5).abs() > 0.34);
    accept(&format!("{when}: the fullest gap over the faintest bar"), of(1).fold(0.0, f64::max) / faintest, 0.0..=0.15);
    accept(&format!("{when}: strays over the faintest bar"), strays / faintest, 0.0..=0.01);
}

/// The share of its tubes that are in its largest part.
fn wholeness(plate: &Plate) -> f64 {
    let network = plate.network().unwrap();
    let mut parts: Vec<_> = (0..network.nodes.len()).collect();
    let find = |parts: &mut Vec<usize>, mut node: usize| {
        while parts[node] != node {
            parts[node] = parts[parts[node]];
            node = parts[node];
        }
        node
    };
    for &(ends, _) in &network.tubes {
        let [one, other] = ends.map(|node| find(&mut parts, node));
        parts[one] = other;
    }
    let mut sizes = vec![0; parts.len()];
    network.tubes.iter().for_each(|tube| sizes[find(&mut parts, tube.0[0])] += 1);
    f64::from(*sizes.iter().max().unwrap()) / network.tubes.len() as f64
}

#[test]
fn it_crawls_as_one_body_fills_the_letters_in_turn_and_is_on_time_at_any_size() {
    let runs = [
        ("grid=120x60", 2),
        ("grid=120x60 preset=forager", 20),
        ("grid=400x200 preset=forager", 5),
        ("grid=300x150", 3),
    ];
    in_halves(&runs, |&(pairs, seconds)| {
        let mut plate = grown(&format!("scene=plasmodium image={} arrive={seconds}s {pairs}", bars(5.0)), 0);
        assert_eq!((plate.opening_step(), thickness(&plate, |_| true)), (0, 0.0));
        let mut reached = [None; 3];
        while !plate.is_settled() {
            plate.advance(6);
            for (bar, when) in (0..).zip(&mut reached) {
                *when = when.or((in_column(&plate, 2 * bar, 5.0) > 0.1).then_some(plate.step()));
            }
            assert!(
                reached[2].is_some() || wholeness(&plate) > 0.99 || plate.step() < 12,
                "{pairs}: parted at {}",
                plate.step()
            );
        }
        assert_eq!(plate.step(), 60 * seconds);
        assert!(reached.is_sorted() && reached[0].is_some() && reached[0] < reached[2], "{pairs}: {reached:?}");
        plate.advance(60);
        assert_spells(&plate, 5, pairs);
        plate.advance(1500);
        assert_spells(&plate, 5, &format!("{pairs}, later"));
    });
}

#[test]
fn a_still_shows_it_arrived_and_new_words_are_crawled_to() {
    let look =
        |columns| options(&format!("scene=plasmodium grid=300x150 arrive=4s still=true image={}", bars(columns)));
    let mut plate = Plate::new(&look(5.0)).unwrap();
    plate.advance(plate.opening_step());
    assert_spells(&plate, 5, "its still");
    let last = in_column(&plate, 4, 5.0);
    plate.set_options(&look(3.0)).unwrap();
    plate.advance(20);
    assert!(!plate.is_settled());
    accept("the last old bar, until the front gets there", in_column(&plate, 4, 5.0) / last, 0.6..=1.4);
    // Five changes in haste, and a turn of the frame on the way.
    for columns in [5.0, 9.0, 5.0, 9.0, 3.0] {
        plate.set_options(&look(columns)).unwrap();
        plate.advance(7);
    }
    plate.advance(300);
    assert!(plate.is_settled());
    assert_spells(&plate, 3, "the new words");
}

#[test]
fn a_new_frame_on_the_way_does_not_make_it_late() {
    let look = |frame| options(&format!("scene=plasmodium frame={frame} arrive=4s image={}", bars(5.0)));
    let mut plate = Plate::new(&look("400x300")).unwrap();
    plate.advance(80);
    plate.set_options(&look("800x400")).unwrap();
    plate.advance(160);
    assert!(plate.is_settled());
    plate.advance(60);
    assert_spells(&plate, 5, "after a resize");
}

#[test]
fn it_starts_at_its_origin_and_goes_to_foods_too() {
    for preset in ["", "preset=forager"] {
        let mut plate = grown(
            &format!("scene=plasmodium grid=200x200 foods=0.2,0.2;0.8,0.3 origin=0.5,0.9 arrive=3s {preset}"),
            10,
        );
        assert!(cells(&plate).all(|(at, level)| level == 0.0 || distance(at, [100.0, 180.0]) < 40.0));
        plate.advance(240);
        assert!(plate.is_settled() && wholeness(&plate) > 0.99 && !plate.network().unwrap().trunks().tubes.is_empty());
        assert!([[0.2, 0.2], [0.8, 0.3]].iter().all(|&food| thickness(&plate, |at| distance(at, food) < 0.01) > 1.0));
        assert_eq!(thickness(&plate, |[_, y]| y > 0.8), 0.0, "{preset}: it has left its origin");
    }
}

#[test]
fn its_loop_comes_holds_and_withdraws_in_one_piece_to_where_it_began() {
    let recipe =
        Recipe::from(options(&format!("scene=plasmodium grid=300x150 arrive=3s origin=0,0.9 image={}", bars(5.0))));
    let picture = |film: &Loop| film.plate().print(Size::new(400, 200).unwrap()).into_pixels();
    let mut film = Loop::new(&recipe, 420).unwrap();
    let first = picture(&film);
    film.advance(300);
    assert_spells(film.plate(), 5, "its hold");
    for _ in 0..11 {
        film.advance(10);
        assert!(wholeness(film.plate()) > 0.99 && thickness(film.plate(), |at| distance(at, [0.0, 0.9]) < 0.04) > 0.0);
    }
    film.advance(10);
    assert!(picture(&film) == first);
    assert!(Loop::new(&recipe, 260).unwrap_err().to_string().contains("270 steps"));
}

#[test]
fn an_option_that_does_nothing_beside_the_others_is_remarked_on() {
    let remark = |pairs: &str| options(&format!("scene=plasmodium {pairs}")).remark().map(|remark| remark.to_string());
    assert!(remark("image=1x1:f origin=0.1,0.1").unwrap().starts_with(r#"origin="0.1,0.1": words and logos"#));
    assert!(remark("arrive=5s").unwrap().contains("nowhere to go"));
    assert_eq!([remark("image=1x1:f origin=0.1,0.1 arrive=5s"), remark("origin=0.1,0.1")], [None, None]);
}
