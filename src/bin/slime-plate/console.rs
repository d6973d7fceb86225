//! What the command shows while it works, and how it fails.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{Write, stderr, stdout};

/// A failure is its message.
pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Says whether anyone is still reading. A reader that has had enough, such as `head`, is no failure.
pub(crate) fn pipe(bytes: &[u8]) -> Result<bool> {
    match stdout().write_all(bytes).and_then(|()| stdout().flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        written => Ok(written.is_ok()),
    }
}

pub(crate) fn print(text: &str) -> Result {
    pipe(text.as_bytes()).map(drop)
}

/// One line on stderr.
pub(crate) fn say(message: impl ToString) {
    let _ = writeln!(stderr(), "slime-plate: {}", message.to_string().replace(char::is_control, " "));
}

/// It shows only on a terminal, and clears itself.
pub(crate) fn progress(units: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left").expect("a valid template");
    ProgressBar::new(units).with_style(style).with_finish(ProgressFinish::AndClear)
}
