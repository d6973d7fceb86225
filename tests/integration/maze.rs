//! Mazes are judged from the trail and the picture alone, by a search that shares nothing with the scene.

use crate::common::{cells, grown, in_halves, options};
use proptest::{prelude::*, test_runner::RngSeed};
use slime_plate::Plate;
use std::collections::VecDeque;

const SAMPLE: &str = include_str!("../fixtures/maze.txt");

fn supplied(text: &str) -> Result<Plate, slime_plate::Error> {
    Plate::new(options("scene=maze frame=200x200").set("maze", text)?)
}

pub(crate) struct Board {
    columns: usize,
    /// The rooms that each room opens to.
    exits: Vec<Vec<usize>>,
    start: usize,
    goals: Vec<usize>,
    /// Each room's total trail.
    brightness: Vec<f32>,
}

impl Board {
    /// Reads the walls from a plate at step 0, when nothing else is drawn between rooms, and then runs it.
    fn after(mut plate: Plate, columns: usize, steps: u32) -> Self {
        let [left, top, width, height] = plate.board().unwrap().map(|cells| cells as usize);
        let (side, stride) = (width / columns, plate.grid().columns() as usize);
        let count = columns * (height / side);
        let room_at = |[x, y]: [f32; 2]| {
            let (x, y) = ((x as usize).checked_sub(left)?, (y as usize).checked_sub(top)?);
            (x < width && y < height).then_some(y / side * columns + x / side)
        };
        let picture = plate.paint().to_vec();
        let mut exits = vec![Vec::new(); count];
        for room in 0..count {
            let (x, y) = (left + room % columns * side, top + room / columns * side);
            for (next, [x, y]) in [(room + 1, [x + side, y + side / 2]), (room + columns, [x + side / 2, y + side])] {
                if picture[(y * stride + x) * 4 + 1] > 200 {
                    exits[room].push(next);
                    exits[next].push(room);
                }
            }
        }
        let foods: Vec<_> = plate.foods().into_iter().map(|food| room_at(food).unwrap()).collect();
        plate.advance(steps);
        let mut brightness = vec![0.0; count];
        for (at, value) in cells(&plate) {
            match room_at(at) {
                Some(room) => brightness[room] += value,
                None => assert_eq!(value, 0.0, "trail has crossed the outer wall"),
            }
        }
        Self { columns, exits, start: foods[0], goals: foods[1..].into(), brightness }
    }

    /// The rooms on the shortest route to a goal that keeps to `allowed` ones.
    fn shortest(&self, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let mut seen = vec![false; self.exits.len()];
        let mut queue = VecDeque::from([(self.start, 1)]);
        while let Some((room, rooms)) = queue.pop_front() {
            if !allowed(room) || std::mem::replace(&mut seen[room], true) {
                continue;
            }
            if self.goals.contains(&room) {
                return Some(rooms);
            }
            queue.extend(self.exits[room].iter().map(|&next| (next, rooms + 1)));
        }
        None
    }

    /// Whether the rooms above 0.2 of the brightest are exactly one shortest route.
    fn is_solved(&self) -> bool {
        let brightest = self.brightness.iter().copied().fold(0.0, f32::max);
        let is_lit = |room: usize| self.brightness[room] > 0.2 * brightest;
        let lit = (0..self.exits.len()).filter(|&room| is_lit(room)).count();
        self.shortest(|_| true) == Some(lit) && self.shortest(is_lit) == Some(lit)
    }

    /// The rooms of every route that visits none twice, the shortest first.
    pub(crate) fn routes(&self) -> Vec<Vec<usize>> {
        let (mut routes, mut open) = (Vec::new(), vec![vec![self.start]]);
        while let Some(route) = open.pop() {
            let last = route[route.len() - 1];
            if self.goals.contains(&last) {
                routes.push(route);
            } else {
                let onward = self.exits[last].iter().filter(|next| !route.contains(next));
                open.extend(onward.map(|&next| [&route[..], &[next]].concat()));
            }
        }
        routes.sort_by_key(Vec::len);
        routes
    }

    pub(crate) fn text(&self) -> String {
        let mut text = "o---".repeat(self.columns) + "o\n";
        for first in (0..self.exits.len()).step_by(self.columns) {
            let (mut rooms, mut walls) = (String::from("|"), String::from("o"));
            for room in first..first + self.columns {
                rooms += if room == self.start {
                    " S "
                } else if self.goals.contains(&room) {
                    " G "
                } else {
                    "   "
                };
                rooms += if self.exits[room].contains(&(room + 1)) { " " } else { "|" };
                walls += if self.exits[room].contains(&(room + self.columns)) { "   o" } else { "---o" };
            }
            text += &format!("{rooms}\n{walls}\n");
        }
        text
    }
}

pub(crate) fn generated(seed: u32, [columns, rows]: [usize; 2], steps: u32) -> Board {
    let frame = if seed.is_multiple_of(10) { "909x510" } else { "200x125" };
    Board::after(grown(&format!("scene=maze seed={seed} rooms={columns}x{rows} frame={frame}"), 0), columns, steps)
}

#[test]
#[ignore = "endurance"]
fn a_hundred_generated_mazes_end_on_exactly_one_shortest_route() {
    let sizes = [[13, 7], [13, 7], [13, 7], [5, 5], [16, 16], [24, 12], [32, 32]];
    let seeds: Vec<u32> = (1..=100).collect();
    let failed =
        in_halves(&seeds, |&seed| (!generated(seed, sizes[seed as usize % 7], 1800).is_solved()).then_some(seed));
    assert_eq!(failed.into_iter().flatten().collect::<Vec<_>>(), [0_u32; 0]);
}

#[test]
fn the_colony_first_fills_the_corridors_and_later_gives_way_to_the_next_maze() {
    let board = generated(1, [13, 7], 60);
    assert!(!board.is_solved() && board.brightness.iter().all(|&trail| trail > 1.0));
    assert!(
        grown("scene=maze seed=1 frame=200x125", 1921).paint()
            != grown("scene=maze seed=1 frame=200x125", 1920).paint()
    );
    let walls =
        |seed: u32, steps| grown(&format!("scene=maze seed={seed} frame=200x125 ink=#f8f5ec accent=#f8f5ec"), steps);
    assert!(walls(1, 1921).paint() == walls(2, 1).paint());
}

#[test]
fn supplied_mazes_with_ties_sealed_rooms_and_long_routes_are_solved_and_stay_so() {
    let sample = Board::after(supplied(SAMPLE).unwrap(), 6, 6000);
    assert!(sample.is_solved() && sample.text() == SAMPLE && sample.brightness[19] == 0.0);

    // Every route across an open floor is tied with thousands of others.
    let mut floor = generated(1, [16, 16], 0);
    floor.exits = (0..256)
        .map(|room| {
            [room + 1, room + 16]
                .into_iter()
                .filter(|&next| next < 256 && (next % 16 > 0 || next == room + 16))
                .collect()
        })
        .collect();
    (floor.start, floor.goals) = (0, vec![119, 120, 135, 136]);
    let mut texts = vec![(floor.text(), 16)];
    // One passage winds through every room, with two short cuts.
    let mut winding = generated(1, [32, 32], 0);
    let turns = |room: usize| room < 992 && (room % 32 == 31 * (1 - room / 32 % 2) || room == 100 || room == 700);
    winding.exits = (0..1024)
        .map(|room| (room % 32 < 31).then_some(room + 1).into_iter().chain(turns(room).then_some(room + 32)).collect())
        .collect();
    (winding.start, winding.goals) = (0, vec![992]);
    texts.push((winding.text(), 32));
    for seed in 1..=6 {
        let mut board = generated(seed, [32, 32], 0);
        (board.start, board.goals) = (992, vec![495, 496, 527, 528]);
        texts.push((board.text(), 32));
    }
    in_halves(&texts, |(text, columns)| {
        assert!(Board::after(supplied(text).unwrap(), *columns, 1800).is_solved(), "\n{text}")
    });
}

#[test]
fn a_faulty_maze_names_the_line_or_the_cause() {
    let wide = format!("{}o\n", "o---".repeat(65));
    let tall = format!("o---o\n{}", "|   |\no   o\n".repeat(65));
    for (text, part) in [
        (format!("Title\n\n{}", SAMPLE.replace("| S  ", "| S ")), "line 12 is ragged: every line must be 25"),
        (SAMPLE.replace('S', " "), "no S"),
        (SAMPLE.replace('G', " "), "no G"),
        (SAMPLE.replacen('G', "S", 1), "line 10 must be a row of rooms"),
        (SAMPLE.replace('S', "X"), "line 10 must be a row of rooms"),
        (SAMPLE.replace("G     |", "G |   |"), "no route"),
        (SAMPLE.replace("o   o---o   o   o   o   o\n", ""), "line 5 must be a row of walls"),
        (SAMPLE.replace("| S ", "! S ").replace('\n', "\n\n"), "line 19 must be a row of rooms"),
        (SAMPLE.replace('S', "é"), "line 10 must be a row of rooms"),
        (SAMPLE[..SAMPLE.len() - 26].into(), "line 10 must be followed by a row of walls"),
        (include_str!("../fixtures/cases/maze-typo.txt").into(), "line 1 must be the top wall"),
        (format!("Title\n{}", &SAMPLE[1..]), "line 2 must be the top wall"),
        (SAMPLE.replacen("---o\n", "--o\n", 1), "line 1 must be the top wall"),
        (format!("Title\n{}", &SAMPLE[26..]), "line 2 must have the top wall above it"),
        (wide, "line 1 takes it past 64x64"),
        (tall, "line 130 takes it past 64x64"),
        ("hello".into(), "no rooms"),
        ("o".repeat(200_000), "at most 100000"),
    ] {
        let message = supplied(&text).unwrap_err().to_string();
        assert!(message.starts_with("maze") && message.contains(part), "{part}: {message}");
    }
    let message = Plate::new(&options("scene=maze grid=40x40")).unwrap_err().to_string();
    assert_eq!(message, "grid=\"40x40\": this maze needs a grid of at least 80x44");
    assert!(options("scene=maze rooms=5x5").set("maze", SAMPLE).is_ok_and(|options| Plate::new(options).is_err()));
}

#[test]
fn a_maze_is_read_with_an_editors_dashes_and_with_gaps_in_its_outer_wall() {
    let gaps = SAMPLE.replace("| S ", "  S ").replace("G     |", "G").replacen("---", "   ", 1);
    let indented = gaps.replace('\n', "\n\n   ");
    for text in [SAMPLE.replace("---", "—"), SAMPLE.replacen("---", "–-", 2).replace('|', "│"), gaps, indented] {
        assert_eq!(Board::after(supplied(&text).unwrap(), 6, 0).text(), SAMPLE, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_maze_reads_the_same_however_it_was_saved(
        seed in 1..10_u32, size in [2..9_usize, 2..9_usize], title in "(\u{feff})?(Tokyo 2019\n|\\| Final \\|\n|out o' date\n|O Rio 2019\n)?",
        indent in "[ \t]{0,5}", ending in " {0,2}(\n|\r\n|\r|\n\n)", post in "[oO+]", lower: bool, footer in "(Route: 9)?",
    ) {
        let plain = generated(seed, size, 0).text();
        let body: String = plain.lines().map(|line| format!("{indent}{}{ending}", line.replace('o', &post))).collect();
        let saved = title + &if lower { body.to_lowercase() } else { body } + &footer;
        prop_assert_eq!(Board::after(supplied(&saved).unwrap(), size[0], 0).text(), plain);
    }

    #[test]
    fn a_damaged_maze_is_refused_or_runs(edits in prop::collection::vec((0..SAMPLE.len() - 9, 0..3_usize, "[-o+| SGé\n]{0,3}"), 1..4)) {
        let mut text: Vec<char> = SAMPLE.chars().collect();
        for (at, removed, inserted) in edits {
            text.splice(at..at + removed, inserted.chars());
        }
        if let Ok(mut plate) = supplied(&String::from_iter(text)) {
            plate.advance(30);
            prop_assert!(plate.trail().iter().any(|&value| value > 0.0));
        }
    }
}
