//! How long the board's player waits: for the engine's lines, for a GIF, and for a change to be saved.

use std::time::Instant;
use tetro_bot::LinesRequest;
use tetro_core::Replay;
use tetro_play::Drawing;
use tetro_study::{Chapter, Study};

fn ms(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn chapter(code: &str) -> Chapter {
    Chapter::of_replay(&Replay::parse(code).expect("it is a golden replay"), 0, false).0
}

fn main() {
    let round = chapter(include_str!("../../../tests/golden/versus.tetro"));
    for effort in 0..=LinesRequest::MOST_EFFORT {
        let situations = round.tree.list().filter_map(|(_, node)| round.situation(node));
        let requests = situations.map(|situation| LinesRequest {
            situation,
            aim: round.aim,
            count: 3,
            effort,
        });
        let slowest = requests.map(|it| ms(|| _ = it.answer())).fold(0.0, f64::max);
        println!("Three lines at effort {effort}, in a round's slowest position: {slowest:.1} ms");
    }
    let (sprint, mut bytes) = (chapter(include_str!("../../../tests/golden/sprint.tetro")), 0);
    let nodes: Vec<_> = sprint.tree.list().map(|(_, node)| node).collect();
    let time = ms(|| bytes = Drawing::gif(&nodes).iter().map(|it| it.encode().len()).sum());
    println!("A GIF of a sprint's {} pages: {} kB in {time:.0} ms", nodes.len(), bytes / 1000);
    for chapters in [10, 100] {
        let study = Study { title: String::new(), chapters: vec![sprint.clone().into(); chapters] };
        println!("The code of {chapters} sprints: {:.1} ms", ms(|| _ = study.code()));
    }
}
