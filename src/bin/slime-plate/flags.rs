//! A flag for each row of the options table that shapes a picture.

use crate::console::{self, Result};
use crate::mask;
use crate::size::STAGE;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use slime_plate::{Colour, Effect, FoodTable, Kind, OptionSpec, Options, Reading, Recipe, Setting, Value};
use std::{fmt::Display, fs::File, io::Read, path::Path, path::PathBuf};

/// Enough bytes to find that a text is past its limit.
const MAX_TEXT: u64 = 1 << 20;
/// The most characters of a value that a message repeats.
const QUOTED: usize = 60;
const FONT_HELP: &str =
    "For --text: a font file, or an installed family such as \"bold Georgia\" [default: bold sans-serif]";

/// The options that were given as flags, in the table's order, which has the scene first.
#[derive(Clone)]
pub(crate) struct Flags {
    given: Vec<(&'static OptionSpec, String)>,
    font: Option<String>,
}

fn specs() -> impl Iterator<Item = &'static OptionSpec> {
    OptionSpec::all()
        .iter()
        .filter(|spec| spec.effect != Effect::Element || ["still", "fit", "text", "mask", "trim"].contains(&spec.name))
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command
            .args_override_self(true)
            .args(specs().map(|spec| {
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
                    Kind::Boxes => flag.action(ArgAction::Append).value_name("BOXES").help(format!(
                        "Boxes that the web keeps clear of, in shares of the picture: {}",
                        spec.allowed()
                    )),
                    Kind::Text if spec.name == "text" => {
                        flag.allow_hyphen_values(true).help("Words for the web to grow as")
                    }
                    Kind::Maze => flag.value_name("FILE").help(spec.help),
                    Kind::Foods => flag.help(format!("{}: {}; or a file of them", spec.help, spec.allowed())),
                    Kind::Colour => flag.help(format!("{}: a CSS colour", spec.help)),
                    _ => flag.allow_hyphen_values(true).help(format!("{}: {}", spec.help, spec.allowed())),
                }
            }))
            .arg(Arg::new("font").long("font").help_heading("Picture").value_name("FONT").help(FONT_HELP))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let typed = |spec: &OptionSpec| Some(matches.get_many(spec.name)?.cloned().collect::<Vec<String>>().join(" "));
        let given = specs().filter_map(|spec| Some((spec, typed(spec)?))).collect();
        Ok(Self { given, font: matches.get_one("font").cloned() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Flags {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(spec, _)| spec.name == name) || (name == "font" && self.font.is_some())
    }

    /// Removes a flag, and gives what was typed for it.
    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        Some(self.given.remove(self.given.iter().position(|(spec, _)| spec.name == name)?).1)
    }

    /// Gives a flag that was not typed.
    pub(crate) fn assume(&mut self, name: &str, value: String) -> Result {
        let spec = OptionSpec::named(name)?;
        let place = |spec: &OptionSpec| specs().position(|other| other.name == spec.name);
        self.given.insert(self.given.partition_point(|(given, _)| place(given) < place(spec)), (spec, value));
        Ok(())
    }

    /// The flags that name a file, and its path.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&'static str, PathBuf)> {
        let files =
            self.given.iter().flat_map(|(spec, typed)| files_in(spec, typed).into_iter().map(|path| (spec.name, path)));
        files.chain(self.font.iter().map(|font| ("font", font.into())))
    }

    /// What `--foods` says besides its coordinates.
    pub(crate) fn food_table(&self) -> Option<FoodTable> {
        FoodTable::read(&foods_text(&self.given.iter().find(|(spec, _)| spec.name == "foods")?.1).ok()?).ok()
    }

    fn mask_rule(&self) -> Result<&'static str> {
        let given = self.given.iter().find(|(spec, _)| spec.name == "mask").map(|(spec, typed)| spec.parse(typed));
        Ok(if let Some(Value::Word(rule)) = given.transpose()? { rule } else { "auto" })
    }

    /// Sets each in the recipe.
    pub(crate) fn apply(&self, recipe: &mut Recipe) -> Result {
        if (self.has("mask") || self.has("trim")) && !self.has("image") && !self.has("walls") {
            return Err("--mask and --trim say how a file is read, so they need --image or --walls".into());
        }
        if self.has("text") && (self.has("image") || self.has("photo")) {
            return Err("--text cannot be used together with --image or --photo".into());
        }
        for (spec, typed) in &self.given {
            recipe.apply(&self.resolve(spec, typed, recipe.options())?)?;
        }
        Ok(())
    }

    /// What the library takes for a flag: CSS colours resolved, files read and words set.
    pub(crate) fn resolve(&self, spec: &OptionSpec, typed: &str, options: &Options) -> Result<Setting> {
        let reading = Reading { option: spec.name, mask: self.mask_rule()?, trim: self.has("trim") };
        let named = |error| refusal(spec, typed, error);
        Ok(match spec.kind {
            Kind::Colour => Setting::new(spec.name, colour(spec, typed).map_err(named)?),
            Kind::Mask => Setting::new(spec.name, Value::Mask(mask::read(typed, reading).map_err(named)?)),
            Kind::Photo => Setting::new(spec.name, Value::Photo(mask::read_photo(typed).map_err(named)?)),
            Kind::Maze => Setting::parse(spec.name, &read_text(typed).map_err(named)?),
            Kind::Foods => {
                let table = FoodTable::read(&foods_text(typed).map_err(named)?)?;
                table.remark.into_iter().for_each(console::say);
                Setting::new(spec.name, table.value)
            }
            Kind::Text if spec.name == "text" => {
                if !options.takes("image") {
                    return Err(refusal(spec, typed, "only the plate and plasmodium scenes grow words").into());
                }
                spec.parse(typed)?;
                let words = mask::set_words(typed, self.font.as_deref(), shape_of(options)).map_err(named)?;
                Setting::new("image", Value::Mask(words))
            }
            Kind::Look => Setting::new(spec.name, self.look(spec, typed, options)?),
            _ => Setting::parse(spec.name, typed),
        }?)
    }

    /// A second look, whose words are set and whose files are read as a flag's are.
    fn look(&self, spec: &OptionSpec, typed: &str, options: &Options) -> Result<Value> {
        let (mut rest, mut resolved) = (form_urlencoded::Serializer::new(String::new()), Vec::new());
        for (name, text) in form_urlencoded::parse(query_of(typed).as_bytes()) {
            match OptionSpec::named(&name).ok().filter(|spec| names_a_file(spec) || spec.name == "text") {
                Some(spec) if !text.trim().is_empty() => resolved.push(self.resolve(spec, &text, options)?),
                _ => drop(rest.append_pair(&name, &text)),
            }
        }
        let Value::Look(settings) = spec.parse(&rest.finish())? else { unreachable!("its kind is a look") };
        Ok(Value::Look([settings, resolved].concat()))
    }
}

/// A path, or the foods themselves: a table has line breaks, and a list of pairs ends in a number.
fn foods_text(typed: &str) -> Result<String> {
    let is_path = Path::new(typed).is_file() || (!typed.contains(['\n', '\r']) && typed.ends_with(char::is_alphabetic));
    if is_path { read_text(typed) } else { Ok(typed.into()) }
}

/// A link without its address.
fn query_of(link: &str) -> &str {
    link.split_once(['?', '#']).filter(|(before, _)| !before.contains('=')).map_or(link, |parts| parts.1)
}

/// The files that an option's text names.
pub(crate) fn files_in(spec: &OptionSpec, typed: &str) -> Vec<PathBuf> {
    if spec.kind != Kind::Look {
        return names_a_file(spec).then(|| typed.into()).into_iter().collect();
    }
    let parts = form_urlencoded::parse(query_of(typed).as_bytes());
    parts.filter(|(name, _)| OptionSpec::named(name).is_ok_and(names_a_file)).map(|(_, path)| (*path).into()).collect()
}

fn names_a_file(spec: &OptionSpec) -> bool {
    matches!(spec.kind, Kind::Mask | Kind::Photo | Kind::Maze | Kind::Foods)
}

pub(crate) fn frame_of(options: &Options) -> [u32; 2] {
    if let Some(Value::Size(frame)) = options.get("frame") { frame } else { STAGE }
}

/// The picture's width over its height.
fn shape_of(options: &Options) -> f32 {
    let [width, height] = if let Some(Value::Size(grid)) = options.get("grid") { grid } else { frame_of(options) };
    width as f32 / height as f32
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

fn colour(spec: &OptionSpec, typed: &str) -> Result<Value> {
    // A shell takes `#` for a comment, so hex colours may do without it.
    spec.parse(typed).or_else(|_| {
        let colour = color::parse_color(&typed.trim().to_lowercase())
            .map_err(|_| "must be a CSS colour, such as teal, #1f4fd8 or oklch(60% 0.2 260)")?;
        Ok(Value::Colour(Colour::from_rgba(colour.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array())))
    })
}
