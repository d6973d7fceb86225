//! What a body meets: soil, scents and food.

use super::ground::Ground;
use crate::grid::Point;
use crate::math::{length, towards};
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Soil {
    Blocked,
    Open,
    /// Within the words or the logo, and just outside them.
    Motif,
    Fringe,
}

/// Something that the front senses from afar.
#[derive(Clone, Copy)]
pub(crate) struct Stimulus {
    /// In fractions of the frame, and as a share of its shorter side.
    pub(crate) at: Point,
    pub(crate) reach: f32,
    /// Positive to attract. From 1 on it makes old veins bud, and from −1 down it makes them wither.
    pub(crate) strength: f32,
}

impl Stimulus {
    pub(super) fn distance(&self, at: Point, ground: &Ground) -> f32 {
        length(towards(at, ground.point(self.at))) / (self.reach * ground.shorter_side())
    }

    /// The logarithm of how much likelier it makes growth at a point.
    pub(super) fn pull(&self, at: Point, ground: &Ground) -> f32 {
        let distance = self.distance(at, ground);
        if self.strength > 0.0 {
            self.strength * 14.0 / (1.0 + 0.5 * distance)
        } else {
            self.strength * 16.0 * (1.3 - distance).max(0.0)
        }
    }
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Meal {
    /// In fractions of the frame, and as a share of its shorter side.
    pub(crate) at: Point,
    pub(crate) radius: f32,
    /// The steps that it has left, unless it lasts for ever.
    pub(crate) steps_left: Option<u32>,
    /// The node that feeds on it, once it has been found.
    pub(super) mouth: Option<u32>,
    /// Whether there is a way to it from the main part of the body, but no tube.
    pub(super) is_alone: bool,
    /// The steps for which it may yet be alone, before a runner goes out to it.
    pub(super) patience: u32,
}

impl Meal {
    pub(crate) fn lasting(at: Point, radius: f32, patience: u32) -> Self {
        Self { at, radius, steps_left: None, mouth: None, is_alone: false, patience }
    }

    pub(crate) fn planted(at: Point, radius: f32, steps: u32) -> Self {
        Self { steps_left: Some(steps), ..Self::lasting(at, radius, steps) }
    }

    pub(crate) fn is_joined(&self) -> bool {
        self.is_found() && !self.is_alone
    }

    pub(crate) fn is_found(&self) -> bool {
        self.mouth.is_some()
    }
}
