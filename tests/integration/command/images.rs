//! Logos and walls as people really have them.

use super::Folder;
use crate::common::{accept, digest};
use image::{GrayImage, Luma, Rgb, RgbImage, Rgba, RgbaImage};
use slime_plate::{Plate, Recipe, Value};
use std::fs::{File, copy, read, read_dir, write};

const FOODS: &str = "--scene network --foods 0.1,0.2~0.3,0.6~0.7,0.2~0.9,0.6";

fn with_cases() -> Folder {
    let folder = Folder::new();
    for case in read_dir("tests/fixtures/cases").unwrap().flatten() {
        copy(case.path(), folder.path("").join(case.file_name())).unwrap();
    }
    folder
}

fn recipe_of(folder: &Folder, flags: &str) -> Recipe {
    folder.render(&format!("{flags} --steps 0"));
    let file = std::io::BufReader::new(File::open(folder.path("rendered.png")).unwrap());
    png::Decoder::new(file).read_info().unwrap().info().utf8_text[0].get_text().unwrap().parse().unwrap()
}

/// The mask's width over its height, and its digit at each point.
fn probed(folder: &Folder, flags: &str, points: &[[f32; 2]]) -> (f32, String) {
    let Some(Value::Mask(mask)) = recipe_of(folder, &format!("--image {flags}")).options().get("image") else {
        panic!()
    };
    let text = mask.to_string();
    let [width, height, digits] = text.split(['x', ':']).collect::<Vec<_>>()[..] else { panic!() };
    let [width, height]: [f32; 2] = [width, height].map(|side| side.parse().unwrap());
    let digit = |&[x, y]: &[f32; 2]| digits.as_bytes()[((y * height).floor() * width + x * width) as usize] as char;
    (width / height, points.iter().map(digit).collect())
}

#[test]
fn a_logo_is_the_same_however_css_spells_its_colours() {
    let folder = with_cases();
    let (corner_disc_letter, ring) = ([[0.02, 0.02], [0.15, 0.5], [0.5, 0.3]], [[0.02, 0.02], [0.15, 0.5], [0.5, 0.5]]);
    assert_eq!(probed(&folder, "logo-display-p3.svg", &corner_disc_letter).1, "0f0");
    assert_eq!(probed(&folder, "logo-variables.svg", &corner_disc_letter).1, "0f0");
    assert_eq!(probed(&folder, "logo-variable-fallback.svg", &ring).1, "0f0");
    let draw = |sheet: &str, white: &str| {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'><title>A lab(s) logo</title><style>{sheet}</style>\
            <circle cx='20' cy='20' r='18' fill='#235'/><path d='M12 10h16v6H12z' fill='{white}'/></svg>"
        );
        write(folder.path("a.svg"), svg).unwrap();
    };
    let themed =
        ":root{--a: var(--b) }@media (prefers-color-scheme: dark){:root{--b:#235}} svg{--b:#fff;--c:255 255 255}";
    for white in ["oklch(1 0 0)", "LAB(100 0 0)", "hwb(0 100% 0%)", "hsl(0deg 0% 100% / 1)", "light-dark(#fff, #235)"]
        .into_iter()
        .chain(["var(--a, #235)", "rgb(var(--c))", "var(--d, color(srgb 1 1 1))"])
    {
        draw(themed, white);
        assert_eq!(probed(&folder, "a.svg", &corner_disc_letter).1, "0f0", "{white}");
    }
    for sheet in
        ["@layer a{path{fill:#fff}}", "@media (prefers-color-scheme: light) {path{fill:#fff}}", ".dark-mark{--a:#fff}"]
    {
        draw(sheet, "var(--a, #235)' class='dark-mark");
        assert_eq!(probed(&folder, "a.svg", &corner_disc_letter).1, "0f0", "{sheet}");
    }
    for (sheet, white, cause) in [
        ("", "color-mix(in srgb, red, blue)", "color-mix()"),
        (".a{--a:red}.b{--a:blue}", "var(--a)", "--a has several values"),
        (":root{--a:var(--a) var(--a)}", "var(--a)", "without end"),
    ] {
        draw(sheet, white);
        folder.refuses("render --image a.svg -o a.png", cause);
    }
}

#[test]
fn a_logo_is_what_differs_from_its_ground_unless_mask_says_otherwise() {
    let folder = with_cases();
    let ground_disc_letter = [[0.6, 0.1], [0.18, 0.5], [0.41, 0.6]];
    let corner_disc_letter = [[0.02, 0.02], [0.15, 0.5], [0.5, 0.3]];
    let mut negative = image::open(folder.path("logo-on-grey.png")).unwrap();
    negative.invert();
    negative.save(folder.path("negative.png")).unwrap();
    let mut chequered = image::open(folder.path("logo-on-grey.png")).unwrap().into_luma8();
    for (x, y, pixel) in chequered.enumerate_pixels_mut().filter(|(.., pixel)| pixel[0] > 99) {
        *pixel = Luma([if (x / 8 + y / 8) % 2 == 0 { 255 } else { 204 }]);
    }
    chequered.save(folder.path("chequered.png")).unwrap();
    for (flags, points, expected) in [
        ("logo-yellow-and-black.jpg", ground_disc_letter, "0ff"),
        ("logo-pale.jpg", ground_disc_letter, "0ff"),
        ("logo-on-grey.png", ground_disc_letter, "0ff"),
        ("logo-rounded-card.png", ground_disc_letter, "0ff"),
        ("negative.png", ground_disc_letter, "0ff"),
        ("chequered.png", ground_disc_letter, "0ff"),
        ("logo-view-box.svg", ground_disc_letter, "0f0"),
        ("logo-badge.png", corner_disc_letter, "0f0"),
        ("logo-badge.webp", corner_disc_letter, "0f0"),
        ("logo-badge.png --mask alpha", corner_disc_letter, "0ff"),
        ("logo-badge.png --mask light", corner_disc_letter, "00f"),
        ("logo-on-grey.png --mask dark", ground_disc_letter, "0ff"),
        ("logo-on-grey.png --mask LIGHT", ground_disc_letter, "f00"),
    ] {
        assert_eq!(probed(&folder, flags, &points).1, expected, "{flags}");
    }
    let (shape, digits) = probed(&folder, "logo-wide-margins.jpg --trim", &[[0.17, 0.5], [0.7, 0.05]]);
    assert!((2.7..3.0).contains(&shape) && digits == "f0", "{shape} {digits}");

    write(folder.path("broken.svg"), "<svg").unwrap();
    folder.refuses("render --image broken.svg -o a.png", "image=\"broken.svg\"");
    folder.refuses("render --image logo-pale.jpg --mask pale -o a.png", "one of auto, alpha, dark, light");
    folder.refuses("render --trim -o a.png", "need --image");
}

/// These digests are of the first release's pixels.
#[test]
fn logos_words_and_walls_that_were_sound_keep_their_bits() {
    let folder = with_cases();
    for (flags, expected) in [
        ("--image logo-navy.jpg", 0xfd8c_0dac),
        ("--image logo-wide-margins.jpg", 0x86f7_d317),
        ("--image logo-silhouette.png", 0x4d1f_6ece),
        ("--image words.png", 0xdb37_efcf),
        ("--image words.png --preset coral --steps 600", 0x34d2_7f35),
        ("--image words.png --preset shoal --theme dark", 0x3c9b_0fe2),
        ("--image logo-navy.jpg --preset lace", 0xbaae_7775),
        ("--scene network --foods 0.1,0.2~0.3,0.6~0.7,0.2~0.9,0.6 --walls walls-framed.png", 0x168e_3a0e),
    ] {
        assert_eq!(digest(&folder.render(&format!("--frame 358x222 {flags}")).pixels), expected, "{flags}");
    }
}

#[test]
#[ignore = "endurance"]
fn words_reach_a_contrast_of_three_under_every_preset_on_a_phone() {
    let luminance = |pixel: &[u8]| {
        let linear = |byte: u8| {
            if byte <= 10 {
                f32::from(byte) / 3294.6
            } else {
                libm::powf((f32::from(byte) / 255.0 + 0.055) / 1.055, 2.4)
            }
        };
        0.05 + 0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
    };
    let mut options = recipe_of(&with_cases(), "--image words.png --frame 358x222").options().clone();
    let words = image::open("tests/fixtures/cases/words.png").unwrap().into_luma8();
    for preset in crate::common::choices("preset") {
        let mut plate = Plate::new(options.set("preset", &preset).unwrap()).unwrap();
        let scale = 0.88 * plate.grid().columns() as f32 / words.width() as f32;
        let letters = words.iter().filter(|&&luma| luma < 128).count() as f32 * scale * scale;
        for (steps, theme) in [(160, "light"), (0, "dark"), (500, "dark"), (0, "light")] {
            plate.set_options(options.set("theme", theme).unwrap()).unwrap();
            plate.advance(steps);
            let lights: Vec<_> = plate.paint().chunks(4).map(luminance).collect();
            let strong = lights.iter().filter(|&&light| (light / lights[0]).max(lights[0] / light) >= 3.0).count();
            // Too many would be a blot.
            assert!((0.05..2.0).contains(&(strong as f32 / letters)), "{preset}, {theme}: {strong} of {letters}");
        }
    }
}

#[test]
fn whatever_is_drawn_as_a_wall_blocks_at_every_frame_size() {
    let folder = with_cases();
    let is_wall = |x: u32, y: u32| x == 1400 + y / 6;
    let pale = |x, y| Rgb(if is_wall(x, y) || is_wall(x + 1, y) { [255, 220, 0] } else { [255; 3] });
    RgbImage::from_fn(3000, 1700, pale).save(folder.path("hairline.png")).unwrap();
    let faint = |x: u32, _| Rgba([255, 0, 0, if x.abs_diff(100) < 3 { 70 } else { 0 }]);
    RgbaImage::from_fn(200, 100, faint).save(folder.path("faint.png")).unwrap();
    GrayImage::from_fn(640, 640, |x, y| Luma([255 * u8::from(x != y)])).save(folder.path("diagonal.png")).unwrap();
    for frame in ["200x125", "390x700", "909x510", "1920x1080"] {
        for walls in ["hairline.png", "faint.png", "diagonal.png"] {
            folder.refuses(&format!("render {FOODS} --walls {walls} --frame {frame} -o a.png"), "2 of 4 can be joined");
        }
        // These end short of the bottom, so the only way is round them.
        for walls in ["walls-blue.png", "walls-thin.png"] {
            let mut plate =
                Plate::from_recipe(&recipe_of(&folder, &format!("{FOODS} --walls {walls} --frame {frame}"))).unwrap();
            plate.advance(500);
            let [columns, rows] = [plate.grid().columns() as f32, plate.grid().rows() as f32];
            let is_lit = |y: f32| {
                let row = crate::common::cells(&plate).filter(|([_, row], _)| (row / rows - y).abs() < 0.05);
                let across = |y: f32| if walls == "walls-thin.png" { 0.4456 + 0.1307 * y / rows } else { 0.5 };
                row.into_iter().any(|([x, y], trail)| (x - across(y) * columns).abs() < 0.51 && trail > 0.15)
            };
            assert_eq!([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7].map(is_lit), [false; 7], "{walls} at {frame}");
            assert!(is_lit(0.89), "{walls} at {frame}");
        }
    }
}

#[test]
fn no_output_replaces_an_input() {
    let folder = with_cases();
    let logo = read(folder.path("logo-badge.png")).unwrap();
    std::fs::hard_link(folder.path("logo-badge.png"), folder.path("2.png")).unwrap();
    copy(folder.path("foods-named.csv"), folder.path("foods.svg.png")).unwrap();
    for flags in [
        "--image logo-badge.png -o logo-badge.png",
        "--image logo-badge.png --frames 2 -o ./logo-badge.png",
        "--image logo-badge.png --seeds 1..2 --sheet -o 2.png",
        "--image logo-badge.png --seeds 1..3 -o {seed}.png",
        "--scene network --walls walls-thin.png -o walls-thin.png",
        "--scene network --foods foods.svg.png -o foods.svg.png",
    ] {
        folder.refuses(&format!("render --steps 1 {flags}"), "it is the --");
    }
    assert!(read(folder.path("logo-badge.png")).unwrap() == logo && read(folder.path("2.png")).unwrap() == logo);
}

#[test]
fn a_saved_picture_that_left_something_out_is_made_again() {
    let folder = with_cases();
    folder.carry("blank.png", "slime-plate recipe 1\nimage=1x1:0\ngrid=40x30\nstep=9\n");
    assert!(folder.render("--from blank.png") == folder.render("--grid 40x30 --steps 9"));
    folder
        .carry("blocked.png", "slime-plate recipe 1\nscene=network\nwalls=3x1:00f\nfoods=.1,.1 .5,.8 .9,.5\nstep=9\n");
    folder.run("measure --from blocked.png --seeds 1..2");
    folder.refuses(
        "render --from blocked.png --foods .1,.1~.9,.1~.9,.9~.2,.2 -o a.png",
        "food 2 is on blocked ground; food 3",
    );
}

#[test]
fn a_vector_is_told_by_its_content_and_read_in_its_own_encoding() {
    let folder = with_cases();
    copy(folder.path("logo-latin-1.svg"), folder.path("download")).unwrap();
    for name in ["logo-latin-1.svg", "download"] {
        assert_eq!(probed(&folder, name, &[[0.02, 0.02], [0.15, 0.5], [0.5, 0.5]]).1, "0f0");
    }
    folder.refuses("render --image foods-named.csv -o a.png", "it is not a PNG, JPEG, WebP or SVG");
}

/// The first releases took its darkness from the `image` crate.
#[test]
fn a_picture_of_16_bits_keeps_its_released_darkness() {
    let folder = Folder::new();
    let noise =
        |x: u32, y: u32| Rgb([3, 5, 7].map(|part| ((x * 99 + y * part).wrapping_mul(0x9E37_79B9) >> 16) as u16));
    let deep = image::DynamicImage::from(image::ImageBuffer::from_fn(90, 60, noise));
    deep.save(folder.path("deep.png")).unwrap();
    let darkness: Vec<_> = deep.into_luma_alpha8().pixels().map(|pixel| !pixel[0]).collect();
    let expected = Value::Mask(slime_plate::Mask::new(90, 60, &darkness).unwrap());
    assert!(recipe_of(&folder, "--image deep.png").options().get("image") == Some(expected));
}

#[test]
fn a_pale_wall_blocks_though_something_else_is_black() {
    let folder = with_cases();
    for (walls, food) in [("two-tones", "0.666,0.6"), ("labelled-lake", "0.5,0.4")] {
        let flags = format!("--scene network --walls walls-{walls}.png --foods 0.1,0.9~0.2,0.5~{food}");
        folder.refuses(&format!("render {flags} -o a.png"), "food 3 is on blocked ground");
    }
}

#[test]
fn a_hairline_wall_is_drawn_in_every_sharp_finish() {
    let folder = with_cases();
    for finish in ["ink", "contour", "relief", "threads"] {
        let flags = format!("{FOODS} --walls walls-plan.png --finish {finish} --size 909x510 --steps 0");
        let pixels = folder.render(&format!("{flags} --paper white --ink white --accent white")).pixels;
        let is_drawn = |y: usize| pixels[4 * (909 * y + 440)..][..4 * 60].chunks(4).any(|pixel| pixel[0] < 190);
        assert!((10..400).all(is_drawn), "{finish}");
    }
}

#[test]
fn small_words_are_legible_where_species_are_solid_bodies() {
    let folder = Folder::new();
    // Rings with the size and stroke of the letters of a long word.
    let is_ring = |x: f32, y: f32| (12.0..24.0).contains(&libm::hypotf(x % 53.0 - 26.0, y - 30.0));
    let rings = GrayImage::from_fn(636, 60, |x, y| Luma([255 * u8::from(!is_ring(x as f32, y as f32))]));
    rings.save(folder.path("rings.png")).unwrap();
    for look in ["--preset noodles", "--edition 24", "--edition 36"] {
        let pixels = folder.render(&format!("--image rings.png {look} --size 723x400")).pixels;
        for ring in 0..12 {
            let colours = (0..100).map(|turn| {
                let [x, y] = [libm::cosf, libm::sinf].map(|wave| 18.0 * wave(turn as f32 / 15.9));
                &pixels[4 * (723 * (200.0 + y) as usize + 53 * ring + (69.0 + x) as usize)..][..3]
            });
            // In these palettes one species has more red than green, and the other less.
            let species = colours.filter(|&colour| colour != &pixels[..3]).map(|colour| colour[0] > colour[1]);
            let (one, other): (Vec<_>, Vec<_>) = species.partition(|&is_red| is_red);
            accept(&format!("{look}, unbroken"), one.len().max(other.len()) as f64, 90.0..=100.0);
        }
    }
}
