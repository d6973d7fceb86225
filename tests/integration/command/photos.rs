//! Photographs and batches of editions.

use super::{Folder, Picture};
use crate::common::{accept, grown, mean, options};
use crate::finishes::{correlation, printed};
use image::{DynamicImage, ImageEncoder, Rgba, RgbaImage};
use image::{codecs::png::PngEncoder, metadata::Orientation};
use slime_plate::{Likeness, Photo, Plate, Recipe};

fn with_photos() -> Folder {
    let folder = Folder::new();
    for name in ["chelsea.jpg", "coffee.jpg", "coffee-prophoto.jpg", "photo-turned.webp", "photo-gamma.png"] {
        std::fs::copy(format!("tests/fixtures/photos/{name}"), folder.path(name)).unwrap();
    }
    folder
}

fn image_of(Picture { size, pixels }: Picture) -> DynamicImage {
    RgbaImage::from_raw(size.0, size.1, pixels).unwrap().into()
}

fn likeness_of_tones(a: &DynamicImage, b: &DynamicImage) -> f64 {
    let [a, b] = [a, b]
        .map(|image| image.thumbnail_exact(60, 40).into_luma8().iter().map(|&luma| luma.into()).collect::<Vec<_>>());
    correlation(&a, &b)
}

#[test]
fn a_photograph_keeps_its_tones_on_either_paper_and_its_png_makes_it_again() {
    let folder = with_photos();
    for name in ["chelsea.jpg", "coffee.jpg"] {
        for theme in ["light", "dark"] {
            let picture = image_of(folder.render(&format!("--photo {name} --theme {theme} --size 900x600")));
            let likeness = likeness_of_tones(&picture, &image::open(folder.path(name)).unwrap());
            accept(&format!("{name}, {theme}"), likeness, 0.9..=1.0);
        }
    }
    folder.run("render --from rendered.png --photo coffee.jpg --size 900x600 -o again.png");
    assert!(folder.picture("again.png") == folder.picture("rendered.png"));
}

#[test]
fn a_logo_keeps_its_colours_if_asked_in_every_finish() {
    let folder = Folder::new();
    let logo =
        RgbaImage::from_fn(90, 60, |x, _| Rgba([[230, 20, 20, 255], [0; 4], [20, 160, 40, 255]][x as usize / 30]));
    logo.save(folder.path("logo.png")).unwrap();
    for finish in crate::common::choices("finish") {
        let redness = |colours: &str| {
            let flags =
                format!("--photo logo.png --photo-colours {colours} --finish {finish} --grid 150x100 --size 301x200");
            let thirds = image_of(folder.render(&flags)).thumbnail_exact(3, 1).into_rgb8();
            [0, 2].map(|third| i32::from(thirds[(third, 0)][0]) - i32::from(thirds[(third, 0)][1]))
        };
        let (own, inks) = (redness("own"), redness("inks"));
        assert!(own[0] > 20 && own[1] < -10 && inks.iter().all(|red| red.abs() < 10), "{finish}: {own:?} {inks:?}");
    }
}

#[test]
fn the_colony_migrates_to_a_new_photograph_and_reopens_on_other_paper() {
    let half = |dark_side: usize| {
        let pixels: Vec<_> =
            (0..40).flat_map(|x| if x / 20 == dark_side { [0, 0, 0, 255] } else { [255; 4] }).collect();
        options("grid=120x60").photo(&Photo::new(40, 1, &pixels).unwrap()).unwrap().clone()
    };
    let on_the_left = |plate: &Plate| mean(plate.positions().map(|[x, _]| f64::from(x < 60.0)));
    let mut plate = grown("grid=120x60", 20);
    for (dark_side, share) in [(0, 0.85..=1.0), (1, 0.0..=0.15)] {
        plate.set_options(&half(dark_side)).unwrap();
        plate.advance(60);
        accept("agents on the left", on_the_left(&plate), share);
    }
    let mut replayed = Plate::from_recipe(&plate.recipe().unwrap().to_string().parse().unwrap()).unwrap();
    replayed.advance(140);
    assert!(plate.step() == 140 && printed(&plate, 240, 120) == printed(&replayed, 240, 120));
    plate.set_options(half(1).set("theme", "dark").unwrap()).unwrap();
    assert_eq!(plate.step(), 0);
}

#[test]
fn a_recipe_without_its_photograph_grows_only_once_it_is_given_that_one() {
    let [own, other] = [[0, 255], [255, 0]].map(|[left, right]| {
        let pixels: Vec<_> =
            (0..256).flat_map(|at| [if at % 16 < 8 { left } else { right }; 3].into_iter().chain([255])).collect();
        Photo::new(16, 16, &pixels).unwrap()
    });
    let mut plate = Plate::new(options("grid=40x40").photo(&own).unwrap()).unwrap();
    plate.advance(20);
    let mut recipe: Recipe = plate.recipe().unwrap().without_sources().to_string().parse().unwrap();
    assert!(recipe.needs_photo() && Plate::from_recipe(&recipe).unwrap_err().option() == "photo");
    assert_eq!([&own, &other].map(|photo| recipe.likeness(photo)), [Likeness::Same, Likeness::Other]);
    assert!(recipe.supply(&other).is_err() && recipe.set_at(5, "photo", &other.to_string()).is_err());
    let mut replayed = Plate::from_recipe(recipe.supply(&own).unwrap()).unwrap();
    replayed.advance(20);
    assert!(recipe.is_exact() && replayed.trail() == plate.trail());
}

#[test]
fn a_bad_photograph_is_refused_as_an_image_is() {
    let folder = with_photos();
    RgbaImage::from_pixel(9, 9, Rgba([90, 90, 90, 255])).save(folder.path("flat.png")).unwrap();
    std::fs::write(folder.path("words.jpg"), "not a picture").unwrap();
    folder.refuses("render --photo flat.png -o a.png", "blank");
    folder.refuses("render --photo words.jpg -o a.png", "photo=\"words.jpg\"");
    folder.refuses("render --photo coffee.jpg --image coffee.jpg -o a.png", "cannot be used together");
    folder.refuses("render --photo coffee.jpg --scene maze -o a.png", "only to plate");
}

#[test]
fn editions_make_a_batch_or_a_sheet() {
    let folder = Folder::new();
    folder.run("render --editions 9..10 --steps 30 --size 200 -o art.png");
    assert_eq!(folder.names(), ["art-09.png", "art-10.png"]);
    assert!(folder.render("--edition 10 --steps 30 --size 200") == folder.picture("art-10.png"));
    assert!(folder.render("--editions 1..4 --steps 5 --sheet").size.0 > 1200);
}

fn own_colours(folder: &Folder, name: &str) -> DynamicImage {
    image_of(folder.render(&format!("--photo {name} --photo-colours own --grid 150x100 --size 300x200")))
}

#[test]
fn a_photograph_is_read_by_its_colour_profile() {
    let folder = with_photos();
    let [plain, wide] = ["coffee.jpg", "coffee-prophoto.jpg"]
        .map(|name| own_colours(&folder, name).thumbnail_exact(1, 1).into_rgb8()[(0, 0)].0.map(f64::from));
    accept("red over green", (wide[0] - wide[1]) / (plain[0] - plain[1]), 0.9..=1.1);

    // An sRGB profile must not round a single pixel.
    let coffee = image::open(folder.path("coffee.jpg")).unwrap();
    coffee.save(folder.path("untagged.png")).unwrap();
    let mut encoder = PngEncoder::new(std::fs::File::create(folder.path("tagged.png")).unwrap());
    encoder.set_icc_profile(moxcms::ColorProfile::new_srgb().encode().unwrap()).unwrap();
    coffee.write_with_encoder(encoder).unwrap();
    assert!(own_colours(&folder, "tagged.png") == own_colours(&folder, "untagged.png"));
}

#[test]
fn a_photograph_is_turned_upright_and_may_be_as_wide_as_a_camera_gives() {
    let folder = with_photos();
    let coffee = image::open(folder.path("coffee.jpg")).unwrap();
    for turn in 2..=8 {
        let mut encoder = PngEncoder::new(std::fs::File::create(folder.path("turned.png")).unwrap());
        encoder
            .set_exif_metadata([&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[turn], &[0; 6]].concat())
            .unwrap();
        coffee.write_with_encoder(encoder).unwrap();
        let mut upright = coffee.clone();
        upright.apply_orientation(Orientation::from_exif(turn).unwrap());
        upright.save(folder.path("upright.png")).unwrap();
        assert!(own_colours(&folder, "turned.png") == own_colours(&folder, "upright.png"), "{turn}");
    }
    coffee.thumbnail_exact(16_320, 120).save(folder.path("wide.png")).unwrap();
    own_colours(&folder, "wide.png");
}

#[test]
fn a_png_opens_whichever_way_its_photograph_was_decoded() {
    let folder = with_photos();
    for name in ["photo-turned.webp", "photo-gamma.png"] {
        let mut other = image::open(folder.path(name)).unwrap();
        other.apply_orientation(if name.ends_with("webp") { Orientation::Rotate90 } else { Orientation::NoTransforms });
        other.save(folder.path("other.png")).unwrap();
        let [own, other] = [name, "other.png"].map(|grown_from| {
            folder.run(&format!("render --photo {grown_from} --grid 40x40 --steps 5 --size 40 -o saved.png"));
            let saved = folder.picture("saved.png");
            assert!(folder.render(&format!("--from saved.png --photo {name} --size 40")) == saved, "{grown_from}");
            saved
        });
        assert!(own != other, "{name}");
    }
}

#[test]
fn a_ground_lies_under_the_picture_moves_with_the_lens_and_stays_out_of_the_recipe() {
    let folder = Folder::new();
    std::fs::copy("tests/fixtures/photos/coffee.jpg", folder.path("private.jpg")).unwrap();
    let look = "--scene plasmodium --preset forager --grid 90x60 --steps 300 --ground private.jpg";
    let (whole, detail) = (
        folder.render(&format!("{look} --size 600x400")),
        folder.render(&format!("{look} --size 150x100 --zoom 4 --focus 0.375,0.625")),
    );
    let crop = (200..300).flat_map(|y| &whole.pixels[4 * (600 * y + 150)..][..4 * 150]);
    assert!(
        crop.zip(&detail.pixels).all(|(a, b)| a.abs_diff(*b) <= 2)
            && whole.pixels.chunks(4).all(|pixel| pixel[3] == 255)
    );
    let bare = folder.render("--from rendered.png");
    assert!(
        bare.pixels.chunks(4).any(|pixel| pixel[3] < 255)
            && folder.render("--from rendered.png --size 150x100 --ground private.jpg") == detail
    );
    assert!(!std::fs::read(folder.path("rendered.png")).unwrap().windows(7).any(|bytes| bytes == b"private"));
    folder.refuses(&format!("render {look} -o private.jpg"), "it is the --ground file");
    folder.refuses(&format!("render {look} -o a.svg"), "has no photograph");
    folder.refuses(&format!("render {look} --paper #fff -o a.png"), "would hide it");
    folder.refuses("render --ground absent.jpg -o a.png", "--ground absent.jpg");
}
