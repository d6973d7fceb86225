use super::Folder;
use crate::common::{grown, mean};

#[test]
fn a_render_is_the_librarys_picture() {
    let folder = Folder::new();
    assert!(folder.render("").pixels == grown("", 160).paint());
    assert_eq!(folder.render("--frame 358x222").size, (163, 101));
    assert!(folder.render("--size 90x90") == folder.render("--size 90x90 --frame 681x681"), "a print is not stretched");
    let flags =
        "--seed 7 --grid 67x45 --steps 33 --turn -20 --theme DARK --ink RebeccaPurple --accent rgb(255~0~0/50%)";
    assert!(
        folder.render(flags).pixels
            == grown("seed=7 grid=67x45 turn=-20 theme=dark ink=#639 accent=#ff000080", 33).paint()
    );
}

#[test]
fn a_print_tiles_without_a_seam_and_is_coloured_after_it_is_interpolated() {
    let print = Folder::new().render("--grid 60x40 --size 1500 --paper black --ink blue --accent red");
    assert_eq!(print.size, (1500, 1000));
    let at = |x: usize, y: usize| &print.pixels[(y % 1000 * 1500 + x % 1500) * 4..][..3];
    let gap = |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>();
    let across = |x| mean((0..1000).map(|y| gap(at(x, y), at(x + 1, y))));
    let down = |y| mean((0..1500).map(|x| gap(at(x, y), at(x, y + 1))));
    assert!(across(1499) < 1.2 * across(1498).max(across(0)) && down(999) < 1.2 * down(998).max(down(0)));
    // Stretched pixels would mix red with dark blue. On the ramp, red comes only after full blue.
    let muddy = |pixel: &&[u8]| pixel[0] > 10 && pixel[0] < 60 && pixel[2] < 200;
    assert_eq!(print.pixels.chunks(4).filter(muddy).count(), 0);
}

#[test]
fn a_recipe_makes_its_picture_again_at_any_size() {
    let folder = Folder::new();
    let flags = "--scene staged --seed 5 --frame 200x120 --steps 45 --decay 0,1 --ink teal";
    folder.run(&format!("render {flags} -o first.png"));
    assert!(folder.render("--from first.png") == folder.picture("first.png"));
    assert!(folder.render("--from first.png --size 333x200") == folder.render(&format!("{flags} --size 333x200")));
    assert!(
        folder.render("--from first.png --steps 60 --seed 6") == folder.render(&format!("{flags} --steps 60 --seed 6"))
    );
    assert!(folder.render("--from first.png --warm 50") == folder.render(&format!("{flags} --steps 50")));
    // A picture may replace the file that its recipe came from.
    assert!(folder.render("--from rendered.png --seed 5 --steps 45") == folder.picture("first.png"));
}

/// These were saved by the first two releases, from the command and from the element. They are never made again.
#[test]
fn version_1_pngs_make_their_pictures_again() {
    let folder = Folder::new();
    let stored = std::fs::read_dir("tests/fixtures/version-1").unwrap().map(|entry| entry.unwrap().path());
    let pngs: Vec<_> = stored.filter(|path| path.extension().unwrap() == "png").collect();
    assert!(pngs.len() >= 6);
    for path in pngs {
        std::fs::copy(&path, folder.path("stored.png")).unwrap();
        assert!(folder.render("--from stored.png") == folder.picture("stored.png"), "{}", path.display());
    }
}

#[test]
fn a_recipe_reads_the_same_with_crlf_a_bom_and_blank_lines() {
    let folder = Folder::new();
    folder.carry("a.png", "\u{feff}slime-plate recipe 1\r\n\r\n Grid = 40 x 30 \r\nstep=9\r\n");
    assert!(folder.render("--from a.png") == folder.render("--grid 40x30 --steps 9"));
}

#[test]
fn every_kind_of_animation_has_the_frames_of_single_renders() {
    let folder = Folder::new();
    for name in ["a.apng", "b.png", "c-{frame}.png", "d%03d.png", "e.GIF"] {
        folder.run(&format!("render --grid 61x47 --steps 50 --frames 11 --every 6 -o {name}"));
    }
    let frames = folder.frames("a.apng");
    assert!(frames.len() == 11 && frames == folder.frames("b.png"));
    assert!(frames[2] == folder.render("--grid 61x47 --steps 62"));
    assert!(frames[2] == folder.picture("c-02.png") && frames[10] == folder.picture("d010.png"));
    assert!(frames[2] == folder.render("--from c-02.png"));

    let mut decoding = gif::DecodeOptions::new();
    decoding.set_color_output(gif::ColorOutput::RGBA);
    let gif = decoding.read_info(std::fs::File::open(folder.path("e.GIF")).unwrap()).unwrap();
    let gif: Vec<_> = gif.into_iter().map(Result::unwrap).collect();
    assert!(gif.len() == 11 && gif.iter().all(|frame| frame.delay == 10));
    assert!(mean(gif[10].buffer.iter().zip(&frames[10].pixels).map(|(a, b)| a.abs_diff(*b).into())) < 1.5);
}

#[test]
fn every_file_of_a_batch_gets_its_own_name() {
    let folder = Folder::new();
    folder.run("render --grid 8x8 --frames 2 --steps 9 -o a{step}.png");
    folder.run("render --grid 8x8 --seeds 1..2 --frames 2 -o b%02d.png");
    folder.run("render --grid 8x8 --steps 5,6 -o c{seed}{seed}.png");
    let names = ["a09", "a12", "b00-1", "b00-2", "b01-1", "b01-2", "c11-5", "c11-6"];
    assert_eq!(folder.names(), names.map(|name| format!("{name}.png")));
    for flags in ["--steps 1,2 -o {frame}.png", "-o {frame}.gif", "--seeds 1..2 --sheet -o {seed}.png"] {
        folder.refuses(&format!("render {flags}"), "cannot be filled");
    }
}

#[test]
fn seeds_make_a_batch_or_one_sheet() {
    let folder = Folder::new();
    folder.run("render --grid 40x30 --seeds 8..10 -o a.png");
    folder.run("render --grid 40x30 --seeds 3,1 -o b{seed}.png");
    folder.run("render --grid 40x30 --seeds 8-10 --sheet -o sheet.png");
    assert_eq!(folder.names(), ["a-08.png", "a-09.png", "a-10.png", "b1.png", "b3.png", "sheet.png"]);
    let (single, sheet) = (folder.render("--grid 40x30 --seed 9"), folder.picture("sheet.png"));
    assert!(single == folder.picture("a-09.png"));
    assert!(single.pixels.chunks(160).all(|row| sheet.pixels.windows(160).any(|part| part == row)));
}

#[test]
fn a_size_may_be_on_paper_and_the_png_says_how_large() {
    let folder = Folder::new();
    for (flags, size, per_metre) in [
        ("--size 21x29.7MM", (248, 351), 11_811),
        ("--size 2,1~cm~×~2,97~cm", (248, 351), 11_811),
        ("--size 2x1.5in --dpi 100", (200, 150), 3937),
        ("--size 2in --dpi 100 --grid 40x10", (200, 50), 3937),
        ("--frame 150x100 --finish ink", (300, 200), 11_811),
    ] {
        assert_eq!(folder.render(flags).size, size, "{flags}");
        let file = std::io::BufReader::new(std::fs::File::open(folder.path("rendered.png")).unwrap());
        let reader = png::Decoder::new(file).read_info().unwrap();
        assert!(reader.info().srgb.is_some() && reader.info().pixel_dims.unwrap().xppu == per_metre, "{flags}");
    }
    folder.refuses("render --size 42cmx594mm -o a.png", "with one unit");
    folder.refuses("render --size 200x300cm -o a.png", "from 1 to 16384");
}
