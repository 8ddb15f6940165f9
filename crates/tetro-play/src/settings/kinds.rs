//! The types of settings. Each is a whole number in storage and in the form: a choice is its place
//! in a list, so new ones go at the end.

use std::ops::RangeInclusive;
use tetro_core::{Action, Turn};

/// A setting as storage and the form see it.
pub trait Setting {
    fn range(&self) -> RangeInclusive<u16>;
    fn number(&self) -> u16;
    /// The number is within the range.
    fn set(&mut self, number: u16);
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Within<const LEAST: u16, const MOST: u16>(pub(super) u16);

/// Milliseconds, up to `MOST`.
pub type Millis<const MOST: u16> = Within<0, MOST>;
pub type Percent = Within<0, 100>;

impl<const LEAST: u16, const MOST: u16> Within<LEAST, MOST> {
    pub fn get(self) -> u16 {
        self.0
    }

    /// A percentage as a fraction.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16> Setting for Within<LEAST, MOST> {
    fn range(&self) -> RangeInclusive<u16> {
        LEAST..=MOST
    }

    fn number(&self) -> u16 {
        self.0
    }

    fn set(&mut self, number: u16) {
        self.0 = number;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoftDrop {
    /// This multiple of gravity.
    Times(u8),
    Instant,
}

/// One past the fastest multiple, so that a slider ends at instant.
const INSTANT: u16 = 41;

impl Setting for SoftDrop {
    fn range(&self) -> RangeInclusive<u16> {
        2..=INSTANT
    }

    fn number(&self) -> u16 {
        match *self {
            Self::Times(times) => times.into(),
            Self::Instant => INSTANT,
        }
    }

    fn set(&mut self, number: u16) {
        *self = if number == INSTANT { Self::Instant } else { Self::Times(number as u8) };
    }
}

/// One of a list.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
}

impl<T: Choice> Setting for T {
    fn range(&self) -> RangeInclusive<u16> {
        0..=T::ALL.len() as u16 - 1
    }

    fn number(&self) -> u16 {
        T::ALL.iter().position(|other| other == self).expect("every choice is listed") as u16
    }

    fn set(&mut self, number: u16) {
        *self = T::ALL[usize::from(number)];
    }
}

impl Choice for bool {
    const ALL: &[Self] = &[false, true];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Flat,
    ThreeD,
}

impl Choice for View {
    const ALL: &[Self] = &[Self::Flat, Self::ThreeD];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    AsTheSystem,
    Full,
    Reduced,
    None,
}

impl Choice for Animation {
    const ALL: &[Self] = &[Self::AsTheSystem, Self::Full, Self::Reduced, Self::None];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Usual,
    ColourBlind,
}

impl Choice for Palette {
    const ALL: &[Self] = &[Self::Usual, Self::ColourBlind];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Dark,
    Light,
    AsTheSystem,
}

impl Choice for Theme {
    const ALL: &[Self] = &[Self::Dark, Self::Light, Self::AsTheSystem];
}

/// How the flat view draws a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceStyle {
    /// As one bevelled shape.
    Joined,
    /// As four bevelled tiles.
    Tiles,
    /// As one bright outline around a darker face.
    Outlined,
}

impl Choice for PieceStyle {
    const ALL: &[Self] = &[Self::Joined, Self::Tiles, Self::Outlined];
}

/// When the keys are listed beside the well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Legend {
    UntilLearnt,
    Always,
    Never,
}

impl Choice for Legend {
    const ALL: &[Self] = &[Self::UntilLearnt, Self::Always, Self::Never];
}

/// What an upward flick does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlickUp(pub Option<Action>);

impl Choice for FlickUp {
    const ALL: &[Self] = &[
        Self(Some(Action::Hold)),
        Self(Some(Action::Turn(Turn::Anticlockwise))),
        Self(Some(Action::Turn(Turn::Half))),
        Self(None),
    ];
}

/// A language, as its file in `www/locales/` is named. Empty leaves the choice to the browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LanguageTag(pub &'static str);

impl Choice for LanguageTag {
    const ALL: &[Self] = &[
        Self(""),
        Self("en"),
        Self("ja"),
        Self("ko"),
        Self("zh-Hans"),
        Self("es"),
        Self("pt-BR"),
        Self("fr"),
        Self("de"),
    ];
}

impl LanguageTag {
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::ALL[1..].iter().copied()
    }

    /// Ours for any region or script of a language, such as `pt` or `zh_CN`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        Self::offered().find(|ours| language(ours.0) == language(tag.trim()))
    }
}

/// The lines of a Marathon, where 0 is endless.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarathonGoal(pub u16);

impl Choice for MarathonGoal {
    const ALL: &[Self] = &[Self(150), Self(0)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SprintGoal(pub u16);

impl Choice for SprintGoal {
    const ALL: &[Self] = &[Self(20), Self(40), Self(100)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DigGoal(pub u16);

impl Choice for DigGoal {
    const ALL: &[Self] = &[Self(10), Self(18), Self(100)];
}
