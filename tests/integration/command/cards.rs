//! JPEG and WebP.

use super::Folder;
use crate::common::{accept, mean};
use std::fs::{metadata, read};

const CARD: &str = "--grid 60x40 --size 181x121 --steps 60 --finish relief";

fn decoded(folder: &Folder, name: &str) -> Vec<u8> {
    image::open(folder.path(name)).unwrap().into_rgba8().into_raw()
}

#[test]
fn a_card_is_the_png_in_far_fewer_bytes_and_holds_no_recipe() {
    let folder = Folder::new();
    let picture = folder.render(CARD);
    let bytes = |name: &str| metadata(folder.path(name)).unwrap().len();
    for name in ["a.jpg", "a.JPEG", "a.webp"] {
        folder.run(&format!("render {CARD} -o {name}"));
        let pixels = decoded(&folder, name);
        assert_eq!(pixels.len(), picture.pixels.len());
        accept(name, mean(pixels.iter().zip(&picture.pixels).map(|(a, b)| a.abs_diff(*b).into())), 0.0..=3.0);
        assert!(2 * bytes(name) < bytes("rendered.png"), "{name}");
        assert!(!String::from_utf8_lossy(&read(folder.path(name)).unwrap()).contains("slime-plate"));
        folder.run(&format!("render {CARD} --quality 30 -o rough-{name}"));
        assert!(bytes(&format!("rough-{name}")) < bytes(name), "{name}");
    }
}

#[test]
fn a_webp_keeps_transparency_and_a_jpeg_refuses_it() {
    let (folder, flags) = (Folder::new(), format!("{CARD} --paper transparent"));
    folder.run(&format!("render {flags} -o a.webp"));
    let alpha = |pixels: Vec<u8>| pixels.into_iter().skip(3).step_by(4).collect::<Vec<_>>();
    let found = alpha(decoded(&folder, "a.webp"));
    assert!(found.contains(&0) && found == alpha(folder.render(&flags).pixels));
    folder.refuses(&format!("render {flags} -o a.jpg"), "use .webp or .png");
}

#[test]
fn cards_come_in_batches_frames_and_sheets_and_never_replace_their_photograph() {
    let folder = Folder::new();
    for flags in ["--seeds 1..2 -o a.jpg", "--frames 2 -o b{frame}.webp", "--seeds 1..2 --sheet -o c.jpg"] {
        folder.run(&format!("render --grid 20x20 --steps 9 {flags}"));
    }
    assert_eq!(folder.names(), ["a-1.jpg", "a-2.jpg", "b0.webp", "b1.webp", "c.jpg"]);
    assert!(folder.names().iter().all(|name| decoded(&folder, name).len() >= 20 * 20 * 4));
    folder.refuses("render --photo c.jpg -o c.jpg", "it is the --photo file");
    folder.refuses("render --seconds 2 -o d.webp", "put {frame} in its name");
    folder.refuses("render --size 16384x200 -o d.webp", "at most 16383");
    folder.refuses("render --quality 50 -o d.png", "for a .jpg or a .webp");
}
