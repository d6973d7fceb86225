//! What the command shows while it works, and how it fails.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{Write, stdout};

/// A failure is its message.
pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A reader that has had enough, such as `head`, is no failure.
pub(crate) fn print(text: &str) -> Result {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// It shows only on a terminal, and clears itself.
pub(crate) fn progress(units: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left").expect("a valid template");
    ProgressBar::new(units).with_style(style).with_finish(ProgressFinish::AndClear)
}
