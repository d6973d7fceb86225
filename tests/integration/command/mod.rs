//! The `slime-plate` command, run as a user runs it.

mod cards;
mod figures;
mod files;
mod films;
mod framing;
mod images;
mod networks;
mod photos;
mod pictures;
mod refusals;
mod sources;
mod timing;
mod vectors;
mod words;

use std::fs::{File, read_dir};
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, Output};

/// An empty folder to run in.
struct Folder(tempfile::TempDir);

#[derive(PartialEq)]
struct Picture {
    size: (u32, u32),
    pixels: Vec<u8>,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Arguments are apart by spaces; `~` is a space within one.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slime-plate"));
        command.current_dir(self.0.path()).args(line.split_whitespace().map(|word| word.replace('~', " ")));
        command
    }

    /// Gives what it printed.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success() && stderr.is_empty(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Asserts that it fails with one line that has `part` in it.
    #[track_caller]
    fn refuses(&self, line: &str, part: &str) {
        let Output { status, stderr, .. } = self.command(line).output().unwrap();
        let message = String::from_utf8(stderr).unwrap();
        assert!(
            status.code() == Some(1) && message.lines().count() == 1 && message.contains(part),
            "{line}: {message}"
        );
    }

    /// What it remarked on, or failed with.
    fn says(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stderr).unwrap()
    }

    fn frames(&self, name: &str) -> Vec<Picture> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(self.path(name)).unwrap())).read_info().unwrap();
        let count = reader.info().animation_control.map_or(1, |control| control.num_frames);
        let frame = |_| {
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            Picture { size: reader.info().size(), pixels }
        };
        (0..count).map(frame).collect()
    }

    fn picture(&self, name: &str) -> Picture {
        self.frames(name).remove(0)
    }

    #[track_caller]
    fn render(&self, flags: &str) -> Picture {
        self.run(&format!("render {flags} -o rendered.png"));
        self.picture("rendered.png")
    }

    fn names(&self) -> Vec<String> {
        let entries = read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Writes a one-pixel PNG that carries `recipe`.
    fn carry(&self, name: &str, recipe: &str) {
        self.carry_at(name, recipe, 1);
    }

    /// Likewise, a square of this side.
    fn carry_at(&self, name: &str, recipe: &str, side: u32) {
        let mut encoder = png::Encoder::new(File::create(self.path(name)).unwrap(), side, side);
        encoder.add_itxt_chunk("slime-plate".into(), recipe.into()).unwrap();
        encoder.write_header().unwrap().write_image_data(&vec![0; (side * side) as usize]).unwrap();
    }
}
