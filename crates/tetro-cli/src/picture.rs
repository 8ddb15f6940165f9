//! `tetro picture`.

use crate::source::Source;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use tetro_formats::fumen;
use tetro_play::Drawing;
use tetro_study::{Chapter, Study, StudyError};

/// What to draw.
#[derive(clap::Args)]
#[command(mut_arg("replay", |it| it.value_name("FILE|LINK|FUMEN").help("A replay, a fumen or a study; - reads standard input")))]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The file to write, whose name ends in .png or .gif.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The first piece or page, from 1. A PNG shows this one [default: 1].
    #[arg(long, value_name = "N")]
    from: Option<NonZeroUsize>,
    /// The last [default: the end]. A PNG shows this one if there is no --from.
    #[arg(long, value_name = "N")]
    to: Option<NonZeroUsize>,
}

/// Writes the picture that the board screen makes of the same pages.
pub fn run(options: &Options) -> Result<()> {
    let is_gif = match options.out.extension().map(|it| it.to_ascii_lowercase()) {
        Some(extension) if extension == "gif" => true,
        Some(extension) if extension == "png" => false,
        _ => bail!("--out must end in .png or .gif."),
    };
    let first = options.from.or(options.to.filter(|_| !is_gif)).map_or(1, NonZeroUsize::get);
    let (chapter, skipped) =
        options.source.read_as(|text| chapter_in(text, first - 1, &options.source))?;
    let line = chapter.tree.line_through(0);
    let pages = skipped + line.len();
    let last = options.to.map_or(pages, NonZeroUsize::get);
    ensure!(
        first <= last && last <= pages,
        "That has pages {} to {pages}, and not {first} to {last}.",
        skipped + 1
    );
    let nodes: Vec<_> =
        line[first - 1 - skipped..last - skipped].iter().map(|&it| chapter.tree.node(it)).collect();
    ensure!(
        !is_gif || nodes.len() <= Drawing::MOST_FRAMES,
        "A GIF holds at most {} pages. Choose some with --from and --to.",
        Drawing::MOST_FRAMES
    );
    let parts = if is_gif { Drawing::gif(&nodes) } else { vec![Drawing::png(nodes[0])] };
    let bytes: Vec<u8> = parts.iter().flat_map(Drawing::encode).collect();
    fs::write(&options.out, bytes).with_context(|| options.out.display().to_string())
}

/// A study gives its first chapter. A long game gives a part, after so many pieces that are skipped.
fn chapter_in(text: &str, piece: usize, source: &Source) -> Result<(Chapter, usize)> {
    match Study::parse(text) {
        Err(StudyError::NotFound) => {}
        study => return Ok(((*study?.chapters[0]).clone(), 0)),
    }
    match source.parse(text) {
        Err(_) if fumen::looks_like(text) => Ok((Chapter::of_pages(fumen::read(text)?), 0)),
        replay => {
            let (chapter, _) = Chapter::of_replay(&replay?, piece, false);
            let skipped = chapter.tree.node(0).details.progress.map_or(0, |it| it.placed as usize);
            Ok((chapter, skipped))
        }
    }
}
