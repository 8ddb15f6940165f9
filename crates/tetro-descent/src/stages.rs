//! The stages, from the surface down. After a change, the `stages` example measures them and proves them again.

use crate::Goal::{self, *};
use crate::positions::*;
use crate::stage::Stage;
use tetro_core::Setup;

/// Each has its number, its goal and how much of it, and its marks for two stars and for three.
pub const STAGES: [Stage; 60] = [
    // Soil: stacking flat, digging, the first quads and a first match.
    stage(1, Lines, 6, [60, 40]).guided(7),
    stage(2, Pieces, 10, [40, 32]).pieces(52),
    stage(3, Lines, 10, [90, 60]),
    stage(4, Floor, 83, [13, 21]),
    stage(5, Quad, 3, [45, 28]).on(DEEP_COLUMN).guided(14),
    stage(6, Gem, 5, [30, 17]),
    stage(7, Combo, 5, [20, 9]).on(WIDE_SHAFT).guided(8),
    stage(8, Position, 3, [19, 12]).on(SHELL),
    stage(9, Dark, 12, [50, 40]),
    stage(10, Rival, 1, [140, 80]).speed(0).on(RUBBLE),
    // Sandstone: longer combos, and back-to-backs.
    stage(11, Lines, 20, [130, 90]).speed(5),
    stage(12, Pieces, 18, [56, 51]).speed(2).pieces(61),
    stage(13, Gem, 6, [30, 19]).speed(2),
    stage(14, Floor, 64, [15, 22]).speed(2),
    stage(15, Quad, 3, [53, 33]).pieces(80).on(OPEN_COLUMN),
    stage(16, Dark, 15, [62, 50]).speed(2),
    stage(17, Combo, 4, [42, 26]).pieces(60).on(NARROW_SHAFT),
    stage(18, Position, 6, [21, 13]).speed(2).pieces(78).on(FISH),
    stage(19, BackToBack, 2, [54, 38]).pieces(70).on(DEEP_COLUMN).guided(14),
    stage(20, Rival, 2, [150, 80]).speed(4).on(RUBBLE),
    // Limestone: T-spins.
    stage(21, Spin, 3, [36, 24]).pieces(50).on(TWO_SLOTS).guided(24),
    stage(22, Gem, 7, [29, 18]).speed(3).pieces(90),
    stage(23, Lines, 25, [125, 90]).speed(9),
    stage(24, Floor, 60, [19, 27]).speed(3),
    stage(25, Quad, 3, [51, 32]).speed(2).pieces(100).on(INNER_COLUMN),
    stage(26, Spin, 4, [48, 36]).pieces(60).on(BARE_SLOT),
    stage(27, Pieces, 24, [65, 64]).speed(3).pieces(67),
    stage(28, Position, 7, [36, 24]).speed(3).pieces(49).on(FERN),
    stage(29, Dark, 20, [84, 67]).speed(3),
    stage(30, Rival, 3, [120, 70]).speed(4),
    // Granite: the same with nothing prepared.
    stage(31, Lines, 30, [130, 95]).speed(10),
    stage(32, Combo, 6, [62, 46]).speed(2).pieces(80).on(SIDE_SHAFT),
    stage(33, Gem, 15, [66, 41]).speed(4).pieces(100),
    stage(34, Spin, 6, [68, 56]).speed(2).pieces(80),
    stage(35, Position, 7, [48, 30]).speed(4).pieces(79).on(BONES),
    stage(36, Pieces, 30, [78, 77]).speed(4).pieces(79),
    stage(37, Floor, 72, [30, 39]).speed(3),
    stage(38, BackToBack, 3, [75, 51]).speed(3).pieces(100),
    stage(39, Dark, 25, [102, 82]).speed(4),
    stage(40, Rival, 4, [120, 70]).speed(5),
    // Crystal.
    stage(41, Quad, 7, [98, 86]).speed(4).pieces(110),
    stage(42, Gem, 21, [92, 75]).speed(5).pieces(110),
    stage(43, Lines, 40, [145, 105]).speed(11),
    stage(44, Spin, 10, [91, 84]).speed(3).pieces(96),
    stage(45, Combo, 10, [102, 92]).speed(3).pieces(110),
    stage(46, Floor, 70, [37, 46]).speed(4),
    stage(47, Pieces, 40, [102, 101]).speed(9).pieces(103),
    stage(48, Position, 8, [33, 30]).speed(5).pieces(37).on(GEODE),
    stage(49, Dark, 30, [90, 83]).speed(5).pieces(95),
    stage(50, Rival, 5, [120, 70]).speed(7),
    // Magma.
    stage(51, Lines, 50, [165, 120]).speed(11),
    stage(52, BackToBack, 10, [117, 113]).speed(5).pieces(120),
    stage(53, Gem, 40, [127, 124]).speed(6).pieces(130),
    stage(54, Spin, 12, [108, 101]).speed(4).pieces(113),
    stage(55, Dark, 32, [90, 86]).speed(7).pieces(92),
    stage(56, Combo, 10, [108, 94]).speed(4).pieces(120),
    stage(57, Floor, 62, [39, 45]).speed(5),
    stage(58, Position, 9, [36, 34]).speed(6).pieces(44).on(SKULL),
    stage(59, Quad, 11, [115, 113]).speed(7).pieces(116),
    stage(60, Rival, 6, [150, 80]).speed(8),
];

const fn stage(number: u8, goal: Goal, count: u16, marks: [u16; 2]) -> Stage {
    Stage { number, goal, count, speed: 1, pieces: 0, marks, rows: &[], guided: 0 }
}

impl Stage {
    const fn speed(self, speed: u8) -> Self {
        Self { speed, ..self }
    }

    const fn pieces(self, pieces: u16) -> Self {
        Self { pieces, ..self }
    }

    const fn on(self, rows: &'static [&'static str]) -> Self {
        Self { rows, ..self }
    }

    const fn guided(self, guided: usize) -> Self {
        Self { guided, ..self }
    }
}

impl Stage {
    /// The stage with this number.
    pub fn numbered(number: u8) -> Option<&'static Self> {
        STAGES.get(usize::from(number).checked_sub(1)?)
    }

    /// The stage that a game is of, if it is played on exactly that stage's terms.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        Self::numbered(setup.challenge?.stage).filter(|stage| stage.setup() == *setup)
    }
}
