//! Files that users bring.

use super::Folder;
use crate::common::{grown, mask, options};
use image::{GrayImage, Luma, Rgba, RgbaImage};
use slime_plate::Plate;
use std::fs::write;

#[test]
fn a_plain_shape_reads_the_same_as_alpha_or_as_darkness() {
    let folder = Folder::new();
    let covers = |x: u32, y: u32| x < 32 && y < 16;
    RgbaImage::from_fn(64, 48, |x, y| Rgba([255, 255, 255, 255 * u8::from(covers(x, y))]))
        .save(folder.path("a.png"))
        .unwrap();
    for name in ["b.png", "c.jpg"] {
        GrayImage::from_fn(64, 48, |x, y| Luma([255 * u8::from(!covers(x, y))])).save(folder.path(name)).unwrap();
    }
    let mut plate =
        Plate::new(options("grid=90x60").set("image", &mask(64, 48, |x, y| x < 0.5 && y < 1.0 / 3.0)).unwrap())
            .unwrap();
    plate.advance(160);
    for flags in ["--image a.png", "--image b.png", "--image c.jpg", "--from rendered.png"] {
        assert!(folder.render(&format!("--grid 90x60 {flags}")).pixels == plate.paint(), "{flags}");
    }
    GrayImage::new(32_001, 1).save(folder.path("wide.png")).unwrap();
    folder.refuses("render --image wide.png -o d.png", "1 to 32000 pixels a side");
    GrayImage::from_fn(640, 640, |_, y| Luma([255 * u8::from(y != 9)])).save(folder.path("thin.png")).unwrap();
    folder.refuses("render --image thin.png --grid 60x60 -o d.png", "too thin for this grid");
    folder.refuses("render --image missing.png -o d.png", "image=\"missing.png\"");
    folder.refuses(
        "render --scene network --walls b.png --foods 0.1,0.1~0.9,0.9 -o d.png",
        "food 1 is on blocked ground",
    );
}

#[test]
fn mazes_and_foods_come_from_files_and_travel_in_the_recipe() {
    let folder = Folder::new();
    let maze = include_str!("../../fixtures/maze.txt");
    write(folder.path("a.txt"), maze).unwrap();
    let utf16 = format!("\u{feff}Finale\r\n{}", maze.replace('\n', "\r\n"));
    write(folder.path("b.txt"), utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let plain = folder.render("--scene maze --frame 200x200 --maze a.txt");
    assert!(
        plain == folder.render("--scene maze --frame 200x200 --maze b.txt")
            && plain == folder.render("--from rendered.png")
    );
    write(folder.path("a.txt"), maze.replace('G', " ")).unwrap();
    folder.refuses("render --scene maze --maze a.txt -o c.png", "maze: it has no G");

    write(folder.path("foods.csv"), "x,y\r0.1,0.2\r0.8,0.7\r").unwrap();
    let expected = grown("scene=network grid=90x60 foods=0.1,0.2,0.8,0.7", 50).paint().to_vec();
    assert!(folder.render("--scene network --grid 90x60 --steps 50 --foods foods.csv").pixels == expected);
    assert!(folder.render("--from rendered.png").pixels == expected);
    folder.refuses("render --scene network --foods nope.csv -o c.png", "No such file");
}
