//! Every test of the library's and the command's public behaviour, in one program so that it links once.
//!
//! Endurance runs are marked as ignored; CI includes them.

mod api;
mod arrival;
mod brush;
#[cfg(feature = "cli")]
mod command;
mod common;
mod digests;
mod editions;
mod experiments;
mod figures;
mod finishes;
mod handouts;
mod influences;
mod lens;
mod looks;
mod loops;
mod maze;
mod network;
mod options;
mod paint;
mod pairs;
mod plasmodium;
mod reading;
mod recovery;
mod roaming;
mod scenes;
mod species;
mod tables;
mod transitions;
mod wet;
