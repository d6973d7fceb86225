//! Loops, cues and pipes. Video needs ffmpeg, and is in `tests/tooling`.

use super::Folder;
use std::fs::{read, write};

#[test]
fn a_loop_starts_on_a_mature_web_and_one_that_is_too_short_is_refused() {
    let folder = Folder::new();
    folder.run("render --grid 60x40 --loop --seconds 4 --every 8 -o a.apng");
    let frames = folder.frames("a.apng");
    assert!(frames.len() == 30 && frames[0] == folder.render("--grid 60x40 --steps 900"));
    folder.refuses("render --loop --seconds 3.9 -o b.gif", "--seconds 4 or --frames 80, and this has 234");
    folder.refuses("render --loop --steps 50 -o b.gif", "step 120 or later");
    folder.refuses("render --loop --scene hyphae -o b.gif", "only grows onward");
    folder.refuses("render --loop --seconds 5 --at 960:ink=red -o b.gif", "from step 960 the loop is on its way back");
    folder.refuses("render --loop -o b.svg", "one picture");
    assert_eq!(folder.names(), ["a.apng", "rendered.png"]);
}

#[test]
fn options_change_at_their_steps_and_each_frame_carries_its_recipe() {
    let folder = Folder::new();
    let cues = "--at 30:finish=threads --at 20:Preset=rivers --at 30:ink=teal --at 40:preset=";
    folder.run(&format!("render --grid 90x60 --size 180 --steps 10 --every 10 --frames 5 {cues} -o {{step}}.png"));
    assert!(folder.picture("10.png") == folder.render("--grid 90x60 --size 180 --steps 10"));
    assert!(
        folder.picture("30.png") != folder.render("--grid 90x60 --size 180 --steps 30 --finish threads --ink teal")
    );
    for step in [20, 30, 50] {
        assert!(
            folder.picture(&format!("{step}.png")) == folder.render(&format!("--from {step}.png --size 180")),
            "{step}"
        );
    }
    folder.refuses("render --at 100:seed=2 -o a.png", "cannot change while");
    folder.refuses("render --at 100:decay=2 -o a.png", "from 0 to 1");
    folder.refuses("render --at turn=2 -o a.png", "STEP:OPTION=VALUE");
    folder.refuses("render --at 161:turn=2 -o a.png", "the last step that is drawn is 160");
    folder.refuses(
        "render --edition 1 --at 9:preset=lace -o a.png",
        "edition: it cannot change while the colony grows, except by a transition",
    );
    folder.refuses("render --photo 10.png --at 9:theme=dark -o a.png", "light paper and dark");
    folder.refuses("render --at 9:image=10.png -o 10.png", "it is the --at file");
}

#[test]
fn a_pipe_gets_the_numbered_frames_one_after_another() {
    let (folder, flags) = (Folder::new(), "render --grid 60x40 --seconds 0,25s");
    folder.run(&format!("{flags} -o {{frame}}.png"));
    let files: Vec<_> = folder.names().into_iter().map(|name| read(folder.path(&name)).unwrap()).collect();
    assert!(files.len() == 5 && folder.command(&format!("{flags} -o -")).output().unwrap().stdout == files.concat());
    let mut endless =
        folder.command("render --frames 1000000 -o -").stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(endless.stdout.take());
    assert!(endless.wait().unwrap().success());
}

#[test]
fn a_film_that_cannot_be_made_leaves_the_old_file() {
    let folder = Folder::new();
    ["a.gif", "a.mp4"].iter().for_each(|name| write(folder.path(name), "kept").unwrap());
    folder.refuses("render --scene texture --paper transparent --frames 2 -o a.gif", "too faint");
    folder.refuses("render --paper transparent -o a.mp4", "use .webm");
    let output = folder.command("render --frames 2 -o a.mp4").env("PATH", "").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("needs ffmpeg") && !output.status.success());
    assert!(folder.names().len() == 2 && folder.names().iter().all(|name| read(folder.path(name)).unwrap() == b"kept"));
}

#[test]
fn words_that_are_crawled_to_are_there_in_a_still_and_come_and_go_in_a_loop() {
    let folder = Folder::new();
    let look = "--scene plasmodium --preset forager --text Hi --arrive 1s --size 90x160";
    let is_bare = |picture: &super::Picture| picture.pixels.chunks(4).all(|pixel| pixel == &picture.pixels[..4]);
    assert!(!is_bare(&folder.render(look)));
    folder.run(&format!("render {look} --loop --fps 10 -o loop.apng"));
    let frames = folder.frames("loop.apng");
    assert!(frames.len() == 40 && is_bare(&frames[0]) && !is_bare(&frames[20]));
    folder.refuses(&format!("render {look} --loop --seconds 1 -o loop.apng"), "--seconds 1.5");
    assert!(
        folder.says("render --scene plasmodium --text Hi --origin 0,0 --grid 90x50 -o a.png").contains("give arrive")
    );
}
