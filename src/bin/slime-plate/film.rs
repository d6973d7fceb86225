//! The frames of an animation, painted on all cores and taken in order.

use crate::console::Result;
use crate::framing::{Framing, Picture};
use crate::{ground::Ground, rate::Rate, recipe::Player};
use indicatif::ProgressBar;
use rayon::prelude::*;
use slime_plate::{Plate, Recipe};
use std::sync::Arc;

/// The most pixels that are being painted at once, which is eight frames at 4K.
const MOST_PIXELS: u32 = 1 << 26;

pub(crate) struct Frame {
    pub(crate) index: u32,
    pub(crate) step: u32,
    pub(crate) picture: Picture,
    pub(crate) recipe: Recipe,
}

/// An animation.
pub(crate) struct Film<'a> {
    pub(crate) player: Player,
    pub(crate) framing: Framing,
    pub(crate) ground: Option<&'a Arc<Ground>>,
    pub(crate) steps: &'a [u32],
    /// As in a `Timeline`.
    pub(crate) blends: &'a [(u32, f32)],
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
        let Self { mut player, framing, ground, steps, blends, progress, .. } = self;
        let size = framing.size;
        let at_once = ((MOST_PIXELS / (size.width() * size.height())) as usize).clamp(1, rayon::current_num_threads());
        let mut earlier: Option<Plate> = None;
        let mut frames = (0..).zip(steps).map(|(index, &step)| {
            let (apart, share) = blends.get(index as usize).copied().unwrap_or_default();
            if apart > 0 && player.plate().step() < step.into() {
                player.seek(step - apart, progress);
                earlier = Some(player.plate().clone());
            }
            player.seek(step, progress);
            let plate = player.plate();
            let (picture, recipe) = match earlier.as_ref().filter(|_| apart > 0) {
                Some(earlier) => (framing.picture_between(earlier, plate, 1.0 - share)?, plate.design()),
                None => (framing.picture(plate)?, player.recipe()),
            };
            Ok(Frame { index, step, picture: picture.on(ground), recipe })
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
