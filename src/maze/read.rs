//! The text in which the micromouse community writes mazes. `docs/scenes.md` describes it.

use super::rooms::{EAST, Maze, SOUTH};
use crate::{error::Error, rng::Rng};
use alloc::{format, string::String, vec::Vec};

const MOST_ROOMS: usize = 64;
const DAMAGED_TOP: &str = "must be the top wall: o or +, with --- between";

fn refusal(reason: impl Into<String>) -> Error {
    Error::new("maze", reason)
}

fn bad_line(number: usize, fault: &str) -> Error {
    refusal(format!("line {number} {fault}"))
}

/// The text with every kind of line break as `\n`, and every other kind of space as a plain one.
fn plain(text: &str) -> Vec<u8> {
    let mut characters = text.chars().filter(|&character| character != '\u{feff}').peekable();
    let mut plain = String::new();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\n' => plain.push('\n'),
            _ => plain.push(if character.is_whitespace() { ' ' } else { character }),
        }
    }
    plain.into_bytes()
}

fn is_post(byte: u8) -> bool {
    matches!(byte, b'o' | b'O' | b'+')
}

/// A row of rooms just above what looks like the top wall means that the real one is damaged or missing.
fn check_preamble(lines: &[(usize, &[u8])]) -> Result<(), Error> {
    let is_rooms = |line: &[u8]| line.len() > 4 && line[0] == b'|' && line.iter().all(|byte| b"| SGsg".contains(byte));
    let is_wall = |line: &[u8]| line.iter().filter(|&&byte| is_post(byte) || byte == b'-').count() * 2 > line.len();
    match lines {
        [.., (number, wall), (_, rooms)] if is_rooms(rooms) && is_wall(wall) => Err(bad_line(*number, DAMAGED_TOP)),
        [.., (number, rooms)] if is_rooms(rooms) => Err(bad_line(*number, "must have the top wall above it")),
        _ => Ok(()),
    }
}

impl Maze {
    /// Lines before the top wall and after the bottom one are ignored, as are blank lines and indentation.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        let mut maze = Self { size: [0; 2], rooms: Vec::new(), start: 0, goals: Vec::new() };
        let (mut start, mut preamble) = (None, Vec::new());
        let plain = plain(text);
        let (mut wants_walls, mut last, mut ended) = (true, 0, false);
        for (number, line) in (1..).zip(plain.split(|&byte| byte == b'\n')) {
            let line = line.trim_ascii();
            let is_walls = line.len() > 4 && is_post(line[0]) && is_post(line[4]) && matches!(line[1], b'-' | b' ');
            let columns = maze.size[0];
            if line.is_empty() {
                continue;
            }
            if columns == 0 && !(is_walls && line[1] == line[2] && line[2] == line[3]) {
                preamble.push((number, line));
                continue;
            }
            if !wants_walls && !is_walls && line[0] != b'|' {
                ended = true;
                continue;
            }
            if ended {
                return Err(bad_line(last + 1, "must be a row of rooms that starts with |"));
            }
            if columns == 0 {
                check_preamble(&preamble)?;
                if line.len() % 4 != 1 {
                    return Err(bad_line(number, DAMAGED_TOP));
                }
                maze.size[0] = line.len() / 4;
            }
            if maze.size[0] > MOST_ROOMS || (!wants_walls && maze.size[1] == MOST_ROOMS) {
                return Err(bad_line(number, "takes it past 64x64 rooms"));
            }
            if line.len() != 4 * maze.size[0] + 1 {
                let length = 4 * maze.size[0] + 1;
                let fault = format!("is ragged: every line must be {length} characters long, as line {last} is");
                return Err(bad_line(number, &fault));
            }
            let is_sound = if wants_walls { maze.take_walls(line) } else { maze.take_rooms(line, &mut start) };
            if !is_sound || is_walls != wants_walls {
                let walls = "must be a row of walls: o or +, with --- or three spaces between";
                let rooms = "must be a row of rooms: | or a space between them, G for a goal, and one S in all";
                return Err(bad_line(number, if wants_walls { walls } else { rooms }));
            }
            (wants_walls, last) = (!wants_walls, number);
        }
        let groups = maze.tubes(&mut Rng::new(0, 0)).1;
        let fault = match start {
            _ if maze.size[1] == 0 => "it has no rooms; it must start with a line such as o---o---o",
            _ if wants_walls => return Err(bad_line(last, "must be followed by a row of walls")),
            None => "it has no S for the start",
            _ if maze.goals.is_empty() => "it has no G for the goal",
            Some(start) if maze.goals.iter().all(|&goal| groups[goal] != groups[start]) => {
                "it has no route from S to G"
            }
            Some(start) => return Ok(Self { start, ..maze }),
        };
        Err(refusal(fault))
    }

    fn take_walls(&mut self, line: &[u8]) -> bool {
        line[1..].as_chunks().0.iter().enumerate().all(|(column, &[a, b, c, post])| {
            if let Some(room) = self.rooms.len().checked_sub(self.size[0]).filter(|_| a == b' ') {
                self.rooms[room + column] |= SOUTH;
            }
            is_post(post) && a == b && b == c && matches!(a, b' ' | b'-')
        })
    }

    fn take_rooms(&mut self, line: &[u8], start: &mut Option<usize>) -> bool {
        self.size[1] += 1;
        line[1..].as_chunks().0.iter().all(|&[a, b, c, side]| {
            let room = self.rooms.len();
            self.rooms.push(if side == b' ' { EAST } else { 0 });
            // Spaces and lower case cancel out, wherever in the room its letter stands.
            let letters = [a, b, c].iter().filter(|&&byte| byte != b' ').count();
            match (a ^ b ^ c) | 0x20 {
                b's' if start.is_none() => *start = Some(room),
                b'g' => self.goals.push(room),
                _ if letters > 0 => return false,
                _ => {}
            }
            letters < 2 && matches!(side, b' ' | b'|')
        })
    }
}
