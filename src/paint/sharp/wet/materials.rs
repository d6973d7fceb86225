//! The colours of flesh, walls and oats, by how thick each is and how much light falls on it.

use crate::math::{exp, lerp, pow, sqrt};
use crate::paint::colour::{Colour, Colours};
use alloc::{boxed::Box, vec};
use core::array::from_fn;

/// A table's rows go by the root of the thickness, up to this in the ground's units, and its columns by the light.
pub(super) const ROWS: usize = 128;
pub(super) const THICKEST: f32 = 14.0;
pub(super) const COLUMNS: usize = 128;
/// The light on what is flat, as a share of the columns.
const LEVEL: f32 = 0.724;
pub(super) const LAMP: [f32; 3] = [-0.42, -0.52, 0.74];
const BEHIND: [f32; 3] = [-0.14, -0.17, 0.74];
const OAT: Colour = Colour::opaque(0xF0E2BE);
const BRAN: Colour = Colour::opaque(0xC9A468);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stuff {
    Wall,
    Oat,
    Flesh,
}

impl Stuff {
    /// From the lowest up.
    pub(super) const ALL: [Self; 3] = [Self::Wall, Self::Oat, Self::Flesh];

    /// Each is a multiple of flesh's.
    pub(super) fn roughness(self) -> f32 {
        [0.25, 2.4, 1.0][self as usize]
    }

    pub(super) fn mottling(self) -> f32 {
        [0.9, 0.7, 1.0][self as usize]
    }

    pub(super) fn gloss(self) -> f32 {
        [0.55, 0.0, 1.0][self as usize]
    }
}

/// Light, with 1 for white. Squaring is near enough to sRGB's curve.
type Linear = [f32; 3];

fn linear(colour: Colour) -> Linear {
    from_fn(|channel| f32::from(colour.to_rgba()[channel]) / 255.0).map(|level| level * level)
}

fn luminance([red, green, blue]: Linear) -> f32 {
    0.21 * red + 0.72 * green + 0.07 * blue
}

fn mixed(from: Linear, to: Linear, share: f32) -> Linear {
    from_fn(|channel| lerp(from[channel], to[channel], share.clamp(0.0, 1.0)))
}

/// A pixel with premultiplied alpha that turns the paper into this light. It is no more opaque than that needs, or than
/// `least`, so that what else is under it shows through.
fn pixel(light: Linear, paper: Linear, least: f32, alpha: f32) -> u32 {
    let [wanted, paper] = [light, paper].map(|light| light.map(|level| sqrt(level.clamp(0.0, 1.0))));
    let needed = |channel: usize| match wanted[channel] - paper[channel] {
        gain @ 0.0.. => gain / (1.001 - paper[channel]),
        loss => -loss / paper[channel],
    };
    let cover = (0..3).map(needed).fold(least, f32::max).min(1.0);
    let byte = |share: f32| (255.0 * alpha * share.clamp(0.0, cover) + 0.5) as u8;
    u32::from_le_bytes(from_fn(|channel| {
        byte(if channel < 3 { wanted[channel] - (1.0 - cover) * paper[channel] } else { cover })
    }))
}

/// The colours of a picture, as light.
pub(super) struct Lights {
    paper: Linear,
    ink: Linear,
    accent: Linear,
    /// The ink's, which fades all of the flesh.
    alpha: f32,
    /// Flesh that is darker than its paper is seen by the light that comes through it.
    is_backlit: bool,
}

impl Lights {
    pub(super) fn new(Colours { paper, ink, accent, .. }: Colours) -> Self {
        let ([paper, own, accent], alpha) = ([paper, ink, accent].map(linear), f32::from(ink.to_rgba()[3]) / 255.0);
        Self { paper, ink: own, accent, alpha, is_backlit: luminance(own) < luminance(paper) }
    }

    /// What flesh of this thickness looks like under level light, and how much it hides.
    fn flesh(&self, thickness: f32) -> (Linear, f32) {
        let peak = self.ink.into_iter().fold(1e-3, f32::max);
        // Light that has gone further through it is more saturated.
        let depth = (0.36 + 0.045 * thickness).min(1.0);
        let hue = self.ink.map(|level| {
            // The colour that it absorbs most is gone at any thickness.
            let share = level / peak;
            peak * lerp(share, pow(share, depth), (2.5 * share).min(1.0))
        });
        // A paler accent glows in it, and a deeper one is only for the thickest.
        let of_accent = 0.04 * (thickness - if luminance(self.accent) > luminance(self.ink) { 2.0 } else { 6.5 });
        let (own, hidden) = (mixed(hue, self.accent, of_accent), 1.0 - exp((-0.37 * (thickness + 0.1)).into()) as f32);
        if !self.is_backlit {
            return (mixed(self.paper, own.map(|level| level * 1.06), hidden), hidden);
        }
        let dye = mixed(self.ink, self.accent, 0.012 * (thickness - 6.0));
        let passed = from_fn(|channel| {
            let paper = self.paper[channel].max(1e-3);
            paper * pow((dye[channel] / paper).clamp(0.004, 1.0), (thickness + 1.0) / (4.8 + 0.22 * thickness))
        });
        (mixed(passed, own, 0.3 * hidden), 0.7 * hidden)
    }

    /// Flesh under so much more `light` than is level. Light spreads within it, so it has little shade, and that is of
    /// its own colour.
    fn shaded(&self, level: Linear, hidden: f32, light: f32) -> Linear {
        let (contrast, softening, sheen) = if self.is_backlit { (1.1, 0.0, 0.0) } else { (1.05, 0.75, 0.25) };
        let (peak, shade) = (level.into_iter().fold(1e-3, f32::max), (0.12 + light).min(0.0));
        let gain = 1.0 + contrast * (light + softening * shade * shade) * (0.55 + 0.45 * hidden);
        let saturation = |own: f32| lerp(1.0, own / peak, (1.0 - gain).max(0.0) * 1.6).max(0.3);
        level.map(|own| own * gain * saturation(own) + peak * sheen * (gain - 1.0).max(0.0))
    }

    /// The glow that flesh sheds on the ground, or the shade that it casts, at its strongest.
    pub(super) fn glow(&self) -> u32 {
        let shed = self.flesh(3.0).0;
        match self.is_backlit {
            true => pixel(mixed(self.paper, shed.map(|level| 0.8 * level), 0.36), self.paper, 0.0, self.alpha),
            // On black the opacity shows nothing, and on a photograph it is a shadow.
            false => pixel(mixed(self.paper, shed, 0.12), self.paper, 0.85, self.alpha),
        }
    }

    /// The thickest track.
    pub(super) fn track(&self) -> u32 {
        let slime = mixed([luminance(self.ink); 3], self.ink, 0.2)
            .map(|level| if self.is_backlit { 0.5 * level } else { 0.3 + 0.7 * level });
        pixel(mixed(self.paper, slime, if self.is_backlit { 0.26 } else { 0.04 }), self.paper, 0.15, self.alpha)
    }
}

pub(super) struct Material {
    pub(super) stuff: Stuff,
    /// These have premultiplied alpha.
    pub(super) table: Box<[u32; ROWS * COLUMNS]>,
    pub(super) shadow: u32,
    pub(super) glint: u32,
    /// Dark ones, and pale.
    pub(super) grains: [u32; 2],
    /// Toward the lamp. Light from behind darkens a rim on every side.
    pub(super) lamp: [f32; 3],
    /// How much its mottling is seen as light, and not as thickness alone.
    pub(super) speckle: f32,
}

impl Material {
    pub(super) fn new(stuff: Stuff, colours: Colours) -> Self {
        let lights = Lights::new(colours);
        let (paper, alpha) = (lights.paper, if stuff == Stuff::Flesh { lights.alpha } else { 1.0 });
        let Ok(mut table) = Box::<[u32; ROWS * COLUMNS]>::try_from(vec![0; ROWS * COLUMNS]) else { unreachable!() };
        for (row, pixels) in table.chunks_mut(COLUMNS).enumerate() {
            let thickness = THICKEST * (row * row) as f32 / ((ROWS - 1) * (ROWS - 1)) as f32;
            let (level, hidden) = match stuff {
                Stuff::Flesh => lights.flesh(thickness),
                Stuff::Oat => (mixed(linear(BRAN), linear(OAT), thickness / 3.0 - 0.25), 1.0),
                // Frosted glass.
                Stuff::Wall => (mixed(paper, linear(colours.marks()), if lights.is_backlit { 0.3 } else { 0.13 }), 0.7),
            };
            for (column, entry) in pixels.iter_mut().enumerate() {
                let light = column as f32 / (COLUMNS - 1) as f32 - LEVEL;
                let light = match stuff {
                    Stuff::Flesh => lights.shaded(level, hidden, light),
                    Stuff::Oat => level.map(|own| own * (0.92 + 0.7 * light)),
                    Stuff::Wall => level.map(|own| own * (1.0 + 1.1 * light) + 4.0 * light.max(0.0) * light.max(0.0)),
                };
                *entry = pixel(light, paper, hidden, alpha);
            }
        }
        let is_lit_through = stuff == Stuff::Flesh && lights.is_backlit;
        let dark = if is_lit_through { lights.flesh(5.0).0.map(|level| 0.3 * level) } else { [0.0; 3] };
        let (depth, least) = if lights.is_backlit { (0.3, 0.0) } else { (0.6, 0.65) };
        let shadow = pixel(mixed(paper, dark, depth), paper, least, alpha);
        let (lamp, speckle) = if is_lit_through { (BEHIND, -0.15) } else { (LAMP, 0.45) };
        let core = lights.flesh(6.0).0;
        let grains = [mixed(core, lights.accent, 0.6).map(|level| 0.4 * level), mixed(core, [1.0; 3], 0.4)];
        Self {
            stuff,
            table,
            shadow,
            lamp,
            grains: grains.map(|light| pixel(light, paper, 0.9, alpha)),
            glint: pixel([1.0; 3], paper, 1.0, alpha),
            speckle,
        }
    }
}
