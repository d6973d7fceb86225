//! MP4 and WebM, through the user's ffmpeg.

use crate::console::Result;
use crate::film::Film;
use crate::output::Format;
use std::fs::{File, read};
use std::io::{ErrorKind, Write, copy};
use std::path::Path;
use std::process::{Child, Command, Stdio};

const MISSING: &str = "video needs ffmpeg, which is not on PATH; install it with `apt install ffmpeg`, \
    `brew install ffmpeg` or `winget install ffmpeg`, or write an .apng or a .gif";

/// Left to itself, ffmpeg converts by BT.601 and tags nothing, and players then shift every colour.
const CONVERSION: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int";
const TAGS: &str = "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";
const H264: &str = "-c:v libx264 -crf 15 -movflags +faststart -f mp4";
const VP9: &str = "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 4 -f webm";

fn start(film: &Film<'_>, format: Format, has_alpha: bool, folder: &Path) -> Result<Child> {
    let (width, height, apart) = (film.size.width(), film.size.height(), film.steps_apart);
    let (pixels, codec) =
        (if has_alpha { "yuva420p" } else { "yuv420p" }, if format == Format::Mp4 { H264 } else { VP9 });
    let input = format!("-f rawvideo -pixel_format rgba -video_size {width}x{height} -framerate 60/{apart} -i -");
    let arguments = format!("-v error {input} -vf {CONVERSION},format={pixels} {TAGS} {codec}");
    let mut command = Command::new("ffmpeg");
    command.args(arguments.split(' ')).arg(folder.join("film"));
    let child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(folder.join("log"))?).spawn();
    Ok(child.map_err(
        |error| if error.kind() == ErrorKind::NotFound { MISSING.into() } else { format!("ffmpeg: {error}") },
    )?)
}

/// ffmpeg must be able to seek, so it writes a file of its own, which is then copied.
pub(crate) fn encode(out: &mut dyn Write, film: Film<'_>, format: Format, has_alpha: bool) -> Result {
    let folder = tempfile::tempdir()?;
    let mut ffmpeg = start(&film, format, has_alpha, folder.path())?;
    let (mut frames, mut left) = (ffmpeg.stdin.take().expect("it is piped"), film.steps.len());
    let send = |pixels: Vec<u8>| Ok(frames.write_all(&pixels).map(|()| left -= 1).is_ok());
    film.shoot(|frame| Ok(frame.print.into_pixels()), send)?;
    drop(frames);
    let status = ffmpeg.wait()?;
    if !status.success() || left > 0 {
        let log = String::from_utf8_lossy(&read(folder.path().join("log"))?).into_owned();
        return Err(format!("ffmpeg failed ({status}): {}", log.lines().next().unwrap_or("it stopped early")).into());
    }
    copy(&mut File::open(folder.path().join("film"))?, out)?;
    Ok(())
}
