//! Ways of playing that can be told apart. Each is an aim's weights, with a few of them changed.

use crate::{Aim, Feature, Weights};
use serde::{Deserialize, Serialize};
use tetro_core::Ruleset;

/// What a computer player likes to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Taste {
    /// Whatever serves the aim best.
    Plain(Aim),
    /// Doubles and triples.
    Doubles,
    /// Quads, and no spins.
    Quads,
    /// Clear after clear.
    Combos,
    /// T-spins of one and two rows.
    Spins,
    /// T-spin triples.
    Triples,
}

impl Taste {
    /// Whether it needs hold, and moves under overhangs.
    pub(crate) fn needs_skill(self) -> bool {
        matches!(self, Self::Spins | Self::Triples)
    }

    pub(crate) fn weights(self, rules: &Ruleset) -> Weights {
        use Feature::*;
        let (aim, changes): (_, &[(Feature, i16)]) = match self {
            Self::Plain(aim) => (aim, &[]),
            Self::Doubles => (Aim::Sprint, &[(Single, -250), (Double, 250), (Triple, 350)]),
            Self::Quads => (Aim::Classic, &[(Dug, 200), (BackToBack, 150)]),
            Self::Combos => (
                Aim::Classic,
                &[
                    (Combo, 900),
                    (Single, -800),
                    (Double, -1000),
                    (Triple, -1200),
                    (Quad, -900),
                    (Height, 0),
                    (WellRows, 0),
                    (RowEdges, -60),
                ],
            ),
            Self::Spins => (
                Aim::Attack,
                &[
                    (SpinSingle, 200),
                    (SpinDouble, 500),
                    (Quad, -1500),
                    (UprightBegun, 0),
                    (UprightDouble, 0),
                    (UprightTriple, 0),
                ],
            ),
            Self::Triples => (
                Aim::Attack,
                &[
                    (SpinSingle, -900),
                    (SpinDouble, -800),
                    (SlotBegun, 0),
                    (SlotSingle, 0),
                    (SlotDouble, 100),
                    (Notch, 0),
                    (SpinTriple, 2400),
                    (UprightBegun, 900),
                    (UprightDouble, 1400),
                    (UprightTriple, 2800),
                ],
            ),
        };
        let mut weights = Weights::under(rules, aim);
        changes.iter().for_each(|&(feature, weight)| weights.0[feature as usize] = weight);
        weights
    }
}
