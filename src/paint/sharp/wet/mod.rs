//! `wet`: a plasmodium as translucent flesh, on the ground that it has wetted.
//!
//! Walls, oats and the body are each a smooth field, whose edge is a level and whose thickness is the root of what lies
//! above that. One light then falls on them all.

mod ground;
mod light;
mod materials;
mod surface;
mod things;
mod veins;
mod wash;

use super::flesh::joints::Projection;
use super::flesh::{Layout, Plane, STRIP};
use crate::paint::technique::{Method, Technique};
use crate::paint::{band::Band, colour::Colours, subject::Subject, view::View};
use crate::plasmodium::Body;
use alloc::vec::Vec;
use core::ops::Range;
use ground::Ground;
use light::Light;
use materials::{Material, Stuff};
use surface::Placing;
use things::Things;

pub(in crate::paint) const TECHNIQUE: Technique = Technique { method: Method::Tubes, tracing: None, is_lit: true };

/// The fields of a strip. Only a body has a sheet and grains.
#[derive(Default)]
struct Planes {
    solid: Plane,
    sheet: Plane,
    grains: Plane,
    /// The first two together, with their texture.
    surface: Plane,
}

pub(super) struct Wet {
    pub(super) layout: Layout,
    /// In the order of [`Stuff::ALL`].
    materials: [Material; 3],
    ground: Ground,
    things: Things,
    planes: Planes,
    placing: Placing,
    light: Light,
    runs: Vec<Range<usize>>,
}

impl Wet {
    pub(super) fn new(colours: Colours) -> Self {
        Self {
            layout: Layout::default(),
            materials: Stuff::ALL.map(|stuff| Material::new(stuff, colours)),
            ground: Ground::new(colours),
            things: Things::default(),
            planes: Planes::default(),
            placing: Placing::default(),
            light: Light::default(),
            runs: Vec::new(),
        }
    }

    /// `view` has so many `samples` to each of the window's own pixels.
    pub(super) fn begin(
        &mut self,
        body: &Body,
        subject: &Subject<'_>,
        view: View,
        samples: [usize; 2],
        builds_on_last: bool,
    ) {
        let projection = Projection::new(body, view, samples, [0.0; 2], true);
        let Planes { solid, sheet, grains, surface } = &mut self.planes;
        [solid, sheet, grains, surface].into_iter().for_each(|plane| plane.set_up(view, 0.0, [1; 2]));
        self.placing = Placing::new(view, body.size(), samples[0]);
        self.layout.load(body, projection, builds_on_last);
        self.ground.begin(body, view, &mut self.layout);
        self.layout.bin();
        if !self.layout.is_partial {
            self.things.load(subject, view);
        }
    }

    /// Over what the band already has.
    pub(super) fn paint(&mut self, band: &mut Band<'_>) {
        let Self { layout, materials, ground, things, planes, placing, light, runs } = self;
        for (strip, rows) in Layout::strips(band.rows.clone()) {
            layout.each_row(&rows, runs, &mut |lines, runs| ground.paint(placing, lines, runs, band));
            for material in &*materials {
                let is_flesh = material.stuff == Stuff::Flesh;
                let has_joints = is_flesh && layout.joints_in(strip).next().is_some();
                if !has_joints && !things.has(material.stuff, &rows, placing.zoom) {
                    continue;
                }
                let has_grains = is_flesh && layout.joints_in(strip).any(|joint| joint.surge > 0.0);
                let Planes { solid, sheet, grains, surface } = planes;
                surface.begin(strip * STRIP, [0; 2]);
                for plane in
                    [Some(solid), is_flesh.then_some(sheet), has_grains.then_some(grains)].into_iter().flatten()
                {
                    plane.begin(strip * STRIP, [0; 2]);
                    layout
                        .each_row(&rows, runs, &mut |lines, runs| runs.iter().for_each(|run| plane.clear(&lines, run)));
                }
                if is_flesh {
                    let Planes { solid, sheet, grains, .. } = planes;
                    veins::raise(layout.joints_in(strip), placing.zoom, [solid, sheet, grains]);
                } else {
                    layout.each_row(&rows, runs, &mut |lines, runs| {
                        things.raise_walls(material.stuff, placing, &lines, runs, &mut planes.solid)
                    });
                    things.raise_marks(material.stuff, placing, &rows, &mut planes.solid);
                }
                layout.each_row(&rows, runs, &mut |lines, runs| {
                    let Planes { solid, sheet, grains, surface } = planes;
                    placing.texture(material.stuff, [solid, sheet, surface], &lines, runs);
                    let grains = has_grains.then_some(&*grains);
                    lines.for_each(|y| {
                        band.in_fours(y, |row| light.shade(material, placing, (surface, grains), y, runs, row))
                    });
                });
            }
        }
    }
}
