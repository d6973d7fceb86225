//! The frames of an animation, painted on all cores and taken in order.

use crate::console::Result;
use crate::recipe::Player;
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::{Print, Recipe, Size};

/// The most pixels that are being painted at once, which is eight frames at 4K.
const MOST_PIXELS: u32 = 1 << 26;

pub(crate) struct Frame {
    pub(crate) index: u32,
    pub(crate) step: u32,
    pub(crate) print: Print,
    pub(crate) recipe: Recipe,
}

/// An animation that plays at 60 steps a second.
pub(crate) struct Film<'a> {
    pub(crate) player: Player,
    pub(crate) size: Size,
    pub(crate) steps: &'a [u32],
    pub(crate) steps_apart: u16,
    pub(crate) progress: &'a ProgressBar,
}

impl Film<'_> {
    /// Frames are developed a few at a time, while the colony grows on. `take` says whether it wants another.
    pub(crate) fn shoot<Developed: Send>(
        self,
        develop: impl Fn(Frame) -> Result<Developed> + Sync,
        mut take: impl FnMut(Developed) -> Result<bool>,
    ) -> Result {
        let Self { mut player, size, steps, progress, .. } = self;
        let at_once = ((MOST_PIXELS / (size.width() * size.height())) as usize).clamp(1, rayon::current_num_threads());
        let mut frames = (0..).zip(steps).map(|(index, &step)| {
            player.seek(step, progress);
            Frame { index, step, print: player.plate().print(size), recipe: player.recipe() }
        });
        let mut next_batch = || frames.by_ref().take(at_once).collect::<Vec<_>>();
        let mut batch = next_batch();
        while !batch.is_empty() {
            let developed: Result<Vec<_>>;
            (developed, batch) = rayon::join(|| batch.into_par_iter().map(&develop).collect(), &mut next_batch);
            for frame in developed? {
                progress.inc(size.height().into());
                if !take(frame)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
