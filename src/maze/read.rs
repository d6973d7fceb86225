//! The text in which the micromouse community writes mazes. `docs/scenes.md` describes it.

use super::{EAST, Maze, SOUTH};
use crate::{error::Refusal, rng::Rng};
use alloc::vec::Vec;

const MOST_ROOMS: usize = 64;

fn refusal(reason: &'static str, first: usize, second: usize) -> Refusal {
    Refusal { option: "maze", reason, numbers: [first as u32, second as u32, 0] }
}

fn is_post(byte: u8) -> bool {
    matches!(byte, b'o' | b'O' | b'+')
}

impl Maze {
    /// Lines before the top wall and after the bottom one are ignored, as are blank lines and indentation.
    #[inline(never)]
    pub(crate) fn read(text: &[u8]) -> Result<Self, Refusal> {
        let mut maze = Self { size: [0; 2], rooms: Vec::new(), start: usize::MAX, goals: Vec::new() };
        let (mut wants_walls, mut last, mut ended) = (true, 0, false);
        for (number, line) in (1..).zip(text.split(|&byte| byte == b'\n')) {
            let line = line.trim_ascii();
            let is_walls = line.len() > 4 && is_post(line[0]) && is_post(line[4]) && matches!(line[1], b'-' | b' ');
            let columns = maze.size[0];
            if line.is_empty() || (columns == 0 && !(is_walls && line[1] == line[2] && line[2] == line[3])) {
                continue;
            }
            if !wants_walls && !is_walls && line[0] != b'|' {
                ended = true;
                continue;
            }
            if ended {
                return Err(refusal("line # must be a row of rooms that starts with |", last + 1, 0));
            }
            if columns == 0 {
                maze.size[0] = line.len() / 4;
            }
            if maze.size[0] > MOST_ROOMS || (!wants_walls && maze.size[1] == MOST_ROOMS) {
                return Err(refusal("line # takes it past 64x64 rooms", number, 0));
            }
            if line.len() != 4 * maze.size[0] + 1 {
                return Err(refusal(
                    "line # is ragged: every line must be # characters long",
                    number,
                    4 * maze.size[0] + 1,
                ));
            }
            let is_sound = if wants_walls { maze.take_walls(line) } else { maze.take_rooms(line) };
            if !is_sound || is_walls != wants_walls {
                let walls = "line # must be a row of walls: o or +, with --- or three spaces between";
                let rooms = "line # must be a row of rooms: | or a space between them, G for a goal, and one S in all";
                return Err(refusal(if wants_walls { walls } else { rooms }, number, 0));
            }
            (wants_walls, last) = (!wants_walls, number);
        }
        let groups = maze.tubes(&mut Rng::new(0, 0)).1;
        let fault = match groups.get(maze.start) {
            _ if maze.size[1] == 0 => "it has no rooms; it must start with a line such as o---o---o",
            _ if wants_walls => "line # must be followed by a row of walls",
            None => "it has no S for the start",
            _ if maze.goals.is_empty() => "it has no G for the goal",
            Some(&group) if maze.goals.iter().all(|&goal| groups[goal] != group) => "it has no route from S to G",
            _ => return Ok(maze),
        };
        Err(refusal(fault, last, 0))
    }

    fn take_walls(&mut self, line: &[u8]) -> bool {
        line[1..].as_chunks().0.iter().enumerate().all(|(column, &[a, b, c, post])| {
            if let Some(room) = self.rooms.len().checked_sub(self.size[0]).filter(|_| a == b' ') {
                self.rooms[room + column] |= SOUTH;
            }
            is_post(post) && a == b && b == c && matches!(a, b' ' | b'-')
        })
    }

    fn take_rooms(&mut self, line: &[u8]) -> bool {
        self.size[1] += 1;
        line[1..].as_chunks().0.iter().all(|&[a, b, c, side]| {
            let room = self.rooms.len();
            self.rooms.push(if side == b' ' { EAST } else { 0 });
            // Spaces and lower case cancel out, wherever in the room its letter stands.
            let letters = [a, b, c].iter().filter(|&&byte| byte != b' ').count();
            match (a ^ b ^ c) | 0x20 {
                b's' if self.start == usize::MAX => self.start = room,
                b'g' => self.goals.push(room),
                _ if letters > 0 => return false,
                _ => {}
            }
            letters < 2 && matches!(side, b' ' | b'|')
        })
    }
}
