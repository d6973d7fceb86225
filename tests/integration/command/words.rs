//! `--text` and `--font`, with the DejaVu fonts if they are there.

use super::Folder;
use resvg::usvg::fontdb;

#[test]
fn words_grow_in_a_font_that_is_a_file_or_a_name() {
    let (folder, mut fonts) = (Folder::new(), fontdb::Database::new());
    fonts.load_system_fonts();
    let face = fonts.faces().find(|face| face.post_script_name == "DejaVuSans");
    let Some(fontdb::Source::File(path)) = face.map(|face| &face.source) else {
        return assert!(std::env::var_os("CI").is_none(), "CI installs DejaVu");
    };
    std::fs::copy(path, folder.path("own.png")).unwrap();
    let by_file = folder.render("--text <Tom>~&~co --font own.png --steps 20");
    assert!(by_file == folder.render("--text <Tom>~&~co --font dejavu~SANS --steps 20"));
    assert!(by_file != folder.render("--text <Tom>~&~co --font bold~DejaVu~Sans --steps 20"));
    let mask_size = |flags: &str| {
        folder.run(&format!("render {flags} --font own.png --steps 0 -o a.png"));
        let file = std::io::BufReader::new(std::fs::File::open(folder.path("a.png")).unwrap());
        let recipe = png::Decoder::new(file).read_info().unwrap().info().utf8_text[0].get_text().unwrap();
        let (width, height) =
            recipe.split_once("image=").unwrap().1.split_once(':').unwrap().0.split_once('x').unwrap();
        width.parse::<f32>().unwrap() / height.parse::<f32>().unwrap()
    };
    assert!(
        mask_size("--text one~two~six --size 1200x200") > 5.0 && mask_size("--text one~two~six --size 200x400") < 1.0
    );
    // Joined, three letters are far narrower than apart.
    assert!(
        mask_size("--text \u{628}\u{628}\u{628}") < 0.75 * mask_size("--text \u{628}\u{200c}\u{628}\u{200c}\u{628}")
    );
    folder.refuses("render --text a --font own.png -o own.png", "it is the --font file");
    folder.refuses("render --text a --font a.png -o b.png", "not a TrueType or OpenType font");
    folder.refuses("render --text a --font No~Such -o b.png", "neither a file nor an installed font");
    folder.refuses("render --text \u{10fffd} --font own.png -o b.png", "no font here has");
    folder.refuses("render --font own.png -o b.png", "for --text");
    folder.refuses("render --text a --scene maze -o b.png", "only the plate and plasmodium scenes");
}

#[test]
fn hebrew_ends_at_the_left_and_a_long_url_is_wrapped() {
    let folder = Folder::new();
    // The columns and rows that the words' ink is in.
    let inked = |flags: &str| {
        let picture = folder.render(&format!("{flags} --finish ink --steps 40"));
        let pixels = (0..).zip(picture.pixels.chunks(4)).filter(|(_, pixel)| pixel[0] < 128);
        pixels.map(|(index, _)| [index % picture.size.0, index / picture.size.0]).collect::<Vec<_>>()
    };
    // Only the underscores are at the foot of the line.
    let hebrew = inked("--text שש~שש___ --size 900x150");
    let foot = hebrew.iter().map(|at| at[1]).max().unwrap() - 3;
    assert!(hebrew.iter().filter(|at| at[1] > foot).all(|at| at[0] < 450));
    let url = inked("--text https://example.com/a/very/long/path/to/somewhere --size 600x600");
    assert!(url.iter().any(|at| at[1] < 150) && url.iter().any(|at| at[1] > 450));
}
