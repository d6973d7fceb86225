//! Places on the Earth.

use alloc::string::String;
use borsh::{BorshDeserialize, BorshSerialize};

/// A food that is a place on the Earth.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Place {
    /// Empty if its table gave none.
    pub name: String,
    /// In degrees north.
    pub latitude: f64,
    /// In degrees east.
    pub longitude: f64,
}
