//! The positions that stages start from, top row first.

/// Eight lines that lack only their last column.
pub const OPEN_COLUMN: &[&str] = &["GGGGGGGGG."; 8];
/// Twelve such lines.
pub const DEEP_COLUMN: &[&str] = &["GGGGGGGGG."; 12];
/// The open column is not at a wall.
pub const INNER_COLUMN: &[&str] = &["GGGGGG.GGG"; 4];
/// A shaft in which most pieces clear a line.
pub const NARROW_SHAFT: &[&str] = &["GGGGGGGG.."; 10];
/// The three cells at its foot let each piece clear one line.
#[rustfmt::skip]
pub const WIDE_SHAFT: &[&str] = &[
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGG....GGG",
    "GGGGGG.GGG",
];
/// A shaft three columns wide.
pub const SIDE_SHAFT: &[&str] = &["GGGGGGG..."; 6];
/// A slot for a T, with another under it.
#[rustfmt::skip]
pub const TWO_SLOTS: &[&str] = &[
    "GG........",
    "G...GGGGGG",
    "GG.GGGGGGG",
    "GGGGGG..GG",
    "GGGGGG...G",
    "GGGGGGG.GG",
];
/// A slot that still needs its roof.
#[rustfmt::skip]
pub const BARE_SLOT: &[&str] = &[
    "GGG...GGGG",
    "GGGG.GGGGG",
];
/// Both players of an early match start on this, so that the match is short.
#[rustfmt::skip]
pub const RUBBLE: &[&str] = &[
    "GGG.GGGGGG",
    "GGGGGGG.GG",
    "G.GGGGGGGG",
    "GGGGG.GGGG",
    "GGGGGGGG.G",
    "GG.GGGGGGG",
];
/// The fossils. Every line has rock in it, so every line must go.
#[rustfmt::skip]
pub const SHELL: &[&str] = &[
    "GG..OO..GG",
    "G..OLLO..G",
    "GG.OLLO.GG",
];
#[rustfmt::skip]
pub const FISH: &[&str] = &[
    "G...II...G",
    "G.IIIII..G",
    "GIIGIIIJ.G",
    "G.IIIIJJ.G",
    "GG..I..J.G",
    "GGG...GGGG",
];
#[rustfmt::skip]
pub const FERN: &[&str] = &[
    "G...S....G",
    "G.S.SS.S.G",
    "G.SSSSSS.G",
    "GS..SS..SG",
    "G.SSSSSS.G",
    "GG..SS..GG",
    "GGG.SS.GGG",
];
#[rustfmt::skip]
pub const BONES: &[&str] = &[
    "GO......OG",
    "GOO....OOG",
    "G..O..O..G",
    "G...OO...G",
    "G..O..O..G",
    "GOO....OOG",
    "GO.GGGG.OG",
];
#[rustfmt::skip]
pub const GEODE: &[&str] = &[
    "GG..GG..GG",
    "G.GTTTTG.G",
    ".GTT..TTG.",
    "GTT....TTG",
    "GTT....TTG",
    ".GTT..TTG.",
    "G.GTTTTG.G",
    "GG.GGGG.GG",
];
#[rustfmt::skip]
pub const SKULL: &[&str] = &[
    "G.ZZZZZZ.G",
    ".GZZZZZZG.",
    "GZ..ZZ..ZG",
    "GZ..ZZ..ZG",
    "GZZZ..ZZZG",
    "G.ZZZZZZ.G",
    "G.Z.ZZ.Z.G",
    "GG.ZZZZ.GG",
    "GGG.GG.GGG",
];
