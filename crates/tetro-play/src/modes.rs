//! How each mode is offered, named and measured.

use crate::scene::Stratum;
use crate::settings::Settings;
use crate::text::{Text, say};
use tetro_core::{Game, Mode, Playhead, Replay, Run, Setup, Start};
use tetro_store::is_timed;

/// A split is the time of this many rows.
pub const SPLIT_ROWS: usize = 10;
const ZEN_LINES_A_STRATUM: u32 = 40;

/// A mode with the options that the player has chosen for it.
pub fn chosen_setup(mode: Mode, seed: u64, settings: &Settings) -> Setup {
    let mut setup = Setup::new(mode, seed);
    setup.goal = match mode {
        Mode::Marathon => settings.marathon_goal.0,
        Mode::Sprint => settings.sprint_goal.0,
        Mode::Dig => settings.dig_goal.0,
        _ => 0,
    };
    setup.level = match mode {
        Mode::Classic => settings.classic_level.get(),
        Mode::Marathon => settings.marathon_level.get(),
        Mode::Practice => settings.practice_gravity.get(),
        Mode::Retro => settings.retro_level.get(),
        Mode::Versus => settings.opponent.get(),
        _ => 1,
    } as u8;
    if matches!(mode, Mode::Versus | Mode::Practice) {
        setup.ruleset = settings.ruleset();
    }
    if mode == Mode::Versus {
        setup.pace = settings.opponent_pace.get() as u8;
    }
    setup
}

/// Practice on a board from outside. The error is for the player.
pub fn practice_on(start: Start, seed: u64) -> Result<Setup, Text> {
    let mut setup = Setup::new(Mode::Practice, seed);
    setup.start = start;
    match Run::new(&setup).player().ending() {
        Some(_) => Err(say::no_room_on_board()),
        None => Ok(setup),
    }
}

/// Whether the game is a number of rows against the clock, and against the player's best.
pub fn has_splits(setup: &Setup) -> bool {
    matches!(setup.mode, Mode::Sprint | Mode::Dig) && setup.challenge.is_none()
}

/// The stratum that a game has come to by itself, if it is of a kind that passes through them.
pub fn stratum(setup: &Setup, game: &Game) -> Option<Stratum> {
    let in_turn = |count: u32| Stratum::ALL[count as usize % Stratum::ALL.len()];
    Some(match (setup.challenge, setup.mode) {
        (Some(challenge), _) => Stratum::of_stage(challenge.stage),
        (_, Mode::Classic | Mode::Marathon | Mode::Blind | Mode::Retro) => {
            Stratum::of_level(game.level())
        }
        (_, Mode::Zen) => {
            in_turn(setup.earlier_lines.saturating_add(game.stats().lines) / ZEN_LINES_A_STRATUM)
        }
        (_, Mode::Survival) => in_turn((game.clock() / 60_000).min(5)),
        _ => return None,
    })
}

/// When such a game reached each number of rows, from none.
pub fn row_times(replay: &Replay) -> Vec<u32> {
    let (mut playhead, mut times) = (Playhead::new(replay.clone()), vec![0]);
    while playhead.tick(u32::MAX).is_some() {
        let game = playhead.run().player();
        times.resize(measure(replay.setup().mode, game) as usize + 1, game.clock());
    }
    times
}

pub fn has_countdown(mode: Mode) -> bool {
    matches!(
        mode,
        Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Daily | Mode::Versus | Mode::Survival
    )
}

/// A race needs a goal to run for, the rival's place on screen, and pieces that a seed deals.
pub fn can_race(setup: &Setup) -> bool {
    !matches!(setup.mode, Mode::Practice | Mode::Versus | Mode::Zen)
        && setup.origin.is_none()
        && setup.challenge.is_none()
}

/// What a pace chart plots and a race compares.
pub fn measure(mode: Mode, game: &Game) -> u64 {
    let stats = game.stats();
    match mode {
        Mode::Sprint | Mode::Zen => stats.lines.into(),
        Mode::Dig | Mode::Survival => stats.garbage_lines.into(),
        Mode::Versus => stats.sent.into(),
        _ => stats.score,
    }
}

pub fn measure_name(mode: Mode) -> Text {
    match mode {
        Mode::Sprint | Mode::Zen => say::label_lines(),
        Mode::Dig | Mode::Survival => say::label_rows_dug(),
        Mode::Versus => say::label_sent(),
        _ => say::label_score(),
    }
}

pub fn measure_text(mode: Mode, value: u64) -> Text {
    if is_timed(mode) { say::lines(value) } else { say::points(value) }
}
