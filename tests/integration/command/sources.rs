//! What is handed out holds nothing of the user's that its picture does not show.

use super::Folder;
use image::{ImageEncoder, codecs::png::PngEncoder};
use std::fs::{File, copy, read, write};
use std::io::BufReader;

const SMALL: &str = "--grid 90x60 --size 90x60";
const CONTACTS: [&str; 4] = ["example.org", "555-01", "Shop", "email"];

/// Every file's name has `private` in it.
fn with_sources() -> Folder {
    let folder = Folder::new();
    let names = [
        ("photos/chelsea.jpg", "cat.jpg"),
        ("photos/coffee.jpg", "cup.jpg"),
        ("cases/logo-badge.png", "logo.png"),
        ("cases/places-with-contacts.csv", "shops.csv"),
    ];
    for (source, name) in names {
        copy(format!("tests/fixtures/{source}"), folder.path(&format!("private-{name}"))).unwrap();
    }
    let maze = std::fs::read_to_string("tests/fixtures/maze.txt").unwrap();
    write(folder.path("private-maze.txt"), format!("A private title\n{maze}")).unwrap();
    folder
}

impl Folder {
    /// A PNG's recipe, once it has been seen to have no other text and no EXIF.
    fn recipe(&self, name: &str) -> String {
        let mut reader = png::Decoder::new(BufReader::new(File::open(self.path(name)).unwrap())).read_info().unwrap();
        reader.finish().unwrap();
        let info = reader.info();
        assert!(info.uncompressed_latin1_text.is_empty() && info.compressed_latin1_text.is_empty());
        assert!(info.exif_metadata.is_none() && info.icc_profile.is_none() && info.utf8_text.len() == 1);
        info.utf8_text[0].get_text().unwrap()
    }

    /// All that can be read in a file.
    fn contents(&self, name: &str) -> String {
        let recipe = if name.ends_with("png") { self.recipe(name) } else { String::new() };
        recipe + &String::from_utf8_lossy(&read(self.path(name)).unwrap())
    }
}

#[track_caller]
fn assert_lacks(text: &str, secrets: &[&str], place: &str) {
    secrets.iter().for_each(|secret| assert!(!text.contains(secret), "{place} has {secret}"));
}

#[test]
fn a_tables_degrees_are_kept_only_on_request_and_its_names_go_into_geojson_alone() {
    let folder = with_sources();
    let network = "render --scene network --foods private-shops.csv --steps 20";
    for (flags, name) in [("", "a.png"), ("--keep-sources", "b.png"), ("--frames 2", "a.apng"), ("--pen 1mm", "a.svg")]
    {
        folder.run(&format!("{network} {SMALL} {flags} -o {name}"));
        assert_lacks(&folder.contents(name), &CONTACTS, name);
    }
    assert_lacks(&folder.recipe("a.png"), &["latitude", "53.55", "exact=false"], "a.png");
    assert!(folder.recipe("b.png").contains("foods=latitude,longitude\\n53.55,9.99\\n52.52,13.4\\n"));
    assert!(folder.render("--from a.png") == folder.picture("a.png"));
    folder.run(&format!("{network} -o a.geojson"));
    assert!(folder.contents("a.geojson").contains("Shop 4"));
    assert_lacks(&folder.contents("a.geojson"), &["example.org", "555-01"], "GeoJSON");
}

#[test]
fn no_message_repeats_a_tables_other_columns() {
    let folder = with_sources();
    let table = std::fs::read_to_string(folder.path("private-shops.csv")).unwrap();
    let damaged = [
        table.replace("52.52", "952.52"),
        table.replace("52.52,13.40", ","),
        table.replace(",13.40", ""),
        table.replace("Shop 2,", "Shop 2,,"),
        table.replace("Shop 2,", "\"Shop 2,"),
        table.replace("latitude,longitude", "a,b"),
        table.replace("latitude,longitude", "x,y").replace("53.55", "far"),
        table.split_once('\n').unwrap().1.into(),
    ];
    let cases = damaged.iter().map(|text| (text, "--scene network")).chain([(&table, "--scene plate")]);
    for (text, scene) in cases {
        write(folder.path("a.csv"), text).unwrap();
        let message = folder.says(&format!("render {scene} --foods a.csv --steps 1 -o a.png"));
        assert!(message.contains("foods"), "{text}");
        assert_lacks(&message, &CONTACTS[..3], &message);
    }
}

#[test]
fn a_png_holds_a_photographs_digest_and_asks_for_that_photograph() {
    let folder = with_sources();
    folder.run(&format!("render --photo private-cat.jpg {SMALL} -o a.png"));
    let recipe = folder.recipe("a.png");
    assert!(recipe.starts_with("slime-plate recipe 2\n") && recipe.contains("photo=digest ") && recipe.len() < 200);
    assert!(folder.render("--from a.png --photo private-cat.jpg --size 90x60") == folder.picture("a.png"));
    assert_eq!(folder.recipe("rendered.png"), recipe);
    folder.refuses("render --from a.png -o b.png", "give the one that it grew from with --photo");
    folder.refuses("render --from a.png --photo private-cup.jpg -o b.png", "another photograph than private-cup.jpg");
    folder.refuses("render --from a.png --photo gone.jpg -o b.png", "gone.jpg");
    folder.render("--from a.png --image private-logo.png");
    assert!(!folder.recipe("rendered.png").contains("photo"));
}

#[test]
fn a_photograph_that_was_saved_again_gives_the_design_and_says_so() {
    let folder = with_sources();
    folder.run(&format!("render --photo private-cat.jpg {SMALL} -o a.png"));
    image::open(folder.path("private-cat.jpg")).unwrap().save(folder.path("again.jpg")).unwrap();
    assert!(folder.says("render --from a.png --photo again.jpg -o b.png").contains("not that exact frame"));
    assert!(folder.render("--from b.png --photo again.jpg") == folder.picture("b.png"));
}

#[test]
fn what_was_replaced_is_left_out_unless_sources_are_kept() {
    let folder = with_sources();
    let histories = [
        ("--photo private-cat.jpg --at 10:photo=", "photo=", 0),
        ("--photo private-cat.jpg --at 10:photo= --at 10:image=private-logo.png", "photo=", 0),
        ("--image private-logo.png --at 10:text=Hi", "image=", 1),
        ("--text Draft --at 10:text=Final", "image=", 1),
        ("--scene network --foods private-shops.csv --at 10:foods=0.1,0.1~0.9,0.9", "foods=", 1),
    ];
    for (flags, source, standing) in histories {
        folder.run(&format!("render {flags} {SMALL} --steps 20 -o plain.png"));
        let recipe = folder.recipe("plain.png");
        assert!(recipe.contains("exact=false") && recipe.matches(source).count() == standing, "{flags}");
        assert!(folder.says("render --from plain.png -o again.png").contains("not that exact frame"), "{flags}");
        // The new picture is exactly that of its own recipe.
        assert!(folder.render("--from again.png") == folder.picture("again.png"), "{flags}");

        folder.run(&format!("render {flags} {SMALL} --steps 20 --keep-sources -o kept.png"));
        assert!(folder.render("--from kept.png --size 90x60") == folder.picture("plain.png"), "{flags}");
        assert_eq!(folder.recipe("rendered.png"), recipe, "{flags}");
    }
}

#[test]
fn words_that_the_picture_never_showed_are_not_drawn_from_it() {
    let folder = with_sources();
    let mask_of =
        |name: &str| folder.recipe(name).lines().find_map(|line| Some(line.strip_prefix("image=")?.to_owned()));
    folder.run(&format!("render --text Public {SMALL} --steps 20 -o public.png"));
    let public = mask_of("public.png").unwrap();
    for flags in ["--text SECRET --toward text=Public --mix 1", "--text Public --transition 2 --at 19:text=SECRET"] {
        folder.run(&format!("render {flags} {SMALL} --steps 20 -o a.png"));
        let recipe = folder.recipe("a.png").replace("%3A", ":");
        assert!(recipe.contains(&public) && recipe.matches("image=").count() == 1, "{flags}");
    }
}

#[test]
fn a_frame_holds_nothing_that_comes_after_it() {
    let folder = with_sources();
    folder.run(&format!("render {SMALL} --steps 5,15 --at 10:image=private-logo.png -o a{{step}}.png"));
    assert!(!folder.recipe("a05.png").contains("image=") && folder.recipe("a15.png").contains("image="));
    assert!(folder.render("--from a15.png") == folder.picture("a15.png"));
}

#[test]
fn an_editions_name_and_a_mazes_title_are_left_out() {
    let folder = with_sources();
    for flags in ["--edition Private~Person --grid 90x60", "--scene maze --maze private-maze.txt"] {
        folder.run(&format!("render {flags} --steps 20 --size 90 -o a.png"));
        assert_lacks(&folder.contents("a.png").to_lowercase(), &["private"], flags);
        assert!(folder.render("--from a.png --size 90") == folder.picture("a.png"), "{flags}");
    }
}

#[test]
fn no_kind_of_file_holds_a_photograph_its_exif_or_a_path() {
    let folder = with_sources();
    let mut encoder = PngEncoder::new(File::create(folder.path("private-cat.png")).unwrap());
    let description = b"MM\0*\0\0\0\x08\0\x01\x01\x0e\0\x02\0\0\0\x0d\0\0\0\x1a\0\0\0\0private home\0";
    encoder.set_exif_metadata(description.into()).unwrap();
    image::open(folder.path("private-cat.jpg")).unwrap().write_with_encoder(encoder).unwrap();
    let photo = format!("render --photo private-cat.png {SMALL} --steps 10");
    let mut ways = vec![
        ("", "a.png"),
        ("--frames 2", "a.apng"),
        ("--frames 2", "a.gif"),
        ("--seeds 1..2 --sheet", "sheet.png"),
        ("--finish ink", "a.svg"),
        ("--pen 1mm", "pen.svg"),
    ];
    if std::process::Command::new("ffmpeg").arg("-version").output().is_ok() {
        ways.extend([("--frames 2", "a.mp4"), ("--frames 2", "a.webm")]);
    }
    ways.iter().for_each(|(flags, name)| drop(folder.run(&format!("{photo} {flags} -o {name}"))));
    folder.run(&format!("{photo} --frames 2 -o frame{{frame}}.png"));
    write(folder.path("piped.png"), folder.command(&format!("{photo} -o -")).output().unwrap().stdout).unwrap();
    for name in ways.iter().map(|way| way.1).chain(["frame0.png", "frame1.png", "piped.png"]) {
        let contents = folder.contents(name);
        assert_lacks(&contents, &["private", folder.path("").to_str().unwrap()], name);
        assert!(if name.ends_with("png") { folder.recipe(name).len() < 200 } else { !contents.contains("photo") });
    }
}

/// These were saved by the third release, from the command and from the element. They are never made again.
#[test]
fn version_2_pngs_make_their_pictures_again() {
    let folder = with_sources();
    let stored = std::fs::read_dir("tests/fixtures/version-2").unwrap().map(|entry| entry.unwrap().path());
    let pngs: Vec<_> = stored.filter(|path| path.extension().unwrap() == "png").collect();
    assert!(pngs.len() >= 10);
    for path in pngs {
        copy(&path, folder.path("stored.png")).unwrap();
        let (recipe, picture) = (folder.recipe("stored.png"), folder.picture("stored.png"));
        let photo = if recipe.contains("photo=digest") { "--photo private-cat.jpg" } else { "" };
        let (width, height) = picture.size;
        let remark = folder.says(&format!("render --from stored.png {photo} --size {width}x{height} -o again.png"));
        let is_exact = !recipe.contains("exact=false");
        assert!(recipe.starts_with("slime-plate recipe 2\n") && remark.is_empty() == is_exact, "{remark}");
        assert!((folder.picture("again.png") == picture) == is_exact, "{}", path.display());
    }
}
