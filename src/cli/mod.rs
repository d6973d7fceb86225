//! The `slime-plate` command. This is not part of the library's API.

mod check;
mod encode;
mod flags;
mod lists;
mod mask;
mod measure;
mod output;
mod player;
mod recipe;
mod render;
mod sheet;
mod svg;

/// What a program with std would have in scope.
mod prelude {
    pub(super) use std::prelude::rust_2024::*;
    pub(super) use std::{format, vec};

    /// A failure is its message.
    pub(super) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
}

use clap::{Parser, error::ErrorKind};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use prelude::*;
use std::io::{Write, stderr, stdout};
use std::process::ExitCode;

/// Posters, prints, animations and figures of a living slime-mould picture
#[derive(Parser)]
#[command(name = "slime-plate", version)]
enum Command {
    /// Write a picture, a print, an animation, a batch or a contact sheet
    Render(render::Render),
    /// Print the spread, mass, quantiles and accent share of the trail
    Measure(measure::Measure),
    /// Check the staged model's mass, domain and finiteness
    Check(check::Check),
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(Command::Render(command)) => command.run(),
        Ok(Command::Measure(command)) => command.run(),
        Ok(Command::Check(command)) => command.run(),
        Err(error) if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        Err(error) => {
            let text = error.to_string();
            let lines = text.lines().take_while(|line| !line.starts_with("Usage") && !line.starts_with("For more"));
            let parts: Vec<_> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
            Err(parts.join(" ").trim_start_matches("error: ").replace(" tip:", ";").into())
        }
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(stderr(), "slime-plate: {}", error.to_string().replace(char::is_control, " "));
    ExitCode::FAILURE
}

/// A reader that has had enough, such as `head`, is no failure.
fn print(text: &str) -> Result {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// It shows only on a terminal, and clears itself.
fn progress(units: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left").expect("a valid template");
    ProgressBar::new(units).with_style(style).with_finish(ProgressFinish::AndClear)
}
