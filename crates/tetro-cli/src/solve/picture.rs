//! A solution as text: a board for each move, side by side.

use std::io::{self, Write};
use tetro_bot::Move;
use tetro_core::{Board, Position, WIDTH};

/// As many as fit in 80 columns.
const BOARDS_A_LINE: usize = 6;

pub fn write(board: Board, moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    let mut position = Position::new(board);
    let (mut boards, mut rows) = (Vec::new(), 0);
    for &step in moves {
        boards.push((position.board, step));
        rows += position.lock(step.placement, step.spin).rows;
    }
    writeln!(out, "A perfect clear. Pieces: {}. Rows: {rows}.", moves.len())?;
    for line in boards.chunks(BOARDS_A_LINE) {
        writeln!(out, "\n{}", side_by_side(line.iter().map(|&(_, step)| caption(step))))?;
        for y in (0..rows as i8).rev() {
            writeln!(
                out,
                "{}",
                side_by_side(line.iter().map(|(board, step)| row(board, *step, y)))
            )?;
        }
    }
    Ok(())
}

fn caption(step: Move) -> String {
    format!("{}{}", if step.hold { "hold, " } else { "" }, step.placement.piece.letter())
}

fn row(board: &Board, Move { placement, .. }: Move, y: i8) -> String {
    let cell = |x| match board.is_solid(x, y) {
        true => '#',
        false if placement.cells().contains(&(x, y)) => placement.piece.letter(),
        false => '.',
    };
    (0..WIDTH as i8).map(cell).collect()
}

fn side_by_side(parts: impl Iterator<Item = String>) -> String {
    parts.map(|part| format!("{part:WIDTH$}   ")).collect::<String>().trim_end().into()
}
