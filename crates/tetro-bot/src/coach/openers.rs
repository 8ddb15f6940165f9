//! The book's openers, as pictures.

use super::Opener::{self, *};

impl Opener {
    /// The ways to build it, each top row first. Their mirror images count too.
    ///
    /// A capital is a piece of the first bag, a small letter one of the second, and `*` the T that
    /// spins in. A picture without one is the start of a perfect clear.
    pub fn pictures(self) -> impl Iterator<Item = &'static [&'static str]> {
        PICTURES.iter().filter(move |(opener, _)| *opener == self).map(|(_, rows)| *rows)
    }
}

#[rustfmt::skip]
pub const PICTURES: &[(Opener, &[&str])] = &[
    (Tki, &[
        "...JJJ....",
        "L..ZZJS...",
        "L***ZZSSOO",
        "LL*IIIISOO",
    ]),
    (Tki, &[
        ".......J..",
        "L..ZZ.SJJJ",
        "L***ZZSSOO",
        "LL*IIIISOO",
    ]),
    (DtCannon, &[
        "..ll....ss",
        "...lzz.ssi",
        "jj.lTzzooi",
        "j..TTTIooi",
        "j***ZJILSi",
        "OO*ZZJILSS",
        "OO.ZJJILLS",
    ]),
    (DtCannon, &[
        "..ll....ss",
        "...lzz.ssi",
        "jj.lTzzooi",
        "j..TTTIooi",
        "j***SSIZZi",
        "OO*SSLIJZZ",
        "OO.LLLIJJJ",
    ]),
    (PerfectClear, &[
        "LLL.....SS",
        "LOO....SST",
        "JOO...ZZTT",
        "JJJ....ZZT",
    ]),
    (PerfectClear, &[
        "LLLI....SS",
        "LOOI...SST",
        "JOOI..ZZTT",
        "JJJI...ZZT",
    ]),
    (PerfectClear, &[
        "ILLL....SS",
        "ILOO...SST",
        "IJOO..ZZTT",
        "IJJJ...ZZT",
    ]),
    (GraceSystem, &[
        "LLLJJJ....",
        "LZOOSJ....",
        "ZZOOSS....",
        "ZIIIIS....",
    ]),
    (GraceSystem, &[
        "SIIIIZ....",
        "SSOOZZ....",
        "JSOOZL....",
        "JJJLLL....",
    ]),
    (Mko, &[
        "S.....Z..I",
        "SS...ZZ..I",
        "JS...ZLOOI",
        "JJJ.LLLOOI",
    ]),
    (Albatross, &[
        "...ZZ....I",
        "S***ZZJJJI",
        "SS*OOLLLJI",
        ".S.OOL...I",
    ]),
    (Hachispin, &[
        "......Z...",
        "I....ZZ...",
        "I.JJJZ***.",
        "ILLLJOO*SS",
        "IL...OOSS.",
    ]),
    (Pelican, &[
        ".....LL..I",
        "SZZ***LOOI",
        "SSZZ*JLOOI",
        ".S...JJJ.I",
    ]),
    (Stickspin, &[
        "........S.",
        "I.......SS",
        "IJJ...***S",
        "IJLLLZZ*OO",
        "IJL...ZZOO",
    ]),
    (NumberOne, &[
        "....LL....",
        ".....L..S.",
        "IIII*LZZSS",
        "JJJ**OOZZS",
        "..J.*OO...",
    ]),
    (Ajanba, &[
        "S.........",
        "SS..ZZ.LLL",
        "JS***ZZLOO",
        "JJJ*IIIIOO",
    ]),
];
