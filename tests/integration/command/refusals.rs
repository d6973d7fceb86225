use super::Folder;
use std::fs::{create_dir, read, write};

#[test]
fn bad_flags_get_one_line_and_leave_an_existing_file_whole() {
    let folder = Folder::new();
    write(folder.path("a.png"), "kept").unwrap();
    for (flags, part) in [
        ("--decoy 1", "--decay"),
        ("--decay 2", "decay=\"2\": must be a number from 0 to 1"),
        ("--ink blurple", "ink=\"blurple\": must be a CSS colour"),
        ("--scene staged --wander 2", "does not apply to the staged scene, only to plate"),
        ("--size wide", "must be WxH"),
        ("--size 0x10", "from 1 to 16384"),
        ("--size 16000x16000 --steps 999999999", "134 million pixels"),
        ("--grid 9000x9000", "at most 4096x4096"),
        ("--frame 90000x90000 --cell 1", "larger cell"),
        ("--steps 1,000", "write 1000"),
        ("--steps -5", "whole numbers"),
        ("--seeds 9..1", "upward"),
        ("--seeds 0..4294967295", "at most 100000"),
        ("--seeds 1..9999 --sheet", "sheet size"),
        ("--seeds 1..65536 --steps 1..65536 --sheet", "sheet size"),
        ("--frames 0", "1..=1000000"),
        ("--every 2", "add --frames"),
        ("--from missing.png", "missing.png"),
        ("--from a.png", "not a readable PNG"),
    ] {
        folder.refuses(&format!("render -o a.png {flags}"), part);
    }
    assert!(folder.names() == ["a.png"] && read(folder.path("a.png")).unwrap() == b"kept");
}

#[test]
fn bad_recipes_name_the_cause() {
    let folder = Folder::new();
    for (recipe, part) in [
        ("hello", "no header"),
        ("slime-plate recipe 3\n", "reads versions 1 and 2"),
        ("slime-plate recipe 1\nseed\n", "line 2: must be name=value"),
        ("slime-plate recipe 1\ncolour=red\n", "line 2: colour=\"red\": no such option"),
        ("slime-plate recipe 1\nstep=9\nstep=8\n", "line 3"),
        ("slime-plate recipe 1\nstep=9\nseed=8\n", "before any step"),
        ("slime-plate recipe 1\nstep=999999999\ndecay=7\n", "decay=\"7\""),
    ] {
        folder.carry("a.png", recipe);
        folder.refuses("render --from a.png -o b.png", part);
    }
}

#[test]
fn an_unwritable_path_is_refused_before_the_work() {
    let folder = Folder::new();
    create_dir(folder.path("folder.png")).unwrap();
    folder.refuses("render --steps 999999999 -o missing/a.png", "cannot write missing/a.png");
    folder.refuses("render --steps 999999999 -o folder.png", "not a plain file");
    folder.refuses("render -o a.tiff", "must end in .png");
    folder.refuses("render", "--output");
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_killed_while_writing_leaves_the_old_file_whole() {
    let folder = Folder::new();
    write(folder.path("a.gif"), "kept").unwrap();
    let mut child = folder.command("render --frames 1000000 -o a.gif").spawn().unwrap();
    let files = format!("/proc/{}/fd", child.id());
    let is_writing = |file: std::fs::DirEntry| {
        let is_ours = file.path().read_link().is_ok_and(|target| target.starts_with(folder.path("")));
        is_ours && file.path().metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
    };
    while !std::fs::read_dir(&files).unwrap().flatten().any(is_writing) {
        assert!(child.try_wait().unwrap().is_none());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(read(folder.path("a.gif")).unwrap(), b"kept");
}
