//! Frame rates, and changes at a time.

use super::Folder;
use std::{fs::File, io::BufReader};

/// The steps that `flags` draws.
fn steps(flags: &str) -> Vec<u32> {
    let folder = Folder::new();
    folder.run(&format!("render --grid 8x8 {flags} -o {{step}}.png"));
    folder.names().iter().map(|name| name.trim_end_matches(".png").parse().unwrap()).collect()
}

#[test]
fn a_colony_takes_60_steps_a_second_at_any_rate() {
    assert_eq!(steps("--steps 10 --fps 24 --frames 6"), [10, 13, 15, 18, 20, 23]);
    assert_eq!(steps("--steps 10 --fps 25p --frames 6"), [10, 12, 15, 17, 20, 22]);
    for fps in [24, 25, 30, 60] {
        let steps = steps(&format!("--steps 0 --fps {fps} --seconds 2"));
        assert_eq!((steps.len(), steps[fps]), (2 * fps, 60), "{fps}");
    }
    assert_eq!(steps("--steps 0 --fps 23,976 --frames 241")[240], 601);
    assert_eq!(steps("--steps 0 --fps 30 --frames 3"), steps("--steps 0 --every 2 --frames 3"));
}

#[test]
fn a_file_plays_at_its_rate() {
    let folder = Folder::new();
    folder.run("render --grid 8x8 --fps 29.97 --frames 2 -o a.apng");
    let reader = png::Decoder::new(BufReader::new(File::open(folder.path("a.apng")).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().frame_control.map(|frame| (frame.delay_num, frame.delay_den)), Some((1001, 30_000)));
    for fps in [24, 25, 30, 50] {
        folder.run(&format!("render --grid 8x8 --fps {fps} --seconds 1 -o a.gif"));
        let gif = gif::DecodeOptions::new().read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
        let delays: Vec<_> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
        assert_eq!((delays.len(), delays.iter().sum::<u16>()), (fps, 100));
    }
    assert!(folder.says("render --grid 8x8 --every 1 --frames 2 -o b.gif").contains("--fps 50 keeps the speed"));
    assert!(folder.path("b.gif").exists());
}

#[test]
fn a_loop_at_24_frames_a_second_closes_as_it_does_at_any_rate() {
    let folder = Folder::new();
    folder.run("render --grid 30x20 --steps 120 --loop --seconds 4 --fps 24 -o a.apng");
    folder.run("render --grid 30x20 --steps 120 --loop --seconds 4 --every 5 -o b.apng");
    let frames = folder.frames("a.apng");
    assert!(frames.len() == 96 && frames.into_iter().step_by(2).eq(folder.frames("b.apng")));
    folder.refuses("render --loop --fps 25 --frames 99 -o a.apng", "--seconds 4 or --frames 100, and this has 238");
}

#[test]
fn a_change_in_seconds_shows_on_the_frame_at_that_time() {
    let folder = Folder::new();
    for (cue, first_red) in [("0s", 0), ("0,125S", 3), ("0.5~s", 12), ("0.52s", 13)] {
        folder.run(&format!("render --grid 8x8 --steps 7 --fps 24 --frames 14 --ink red --accent red --paper blue --at {cue}:paper=red -o a.apng"));
        let is_red = |pixels: &[u8]| pixels.chunks(4).all(|pixel| pixel[2] == 0);
        assert_eq!(folder.frames("a.apng").iter().position(|frame| is_red(&frame.pixels)), Some(first_red), "{cue}");
    }
}

#[test]
fn times_and_rates_that_cannot_be_kept_are_refused() {
    let folder = Folder::new();
    for (flags, part) in [
        ("--fps 120 -o a.apng", "from 1 to 60"),
        ("--fps 0 -o a.apng", "from 1 to 60"),
        ("--fps 24 --every 2 -o a.apng", "cannot be used with"),
        ("--fps 24 -o a.png", "--fps: this is for animations"),
        ("--fps 60 -o a.gif", "give --fps 50"),
        ("--at 2.5:turn=2 -o a.apng", "such as 2.5s:"),
        ("--at 1s:turn=2 -o a.png", "--at 1s: seconds count from an animation's first frame"),
        ("--fps 25 --seconds 4 --at 4s:turn=2 -o a.apng", "--at 4s: the last frame is at 3.96s"),
        ("--loop --seconds 6 --at 3s:turn=2 -o a.apng", "from 2s the loop is on its way back"),
    ] {
        folder.refuses(&format!("render {flags}"), part);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_change_takes_the_place_of_what_it_cannot_stand_beside() {
    let folder = Folder::new();
    folder.run("render --grid 40x30 --steps 30 -o a.png");
    let small = "--grid 40x30 --steps 30 --transition 0.1";
    for (before, change, removal) in
        [("--photo a.png", "image=a.png", "photo="), ("--edition 4", "preset=lace", "edition=")]
    {
        let spelled_out = folder.render(&format!("{small} {before} --at 9:{removal} --at 9:{change}"));
        assert!(folder.render(&format!("{small} {before} --at 9:{change}")) == spelled_out, "{change}");
    }
    assert!(folder.render("--grid 40x30 --steps 30 --at 9:frame=90x90") == folder.picture("a.png"));
    let in_order = folder.render("--grid 40x30 --steps 30 --at 5:transition=0.1 --at 9:edition=4");
    assert!(folder.render("--grid 40x30 --steps 30 --at 9:edition=4 --at 5:transition=0.1") == in_order);
}

#[test]
fn slow_motion_moves_as_much_in_each_frame_and_passes_through_the_steps() {
    let folder = Folder::new();
    let look = "--scene plasmodium --grid 96x60 --size 480";
    folder.run(&format!("render {look} --steps 200 --frames 25 --fps 60 --speed 0.25 -o a{{frame}}.png"));
    let frames: Vec<_> = (0..25).map(|frame| folder.picture(&format!("a{frame:02}.png"))).collect();
    assert!(frames[24] == folder.render(&format!("{look} --steps 206")));
    let change = |pair: &[super::Picture]| {
        pair[0].pixels.iter().zip(&pair[1].pixels).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>()
    };
    let changes: Vec<_> = frames.windows(2).map(change).collect();
    let mean = changes.iter().sum::<f64>() / 24.0;
    assert!(changes.iter().all(|change| (0.5 * mean..1.7 * mean).contains(change)), "{changes:?}");
    folder.refuses("render --speed 0.25 -o a.png", "--speed: this is for animations");
    folder.refuses("render --speed 0.25 --frames 4 -o a{step}.png", "put {frame} in the name");
    folder.refuses("render --speed 0.25 --seconds 8 --loop -o a.gif", "--seconds 16 or --frames 320");
}
