//! The colour of the plate.

use crate::common::grown;

/// Each cell's share of the way up the ramp, with its pixel.
fn shaded(pairs: &str) -> Vec<(f32, [u8; 4])> {
    let mut plate = grown(pairs, 1200);
    let trail = plate.trail();
    let mut cells: Vec<_> =
        trail.iter().map(|value| (value / 6.0).sqrt()).zip(plate.paint().as_chunks().0.iter().copied()).collect();
    cells.sort_by(|a, b| a.0.total_cmp(&b.0));
    cells
}

#[test]
fn the_ramp_runs_from_paper_through_ink_to_an_accent_that_the_trail_reaches() {
    for cap in ["", "decay=0.005"] {
        let cells = shaded(&format!("paper=#fff ink=#00f accent=#f00 {cap}"));
        assert!(cells.iter().filter(|cell| cell.0 < 0.833).all(|(_, [_, _, blue, _])| *blue > 250));
        assert!(cells.last().unwrap().0 > 0.92);
        assert!(cells.iter().filter(|cell| cell.0 > 0.92).all(|cell| cell.1 == [255, 0, 0, 255]));
    }
    let cells = shaded("paper=#fff ink=#00f");
    assert_eq!(cells[0], (0.0, [255; 4]));
    assert_eq!(cells.iter().find(|cell| cell.0 > 5.0 / 6.0).unwrap().1, [0, 0, 255, 255]);
}

#[test]
fn the_faint_medium_has_no_bands() {
    for theme in ["light", "dark"] {
        let cells = shaded(&format!("theme={theme}"));
        for pair in cells.windows(2).filter(|pair| pair[1].0 < 0.25) {
            let jump = pair[0].1.iter().zip(pair[1].1).map(|(a, b)| a.abs_diff(b)).max().unwrap();
            assert!(jump <= 1, "{theme}: {pair:?}");
        }
    }
}

#[test]
fn transparent_paper_fades_the_ink_without_tinting_it() {
    let cells = shaded("paper=#0000 ink=#1546c8");
    assert_eq!(cells[0].1[3], 0);
    assert!(cells.iter().filter(|cell| (0.05..0.8).contains(&cell.0)).all(|cell| cell.1[..3] == [0x15, 0x46, 0xC8]));
}
