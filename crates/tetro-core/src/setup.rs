//! The modes, and everything that is decided before the first piece.

use crate::bag::Bag;
use crate::{
    Challenge, Fall, Goal, Gravity, LOCK_DELAY_MS, Piece, Preset, Rules, Ruleset, Scoring, Stack,
};
use alloc::vec::Vec;

/// A way to play. The numbers are those of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Plain scoring and gentle gravity, until a top-out.
    Classic = 0,
    /// Full scoring and steep gravity.
    Marathon = 1,
    /// A number of lines, against the clock.
    Sprint = 2,
    /// The best score in two minutes.
    Ultra = 3,
    /// A number of garbage rows, against the clock.
    Dig = 4,
    /// Ultra on the day's seed.
    Daily = 5,
    /// No goal, with undo and redo.
    Practice = 6,
    /// Two games that send each other garbage.
    Versus = 7,
    /// No gravity, no clock and no ending: a full well is swept clean.
    Zen = 8,
    /// The floor rises ever faster.
    Survival = 9,
    /// Classic with a stack that is seen only now and then.
    Blind = 10,
    /// The 1989 console game.
    Retro = 11,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Daily,
        Self::Practice,
        Self::Versus,
        Self::Zen,
        Self::Survival,
        Self::Blind,
        Self::Retro,
    ];

    /// The mode's name in links and files.
    pub fn name(self) -> &'static str {
        static NAMES: [&str; 12] = [
            "classic", "marathon", "sprint", "ultra", "dig", "daily", "practice", "versus", "zen",
            "survival", "blind", "retro",
        ];
        NAMES[self as usize]
    }

    /// The rules that the mode has unless others are chosen.
    pub fn preset(self) -> Preset {
        if self == Self::Retro { Preset::Retro } else { Preset::Tetro }
    }

    /// The mode with this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}

/// The game that an imported replay was played in. The numbers are those of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Origin {
    Tetrio = 0,
    Jstris = 1,
}

impl Origin {
    /// Every origin.
    pub const ALL: &[Self] = &[Self::Tetrio, Self::Jstris];

    /// The game's name, as it writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tetrio => "TETR.IO",
            Self::Jstris => "Jstris",
        }
    }
}

/// A mode with its options and seed.
///
/// ```
/// # use tetro_core::{Goal, Mode, Setup};
/// let mut setup = Setup::new(Mode::Sprint, 7);
/// assert_eq!(setup.rules().goal, Goal::Lines(40));
/// setup.goal = 20;
/// assert_eq!(setup.rules().goal, Goal::Lines(20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode.
    pub mode: Mode,
    /// How pieces turn, fall, attack and score.
    pub ruleset: Ruleset,
    /// The starting level where there are levels, the first gravity in Practice (0 for none), the
    /// floor's first speed in Survival, and the opponent's strength in Versus.
    pub level: u8,
    /// The computer's pieces in ten seconds, in Versus. With 0 it keeps the pace of its level.
    pub pace: u8,
    /// The lines to clear in Marathon, Sprint and Blind, the garbage rows in Dig, or the seconds to last
    /// in Survival. 0 is endless. In Versus it marks a race to so many lines, whose seats are told their endings.
    pub goal: u16,
    /// Decides the pieces and the garbage.
    pub seed: u64,
    /// The player could have known the pieces, so the game sets no record.
    pub chosen_seed: bool,
    /// The position to start from.
    pub start: Start,
    /// As [`Rules::manual_lock`]. Only Practice can be without gravity.
    pub manual_lock: bool,
    /// Where an imported game came from. Its mode is then only the nearest of ours, and it takes
    /// [`Input::Fact`](crate::Input::Fact) in place of actions.
    pub origin: Option<Origin>,
    /// In Versus, so many wells, up to [`Seat::MOST`](crate::Seat::MOST), of which each takes an attack
    /// when an [`Input::Garbage`](crate::Input::Garbage) says so. One well is a seat by itself. With
    /// `None` there are two, and attacks pass between them at once.
    pub seats: Option<u8>,
    /// What makes the game a stage of the Descent.
    pub challenge: Option<Challenge>,
    /// In Zen, the lines that were cleared in this well before this game took it over.
    pub earlier_lines: u32,
}

impl Setup {
    /// A mode with its usual options, from an empty well.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let goal = match mode {
            Mode::Marathon => 150,
            Mode::Sprint => 40,
            Mode::Dig => 18,
            _ => 0,
        };
        let level = u8::from(mode != Mode::Practice);
        let start = Start::default();
        Self {
            mode,
            ruleset: mode.preset().ruleset(),
            level,
            pace: 0,
            goal,
            seed,
            chosen_seed: false,
            start,
            manual_lock: false,
            origin: None,
            seats: None,
            challenge: None,
            earlier_lines: 0,
        }
    }

    /// A game from elsewhere, which sets no record. Its first pieces go in the start's queue.
    pub fn imported(origin: Origin, mode: Mode) -> Self {
        Self { origin: Some(origin), chosen_seed: true, ..Self::new(mode, 0) }
    }

    /// The preset that the rules are, if they are one. An imported game may have any gravity and previews.
    pub fn preset(&self) -> Option<Preset> {
        let is_it = |preset: &Preset| {
            let mut named = preset.ruleset();
            if self.origin.is_some() {
                let Ruleset { previews, fall, fall_speed, fall_rises_after, fall_rise, .. } =
                    self.ruleset;
                named =
                    Ruleset { previews, fall, fall_speed, fall_rises_after, fall_rise, ..named };
            }
            named == self.ruleset
        };
        Preset::ALL.iter().copied().find(is_it)
    }

    /// The pieces that the game deals, without end.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        let mut bag = Bag::new(&self.ruleset, self.seed, &self.start.queue, self.start.skipped);
        core::iter::repeat_with(move || bag.deal())
    }

    /// The preset's name, or `custom`.
    pub fn rules_name(&self) -> &'static str {
        self.preset().map_or("custom", Preset::name)
    }

    /// The rules that this mode and these options stand for.
    pub fn rules(&self) -> Rules {
        let goal = |kind: fn(u32) -> Goal| match self.goal {
            0 => Goal::Endless,
            count => kind(count.into()),
        };
        let (set, manual_lock) = (self.ruleset, self.manual_lock);
        let mut steady = Rules { set, scoring: set.scoring, manual_lock, ..Rules::default() };
        (steady.gravity, steady.start_level) = match set.fall {
            Fall::ByMode => (Gravity::Steady(1), None),
            Fall::ByClock => (Gravity::ByClock, None),
            Fall::Retro => (Gravity::Retro, Some(1)),
        };
        let levelled = |gravity| Rules {
            gravity: if set.fall == Fall::Retro { Gravity::Retro } else { gravity },
            start_level: Some(self.level),
            clear_wait_ms: if set.clear_delay_ms == 0 { 200 } else { 0 },
            ..steady
        };
        let plain = if set.scoring == Scoring::Full { Scoring::Plain } else { set.scoring };
        let classic = Rules { scoring: plain, ..levelled(Gravity::Gentle) };
        let mut rules = match self.mode {
            Mode::Classic => classic,
            Mode::Blind => Rules { goal: goal(Goal::Lines), is_dark: true, ..classic },
            Mode::Retro => levelled(Gravity::Retro),
            Mode::Zen => Rules {
                gravity: Gravity::None,
                start_level: None,
                is_swept: true,
                scoring: set.scoring,
                ..classic
            },
            Mode::Survival => Rules {
                set: Ruleset { cancelling: false, ..set },
                goal: goal(|seconds| Goal::Time(seconds * 1000)),
                floor_speed: self.level.max(1),
                ..steady
            },
            Mode::Marathon => Rules { goal: goal(Goal::Lines), ..levelled(Gravity::Steep) },
            Mode::Sprint => Rules { goal: goal(Goal::Lines), ..steady },
            Mode::Ultra | Mode::Daily => Rules { goal: Goal::Time(120_000), ..steady },
            Mode::Dig => Rules { goal: goal(Goal::Garbage), ..steady },
            Mode::Practice => Rules {
                set: unhurried(set),
                gravity: Gravity::chosen(self.level),
                start_level: None,
                ..steady
            },
            Mode::Versus => steady,
        };
        if let Some(Challenge { feat, pieces, .. }) = self.challenge {
            rules.goal = feat.map_or(rules.goal, |feat| Goal::Feat(feat, self.goal.into()));
            rules.piece_limit = (pieces > 0).then_some(pieces.into());
        }
        if self.origin.is_none() {
            return rules;
        }
        Rules {
            gravity: if set.fall == Fall::ByClock { Gravity::ByClock } else { Gravity::None },
            manual_lock: true,
            imported: true,
            goal: rules.goal,
            ..steady
        }
    }
}

/// A rule set as Practice plays it: nothing waits, and the clock changes nothing.
fn unhurried(set: Ruleset) -> Ruleset {
    Ruleset {
        attack_rise: 0,
        hard_drop: true,
        lock_delay_ms: if set.lock_delay_ms == 0 {
            LOCK_DELAY_MS as u16
        } else {
            set.lock_delay_ms
        },
        piece_limit_s: 0,
        entry_delay_ms: 0,
        entry_growth_ms: 0,
        clear_delay_ms: 0,
        ..set
    }
}

/// A position to start from. The default is an empty well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The locked cells. Full rows are removed before play.
    pub stack: Stack,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Pieces dealt before any from a bag. A replay holds at most [`Start::MAX_QUEUE`].
    pub queue: Vec<Piece>,
    /// How many of the seed's pieces to leave out.
    pub skipped: u32,
    /// As [`Position::streak`](crate::Position::streak).
    pub streak: u8,
    /// As [`Position::chain`](crate::Position::chain).
    pub chain: u8,
}

impl Start {
    /// The longest queue that a replay may hold.
    pub const MAX_QUEUE: usize = crate::bag::MAX_QUEUE;
}
