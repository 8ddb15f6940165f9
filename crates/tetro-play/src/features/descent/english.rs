//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    soil() = "Soil",
    sandstone() = "Sandstone",
    limestone() = "Limestone",
    granite() = "Granite",
    crystal() = "Crystal",
    magma() = "Magma",
    stage_locked(number) = "Pass stage {number} first",
    scenery_chosen(stratum) = "Sprint, Versus and the like are now played in {stratum}.",
}
