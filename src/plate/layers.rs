//! From a plate's looks to the layers of its picture. Looks that can be painted as one are.

use super::culture::{Culture, Part};
use super::state::State;
use crate::paint::{Colours, Layer, Style, Subject, Wipe};
use alloc::vec::Vec;

/// Whether one painting can fade into the other. From light paper to dark, the ink would be lost half way.
fn can_fade(from: &Style, to: &Style) -> bool {
    from.finish == to.finish && from.colours.paper.is_dark() == to.colours.paper.is_dark()
}

impl Culture {
    fn shown(&self) -> impl Iterator<Item = (usize, &Part)> {
        self.parts.iter().enumerate().filter(|(_, part)| part.weight > 0.0)
    }
}

impl State {
    /// A look's style in the mean colours of the looks on such paper, and the most species that those have.
    /// Another colony lends only its paper.
    fn style_of(&self, culture: &Culture, own: &Part) -> (Style, usize) {
        let (mut style, mut totals) = (own.look.style(culture.grid), [0.0; 7]);
        let (is_dark, mut means) = (style.colours.paper.is_dark(), style.colours.listed());
        for other in &self.cultures {
            for (_, Part { look, weight, .. }) in other.shown().filter(|(_, part)| part.look.is_on_dark() == is_dark) {
                let count = if other.id == culture.id { 2 + look.species_in_force() } else { 1 };
                for (index, &colour) in look.colours().listed()[..count].iter().enumerate() {
                    let (mean, is_first) = (means[index], totals[index] == 0.0);
                    totals[index] += weight;
                    means[index] =
                        if is_first || mean == colour { colour } else { mean.mix(colour, weight / totals[index]) };
                }
            }
        }
        let species = totals[2..].iter().filter(|&&total| total > 0.0).count();
        // A sharp finish would draw even the first few agents of a species at full strength.
        for index in (3..2 + species).filter(|_| style.finish.is_sharp()) {
            means[index] = means[index].faded((1.5 * totals[index] / totals[2]).min(1.0));
        }
        style.colours = Colours::from_list(means);
        (style, species)
    }

    /// Its share is the look's weight.
    fn layer<'a>(&self, culture: &'a Culture, index: usize) -> Layer<'a> {
        let (part, subject) = (&culture.parts[index], culture.subject(index));
        let (style, species) = self.style_of(culture, part);
        let count = match part.look.species_in_force() {
            2.. => species,
            _ => subject.colonies.len().min(part.look.description().colonies),
        };
        let subject = Some(Subject { colonies: &subject.colonies[..count], ..subject });
        Layer { subject, colony: culture.id, style, share: part.weight, wipe: None }
    }

    /// The look that shows most.
    pub(super) fn main_layer(&self) -> Layer<'_> {
        let shown = self
            .cultures
            .iter()
            .flat_map(|culture| culture.shown().map(move |(index, part)| (culture, index, part.weight)));
        let (culture, index, _) = shown.reduce(|most, next| if next.2 > most.2 { next } else { most }).expect("a look");
        self.layer(culture, index)
    }

    /// Lends them to `paint`, from the bottom up. A plate that has one allocates nothing.
    pub(super) fn with_layers(&self, paint: &mut dyn FnMut(&mut [Layer<'_>])) {
        if self.parts().count() == 1 && self.presence == 1.0 {
            return paint(&mut [self.main_layer()]);
        }
        let mut layers: Vec<Layer<'_>> = Vec::new();
        for culture in &self.cultures {
            for layer in culture.shown().map(|(index, _)| self.layer(culture, index)) {
                let hues =
                    |layer: &Layer<'_>| Some(layer.subject?.tone.hues.filter(|_| layer.style.takes_hues)?.as_ptr());
                let is_alike = |other: &&mut Layer<'_>| {
                    (other.colony, other.style.shading, hues(other))
                        == (layer.colony, layer.style.shading, hues(&layer))
                        && can_fade(&other.style, &layer.style)
                };
                match layers.iter_mut().find(is_alike) {
                    Some(alike) => alike.share += layer.share,
                    None => layers.push(layer),
                }
            }
        }
        let wipe = |layer: &Layer<'_>, bare| {
            let culture = &self.cultures[self.index_of(layer.colony)];
            Wipe::new(&culture.scene.trail(), culture.grid, bare)
        };
        let mut total = layers[0].share;
        for index in 1..layers.len() {
            let (beneath, layer) = (&layers[index - 1], &layers[index]);
            let fades = beneath.colony == layer.colony && can_fade(&beneath.style, &layer.style);
            let bare = if beneath.style.colours.paper == layer.style.colours.paper { 0.1 } else { 3.0 };
            layers[index].wipe = (!fades).then(|| wipe(layer, bare));
            total += layers[index].share;
            layers[index].share /= total;
        }
        if self.presence < 1.0 {
            let main = self.main_layer();
            layers.push(Layer {
                subject: None,
                share: 1.0 - self.presence,
                wipe: Some(wipe(&main, 0.001).reversed()),
                ..main
            });
        }
        paint(&mut layers);
    }
}
