//! Where lines of words break, and which way they run.

use crate::characters::is_letter_or_digit;
use alloc::{format, string::String, vec, vec::Vec};

/// Words are broken only in a frame that would be this high, and if that makes them this many times larger.
const STREAK: f64 = 9.0 * Lines::EM;
const BREAKING_GAIN: f64 = 1.6;
/// A word of up to this many letters is never broken.
const SHORT_WORD: usize = 12;
/// Opening brackets and quotes belong to what follows them.
const OPENERS: &str = "([{‘‚“„〈《「『【〔〖〘〚〝（［｛｟｢";

/// What a host's fonts and segmenter know about text.
pub trait Typesetter {
    /// The width of a line at a size of [`Lines::EM`], with any room round it.
    fn width(&self, line: &str) -> f64;
    /// All of the text, parted at Unicode's word boundaries.
    fn words(&self, text: &str) -> Vec<String>;
    /// Likewise, at its grapheme boundaries.
    fn letters(&self, text: &str) -> Vec<String>;
}

/// Words, wrapped as the element and the command wrap them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines(pub Vec<String>);

impl Lines {
    /// The size at which words are measured.
    pub const EM: f64 = 100.0;
    /// The distance between lines at that size.
    pub const LEADING: f64 = 118.0;

    /// Those that come out largest in a frame whose width over its height is `shape`.
    /// A line that runs from right to left is marked so, with Unicode's own controls.
    pub fn wrap(text: &str, shape: f64, typesetter: &dyn Typesetter) -> Self {
        let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        let paragraphs = text.lines().map(str::trim).filter(|paragraph| !paragraph.is_empty());
        let paragraphs: Vec<_> =
            paragraphs.map(|paragraph| (runs_leftward(paragraph), typesetter.words(paragraph))).collect();
        let largest = |breaks_words: bool| {
            let (mut best, mut limit) = ((f64::INFINITY, Vec::new()), typesetter.width(&text) + Self::EM);
            while limit >= Self::EM {
                let (measure, mut lines, mut width) = (Measure { typesetter, limit }, Vec::new(), 0.0);
                for (is_leftward, words) in &paragraphs {
                    for line in measure.lines(words, breaks_words) {
                        width = typesetter.width(&line).max(width);
                        lines.push(if *is_leftward { format!("\u{202b}{line}\u{202c}") } else { line });
                    }
                }
                let room = (width / shape).max(lines.len() as f64 * Self::LEADING);
                if room < best.0 {
                    best = (room, lines);
                }
                limit *= 0.88;
            }
            best
        };
        let whole = largest(false);
        let broken = (whole.0 > STREAK).then(|| largest(true)).filter(|broken| whole.0 > BREAKING_GAIN * broken.0);
        Self(broken.unwrap_or(whole).1)
    }
}

/// As with `dir="auto"`, the first letter decides.
fn runs_leftward(paragraph: &str) -> bool {
    let first = paragraph.chars().find(|&letter| is_letter_or_digit(letter) && !letter.is_ascii_digit());
    matches!(first, Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{1e800}'..='\u{1efff}'))
}

/// A line may break after a space, or after a script that has none.
fn breaks_after(last: char) -> bool {
    last.is_whitespace() || !matches!(last, '\0'..='\u{36f}' | '\u{2010}'..='\u{201f}')
}

/// How wide a line may be.
struct Measure<'a> {
    typesetter: &'a dyn Typesetter,
    limit: f64,
}

impl Measure<'_> {
    fn fits(&self, line: &str, more: &str) -> bool {
        self.typesetter.width(&[line, more].concat()) <= self.limit
    }

    /// Lines that fit, unless one word does not and is not to be broken.
    fn lines(&self, words: &[String], breaks_words: bool) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        let mut end = |line: &str| match breaks_words {
            true => lines.append(&mut self.within_words(line.trim())),
            false => lines.push(line.trim().into()),
        };
        for word in words {
            if word.starts_with(is_letter_or_digit) && line.ends_with(breaks_after) && !self.fits(&line, word) {
                let body = line.trim_end_matches(|last| OPENERS.contains(last));
                if !body.is_empty() {
                    end(body);
                }
                line = line[body.len()..].into();
            }
            line += word;
        }
        end(&line);
        lines
    }

    fn within_words(&self, wide: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for piece in self.pieces(wide) {
            match lines.last_mut().filter(|last| !piece.contains(is_letter_or_digit) || self.fits(last, &piece)) {
                Some(last) => *last += &piece,
                None => lines.push(piece),
            }
        }
        lines
    }

    /// A long word in pieces: after its punctuation, as in a URL, or failing that a letter at a time.
    fn pieces(&self, word: &str) -> Vec<String> {
        let letters = if self.fits(word, "") { Vec::new() } else { self.typesetter.letters(word) };
        if letters.len() <= SHORT_WORD {
            return vec![word.into()];
        }
        let is_joint = |&(at, next): &(usize, char)| {
            is_letter_or_digit(next) && word[..at].ends_with(|last| "-/._?&=@ ".contains(last))
        };
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (at, _) in word.char_indices().filter(is_joint) {
            pieces.append(&mut self.pieces(&word[start..at]));
            start = at;
        }
        pieces.append(&mut if start == 0 { letters } else { self.pieces(&word[start..]) });
        pieces
    }
}
