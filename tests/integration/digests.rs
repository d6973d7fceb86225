//! The same bits natively and in wasm. The browser tests hold the shipped bundle to the same file.
//! `UPDATE=1 cargo test` fills in the digests of new rows; those of a released row never change.

use crate::common::digest;
use slime_plate::Size;

/// Each row is options, then the FNV-1a digests of the opening frame's trail and pixels.
const ROWS: &str = include_str!("../fixtures/digests.txt");

/// A row may end its options with the `size` to print at.
fn measured(row: &str) -> String {
    let pairs = row.split(" | ").next().unwrap();
    let (options, size) = pairs.split_once(" size=").map_or((pairs, None), |(options, size)| (options, Some(size)));
    let mut plate = crate::common::grown(options, 0);
    plate.advance(plate.opening_step());
    let pixels = match size.and_then(|size| size.split_once('x')) {
        Some((width, height)) => {
            plate.print(Size::new(width.parse().unwrap(), height.parse().unwrap()).unwrap()).into_pixels()
        }
        None => plate.paint().to_vec(),
    };
    format!("{pairs} | {:08x} {:08x}", digest(bytemuck::cast_slice(&plate.trail())), digest(&pixels))
}

#[test]
fn every_picture_has_its_pinned_digests() {
    let may_add = std::env::var_os("UPDATE").is_some();
    let found: Vec<_> = ROWS.lines().map(measured).collect();
    for (found, row) in found.iter().zip(ROWS.lines()).filter(|(_, row)| !may_add || row.contains('|')) {
        assert_eq!(found, row);
    }
    if may_add {
        std::fs::write("tests/fixtures/digests.txt", found.join("\n") + "\n").unwrap();
    }
}

#[test]
fn every_scene_preset_palette_and_finish_is_pinned() {
    for finish in crate::common::every_choice("finish") {
        assert!(ROWS.contains(&format!("finish={finish} ")), "{finish}");
    }
    for name in ["scene", "preset", "palette"] {
        for choice in crate::common::every_choice(name) {
            assert!(ROWS.contains(&format!("{name}={choice} ")), "{name}={choice}");
            // Only a frame pins the grid that a scene or a preset picks for itself.
            assert!(name == "palette" || ROWS.contains(&format!("{name}={choice} frame=")), "{name}={choice}");
        }
    }
}
