//! Where pictures go: names, formats, and files that appear whole or not at all.

use super::prelude::*;
use atomic_write_file::AtomicWriteFile;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Png,
    Apng,
    Gif,
    Svg,
}

impl Format {
    pub(super) fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("apng") => Ok(Self::Apng),
            Some("gif") => Ok(Self::Gif),
            Some("svg") => Ok(Self::Svg),
            _ => Err(format!("{}: the output must end in .png, .apng, .gif or .svg", path.display()).into()),
        }
    }
}

/// Where the number goes in a name: `{}`, `{kind}` or a `printf` mark such as `%04d`. With it, the digits asked for.
fn slot(name: &str, kind: &str) -> Option<(String, Option<usize>)> {
    let marks = [format!("{{{kind}}}"), "{}".into(), "%d".into()].map(|mark| (mark, None));
    let padded = (1..10).map(|digits| (format!("%0{digits}d"), Some(digits)));
    marks.into_iter().chain(padded).find(|(mark, _)| name.contains(mark))
}

pub(super) fn has_slot(path: &Path, kind: &str) -> bool {
    slot(&path.to_string_lossy(), kind).is_some()
}

/// Puts `number` in the name's slot. If it has none and there are several, the number goes before the extension.
/// Numbers are padded to the length of the largest, so that the files sort.
pub(super) fn numbered(path: &Path, kind: &str, number: u32, all: &[u32]) -> PathBuf {
    let longest = all.iter().max().map_or(0, |largest| largest.to_string().len());
    let name = path.to_string_lossy();
    match slot(&name, kind) {
        Some((mark, digits)) => name.replacen(&mark, &format!("{number:0>0$}", digits.unwrap_or(longest)), 1).into(),
        None if all.len() > 1 => {
            let mut stem = path.with_extension("").into_os_string();
            stem.push(format!("-{number:0>longest$}."));
            stem.push(path.extension().unwrap_or_default());
            stem.into()
        }
        None => path.into(),
    }
}

/// A file that replaces the one at its path only when it is complete.
pub(super) struct Draft {
    path: PathBuf,
    file: AtomicWriteFile,
}

fn cannot_write(path: &Path, error: impl std::fmt::Display) -> String {
    format!("cannot write {}: {error}", path.display())
}

impl Draft {
    pub(super) fn open(path: &Path) -> Result<Self> {
        // A link is written through, not replaced.
        let target = path.canonicalize().unwrap_or(path.into());
        if target.metadata().is_ok_and(|found| !found.is_file() || found.permissions().readonly()) {
            return Err(cannot_write(path, "it is read-only, or not a plain file").into());
        }
        Ok(Self { file: AtomicWriteFile::open(target).map_err(|error| cannot_write(path, error))?, path: path.into() })
    }

    pub(super) fn finish(self, write: impl FnOnce(&mut dyn Write) -> Result) -> Result {
        let Self { path, file } = self;
        let mut buffered = BufWriter::new(file);
        let commit =
            |buffered: BufWriter<AtomicWriteFile>| Ok(buffered.into_inner().map_err(|e| e.into_error())?.commit()?);
        Ok(write(&mut buffered).and_then(|()| commit(buffered)).map_err(|error| cannot_write(&path, error))?)
    }
}
