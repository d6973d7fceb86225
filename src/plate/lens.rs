//! Where a plate's lens points. It never changes the colony.

use super::{camera::Camera, state::State};
use crate::options::{Key, Options, Value};
use crate::paint::Lens;

/// A look's lens, with its colony's camera if that has one yet.
fn lens_of(look: &Options, camera: Option<Camera>) -> Lens {
    let zoom = look.number(Key::Zoom).unwrap_or(1.0);
    match (look.given(Key::Focus), camera) {
        (Some(Value::Points(points)), _) => Lens::new(zoom, points[0], true),
        (Some(_), Some(camera)) if zoom > 1.0 => Lens::new(zoom, camera.at.map(f64::from), false),
        _ => Lens::new(zoom, [0.5; 2], true),
    }
}

/// Where these options point a lens that has yet to see a colony.
#[cfg(feature = "web")]
pub(crate) fn opening_lens(options: &Options) -> Lens {
    let (own, mix) = (lens_of(options, None), options.number(Key::Mix).unwrap_or(0.0));
    options.second_look().ok().flatten().map_or(own, |second| own.toward(lens_of(&second, None), mix))
}

impl State {
    /// The mean of its looks' lenses, by their weights.
    pub(super) fn lens(&self) -> Lens {
        let lenses = self.cultures.iter().flat_map(|culture| {
            let shown = culture.parts.iter().filter(|part| part.weight > 0.0);
            shown.map(|part| (lens_of(&part.look, culture.camera), f64::from(part.weight)))
        });
        let mean = lenses
            .reduce(|(mean, total), (lens, weight)| (mean.toward(lens, weight / (total + weight)), total + weight));
        mean.expect("a look shows").0
    }
}
