//! A plasmodium's tubes, stroked by vello_cpu and by tiny-skia. Paths are built once, and only painting is timed.

use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, PathEl, Rect, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};
use wasm_bindgen::prelude::wasm_bindgen;

struct Tube {
    path: BezPath,
    skia_path: tiny_skia::Path,
    width: f32,
    colour: [u8; 4],
}

fn skia_path(path: &BezPath) -> tiny_skia::Path {
    let mut builder = tiny_skia::PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish().expect("a tube has a length")
}

#[wasm_bindgen]
pub struct Peers {
    tubes: Vec<Tube>,
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    skia_pixmap: tiny_skia::Pixmap,
}

#[wasm_bindgen]
impl Peers {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            tubes: Vec::new(),
            context: RenderContext::new(width, height),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
            skia_pixmap: tiny_skia::Pixmap::new(width.into(), height.into()).expect("a size"),
        }
    }

    /// Takes SVG path data and a width, which `scale` turns into pixels, and a colour as `0xRRGGBBAA`.
    pub fn add(&mut self, data: &str, width: f32, colour: u32, scale: f32) {
        let path = Affine::scale(scale.into()) * BezPath::from_svg(data).expect("path data");
        self.tubes.push(Tube { skia_path: skia_path(&path), path, width: width * scale, colour: colour.to_be_bytes() });
    }

    pub fn vello(&mut self) {
        let Self { context, pixmap, .. } = self;
        context.reset();
        context.set_paint(AlphaColor::<Srgb>::WHITE);
        context.fill_rect(&Rect::new(0.0, 0.0, pixmap.width().into(), pixmap.height().into()));
        for &Tube { ref path, width, colour: [red, green, blue, alpha], .. } in &self.tubes {
            context.set_paint(AlphaColor::<Srgb>::from_rgba8(red, green, blue, alpha));
            context.set_stroke(Stroke::new(width.into()));
            context.stroke_path(path);
        }
        context.flush();
        context.render(&mut *pixmap, &mut self.resources);
    }

    pub fn skia(&mut self) {
        use tiny_skia::{Color, LineCap, LineJoin, Paint, Transform};
        self.skia_pixmap.fill(Color::WHITE);
        let mut stroke =
            tiny_skia::Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Default::default() };
        let mut paint = Paint::default();
        for &Tube { ref skia_path, width, colour: [red, green, blue, alpha], .. } in &self.tubes {
            paint.set_color_rgba8(red, green, blue, alpha);
            stroke.width = width;
            self.skia_pixmap.stroke_path(skia_path, &paint, &stroke, Transform::identity(), None);
        }
    }

    /// Of each one's last picture, to show that they drew the same.
    pub fn darkness(&self) -> Vec<f64> {
        let sum = |pixels: &[u8]| pixels.iter().map(|&level| f64::from(255 - level)).sum();
        vec![sum(self.pixmap.data_as_u8_slice()), sum(self.skia_pixmap.data())]
    }
}
