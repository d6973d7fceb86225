//! The timing of `arrive`. A body needs some number of its own steps for a journey, and is given them in the plate's.

use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Errand {
    /// The plate's steps that it takes and has taken, and the body's.
    steps: u32,
    elapsed: u32,
    own_steps: u32,
}

impl Errand {
    pub(super) fn new(steps: u32, own_steps: u32) -> Self {
        Self { steps, elapsed: 0, own_steps }
    }

    pub(super) fn steps_left(&self) -> u32 {
        self.steps - self.elapsed
    }

    /// The body's steps for one of the plate's.
    pub(super) fn take_step(&mut self) -> u32 {
        if self.steps_left() == 0 {
            return 1;
        }
        self.elapsed += 1;
        self.own_steps * self.elapsed / self.steps - self.own_steps * (self.elapsed - 1) / self.steps
    }
}

/// The end of a loop.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(super) struct Withdrawal {
    /// The step at which it begins, and how many it takes.
    pub(super) step: u64,
    pub(super) steps: u32,
}
