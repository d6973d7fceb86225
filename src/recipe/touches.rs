//! What visitors have done to a colony: strokes, plants and the pointer.

use crate::command::{Command, Event};
use crate::{grid::Grid, sketch::Drawing};
use alloc::vec::Vec;

/// The parts of the strokes among these events that show at this step, and whether they are all that was drawn.
pub(crate) fn drawing_of(events: &[Event], step: u64, grid: Grid) -> (Vec<Event>, bool) {
    let strokes = events.iter().filter_map(|event| match &event.command {
        Command::Stroke(stroke) => Some((event.step, stroke)),
        _ => None,
    });
    let Drawing { strokes, is_whole } = Drawing::seen(strokes, step, grid);
    (strokes.into_iter().map(|(step, stroke)| Event { step, command: Command::Stroke(stroke) }).collect(), is_whole)
}

#[cfg(feature = "web")]
impl super::Recipe {
    /// Those that its picture has been through.
    pub(crate) fn touches(&self) -> impl Iterator<Item = Event> {
        self.past().iter().filter(|event| !matches!(event.command, Command::Set(_))).cloned()
    }
}
