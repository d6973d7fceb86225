//! Places on the Earth.

use crate::snapshot::snapshot;
use alloc::string::String;

/// A food that is a place on the Earth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// Empty if its table gave none.
    pub name: String,
    /// In degrees north.
    pub latitude: f64,
    /// In degrees east.
    pub longitude: f64,
}

snapshot!(Place { name, latitude, longitude });
