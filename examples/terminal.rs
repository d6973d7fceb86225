//! Grows a plate in a 24-bit colour terminal: `cargo run --release --example terminal`.

use slime_plate::{Grid, Options, Plate, Theme};
use std::io::{Write, stdout};
use std::{error::Error, thread::sleep, time::Duration};

fn main() -> Result<(), Box<dyn Error>> {
    let mut plate = Plate::new(Options::new().grid(Grid::new(80, 46)?)?.theme(Theme::Dark)?)?;
    let row_bytes = plate.grid().columns() as usize * 4;
    print!("\x1b[2J");
    while plate.step() < 300 {
        plate.advance(2);
        let mut screen = Vec::from("\x1b[H");
        // A half block shows two cells: the upper in its ink, the lower behind it.
        for rows in plate.paint().chunks(2 * row_bytes) {
            let (upper, lower) = rows.split_at(row_bytes);
            for (up, down) in upper.chunks(4).zip(lower.chunks(4)) {
                write!(screen, "\x1b[38;2;{};{};{};48;2;{};{};{}m▀", up[0], up[1], up[2], down[0], down[1], down[2])?;
            }
            screen.extend(b"\x1b[0m\n");
        }
        stdout().write_all(&screen)?;
        sleep(Duration::from_millis(33));
    }
    Ok(())
}
