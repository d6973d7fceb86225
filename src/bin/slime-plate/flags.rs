//! A flag for each row of the options table that shapes a picture.

use crate::console::Result;
use crate::mask::{self, Reading};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use slime_plate::{Colour, Effect, Kind, OptionSpec, Recipe, Value};
use std::{fmt::Display, fs::File, io::Read, path::Path};

/// Enough bytes to find that a text is past its limit.
const MAX_TEXT: u64 = 1 << 20;
/// The most characters of a value that a message repeats.
const QUOTED: usize = 60;

/// The options that were given as flags, in the table's order, which has the scene first.
pub(crate) struct Flags(Vec<(&'static OptionSpec, String)>);

fn specs() -> impl Iterator<Item = &'static OptionSpec> {
    OptionSpec::all()
        .iter()
        .filter(|spec| spec.effect != Effect::Element || ["still", "mask", "trim"].contains(&spec.name))
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args_override_self(true).args(specs().map(|spec| {
            let flag = Arg::new(spec.name).long(spec.name).help_heading("Picture").value_name("VALUE");
            match spec.kind {
                Kind::Switch(_) => flag
                    .action(ArgAction::Set)
                    .num_args(0)
                    .default_missing_value("true")
                    .help(if spec.name == "still" { "Open on the fully grown picture" } else { spec.help }),
                Kind::Mask | Kind::Photo => {
                    flag.value_name("FILE").help(format!("{}. A PNG, JPEG, WebP or SVG", spec.help))
                }
                Kind::Boxes => flag
                    .action(ArgAction::Append)
                    .value_name("BOXES")
                    .help(format!("Boxes that the web keeps clear of, in shares of the picture: {}", spec.allowed())),
                Kind::Maze => flag.value_name("FILE").help(spec.help),
                Kind::Foods => flag.help(format!("{}: {}; or a file of them", spec.help, spec.allowed())),
                Kind::Colour => flag.help(format!("{}: a CSS colour", spec.help)),
                _ => flag.allow_hyphen_values(true).help(format!("{}: {}", spec.help, spec.allowed())),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let typed = |spec: &OptionSpec| Some(matches.get_many(spec.name)?.cloned().collect::<Vec<String>>().join(" "));
        Ok(Self(specs().filter_map(|spec| Some((spec, typed(spec)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Flags {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(spec, _)| spec.name == name)
    }

    /// The flags that name a file, and its path.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let files =
            self.0.iter().filter(|(spec, _)| matches!(spec.kind, Kind::Mask | Kind::Photo | Kind::Maze | Kind::Foods));
        files.map(|(spec, typed)| (spec.name, Path::new(typed)))
    }

    fn mask_rule(&self) -> Result<&'static str> {
        let given = self.0.iter().find(|(spec, _)| spec.name == "mask").map(|(spec, typed)| spec.parse(typed));
        Ok(if let Some(Value::Word(rule)) = given.transpose()? { rule } else { "auto" })
    }

    /// Sets each in the recipe, with CSS colours resolved and files read.
    pub(crate) fn apply(&self, recipe: &mut Recipe) -> Result {
        if (self.has("mask") || self.has("trim")) && !self.has("image") && !self.has("walls") {
            return Err("--mask and --trim say how a file is read, so they need --image or --walls".into());
        }
        let (rule, trim) = (self.mask_rule()?, self.has("trim"));
        for (spec, typed) in &self.0 {
            let text = match spec.kind {
                Kind::Colour => hex_colour(spec, typed),
                Kind::Mask => mask::read(typed, Reading { rule, trim, is_walls: spec.name == "walls" })
                    .map(|mask| mask.to_string()),
                Kind::Photo => mask::read_photo(typed).map(|photo| photo.to_string()),
                Kind::Maze => read_text(typed),
                Kind::Foods if Path::new(typed).is_file() || typed.ends_with(char::is_alphabetic) => read_text(typed),
                _ => Ok(typed.clone()),
            };
            recipe.set(spec.name, &text.map_err(|error| refusal(spec, typed, error))?)?;
        }
        Ok(())
    }
}

fn refusal(spec: &OptionSpec, typed: &str, reason: impl Display) -> String {
    let cut = if typed.chars().nth(QUOTED).is_some() { "…" } else { "" };
    format!("{}=\"{typed:.QUOTED$}{cut}\": {reason}", spec.name)
}

/// A title may be in any encoding, so what is not UTF-8 is left for the parser to judge.
fn read_text(path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TEXT).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

fn hex_colour(spec: &OptionSpec, typed: &str) -> Result<String> {
    let css = typed.trim().to_lowercase();
    // A shell takes `#` for a comment, so hex colours may do without it.
    if spec.parse(&css).is_ok() {
        return Ok(css);
    }
    let colour =
        color::parse_color(&css).map_err(|_| "must be a CSS colour, such as teal, #1f4fd8 or oklch(60% 0.2 260)")?;
    Ok(Colour::from_rgba(colour.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array()).to_string())
}
