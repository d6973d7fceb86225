//! A plate as an SVG, on a page of any shape.

use crate::console::Result;
use crate::framing::{Fit, Framing, sides_of};
use resvg::usvg::roxmltree::Document;
use slime_plate::{Plate, Sheet, Size};

/// The pixels on the longer side of a page whose shape is compared with a grid's.
const FINEST: f32 = 2000.0;

/// In millimetres.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub(crate) size: [f32; 2],
    pub(crate) pen: Option<f32>,
}

impl Page {
    fn sheet(self) -> Result<Sheet> {
        let sheet = Sheet::new(self.size[0], self.size[1])?;
        Ok(self.pen.map_or(Ok(sheet), |pen| sheet.with_pen(pen))?)
    }

    /// Checks it, and gives a picture of its shape.
    pub(crate) fn shape(self) -> Result<Size> {
        self.sheet()?;
        let [width, height] = self.size.map(|side| (side * FINEST / self.size[0].max(self.size[1])).round().max(1.0));
        Ok(Size::new(width as u32, height as u32)?)
    }

    /// With no `fit`, the grid fills the page exactly.
    pub(crate) fn draw(self, plate: &Plate, fit: Option<Fit>) -> Result<String> {
        let Some(fit) = fit else { return Ok(plate.drawing(self.sheet()?)?) };
        let whole = fit.whole(plate.grid(), self.size.map(f64::from)).map(|side| side as f32);
        reframed(plate.drawing(Self { size: whole, ..self }.sheet()?)?, whole, self.size, "mm")
    }
}

/// Hyphae in the `soft` finish, which are sized in pixels.
pub(crate) fn veins(plate: &Plate, framing: Framing) -> Result<Option<String>> {
    let sizes = [framing.whole(plate.grid())?, framing.size];
    let [whole, page] = sizes.map(|size| sides_of(size).map(|side| side as f32));
    plate.svg(sizes[0]).map(|svg| if whole == page { Ok(svg) } else { reframed(svg, whole, page, "") }).transpose()
}

/// Puts a drawing of the size `whole` in the middle of a page, and its paper all over that.
fn reframed(svg: String, whole: [f32; 2], page: [f32; 2], unit: &str) -> Result<String> {
    let document = Document::parse(&svg)?;
    let root = document.root_element();
    let across: f32 = root.attribute("viewBox").and_then(|view| view.split(' ').nth(2)).unwrap_or_default().parse()?;
    let scale = across / whole[0];
    let [x, y] = [0, 1].map(|axis| (whole[axis] - page[axis]) / 2.0 * scale);
    let [width, height] = page.map(|side| side * scale);
    let mut changes = vec![
        (root, "width", format!("{}{unit}", page[0])),
        (root, "height", format!("{}{unit}", page[1])),
        (root, "viewBox", format!("{x} {y} {width} {height}")),
    ];
    if let Some(paper) = root.descendants().find(|node| node.attribute("id") == Some("paper")) {
        let bleed = -paper.attribute("x").unwrap_or_default().parse::<f32>()?;
        let sides = [x - bleed, y - bleed, width + 2.0 * bleed, height + 2.0 * bleed].map(|side| side.to_string());
        changes.extend(["x", "y", "width", "height"].into_iter().zip(sides).map(|(name, side)| (paper, name, side)));
    }
    let mut reframed = svg.clone();
    // From the end, so that the places of the others hold.
    for (node, name, value) in changes.into_iter().rev() {
        reframed.replace_range(node.attribute_node(name).expect("a drawing has it").range_value(), &value);
    }
    Ok(reframed)
}
