//! The library's reader of images, and its wrapping of words.

use image::{Rgba, RgbaImage, imageops};
use slime_plate::{ImageReader, Lines, Photo, Reading, Typesetter, Value};

const PHOTO: Reading<'_> = Reading { option: "photo", mask: "auto", trim: false };

/// The first releases reduced with the `image` crate.
#[test]
fn strips_of_any_height_give_the_released_photo() {
    for (width, height, rows) in [(481, 7, 1), (1931, 777, 50), (333, 1451, 1451), (9001, 13, 4), (40, 30, 7)] {
        let noise = |x: u32, y: u32| ((x * 31 + y * 17).wrapping_mul(0x9E37_79B9) | 255 << 24).to_le_bytes();
        let image = RgbaImage::from_fn(width, height, |x, y| Rgba(noise(x, y)));
        let mut reader = ImageReader::new(width, height, PHOTO).unwrap();
        image.chunks((4 * width * rows) as usize).for_each(|strip| reader.push(strip));
        let longer = width.max(height).max(480);
        let [columns, rows] = [width, height].map(|side| ((side * 480 + longer / 2) / longer).max(1));
        let expected = Photo::new(columns, rows, &imageops::thumbnail(&image, columns, rows)).unwrap();
        assert!(reader.finish() == Ok(Value::Photo(expected)), "{width}x{height}");
    }
}

#[test]
fn any_cameras_size_is_taken_but_not_an_absurd_one_nor_too_few_rows() {
    let reason = |width, height| ImageReader::new(width, height, PHOTO).and_then(ImageReader::finish).unwrap_err();
    assert_eq!(reason(16_320, 12_240).reason(), "it has fewer rows than its height");
    for (width, height) in [(0, 1), (32_001, 1), (20_000, 20_000), (u32::MAX, u32::MAX)] {
        assert!(reason(width, height).reason().ends_with("at most 300 megapixels"));
    }
}

/// Every letter is an em wide, and only Latin ones join into words.
struct Monospace;

impl Typesetter for Monospace {
    fn width(&self, line: &str) -> f64 {
        Lines::EM * line.chars().count() as f64
    }

    fn words(&self, text: &str) -> Vec<String> {
        let letters: Vec<_> = text.chars().collect();
        letters.chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic()).map(String::from_iter).collect()
    }

    fn letters(&self, text: &str) -> Vec<String> {
        text.chars().map(String::from).collect()
    }
}

fn wrapped(text: &str, shape: f64) -> Vec<String> {
    Lines::wrap(text, shape, &Monospace).0
}

#[test]
fn no_line_ends_with_an_opening_bracket_or_starts_with_a_closing_one() {
    let text = "彼は「こんにちは」と言った（東京）。『吾輩は猫である』";
    for shape in [0.1, 0.3, 0.5, 1.0, 2.0, 4.0] {
        let lines = wrapped(text, shape);
        assert!(lines.len() > 1 && lines.concat() == text);
        assert!(
            !lines.iter().any(|line| line.ends_with(['「', '（', '『']) || line.starts_with(['」', '）', '』', '。']))
        );
    }
}

#[test]
fn a_url_breaks_after_its_punctuation_a_long_word_between_its_letters_and_a_short_word_never() {
    assert_eq!(wrapped("https://example.com/some/path", 2.0), ["https://", "example.", "com/some/", "path"]);
    assert_eq!(wrapped("Incomprehensibilities!", 2.0), ["Incompre", "hensibil", "ities!"]);
    assert_eq!(wrapped("A headline", 0.1).last().unwrap().split(' ').next_back(), Some("headline"));
    assert_eq!(wrapped("one\r\n\r\n two\tsix", 20.0), ["one", "two six"]);
}

#[test]
fn each_line_runs_as_its_paragraphs_first_letter_does() {
    assert_eq!(wrapped("1. שלום Tom!\nTom שלום!", 9.0), ["\u{202b}1. שלום Tom!\u{202c}", "Tom שלום!"]);
}
