//! The speed of the perfect-clear solver. It also runs as WebAssembly, through `tests/bench/wasi.js`.

use std::hint::black_box;
use std::time::Instant;
use tetro_bot::{Situation, Solver, perfect_clear};
use tetro_core::{Board, Game, Piece, Rules, Stack, Start};

const GAMES: u64 = 200;
/// Two queues in five fail here, and much of the time goes in proving that they do.
const RAGGED: [&str; 4] = [".......G..", "......GG..", "....GGGGGG", "...GGGGGGG"];

/// Milliseconds for the fastest of three runs, since a busy machine only ever adds time.
fn fastest<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..3).map(time).fold(f64::MAX, f64::min)
}

fn main() {
    single("Empty well, 11 pieces", &[], 11, 4);
    single("Empty well, 10 pieces", &[], 10, 4);
    single("Empty well, 6 pieces", &[], 6, 4);
    single("Ragged, 6 pieces", &RAGGED, 6, 4);
    single("Six rows, 13 pieces", &["GG........"; 6], 13, 6);
    single("Four wide and eight high, 9 pieces", &["GGGGGG...."; 8], 9, 8);
    pattern(&["GGGGG....G", "GGGGGG...G", "GGGGGGG..G", "GGGGGG...G"], 4);
    pattern(&[".........G", "....G...GG", "....GGGGGG", "....GGGGGG"], 7);
    pattern(&RAGGED, 6);
    pattern(&["G.........", "G...G.....", "GGGGGGG...", "GGGGGG...."], 7);
}

fn board(rows: &[&str]) -> Board {
    Stack::from_letters(rows.iter().copied()).unwrap().board()
}

/// The first pieces that a seed deals.
fn dealt(seed: u64, count: usize) -> Vec<Piece> {
    let mut start = Start::default();
    let piece = |skipped| {
        start.skipped = skipped;
        Game::from_start(Rules::default(), seed, &start).piece().unwrap().piece
    };
    (0..count as u32).map(piece).collect()
}

/// Times one answer, from nothing, for the first pieces of each of many games.
fn single(name: &str, rows: &[&str], pieces: usize, most_rows: u8) {
    let mut solved = 0;
    let time = |seed| {
        let mut situation = Situation::of(&Game::new(Rules::default(), seed)).unwrap();
        situation.position.board = board(rows);
        situation.previews = dealt(seed, pieces).split_off(1);
        let mut answer = None;
        let time = fastest(|| answer = perfect_clear(black_box(&situation), most_rows));
        solved += u32::from(answer.is_some());
        time
    };
    let mut times: Vec<f64> = (1..=GAMES).map(time).collect();
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    let mean = times.iter().sum::<f64>() / GAMES as f64;
    println!(
        "{name}: {solved} of {GAMES}, median {median:.3} ms, mean {mean:.3}, worst {worst:.3}"
    );
}

/// Times the count over every order of some different pieces.
fn pattern(rows: &[&str], pieces: usize) {
    let longer = |queue: &Vec<Piece>| {
        let fresh = Piece::ALL.into_iter().filter(|piece| !queue.contains(piece));
        fresh.map(|piece| [&queue[..], &[piece]].concat()).collect::<Vec<_>>()
    };
    let queues = (0..pieces).fold(vec![vec![]], |all, _| all.iter().flat_map(longer).collect());
    let mut solved = 0;
    let time = fastest(|| {
        let mut solver = Solver::new(board(rows), 4, true);
        solved = queues.iter().filter(|queue| solver.can_solve(queue)).count();
    });
    println!("*p{pieces}: {solved} of {}, {time:.2} ms", queues.len());
}
