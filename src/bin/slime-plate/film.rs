//! The frames of an animation, painted on all cores and taken in order.

use crate::console::Result;
use crate::framing::{Framing, Picture};
use crate::{rate::Rate, recipe::Player};
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::Recipe;

/// The most pixels that are being painted at once, which is eight frames at 4K.
const MOST_PIXELS: u32 = 1 << 26;

pub(crate) struct Frame {
    pub(crate) index: u32,
    pub(crate) step: u32,
    pub(crate) picture: Picture,
    pub(crate) recipe: Recipe,
}

/// An animation that plays at 60 steps a second.
pub(crate) struct Film<'a> {
    pub(crate) player: Player,
    pub(crate) framing: Framing,
    pub(crate) steps: &'a [u32],
    pub(crate) rate: Rate,
    pub(crate) progress: &'a ProgressBar,
}

impl Film<'_> {
    /// Frames are developed a few at a time, while the colony grows on. `take` says whether it wants another.
    pub(crate) fn shoot<Developed: Send>(
        self,
        develop: impl Fn(Frame) -> Result<Developed> + Sync,
        mut take: impl FnMut(Developed) -> Result<bool>,
    ) -> Result {
        let Self { mut player, framing, steps, progress, .. } = self;
        let size = framing.size;
        let at_once = ((MOST_PIXELS / (size.width() * size.height())) as usize).clamp(1, rayon::current_num_threads());
        let mut frames = (0..).zip(steps).map(|(index, &step)| {
            player.seek(step, progress);
            Ok(Frame { index, step, picture: framing.picture(player.plate())?, recipe: player.recipe() })
        });
        let mut next_batch = || frames.by_ref().take(at_once).collect::<Vec<Result<_>>>();
        let mut batch = next_batch();
        while !batch.is_empty() {
            let developed: Result<Vec<_>>;
            (developed, batch) =
                rayon::join(|| batch.into_par_iter().map(|frame| develop(frame?)).collect(), &mut next_batch);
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
