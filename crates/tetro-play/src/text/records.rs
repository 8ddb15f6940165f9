//! Which messages name a kind of game, its result, and what may go wrong with keeping it.

use super::{Text, clock, mode, opponent, say};
use tetro_core::Preset;
use tetro_core::{Mode, Origin};
use tetro_store::{Against, Category, Outcome, Record, Warning, is_timed};

/// `Sprint 40`, `Versus Marble, 1.8 PPS, Jstris`. `custom` is what to call rules that are no preset.
pub fn category(category: Category, custom: Text) -> Text {
    if let Some(stage) = category.stage {
        return say::descent_stage(stage);
    }
    let pace = (category.pace > 0).then(|| pace(category.pace));
    let rules = (category.rules != Some(category.mode.preset()))
        .then(|| category.rules.map_or(custom, preset));
    Text::list([Some(kind(category)), pace, rules].into_iter().flatten(), say::comma())
}

/// So many pieces in ten seconds, as `1.8 PPS`.
pub fn pace(pace: u8) -> Text {
    say::speed(Text::Decimal(pace.into(), 1))
}

pub fn preset(preset: Preset) -> Text {
    match preset {
        Preset::League => say::rules_league(),
        Preset::League1 => say::rules_league_1(),
        Preset::Jstris => Text::verbatim("Jstris"),
        Preset::Retro => say::rules_retro(),
        _ => Text::verbatim("Tetro"),
    }
}

/// The error is for the player.
pub fn preset_named(name: &str) -> Result<Preset, Text> {
    Preset::from_name(name.trim()).ok_or_else(|| {
        let names = Preset::ALL.iter().map(|preset| Text::verbatim(preset.name()));
        say::unknown_rules(Text::quoted(name), Text::list(names, say::comma()))
    })
}

fn kind(category: Category) -> Text {
    let name = mode(category.mode);
    let title = match (category.mode, category.goal) {
        (Mode::Marathon, 0) => say::endless(name),
        (Mode::Sprint | Mode::Dig, goal @ 1..) => say::with_goal(name, goal),
        _ => name,
    };
    match category.against() {
        Against::Friend => say::versus_friend(),
        Against::Computer { level } => say::versus_computer(opponent(level)),
        Against::Nobody if category.level <= 1 || category.mode == Mode::Practice => title,
        Against::Nobody => say::with_level(title, category.level),
    }
}

/// `TETR.IO Sprint 40`. An imported game's mode is only the nearest of Tetro's.
pub fn imported_category(nearest: Category, origin: Origin) -> Text {
    let kind = match nearest.mode {
        Mode::Sprint | Mode::Dig | Mode::Ultra => self::kind(Category { level: 1, ..nearest }),
        Mode::Versus => say::a_match(),
        _ => say::a_game(),
    };
    say::from_origin(Text::verbatim(origin.name()), kind)
}

/// A time or a score, as the mode ranks it.
pub fn result(mode: Mode, value: u64) -> Text {
    if is_timed(mode) { clock(value, 3) } else { value.into() }
}

/// A game's result, or why it has none.
pub fn outcome(record: &Record) -> Text {
    let result = record.result().filter(|_| record.category.stage.is_none());
    match (result, record.outcome, record.category.mode) {
        (_, Outcome::Completed, _) if record.category.stage.is_some() => say::stage_cleared(),
        (_, Outcome::OutOfPieces, _) => say::out_of_pieces(),
        (_, _, Mode::Zen) => say::lines(record.lines),
        (_, Outcome::Completed, _) if record.is_forfeit => say::won_by_forfeit(),
        _ if record.is_forfeit => say::lost_by_forfeit(),
        (Some(_), _, Mode::Versus) if !record.is_played_alone() => say::won(),
        (Some(value), _, mode) => self::result(mode, value),
        (None, Outcome::Unfinished, _) => say::unfinished(),
        (None, Outcome::Drawn, _) => say::drawn(),
        (None, _, Mode::Versus) => say::lost(),
        (None, Outcome::Completed, _) => say::lines(record.lines),
        (None, ..) => say::topped_out(),
    }
}

pub fn warning(warning: Warning) -> Text {
    match warning {
        Warning::Blocked => say::storage_blocked(),
        Warning::Full => say::storage_full(),
        Warning::NearlyFull => say::storage_short(),
        Warning::Framed => say::storage_framed(),
        Warning::SetAside => say::set_aside(),
        Warning::Newer => say::stored_by_newer(),
    }
}
