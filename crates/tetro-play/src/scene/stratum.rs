//! The six layers of rock that play goes down through.

use super::Color;

/// A layer. Each has its own colours, backdrop and music.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Stratum {
    Soil,
    Sandstone,
    Limestone,
    Granite,
    Crystal,
    Magma,
}

/// The level at which each begins. A Marathon ends in the last.
const FIRST_LEVELS: [u32; 6] = [1, 3, 5, 8, 11, 14];

impl Stratum {
    /// From the surface down.
    pub const ALL: [Self; 6] =
        [Self::Soil, Self::Sandstone, Self::Limestone, Self::Granite, Self::Crystal, Self::Magma];
    /// How many stages of the Descent each has.
    pub const STAGES: u8 = 10;

    pub(crate) fn of_stage(stage: u8) -> Self {
        Self::ALL[usize::from(stage.saturating_sub(1) / Self::STAGES).min(5)]
    }

    pub(crate) fn of_level(level: u32) -> Self {
        Self::ALL[FIRST_LEVELS.iter().rposition(|&first| first <= level).unwrap_or(0)]
    }

    /// Its name in the style sheet.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The back of the well. Each is as dark as the plain one, so that the pieces keep their contrast.
    pub(crate) fn back(self) -> Color {
        [0x0f0b07, 0x110a05, 0x060d0d, 0x0d0b0f, 0x09091a, 0x140706][self as usize]
    }

    /// The well's walls.
    pub fn wall(self) -> Color {
        [0x5a4430, 0x805632, 0x3f625f, 0x5f5361, 0x4a439a, 0x7d2f1e][self as usize]
    }

    /// The layers in the back of the well: each one's height at the left and at the right, and its thickness.
    pub fn seams(self) -> impl Iterator<Item = (f32, f32, f32)> {
        let (count, slope) =
            [(3, 0.5), (7, 1.4), (5, -0.3), (3, -2.6), (4, 3.0), (6, -1.2)][self as usize];
        (0..count).map(move |i| {
            let (middle, odd) = (2.2 + 15.5 * i as f32 / count as f32, (i % 2) as f32);
            (
                middle - slope * (0.5 - 0.2 * odd),
                middle + slope * 0.5,
                (7.0 - 3.0 * odd) / count as f32,
            )
        })
    }
}
