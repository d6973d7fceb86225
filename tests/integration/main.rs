//! Every test of the library's and the command's public behaviour, in one program so that it links once.
//!
//! Endurance runs are marked as ignored; CI includes them. For wasm there are only the digests.

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "the digests use few of the helpers"))]
mod common;
mod digests;

#[cfg(not(target_arch = "wasm32"))]
mod api;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod editions;
#[cfg(not(target_arch = "wasm32"))]
mod figures;
#[cfg(not(target_arch = "wasm32"))]
mod finishes;
#[cfg(not(target_arch = "wasm32"))]
mod influences;
#[cfg(not(target_arch = "wasm32"))]
mod looks;
#[cfg(not(target_arch = "wasm32"))]
mod loops;
#[cfg(not(target_arch = "wasm32"))]
mod maze;
#[cfg(not(target_arch = "wasm32"))]
mod network;
#[cfg(not(target_arch = "wasm32"))]
mod options;
#[cfg(not(target_arch = "wasm32"))]
mod paint;
#[cfg(not(target_arch = "wasm32"))]
mod reading;
mod scenes;
#[cfg(not(target_arch = "wasm32"))]
mod species;
mod tables;
