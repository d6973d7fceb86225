//! A grid in a picture of another shape, and a logo in its grid.

use super::{Folder, Picture};
use crate::common::grown;
use slime_plate::Size;

const SQUARE: &str = "--grid 40x40 --steps 30";

impl Picture {
    fn middle(&self, size: (u32, u32)) -> Self {
        let (left, top) = ((self.size.0 - size.0) as usize / 2, (self.size.1 - size.1) as usize / 2);
        let rows = self.pixels.chunks(4 * self.size.0 as usize).skip(top).take(size.1 as usize);
        Self { size, pixels: rows.flat_map(|row| &row[4 * left..][..4 * size.0 as usize]).copied().collect() }
    }
}

fn stretched(pairs: &str, width: u32, height: u32) -> Vec<u8> {
    grown(pairs, 30).print(Size::new(width, height).unwrap()).into_pixels()
}

#[test]
fn a_fixed_grid_is_cropped_or_shown_whole_on_its_paper() {
    let folder = Folder::new();
    for (finish, size) in [("soft", (300, 20)), ("ink", (20, 300))] {
        let flags = format!("{SQUARE} --finish {finish} --paper 123456");
        let sized = format!("{flags} --size {}x{}", size.0, size.1);
        assert!(folder.render(&sized) == folder.render(&format!("{flags} --size 300")).middle(size));
        let contained = folder.render(&format!("{sized} --fit contain"));
        assert!(contained.size == size && contained.middle((20, 20)) == folder.render(&format!("{flags} --size 20")));
        assert!(contained.pixels.chunks(4).filter(|pixel| *pixel == [0x12, 0x34, 0x56, 255]).count() >= 280 * 20);
    }
    folder.run(&format!("render {SQUARE} --size 60x20 --frames 2 -o a.apng"));
    assert!(folder.picture("a.apng") == folder.render(&format!("{SQUARE} --size 60x20")));
    folder.refuses("render --grid 10x400 --size 4000x100 -o a.png", "give --fit contain");
    folder.refuses("render --fit fill -o a.png", "cover, contain");
}

#[test]
fn what_differs_by_rounding_alone_is_not_cropped() {
    let folder = Folder::new();
    assert!(folder.render("--grid 61x34 --steps 30 --size 640x360").pixels == stretched("grid=61x34", 640, 360));
    let coarse = folder.render("--frame 100x70 --cell 8 --steps 30 --size 300x210");
    assert!(coarse.pixels == stretched("frame=100x70 cell=8", 300, 210));
}

#[test]
fn a_saved_picture_comes_out_as_it_was_saved() {
    let folder = Folder::new();
    for fit in ["cover", "contain"] {
        folder.run(&format!("render {SQUARE} --size 60x20 --fit {fit} -o a.png"));
        assert!(folder.render("--from a.png") == folder.picture("a.png"), "{fit}");
        let larger = folder.render(&format!("{SQUARE} --size 120x40 --fit {fit}"));
        assert!(folder.render("--from a.png --size 120") == larger, "{fit}");
    }
    // Earlier releases stretched a grid, here to a square.
    folder.carry_at("old.png", "slime-plate recipe 1\ngrid=60x20\nstep=30\n", 90);
    assert!(folder.render("--from old.png --size 180x180").pixels == stretched("grid=60x20", 180, 180));
    for (flags, size) in [("--size 90x90 --fit cover", "90x90"), ("--size 90x60", "90x60")] {
        let cropped = folder.render(&format!("--grid 60x20 --steps 30 --size {size}"));
        assert!(folder.render(&format!("--from old.png {flags}")) == cropped, "{flags}");
    }
}

#[test]
fn a_frame_that_changed_on_the_way_gives_the_picture_its_shape() {
    let folder = Folder::new();
    folder.carry("a.png", "slime-plate recipe 1\nframe=150x50\nfinish=ink\nstep=5\nframe=100x100\nstep=9\n");
    assert_eq!(folder.render("--from a.png").size, (300, 300));
}

#[test]
fn a_logo_keeps_its_margin_which_can_be_0() {
    let folder = Folder::new();
    let bar = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><path d="M0 10h90v10H0z"/></svg>"#;
    std::fs::write(folder.path("bar.svg"), bar).unwrap();
    let logo = "--image bar.svg --grid 100x40 --paper black --ink white --accent white";
    for (margin, columns) in [("0", 100), ("10%", 80), ("0.25", 50)] {
        let pixels = folder.render(&format!("{logo} --margin {margin}")).pixels;
        let is_inked = |x: &usize| (0..40).any(|y| pixels[(y * 100 + x) * 4] > 100);
        let inked = (0..100).filter(is_inked).count();
        assert!(inked.abs_diff(columns) <= 4, "{margin}: {inked}");
    }
    assert!(folder.render(logo) == folder.render(&format!("{logo} --margin 0.06")));
}
