//! A replay's settings, and what they mean.

use crate::import::Unsupported;
use serde::Deserialize;
use tetro_core::Mode;

#[derive(Deserialize)]
pub struct Settings {
    #[serde(rename = "v")]
    version: f64,
    seed: String,
    /// The mode × 65,536, plus its variant.
    #[serde(rename = "m")]
    mode: u32,
    #[serde(rename = "softDropId")]
    soft_drop: u8,
    #[serde(rename = "r", default)]
    ruleset: u32,
    #[serde(rename = "bbs", default)]
    piece_set: u32,
    #[serde(rename = "rnd", default)]
    randomizer: u32,
}

pub struct Rules {
    pub seed: String,
    /// The nearest of Tetro's modes. A game with a goal must reach it with its last piece.
    pub mode: (Mode, u16),
    pub opening: Opening,
    /// How many rows each fall covers during a soft drop.
    pub soft_drop_rows: u8,
}

/// How the first bag is rearranged.
#[derive(Clone, Copy)]
pub enum Opening {
    AsDealt,
    NoSOrZFirst,
    NotBothSAndZFirst,
}

impl Settings {
    pub fn rules(self) -> Result<Rules, Unsupported> {
        let named = |name: &str| Err(Unsupported::Mode(name.into()));
        if self.version < 3.0 {
            return Err(Unsupported::Version(self.version.to_string()));
        }
        match (self.ruleset, self.piece_set) {
            (0, 0) => {}
            (1, _) => return named("Big"),
            (2, _) => return named("Pentomino"),
            (3, _) => return named("MPH"),
            _ => return named("Other pieces"),
        }
        if self.randomizer != 0 {
            return Err(Unsupported::Randomizer(self.randomizer.to_string()));
        }
        let (kind, variant) = (self.mode >> 16, self.mode & 0xffff);
        let mode = match (kind, variant) {
            (0 | 1, 1) => (Mode::Sprint, 40),
            (0 | 1, 2) => (Mode::Sprint, 20),
            (0 | 1, 3) => (Mode::Sprint, 100),
            (0 | 1, 4) => (Mode::Sprint, 1000),
            (3, 1) => (Mode::Dig, 10),
            (3, 2) => (Mode::Dig, 18),
            (3, 3) => (Mode::Dig, 100),
            // Endless cheese, and Survival.
            (3 | 4, _) => (Mode::Dig, 0),
            (5, _) => (Mode::Ultra, 0),
            // Free play, 20 TSD and PC mode.
            (2 | 7 | 8, _) => (Mode::Marathon, 0),
            (6, _) => return named("Map"),
            (9, _) => return named("Usermode"),
            (100, _) | (0, 0) => return named("Live"),
            _ => return named(&self.mode.to_string()),
        };
        let opening = match kind {
            0 | 1 => Opening::NoSOrZFirst,
            3.. if self.version < 3.3 => Opening::NotBothSAndZFirst,
            _ => Opening::AsDealt,
        };
        let soft_drop_rows = match self.soft_drop {
            0 | 1 => 1,
            2 => 2,
            3 => 3,
            _ => 21,
        };
        Ok(Rules { seed: self.seed, mode, opening, soft_drop_rows })
    }
}
