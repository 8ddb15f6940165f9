//! Games whose clock stands still, for measuring the search alone.

use tetro_bot::{Search, Situation};
use tetro_core::{Action, Input, Run, Side, Step};

/// Plays one piece as a search advises. Returns the inputs, or `None` if the game is over.
pub fn turn(
    run: &mut Run,
    side: Side,
    think: impl FnOnce(&Situation) -> Search,
) -> Option<Vec<Action>> {
    let (game, input): (_, fn(_) -> _) = match side {
        Side::Player => (run.player(), Input::Press),
        Side::Opponent => (run.opponent()?, Input::Opponent),
    };
    let situation = Situation::of(game)?;
    let actions = situation.path(think(&situation).best()?)?;
    for &action in &actions {
        run.apply(Step { at: run.clock(), input: input(action) });
    }
    Some(actions)
}

/// The command line's argument at an index, or a default.
pub fn argument(index: usize, default: u32) -> u32 {
    let parse = |text: String| text.parse().unwrap_or_else(|_| panic!("{text:?} is not a number"));
    std::env::args().nth(index).map_or(default, parse)
}
