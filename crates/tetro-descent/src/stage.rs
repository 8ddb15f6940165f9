//! A stage: its goal, the game that it stands for, and its stars.

use tetro_core::{Challenge, Ending, Fall, Feat, Gravity, Mode, Replay, Run, Setup, Stack};

/// A replay code for each stage, a line each. The `stages` example writes it.
const PROOFS: &str = include_str!("../proofs.txt");
/// A stage's seed is this, and its number. No day's number or fresh seed is as large.
const SEEDS: u64 = 1 << 32;

/// What a stage asks for. Each kind says what [`Stage::count`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Lines to clear.
    Lines,
    /// Lines of garbage down to a gem.
    Gem,
    /// Lines to clear with few pieces.
    Pieces,
    /// Quads.
    Quad,
    /// T-spins that clear lines.
    Spin,
    /// Clears that go on with a combo.
    Combo,
    /// Back-to-back clears.
    BackToBack,
    /// Seconds to last under a rising floor.
    Floor,
    /// Lines to clear in a dark well.
    Dark,
    /// The lines of a set position, which must all go.
    Position,
    /// The level of a rival to beat.
    Rival,
}

/// What the second and third stars are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// At most so many.
    Seconds,
    /// At most so many.
    Pieces,
    /// At least so many.
    Lines,
}

/// One of [`STAGES`](crate::STAGES).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// From 1.
    pub number: u8,
    /// The kind of goal.
    pub goal: Goal,
    /// How much of it.
    pub count: u16,
    /// The level of gravity, the floor's speed, or a rival's pieces in ten seconds.
    pub speed: u8,
    /// The most pieces that may be placed. With 0 there is no limit.
    pub pieces: u16,
    /// What earns two stars, and three.
    pub marks: [u16; 2],
    /// The position to start from, as `Stack::from_letters` reads it.
    pub rows: &'static [&'static str],
    /// For so many first pieces, an outline shows where the proof put them.
    pub guided: usize,
}

impl Goal {
    /// The kind's name in `tetro stages`, and that of its picture.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What earns more stars.
    pub fn measure(self) -> Measure {
        match self {
            Self::Lines | Self::Rival => Measure::Seconds,
            Self::Floor => Measure::Lines,
            _ => Measure::Pieces,
        }
    }
}

impl Measure {
    /// A part of a second counts as a whole one.
    pub fn of(self, run: &Run) -> u32 {
        match self {
            Self::Seconds => run.clock().div_ceil(1000),
            Self::Pieces => run.player().stats().placed,
            Self::Lines => run.player().stats().lines,
        }
    }
}

impl Stage {
    /// The game. Its pieces are the same at every try.
    pub fn setup(&self) -> Setup {
        let (mode, feat) = match self.goal {
            Goal::Lines | Goal::Pieces => (Mode::Sprint, None),
            Goal::Gem | Goal::Position => (Mode::Dig, None),
            Goal::Quad => (Mode::Marathon, Some(Feat::Quads)),
            Goal::Spin => (Mode::Marathon, Some(Feat::Spins)),
            Goal::Combo => (Mode::Marathon, Some(Feat::Combos)),
            Goal::BackToBack => (Mode::Marathon, Some(Feat::BackToBacks)),
            Goal::Floor => (Mode::Survival, None),
            Goal::Dark => (Mode::Blind, None),
            Goal::Rival => (Mode::Versus, None),
        };
        let mut setup = Setup::new(mode, SEEDS + u64::from(self.number));
        (setup.goal, setup.chosen_seed) = (self.count, true);
        setup.challenge = Some(Challenge { stage: self.number, feat, pieces: self.pieces });
        setup.start.stack =
            Stack::from_letters(self.rows.iter().copied()).expect("the rows are well written");
        match mode {
            Mode::Versus => {
                (setup.goal, setup.level, setup.pace) = (0, self.count as u8, self.speed)
            }
            // These have no levels, so their rule set has the gravity of one.
            Mode::Sprint | Mode::Dig => {
                let row_us = Gravity::Steep.interval_us(self.speed.into()).unwrap_or(1).max(1);
                (setup.ruleset.fall, setup.ruleset.fall_speed) =
                    (Fall::ByClock, (100_000_000 / row_us) as u16);
            }
            _ => setup.level = self.speed,
        }
        setup
    }

    /// One for reaching the goal, and one more for each mark.
    pub fn stars(&self, run: &Run) -> u8 {
        let (measure, value) = (self.goal.measure(), self.goal.measure().of(run));
        let is_met = |&&mark: &&u16| match measure {
            Measure::Lines => value >= mark.into(),
            _ => value <= mark.into(),
        };
        match run.ending() {
            Some(Ending::Completed) => 1 + self.marks.iter().filter(is_met).count() as u8,
            _ => 0,
        }
    }

    /// A game that earns three stars at no more than 1.5 pieces a second.
    pub fn proof(&self) -> Replay {
        let code = PROOFS.lines().nth(usize::from(self.number) - 1).unwrap_or_default();
        Replay::parse(code).expect("a test plays every proof")
    }
}
