//! Where pictures go: names, formats, and files that appear whole or not at all.

use crate::console::Result;
use atomic_write_file::AtomicWriteFile;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Png,
    Jpeg,
    Webp,
    Apng,
    Gif,
    Mp4,
    Webm,
    Mov,
    Svg,
    GeoJson,
    /// PNGs, one after another, on the standard output.
    Pipe,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("jpg" | "jpeg") => Ok(Self::Jpeg),
            Some("webp") => Ok(Self::Webp),
            Some("apng") => Ok(Self::Apng),
            Some("gif") => Ok(Self::Gif),
            Some("svg") => Ok(Self::Svg),
            Some("mp4") => Ok(Self::Mp4),
            Some("webm") => Ok(Self::Webm),
            Some("mov") => Ok(Self::Mov),
            Some("geojson") => Ok(Self::GeoJson),
            _ if path == "-" => Ok(Self::Pipe),
            _ => Err(format!(
                "{}: the output must end in .png, .jpg, .webp, .apng, .gif, .mp4, .webm, .mov, .svg or .geojson",
                path.display()
            )
            .into()),
        }
    }

    /// Whether a file of this kind always has frames.
    pub(crate) fn is_film(self) -> bool {
        matches!(self, Self::Apng | Self::Gif | Self::Mp4 | Self::Webm | Self::Mov)
    }

    /// Whether it is one picture, which gives up detail to be small.
    pub(crate) fn is_lossy_still(self) -> bool {
        matches!(self, Self::Jpeg | Self::Webp)
    }
}

/// What can differ from one file of a batch to the next, and the digits of its largest value.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub(crate) kind: &'static str,
    pub(crate) digits: usize,
    pub(crate) varies: bool,
}

impl Counter {
    pub(crate) fn new(kind: &'static str, values: &[u32]) -> Self {
        let digits = values.iter().max().map_or(0, |largest| largest.to_string().len());
        Self { kind, digits, varies: values.len() > 1 }
    }
}

/// An output name, with a `{kind}` slot for each counter that varies.
pub(crate) struct Pattern {
    name: String,
    counters: Vec<Counter>,
}

/// `{}`, `%d` or `%04d` in a name, and the digits that it asks for.
fn plain_slot(name: &str) -> Option<(String, Option<usize>)> {
    let padded = (1..10).map(|digits| (format!("%0{digits}d"), Some(digits)));
    [("{}".into(), None), ("%d".into(), None)].into_iter().chain(padded).find(|(mark, _)| name.contains(mark))
}

/// Whether the name numbers the frames of an animation.
pub(crate) fn numbers_frames(name: &str) -> bool {
    name.contains("{frame}") || name.contains("{step}") || plain_slot(name).is_some()
}

impl Pattern {
    /// A plain slot goes to the last counter that varies. One without a slot goes before the extension.
    pub(crate) fn new(name: &str, mut counters: Vec<Counter>) -> Result<Self> {
        let mut name = name.to_string();
        let last = counters.iter().rposition(|counter| counter.varies).unwrap_or(0);
        if let Some(((mark, digits), counter)) = plain_slot(&name).zip(counters.get_mut(last)) {
            name = name.replace(&mark, &format!("{{{}}}", counter.kind));
            counter.digits = digits.unwrap_or(counter.digits);
        }
        let has = |name: &str, kind: &str| name.contains(&format!("{{{kind}}}"));
        let is_unfilled = |kind: &&str| has(&name, kind) && counters.iter().all(|counter| counter.kind != *kind);
        if let Some(kind) = ["seed", "edition", "step", "frame"].into_iter().find(is_unfilled) {
            return Err(
                format!("{name}: this output has no file for each {kind}, so {{{kind}}} cannot be filled").into()
            );
        }
        for Counter { kind, .. } in counters.iter().filter(|counter| counter.varies) {
            // A frame's number tells its step apart, and the other way round.
            let is_told =
                has(&name, kind) || (["step", "frame"].contains(kind) && (has(&name, "step") || has(&name, "frame")));
            if !is_told {
                name.insert_str(name.rfind('.').unwrap_or(name.len()), &format!("-{{{kind}}}"));
            }
        }
        Ok(Self { name, counters })
    }

    /// `values` are in the counters' order. They are padded, so that the files sort.
    pub(crate) fn path(&self, values: &[u32]) -> PathBuf {
        let fill = |name: String, (Counter { kind, digits, .. }, value): (&Counter, &u32)| {
            name.replace(&format!("{{{kind}}}"), &format!("{value:0>digits$}"))
        };
        self.counters.iter().zip(values).fold(self.name.clone(), fill).into()
    }
}

/// A file that replaces the one at its path only when it is complete.
pub(crate) struct Draft {
    path: PathBuf,
    file: AtomicWriteFile,
}

fn cannot_write(path: &Path, error: impl std::fmt::Display) -> String {
    format!("cannot write {}: {error}", path.display())
}

impl Draft {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        // A link is written through, not replaced.
        let target = path.canonicalize().unwrap_or(path.into());
        if target.metadata().is_ok_and(|found| !found.is_file() || found.permissions().readonly()) {
            return Err(cannot_write(path, "it is read-only, or not a plain file").into());
        }
        Ok(Self { file: AtomicWriteFile::open(target).map_err(|error| cannot_write(path, error))?, path: path.into() })
    }

    pub(crate) fn finish(self, write: impl FnOnce(&mut dyn Write) -> Result) -> Result {
        let Self { path, file } = self;
        let mut buffered = BufWriter::new(file);
        let commit =
            |buffered: BufWriter<AtomicWriteFile>| Ok(buffered.into_inner().map_err(|e| e.into_error())?.commit()?);
        Ok(write(&mut buffered).and_then(|()| commit(buffered)).map_err(|error| cannot_write(&path, error))?)
    }
}
