//! The features that the search weighs, and each aim's weights. The `tune` example rewrites them.

macro_rules! profiles {
    ($($(#[$doc:meta])* $name:ident $weights:expr,)*) => {
        /// Something that the search weighs.
        #[derive(Clone, Copy)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        pub const NAMES: &[&str] = &[$(stringify!($name),)*];
        pub static PROFILES: [[i16; 5]; NAMES.len()] = [$($weights,)*];
    };
}

// Attack, Classic, Sprint, Dig, and attack in the league.
profiles! {
    /// A row of attack.
    Attack [441, 0, 0, 0, 523],
    /// A garbage row cleared.
    Dug [0, 0, 0, 1302, 103],
    /// A plain clear of one row.
    Single [-305, -334, 205, 0, -236],
    /// A plain clear of two rows.
    Double [-568, -234, 29, 0, -579],
    /// A plain clear of three rows.
    Triple [-798, -77, 44, 0, -1112],
    /// A clear of four rows.
    Quad [-477, 1027, 97, 0, -335],
    /// A mini spin that clears rows.
    SpinMini [-497, 0, 0, 0, 24],
    /// A spin that clears one row.
    SpinSingle [-399, 0, 0, 0, -275],
    /// A spin that clears two rows.
    SpinDouble [-84, 0, 0, 0, -33],
    /// A spin that clears three rows.
    SpinTriple [56, 0, 0, 0, 222],
    /// A clear that empties the well.
    PerfectClear [-681, 0, 0, 0, -85],
    /// A T spent on anything but a spin that clears rows.
    PlainT [-523, 0, 0, 0, -518],
    /// A clear that ends a back-to-back chain.
    BrokenChain [-146, 0, 0, 0, -313],
    /// A first move that a hard drop from above does not reach.
    Tuck [0, -23, -578, -104, 0],
    /// A back-to-back chain is running.
    BackToBack [239, 0, 0, 0, 417],
    /// Each further link of that chain.
    Links [0, 0, 0, 0, 300],
    /// Each clear of a running combo.
    Combo [53, 0, 0, 0, 87],
    /// A T in hold.
    SpareT [66, 94, -13, 355, 196],
    /// An I in hold.
    SpareI [158, 281, 90, 417, 150],
    /// Each row of the stack.
    Height [-53, -50, -96, 0, -49],
    /// Each row of garbage that has risen or waits to.
    Garbage [-69, 0, 0, 0, -53],
    /// The square of the height over 8, garbage included, in fours.
    High [-71, -45, -38, -10, -152],
    /// The square of the middle columns' height over 13, garbage included.
    HighMiddle [-101, -70, -86, -56, -88],
    /// A slot for a T pointing down that would clear nothing yet.
    SlotBegun [478, 0, 0, 0, 573],
    /// One that would clear a row.
    SlotSingle [523, 0, 0, 0, 660],
    /// One that would clear two.
    SlotDouble [920, 0, 0, 0, 1812],
    /// A slot for an upright T that would clear a row at most.
    UprightBegun [606, 0, 0, 0, 861],
    /// One that would clear two.
    UprightDouble [827, 0, 0, 0, 945],
    /// One that would clear three.
    UprightTriple [1760, 0, 0, 0, 2226],
    /// A slot that would clear under two rows, with a T in sight.
    BegunWithT [208, 0, 0, 0, 421],
    /// A slot that would clear more, with a T in sight.
    ReadyWithT [289, 0, 0, 0, 520],
    /// Each filled cell.
    Cells [9, 0, 0, 0, 9],
    /// Each change between filled and empty along a row.
    RowEdges [-66, -18, -43, -135, -138],
    /// Each empty cell under a filled one.
    Holes [-126, -177, -273, -52, -36],
    /// Each hole that no piece can slide into.
    Sealed [-180, -65, -89, 0, -214],
    /// Each row with such a hole.
    SealedRows [-354, -416, -170, -259, -394],
    /// Each filled cell right on top of a hole.
    Roofs [-128, -165, -270, -264, 6],
    /// Each filled cell anywhere over a hole.
    Cover [-10, -90, -24, -79, -15],
    /// Each row that covers the highest sealed hole.
    TopCover [-70, -51, -87, -74, -72],
    /// Each row, up to four, that lacks only the lowest column.
    WellRows [73, 82, 7, 0, 73],
    /// Four such rows.
    QuadReady [61, 4, 8, 0, 46],
    /// The lowest column is at a wall.
    Well0 [-74, 299, 60, 0, -15],
    /// It is one column in.
    Well1 [-11, -82, 74, 0, -63],
    /// It is two columns in.
    Well2 [104, 0, 0, 0, 68],
    /// It is three columns in.
    Well3 [80, 0, 0, 0, 95],
    /// It is four columns in.
    Well4 [206, 0, 0, 0, 342],
    /// Each cell of difference between neighbouring columns, the well apart.
    Steps [-17, -45, -37, -13, 1],
    /// Each such cell past the first.
    Cliffs [-27, -13, -93, 0, -66],
    /// Each past the second.
    HighCliffs [-8, -23, -48, 0, -1],
    /// Each cell of a gap one column wide, the well apart.
    Pits [-2, -12, -8, -133, -2],
    /// Each such cell past the first.
    DeepPits [-69, -112, -75, 0, -90],
    /// Each past the second, which only an I fills.
    Shafts [-75, -186, -141, -232, -99],
    /// Each cell of height at the walls.
    Sides [12, -4, 5, 0, 25],
    /// A gap one column wide with room for a T above it.
    Notch [114, 0, 0, 0, 139],
    /// The well is such a gap, with something near to rest a roof on.
    BackedNotch [208, 0, 0, 0, 315],
    /// Each empty cell in a row that covers the top garbage row's hole.
    Gaps1 [0, 0, 0, -98, 0],
    /// Each in any other row that covers the second hole.
    Gaps2 [0, 0, 0, -78, 0],
    /// The same for the third hole.
    Gaps3 [0, 0, 0, -51, 0],
    /// The same for the fourth.
    Gaps4 [0, 0, 0, -30, 0],
    /// Each gap one cell wide in a row that covers the top hole.
    Slits1 [0, 0, 0, -299, 0],
    /// The same for the second hole.
    Slits2 [0, 0, 0, -277, 0],
    /// Each row over the garbage that covers none of those four holes.
    Aside [0, 0, 0, -85, 0],
}
