//! MP4, WebM and ProRes, through the user's ffmpeg.

use crate::console::Result;
use crate::film::Film;
use crate::{framing::sides_of, output::Format, rate::Rate};
use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write, copy};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::{NamedTempFile, tempfile};

const MISSING: &str = "video needs ffmpeg, which is not on PATH; install it with `apt install ffmpeg`, \
    `brew install ffmpeg` or `winget install ffmpeg`, or write an .apng or a .gif";

/// Left to itself, ffmpeg converts by BT.601 and tags nothing, and players then shift every colour.
const CONVERSION: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int";
/// They go on the frames, since from 7.1 on ffmpeg ignores the output's own flags for them.
const TAGS: &str = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";
const H264: &str = "-c:v libx264 -crf 15 -f mp4";
const VP9: &str = "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 4 -f webm";
/// Some editors take only what is marked as Apple's own.
const PRORES: &str = "-c:v prores_ks -profile:v 4444 -vendor apl0 -f mov";

fn arguments(film: &Film<'_>, format: Format, has_alpha: bool) -> String {
    let ([width, height], Rate { frames, seconds }) = (sides_of(film.framing.size), film.rate);
    let input =
        format!("-f rawvideo -pixel_format rgba -video_size {width}x{height} -framerate {frames}/{seconds} -i -");
    // The index goes first, so that a film plays as it loads. `faststart` would need the file to have a name.
    let index_bytes = 4096 + 48 * film.steps.len();
    let (pixels, codec) = match format {
        Format::Mp4 => ("yuv420p", format!("{H264} -moov_size {index_bytes}")),
        Format::Mov => ("yuva444p10le", PRORES.into()),
        _ => (if has_alpha { "yuva420p" } else { "yuv420p" }, VP9.into()),
    };
    format!("-v error -y {input} -vf {CONVERSION},format={pixels},{TAGS} {codec}")
}

fn first_line(mut log: File) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    log.rewind()?;
    log.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).lines().next().map(String::from))
}

/// Alpha came with version 1 of ProRes, yet ffmpeg before 7.0 marks each frame 0, and Apple's decoder then drops it.
fn mark_as_version_1(video: &mut File) -> Result {
    // Atoms and frames both open with their length and a name. The frames are all that `mdat` holds.
    let (mut at, mut head) = (0, [0; 12]);
    while video.seek(SeekFrom::Start(at)).and_then(|_| video.read_exact(&mut head)).is_ok() {
        let length = u32::from_be_bytes(*head.first_chunk().expect("it is longer"));
        match &head[4..8] {
            b"mdat" => at += if length == 1 { 16 } else { 8 },
            b"icpf" => {
                video.seek(SeekFrom::Start(at + 11))?;
                video.write_all(&[1])?;
                at += u64::from(length.max(8));
            }
            _ => at += u64::from(length.max(8)),
        }
    }
    Ok(())
}

/// ffmpeg must be able to seek, so it writes a file of its own, which is then copied.
pub(crate) fn encode(out: &mut dyn Write, film: Film<'_>, format: Format, has_alpha: bool) -> Result {
    let ((mut video, name), log) = (NamedTempFile::new()?.into_parts(), tempfile()?);
    // Where a file can do without a name, nothing is left of it however the run ends.
    let name = cfg!(not(unix)).then_some(name);
    let mut command = Command::new("ffmpeg");
    command
        .args(arguments(&film, format, has_alpha).split(' '))
        .arg(name.as_deref().unwrap_or(Path::new("/dev/stdout")));
    let mut ffmpeg =
        command.stdin(Stdio::piped()).stdout(video.try_clone()?).stderr(log.try_clone()?).spawn().map_err(|error| {
            if error.kind() == ErrorKind::NotFound { MISSING.into() } else { format!("ffmpeg: {error}") }
        })?;
    let (mut frames, mut left) = (ffmpeg.stdin.take().expect("it is piped"), film.steps.len());
    let send = |pixels: Vec<u8>| Ok(frames.write_all(&pixels).map(|()| left -= 1).is_ok());
    film.shoot(|frame| frame.picture.into_pixels(), send)?;
    drop(frames);
    let status = ffmpeg.wait()?;
    if !status.success() || left > 0 {
        let cause = first_line(log)?.unwrap_or("it stopped early".into());
        return Err(format!("ffmpeg failed ({status}): {cause}").into());
    }
    if format == Format::Mov {
        mark_as_version_1(&mut video)?;
    }
    video.rewind()?;
    copy(&mut video, out)?;
    Ok(())
}
