//! What a recipe may hand out. It is built from what its picture shows, and so has nothing else of its maker's.

use super::{history::Recipe, touches::drawing_of};
use crate::command::{Command, Event};
use crate::options::{Fact, Key, Options, Setting, Value, edition_number};
use crate::{field::Mask, field::Photo, grid::Grid, grid::Point, rect::Rect, scene::network::Foods};
use alloc::{string::String, string::ToString, vec::Vec};

/// A look with less of the picture than this cannot be made out in it.
const FAINTEST: f32 = 0.15;
/// With more of them hidden than this, words may have lost a letter.
const MOST_HIDDEN: f32 = 0.02;

pub(crate) struct ShownLook {
    pub(crate) options: Options,
    pub(crate) grid: Grid,
    /// Its share of the picture.
    pub(crate) weight: f32,
}

/// What a picture is made of.
pub(crate) struct OnShow {
    /// The one that shows most comes first. There is at least one.
    pub(crate) looks: Vec<ShownLook>,
    /// Options that hold those looks as they are, with no history.
    pub(crate) design: Options,
    /// The part of the picture that its file has.
    pub(crate) crop: Rect,
}

impl ShownLook {
    /// Whether no lens, crop or clearing hides this source. A photograph is withheld in any case.
    fn has_in_sight(&self, key: Key, crop: Rect) -> bool {
        let (options, boxes) = (&self.options, self.options.boxes());
        let is_covered = |mask: Mask| {
            let fitted = mask.fitted(self.grid, (1.0 - 2.0 * options.or_zero(Key::Margin)) as f32);
            let cells = (0..self.grid.rows()).flat_map(|y| (0..self.grid.columns()).map(move |x| [x, y]));
            let inked = cells.map(|cell| cell.map(|along| along as f32 + 0.5)).filter(|&at| fitted.level(at) > 0.5);
            let places: Vec<_> = inked.map(|at| [0, 1].map(|axis| at[axis] / self.grid.size()[axis] as f32)).collect();
            let is_hidden = |&&at: &&Point| !crop.contains(at) || boxes.iter().any(|clear| clear.contains(at));
            places.iter().filter(is_hidden).count() as f32 > MOST_HIDDEN * places.len() as f32
        };
        match key {
            Key::Photo => true,
            _ if options.number(Key::Zoom).unwrap_or(1.0) > 1.0 => false,
            Key::Image if crop != Rect::WHOLE || !boxes.is_empty() => !options.mask(key).is_some_and(is_covered),
            _ => true,
        }
    }
}

/// A source that does not show.
struct Hidden;

impl OnShow {
    /// A value as it may be handed out. Every value of every handout comes through here.
    fn public(&self, key: Key, value: &Value) -> Result<Value, Hidden> {
        let has_it = |look: &&ShownLook| {
            look.weight >= FAINTEST && look.options.given(key) == Some(value) && look.has_in_sight(key, self.crop)
        };
        Ok(match (value, self.looks.iter().find(has_it)) {
            (Value::Look(settings), _) => Value::Look(self.public_settings(settings).collect::<Result<_, _>>()?),
            (Value::Text(name), _) if key == Key::Edition => {
                Value::Text(edition_number(name).map_or(String::new(), |number| number.to_string()))
            }
            (_, None) if key.is(Fact::Source) => return Err(Hidden),
            // A scene reads them as `f32`, and so finds the very same.
            (Value::Places(places), Some(look)) => {
                let short = |share: f64| (share as f32).to_string().parse().expect("a number");
                Value::Points(Foods::Places(places.clone()).on(look.grid).iter().map(|at| at.map(short)).collect())
            }
            _ => value.clone(),
        })
    }

    fn public_settings(&self, settings: &[Setting]) -> impl Iterator<Item = Result<Setting, Hidden>> {
        settings.iter().map(|Setting { key, value }| {
            Ok(Setting { key: *key, value: value.as_ref().map(|value| self.public(*key, value)).transpose()? })
        })
    }

    /// These options with only the sources that show.
    pub(crate) fn public_options(&self, options: &Options) -> Options {
        let mut public = Options::new();
        for (key, value) in options.entries() {
            let value = match value {
                Value::Look(settings) => Some(Value::Look(self.public_settings(settings).flatten().collect())),
                _ => self.public(key, value).ok(),
            };
            public.replace(key, value);
        }
        // A shape can be that of a logo that has gone.
        if public.first_look().plan().is_err() {
            public.replace(Key::Shape, None);
        }
        if let (Err(_), Some(Value::Look(settings))) = (public.plan(), public.given(Key::Toward)) {
            let mut settings = settings.clone();
            settings.retain(|setting| setting.key != Key::Shape);
            settings.push(Setting { key: Key::Shape, value: None });
            public.replace(Key::Toward, Some(Value::Look(settings)));
        }
        public
    }
}

impl Recipe {
    /// Its whole history if all of that shows, and else its design. A photograph that shows is still inside.
    pub(crate) fn as_shown(&self, on_show: &OnShow) -> Self {
        let (drawing, is_whole) = drawing_of(self.past(), self.step().into(), on_show.looks[0].grid);
        let design = || Self::approximate(on_show.public_options(&on_show.design), drawing, self.step().into());
        let shown = self.retold(on_show).ok().filter(|_| is_whole && self.keeps_its_map()).unwrap_or_else(design);
        Self { withheld: self.withheld.filter(|_| !shown.photos().is_empty()), ..shown }
    }

    /// Likewise, but a photograph leaves only its fingerprint.
    pub(crate) fn handout(&self, on_show: &OnShow) -> Self {
        let mut recipe = self.as_shown(on_show);
        // The format has room for one fingerprint, and none in a second look.
        if recipe.photos().len() > 1 || recipe.values().any(|value| photo_toward(value).is_some()) {
            let options = on_show.public_options(&on_show.looks[0].options);
            let (drawing, _) = drawing_of(recipe.past(), self.step().into(), on_show.looks[0].grid);
            recipe = Self::approximate(options, drawing, self.step().into());
        }
        if let Some(photo) = recipe.photos().pop() {
            recipe.withhold(&photo);
        }
        recipe
    }

    fn retold(&self, on_show: &OnShow) -> Result<Self, Hidden> {
        let mut opening = Options::new();
        for (key, value) in self.opening.entries() {
            opening.replace(key, Some(on_show.public(key, value)?));
        }
        let retell = |Event { step, command }: &Event| {
            let command = match command {
                Command::Set(settings) => Command::Set(on_show.public_settings(settings).collect::<Result<_, _>>()?),
                touch => touch.clone(),
            };
            Ok(Event { step: *step, command })
        };
        let events = self.past().iter().map(retell).collect::<Result<_, _>>()?;
        Ok(Self { opening, events, step: self.step, is_approximate: self.is_approximate, withheld: None })
    }

    /// Every value that it has been given, second looks whole.
    fn values(&self) -> impl Iterator<Item = &Value> {
        let changes = self.past().iter().flat_map(|event| event.command.settings());
        self.opening.entries().map(|(_, value)| value).chain(changes.filter_map(|setting| setting.value.as_ref()))
    }

    fn photos(&self) -> Vec<Photo> {
        let own = self.values().filter_map(|value| if let Value::Photo(photo) = value { Some(photo) } else { None });
        let mut photos: Vec<_> = own.cloned().collect();
        photos.dedup();
        photos
    }

    /// Places are laid out afresh on each grid, so points can stand for them only on one.
    fn keeps_its_map(&self) -> bool {
        let is_places = |value: &Value| matches!(value, Value::Places(_));
        let has_places = self.values().any(|value| is_places(value) || second_values(value).any(is_places));
        let grids = |options: &Options| {
            let looks = [Some(options.first_look()), options.second_look().ok().flatten()];
            looks.into_iter().flatten().map(|look| look.plan().ok()).collect::<Vec<_>>()
        };
        let stays_on = |first| {
            let mut options = self.opening.clone();
            let changes = self.past().iter().map(|event| event.command.settings()).filter(|set| !set.is_empty());
            let later = changes.flat_map(|settings| {
                settings.iter().for_each(|setting| options.replace(setting.key, setting.value.clone()));
                grids(&options)
            });
            grids(&self.opening).into_iter().chain(later).all(|grid| grid == first)
        };
        !has_places || stays_on(grids(&self.opening)[0])
    }
}

fn second_values(value: &Value) -> impl Iterator<Item = &Value> {
    let settings = if let Value::Look(settings) = value { &settings[..] } else { &[] };
    settings.iter().filter_map(|setting| setting.value.as_ref())
}

fn photo_toward(value: &Value) -> Option<&Value> {
    second_values(value).find(|value| matches!(value, Value::Photo(_)))
}
