//! Which message names each mode, control, clear and error.

use super::{Text, say};
use crate::input::Control;
use tetro_core::{Mode, ReplayError, Start};
use tetro_formats::fumen::{FumenError, MAX_PAGES};
use tetro_formats::import::{ImportError, MAX_BYTES, Unsupported};
use tetro_study::{Study, StudyError};

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Classic => say::classic(),
        Mode::Marathon => say::marathon(),
        Mode::Sprint => say::sprint(),
        Mode::Ultra => say::ultra(),
        Mode::Dig => say::dig(),
        Mode::Daily => say::daily(),
        Mode::Practice => say::practice(),
        Mode::Versus => say::versus(),
        Mode::Zen => say::zen(),
        Mode::Survival => say::survival(),
        Mode::Blind => say::blind(),
        Mode::Retro => say::rules_retro(),
        _ => Text::verbatim(mode),
    }
}

/// The name of the computer at a level.
pub fn opponent(level: u8) -> Text {
    let names = [
        say::chalk,
        say::shale,
        say::flint,
        say::pumice,
        say::marble,
        say::basalt,
        say::obsidian,
        say::diamond,
    ];
    names[usize::from(level.clamp(1, 8)) - 1]()
}

pub fn control(control: Control) -> Text {
    match control {
        Control::Left => say::move_left(),
        Control::Right => say::move_right(),
        Control::Clockwise => say::turn(),
        Control::Anticlockwise => say::turn_back(),
        Control::HalfTurn => say::half_turn(),
        Control::SoftDrop => say::soft_drop(),
        Control::HardDrop => say::hard_drop(),
        Control::Hold => say::hold(),
        Control::Undo => say::undo(),
        Control::Redo => say::redo(),
        Control::Hint => say::hint(),
        Control::Restart => say::new_game(),
        Control::Pause => say::pause(),
        Control::Mute => say::sound(),
    }
}

/// A clear of so many rows, as a call-out.
pub fn clear(rows: u8) -> Option<Text> {
    Some(match rows {
        0 => return None,
        1 => say::single(),
        2 => say::double(),
        3 => say::triple(),
        _ => say::quad(),
    })
}

pub fn replay_error(error: ReplayError) -> Text {
    match error {
        ReplayError::NotFound => say::replay_not_found(),
        ReplayError::Truncated => say::replay_truncated(),
        ReplayError::Newer => say::replay_newer(),
        ReplayError::TooLong => say::replay_too_long(),
        ReplayError::QueueTooLong => say::queue_too_long(Start::MAX_QUEUE),
        _ => say::replay_altered(),
    }
}

pub fn fumen_error(error: FumenError) -> Text {
    match error {
        FumenError::NotFound => say::fumen_not_found(),
        FumenError::OtherVersion { version } => say::fumen_other_version(version),
        FumenError::Truncated { page } => say::fumen_truncated(page),
        FumenError::Damaged { page } | FumenError::PieceOutside { page } => {
            say::fumen_damaged(page)
        }
        FumenError::TooManyPages { most } => say::fumen_too_long(most),
        FumenError::TooTall { most } => say::fumen_too_tall(most),
        FumenError::QueueTooLong { most } => say::queue_too_long(most),
        FumenError::CommentTooLong { page } => say::comment_too_long(page),
    }
}

pub fn study_error(error: StudyError) -> Text {
    match error {
        StudyError::NotFound | StudyError::Damaged => say::study_damaged(),
        StudyError::Truncated => say::study_truncated(),
        StudyError::Newer => say::study_newer(),
        StudyError::TooManyChapters => say::too_many_chapters(Study::MOST_CHAPTERS),
        StudyError::TooManyPages => say::too_many_pages(MAX_PAGES, Study::MOST_PAGES),
        StudyError::TextTooLong => say::study_text_too_long(),
        StudyError::TooLarge => say::study_too_large(Study::MOST_MB),
    }
}

pub fn import_error(error: &ImportError) -> Text {
    match error {
        ImportError::NotFound => say::not_recognised(),
        ImportError::TooLarge => say::file_too_large(MAX_BYTES >> 20),
        ImportError::Compressed => say::import_compressed(),
        &ImportError::ExpandsTooFar { most_mb } => say::import_expands_too_far(most_mb),
        &ImportError::TooManyGames { most } => say::import_too_many_games(most),
        &ImportError::TooManyAttacks { most } => say::import_too_many_attacks(most),
        ImportError::NoEvents => say::import_no_events(),
        ImportError::TooLong => say::replay_too_long(),
        ImportError::Mismatch => say::import_mismatch(),
        ImportError::Unsupported(what) => say::import_unsupported(match what {
            Unsupported::Version(name) => say::the_version(Text::quoted(name)),
            Unsupported::Mode(name) => say::the_mode(Text::quoted(name)),
            &Unsupported::Board { width, height } => say::a_board_of(width, height),
            Unsupported::KickTable(name) => say::the_kick_table(Text::quoted(name)),
            Unsupported::Randomizer(name) => say::the_randomizer(Text::quoted(name)),
            Unsupported::Setting(name) => say::the_setting(Text::quoted(name)),
        }),
        ImportError::Damaged
        | ImportError::NoSuchRound { .. }
        | ImportError::NoSuchPlayer { .. } => say::import_damaged(),
    }
}
