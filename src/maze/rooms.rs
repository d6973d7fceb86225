//! Rooms and the walls between them, and how a seed carves them.

use crate::tubes::{Tube, groups};
use crate::{grid::Point, rng::Rng};
use alloc::{vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use core::fmt;

/// Bits of a room: whether it opens to the next room east, and south.
pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Maze {
    /// Rooms across and down. They are numbered row by row.
    pub(crate) size: [usize; 2],
    pub(super) rooms: Vec<u8>,
    pub(crate) start: usize,
    pub(crate) goals: Vec<usize>,
}

impl Maze {
    /// Carves depth-first, then adds 8 openings to every 91 rooms so that there are rival routes.
    pub(crate) fn carve([columns, rows]: [usize; 2], rng: &mut Rng) -> Self {
        let (count, start) = (columns * rows, rows / 2 * columns);
        let mut maze = Self { size: [columns, rows], rooms: vec![0; count], start, goals: vec![start + columns - 1] };
        let mut came_from = vec![usize::MAX; count];
        let mut room = start;
        came_from[start] = start;
        loop {
            // The nth unvisited neighbour replaces the choice with a chance of 1 in n.
            let (mut choice, mut seen) = (None, 0);
            for side in 0..4 {
                if let Some(next) = maze.beside(room, side).filter(|&next| came_from[next] == usize::MAX) {
                    seen += 1;
                    choice = if rng.below(seen) == 0 { Some((next, side)) } else { choice };
                }
            }
            room = match choice {
                Some((next, side)) => {
                    maze.rooms[room.min(next)] |= EAST << (side % 2);
                    came_from[next] = room;
                    next
                }
                None if room == start => break,
                None => came_from[room],
            };
        }
        let mut extra = (count * 8 / 91).min((columns - 1) * (rows - 1));
        while extra > 0 {
            let (room, side) = (rng.below(count as u32) as usize, rng.below(2) as usize);
            if maze.beside(room, side).is_some() && !maze.is_open(room, side) {
                maze.rooms[room] |= EAST << side;
                extra -= 1;
            }
        }
        maze
    }

    /// The room to the east (0), south (1), west (2) or north (3).
    fn beside(&self, room: usize, side: usize) -> Option<usize> {
        let (along, stride) =
            if side.is_multiple_of(2) { (room % self.size[0], 1) } else { (room / self.size[0], self.size[0]) };
        if side < 2 {
            (along + 1 < self.size[side]).then_some(room + stride)
        } else {
            (along > 0).then(|| room - stride)
        }
    }

    /// Whether the room opens to the east (0) or south (1).
    pub(crate) fn is_open(&self, room: usize, side: usize) -> bool {
        self.rooms[room] & (EAST << side) != 0 && self.beside(room, side).is_some()
    }

    /// In rooms, from the top left corner.
    pub(crate) fn middle(&self, room: usize) -> Point {
        [(room % self.size[0]) as f32 + 0.5, (room / self.size[0]) as f32 + 0.5]
    }

    /// The two ends of each, likewise.
    pub(crate) fn walls(&self) -> impl Iterator<Item = [Point; 2]> {
        let [width, height] = self.size.map(|rooms| rooms as f32);
        let shut = (0..2 * self.rooms.len()).filter(|way| !self.is_open(way / 2, way % 2)).map(|way| {
            let ([x, y], is_south) = (self.middle(way / 2), (way % 2) as f32);
            [[x + 0.5 - is_south, y - 0.5 + is_south], [x + 0.5, y + 0.5]]
        });
        [[[0.0; 2], [width, 0.0]], [[0.0; 2], [0.0, height]]].into_iter().chain(shut)
    }

    /// A tube through each opening, and each room's group.
    pub(crate) fn tubes(&self, rng: &mut Rng) -> (Vec<Tube>, Vec<usize>) {
        let mut tubes = Vec::new();
        for opening in 0..2 * self.rooms.len() {
            let (room, side) = (opening / 2, opening % 2);
            if self.is_open(room, side) {
                tubes.push(Tube::new([room, room + [1, self.size[0]][side]], 1.0, rng));
            }
        }
        let groups = groups(self.rooms.len(), &tubes);
        (tubes, groups)
    }
}

/// The plainest text that reads as this maze.
impl fmt::Display for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [columns, rows] = self.size;
        write!(formatter, "o{}", "---o".repeat(columns))?;
        for row in 0..rows {
            formatter.write_str("\n|")?;
            for room in row * columns..(row + 1) * columns {
                let mark =
                    [(room == self.start, " S "), (self.goals.contains(&room), " G ")].into_iter().find(|mark| mark.0);
                write!(
                    formatter,
                    "{}{}",
                    mark.map_or("   ", |mark| mark.1),
                    if self.is_open(room, 0) { " " } else { "|" }
                )?;
            }
            formatter.write_str("\no")?;
            for room in row * columns..(row + 1) * columns {
                formatter.write_str(if self.is_open(room, 1) { "   o" } else { "---o" })?;
            }
        }
        Ok(())
    }
}
