//! From a plate's looks to the layers of its picture. Looks that can be painted as one are.

use super::culture::{Culture, Part};
use super::state::State;
use crate::options::Key;
use crate::paint::{Colour, Colours, Finish, Front, Layer, Style, Subject};
use alloc::vec::Vec;

/// Whether one painting can fade into the other. From light paper to dark, the ink would be lost half way.
fn can_fade(from: &Style, to: &Style) -> bool {
    from.finish == to.finish && from.colours.paper.is_dark() == to.colours.paper.is_dark()
}

impl Culture {
    fn shown(&self) -> impl Iterator<Item = (usize, &Part)> {
        self.parts.iter().enumerate().filter(|(_, part)| part.weight > 0.0)
    }

    /// A look's style, in the mean colours of all the looks on such paper, and the most species that those have.
    fn style_of(&self, own: &Part) -> (Style, usize) {
        let (mut style, mut totals) = (own.look.style(self.grid), [0.0; 7]);
        let (is_dark, mut means) = (style.colours.paper.is_dark(), style.colours.listed());
        for (_, Part { look, weight, .. }) in self.shown().filter(|(_, part)| part.look.is_on_dark() == is_dark) {
            for (index, colour) in look.colours().listed().into_iter().enumerate().take(2 + look.species_in_force()) {
                let (mean, is_first) = (means[index], totals[index] == 0.0);
                totals[index] += weight;
                means[index] =
                    if is_first || mean == colour { colour } else { mean.mix(colour, weight / totals[index]) };
            }
        }
        if style.finish != Finish::Soft {
            // A sharp finish would draw even the first few agents of a species at full strength.
            let faded =
                |(colour, total): (&mut Colour, f32)| *colour = colour.faded((1.5 * total / totals[0]).min(1.0));
            means.iter_mut().zip(totals).filter(|(_, total)| *total > 0.0).for_each(faded);
        }
        style.colours = Colours::from_list(means);
        (style, totals.iter().filter(|&&total| total > 0.0).count() - 2)
    }

    /// Its share is the look's weight.
    fn layer(&self, index: usize) -> Layer<'_> {
        let (part, subject) = (&self.parts[index], self.subject(index));
        let (style, species) = self.style_of(part);
        let count = match (self.parts.len(), part.look.species_in_force()) {
            (2.., 2..) => species,
            (2.., _) if part.look.takes(Key::Species.name()) => 1,
            _ => subject.colonies.len(),
        };
        let subject = Some(Subject { colonies: &subject.colonies[..count], ..subject });
        Layer { subject, colony: self.id, style, share: part.weight, front: None }
    }
}

impl State {
    /// The look that shows most.
    pub(super) fn main_layer(&self) -> Layer<'_> {
        let shown = self
            .cultures
            .iter()
            .flat_map(|culture| culture.shown().map(move |(index, part)| (culture, index, part.weight)));
        let (culture, index, _) = shown.reduce(|most, next| if next.2 > most.2 { next } else { most }).expect("a look");
        culture.layer(index)
    }

    /// Lends them to `paint`, from the bottom up. A plate that has one allocates nothing.
    pub(super) fn with_layers(&self, paint: &mut dyn FnMut(&mut [Layer<'_>])) {
        if self.parts().count() == 1 && self.presence == 1.0 {
            return paint(&mut [self.main_layer()]);
        }
        let mut layers: Vec<Layer<'_>> = Vec::new();
        for culture in &self.cultures {
            for layer in culture.shown().map(|(index, _)| culture.layer(index)) {
                let hues = |layer: &Layer<'_>| Some(layer.subject?.hues.filter(|_| layer.style.takes_hues)?.as_ptr());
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
        let front = |layer: &Layer<'_>, withers| {
            let culture = &self.cultures[self.index_of(layer.colony)];
            Some(Front::new(&culture.scene.trail(), culture.grid, withers))
        };
        let mut total = layers[0].share;
        for index in 1..layers.len() {
            let (beneath, layer) = (&layers[index - 1], &layers[index]);
            let fades = beneath.colony == layer.colony && can_fade(&beneath.style, &layer.style);
            layers[index].front = if fades { None } else { front(layer, false) };
            total += layers[index].share;
            layers[index].share /= total;
        }
        if self.presence < 1.0 {
            let main = self.main_layer();
            layers.push(Layer { subject: None, share: 1.0 - self.presence, front: front(&main, true), ..main });
        }
        paint(&mut layers);
    }
}
