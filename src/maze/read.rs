//! The text in which the micromouse community writes mazes. `docs/scenes.md` describes it.

use super::rooms::{EAST, Maze, SOUTH};
use crate::{error::Error, rng::Rng};
use alloc::{format, string::String, vec, vec::Vec};

const MOST_ROOMS: usize = 64;
const DAMAGED_TOP: &str = "must be the top wall: o or +, with --- between";
const ROOMS: &str = "must be a row of rooms: | or a space between them, G for a goal, and one S in all";

fn refusal(reason: impl Into<String>) -> Error {
    Error::new("maze", reason)
}

fn bad_line(number: usize, fault: &str) -> Error {
    refusal(format!("line {number} {fault}"))
}

/// A byte for each character, with what editors make of spaces, bars and dashes put back.
fn plain(line: &str) -> Vec<u8> {
    let is_dash = |character| matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−' | '─');
    let (mut plain, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let (run, after) = rest.split_at(rest.find(|next| !is_dash(next)).unwrap_or(rest.len()).max(first.len_utf8()));
        match first {
            _ if run.is_ascii() && !first.is_whitespace() => plain.extend_from_slice(run.as_bytes()),
            // Three hyphens become one long dash, or one and a hyphen.
            _ if is_dash(first) => plain.extend_from_slice(b"---"),
            '\u{feff}' => {}
            '│' | '¦' => plain.push(b'|'),
            _ => plain.push(if first.is_whitespace() { b' ' } else { b'?' }),
        }
        rest = after;
    }
    plain
}

fn is_walls(line: &[u8]) -> bool {
    line.len() > 4 && is_post(line[0]) && is_post(line[4]) && matches!(line[1], b'-' | b' ')
}

/// A row of rooms with any gap in its outer walls closed. The row of walls `below` shows where it begins.
fn closed(line: &[u8], below: &[u8], length: usize) -> Vec<u8> {
    let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
    let mut row = line.trim_ascii().to_vec();
    if row.len() < length {
        let mut wide = vec![b' '; indent(line).saturating_sub(indent(below))];
        wide.extend_from_slice(&row);
        let is_in_line = wide.len() <= length && (0..wide.len()).all(|at| wide[at] != b'|' || at % 4 == 0);
        if is_in_line {
            wide.resize(length, b' ');
            wide[0] = if wide[0] == b' ' { b'|' } else { wide[0] };
            row = wide;
        }
    }
    row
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
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\r', '\n']).map(plain));
        let lines: Vec<_> = lines.filter(|(_, line)| !line.trim_ascii().is_empty()).collect();
        let (mut wants_walls, mut last, mut footer) = (true, 0, None);
        for (index, &(number, ref indented)) in lines.iter().enumerate() {
            let (mut line, columns) = (indented.trim_ascii(), maze.size[0]);
            let row;
            let below = lines.get(index + 1).filter(|(_, below)| is_walls(below.trim_ascii()));
            let is_walls = is_walls(line);
            if columns == 0 && !(is_walls && line[1] == line[2] && line[2] == line[3]) {
                preamble.push((number, indented.trim_ascii()));
                continue;
            }
            if let Some((_, below)) = below.filter(|_| !wants_walls && !is_walls) {
                row = closed(indented, below, 4 * columns + 1);
                line = &row;
            } else if !wants_walls && !is_walls && line[0] != b'|' {
                footer = footer.or(Some(number));
                continue;
            }
            if let Some(number) = footer.or((!wants_walls && line[0] != b'|').then_some(number)) {
                return Err(bad_line(number, ROOMS));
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
                return Err(bad_line(number, if wants_walls { walls } else { ROOMS }));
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
