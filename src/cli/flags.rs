//! A flag for each row of the options table.

use super::prelude::*;
use super::recipe::Texts;
use crate::Error;
use crate::options::{Effect, Key, Kind, Options, TABLE, parse::trim};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use std::{fs::File, io::Read, path::Path};

/// Enough bytes to find that a text is past its limit.
const MAX_TEXT: u64 = 1 << 20;

/// The options that were given as flags.
pub(super) struct Flags(Texts);

fn keys() -> impl Iterator<Item = Key> {
    TABLE.iter().filter(|spec| spec.effect != Effect::Element || spec.key == Key::Still).map(|spec| spec.key)
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args_override_self(true).args(keys().map(|key| {
            let spec = key.spec();
            let flag = Arg::new(spec.name).long(spec.name).help_heading("Picture").value_name("VALUE");
            match spec.kind {
                Kind::Switch(_) => flag
                    .action(ArgAction::Set)
                    .num_args(0)
                    .default_missing_value("true")
                    .help("Open on the fully grown picture"),
                Kind::Mask => flag.value_name("FILE").help(format!("{}. A PNG or JPEG", spec.help)),
                Kind::Maze => flag.value_name("FILE").help(spec.help),
                Kind::Foods => flag.help(format!("{}: {}; or a file of them", spec.help, key.allowed())),
                Kind::Colour => flag.help(format!("{}: a CSS colour", spec.help)),
                _ => flag.allow_hyphen_values(true).help(format!("{}: {}", spec.help, key.allowed())),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        Ok(Self(keys().filter_map(|key| Some((key, matches.get_one::<String>(key.spec().name)?.clone()))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Flags {
    /// As the core takes them, with CSS colours resolved and files read.
    pub(super) fn texts(&self) -> Result<Texts> {
        let resolved = |(&key, text): (&Key, &String)| match key.spec().kind {
            Kind::Colour => Ok((key, hex_colour(key, text)?)),
            Kind::Mask => Ok((key, super::mask::read(text).map_err(|error| unreadable(key, text, error))?)),
            Kind::Maze => Ok((key, read_text(key, text)?)),
            Kind::Foods if Path::new(text).is_file() || text.ends_with(char::is_alphabetic) => {
                Ok((key, read_text(key, text)?))
            }
            _ => Ok((key, trim(text).to_string())),
        };
        self.0.iter().map(resolved).collect()
    }
}

fn unreadable(key: Key, path: &str, error: impl std::fmt::Display) -> Error {
    Error::new(key.spec().name, Some(path), &error.to_string())
}

/// A title may be in any encoding, so what is not UTF-8 is left for the parser to judge.
fn read_text(key: Key, path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_TEXT).read_to_end(&mut bytes))
        .map_err(|error| unreadable(key, path, error))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

fn hex_colour(key: Key, text: &str) -> Result<String> {
    let (name, css) = (key.spec().name, trim(text).to_lowercase());
    // A shell takes `#` for a comment, so hex colours may do without it.
    if Options::new().set(name, &css).is_ok() {
        return Ok(css);
    }
    let refusal = |_| Error::new(name, Some(text), "must be a CSS colour, such as teal, #1f4fd8 or oklch(60% 0.2 260)");
    let [red, green, blue, alpha] =
        color::parse_color(&css).map_err(refusal)?.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array();
    Ok(format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}"))
}
