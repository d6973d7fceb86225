//! Mazes, carved from a seed or read from text.

mod read;
mod rooms;

pub(crate) use rooms::Maze;
