//! `tetro analyse`.

use crate::rules::Rules;
use crate::source::pieces;
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use std::io::Write;
use tetro_bot::{LinesRequest, Move};
use tetro_core::Piece;
use tetro_formats::fumen;
use tetro_study::{Chapter, Notes};

/// What to analyse.
#[derive(clap::Args)]
pub struct Options {
    /// The board: a fumen code or link, of which the first page is used.
    fumen: String,
    /// The piece in play and those that follow, such as TIOS [default: the fumen's].
    #[arg(long, value_name = "PIECES")]
    queue: Option<String>,
    /// The held piece [default: the fumen's].
    #[arg(long, value_name = "P")]
    hold: Option<Piece>,
    /// How many lines, each with another first move.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=100))]
    lines: u8,
    #[command(flatten)]
    rules: Rules,
    /// Prints the lines as JSON.
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i32>,
    attack: u32,
    cleared: u32,
    moves: Vec<Placed>,
}

/// Its cells are on the board that the moves before it leave.
#[derive(Serialize)]
struct Placed {
    r#type: char,
    cells: [(i8, i8); 4],
    hold: bool,
}

/// Prints what the board screen shows once the engine is done.
pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let chapter = position(options)?;
    let node = chapter.tree.node(0);
    let situation =
        chapter.situation(node).context("The first piece has no room on that board.")?;
    let (aim, count, effort) = (chapter.aim, options.lines.into(), LinesRequest::MOST_EFFORT);
    let found = LinesRequest { situation, aim, count, effort }.answer();
    let line = |value, moves: &[Move]| {
        let outcomes = chapter.try_line(node, moves);
        Line {
            value,
            attack: outcomes.iter().map(|(_, it)| it.attack).sum(),
            cleared: outcomes.iter().map(|(_, it)| u32::from(it.clear.rows)).sum(),
            moves: moves.iter().map(Placed::of).collect(),
        }
    };
    let lines: Vec<_> =
        found.ranked.iter().map(|(value, moves)| line(Some(*value), moves)).collect();
    let perfect_clear = found.perfect_clear.map(|moves| line(None, &moves));
    if options.json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({ "lines": lines, "perfectClear": perfect_clear })
        )?);
    }
    for (rank, Line { value, attack, cleared, moves }) in
        (1..).zip(lines.iter().chain(&perfect_clear))
    {
        let name = value.map_or("A perfect clear".into(), |value| format!("{rank}. Value {value}"));
        writeln!(out, "{name}: sends {attack}, clears {cleared}")?;
        for Placed { r#type, cells, hold } in moves {
            writeln!(out, "   {type} {cells:?}{}", if *hold { ", by a hold" } else { "" })?;
        }
    }
    Ok(())
}

fn position(options: &Options) -> Result<Chapter> {
    let mut page = fumen::read(&options.fumen)?.swap_remove(0);
    let start = page.to_start();
    let given = options.queue.as_deref().map(pieces).transpose()?;
    let (hold, queue) = (options.hold.or(start.hold), given.unwrap_or(start.queue));
    ensure!(!queue.is_empty(), "Name the pieces with --queue.");
    Notes::change(&mut page, |notes| (notes.hold, notes.queue) = (hold, queue));
    let mut chapter = Chapter::of_pages([page]);
    chapter.rules = options.rules.preset.ruleset();
    Ok(chapter)
}

impl Placed {
    fn of(&Move { placement, hold, .. }: &Move) -> Self {
        let mut cells = placement.cells();
        cells.sort_unstable();
        Self { r#type: placement.piece.letter(), cells, hold }
    }
}
