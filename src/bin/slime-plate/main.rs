//! The `slime-plate` command, on the library's public API alone.

// There is no command for wasm, but a build for it with the default features should not fail.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod check;
mod console;
mod contact_sheet;
mod efficiency;
mod encode;
mod film;
mod flags;
mod framing;
mod geojson;
mod ground;
mod job;
mod links;
mod lists;
mod lossy;
mod mask;
mod measure;
mod output;
mod page;
mod rate;
mod recipe;
mod render;
mod size;
mod timing;
mod video;

use clap::{Parser, error::ErrorKind};
use std::process::ExitCode;

/// Posters, prints, animations and figures of a living slime-mould picture
#[derive(Parser)]
#[command(name = "slime-plate", version)]
enum Command {
    /// Write a picture, a print, a film, vectors, a network, a batch or a contact sheet
    Render(render::Render),
    /// Print the spread, mass, quantiles and accent share of the trail, and a network's figures
    Measure(measure::Measure),
    /// Check the staged model's mass, domain and finiteness
    Check(check::Check),
}

fn main() -> ExitCode {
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
    console::say(error);
    ExitCode::FAILURE
}
