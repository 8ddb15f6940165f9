//! What one player's rounds add up to, for the page and for the command line.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};
use tetro_coach::{Downfall, Figures, Opener, Summary};

/// How many things are named to practise.
const FEW: usize = 3;

/// The last moment of the year 9999, which is the last that a date can be written for.
const LAST_DATE: u64 = 253_402_300_799_000;

/// One round, from the player's seat.
#[derive(Clone, Debug)]
pub struct PlayedRound {
    /// Where it is kept.
    pub id: String,
    /// In milliseconds since 1970. A bare replay does not say.
    pub played: Option<u64>,
    /// The same for the rounds of one match.
    pub of_match: Option<u64>,
    #[allow(missing_docs)]
    pub player: String,
    #[allow(missing_docs)]
    pub opponent: String,
    #[allow(missing_docs)]
    pub summary: Summary,
}

/// Rounds, the oldest first.
#[derive(Default)]
pub struct Profile(Vec<PlayedRound>);

/// So many of some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Share {
    pub count: u32,
    pub of: u32,
}

impl Share {
    /// To the nearest whole number.
    pub fn percent(self) -> u32 {
        (self.count * 100 + self.of / 2).checked_div(self.of).unwrap_or(0)
    }

    fn won(rounds: &[PlayedRound]) -> Self {
        Self {
            count: rounds.iter().filter(|it| it.summary.own.won).count() as u32,
            of: rounds.len() as u32,
        }
    }
}

impl Profile {
    /// The rounds may be in any order.
    pub fn new(mut rounds: Vec<PlayedRound>) -> Self {
        rounds.sort_by_key(|round| round.played);
        Self(rounds)
    }

    /// The rounds that were won.
    pub fn won(&self) -> Share {
        Share::won(&self.0)
    }

    /// The player's totals in each match, and the rounds won there.
    pub fn matches(&self) -> Vec<(Figures, Share)> {
        let matches = self.0.chunk_by(|a, b| a.of_match.is_some() && a.of_match == b.of_match);
        matches
            .map(|rounds| {
                (Figures::total(rounds.iter().map(|it| &it.summary.own)), Share::won(rounds))
            })
            .collect()
    }

    /// The player's totals in the rounds that were won, and in the rest.
    pub fn in_wins_and_losses(&self) -> [Figures; 2] {
        let own = self.0.iter().map(|round| &round.summary.own);
        [true, false].map(|won| Figures::total(own.clone().filter(|it| it.won == won)))
    }

    /// The rounds that were won with each opener, the most played first.
    pub fn by_opener(&self) -> Vec<(Option<Opener>, Share)> {
        self.won_by(|round| round.summary.own.opener)
    }

    /// The same against each opponent.
    pub fn by_opponent(&self) -> Vec<(&str, Share)> {
        self.won_by(|round| round.opponent.as_str())
    }

    /// Each way in which rounds were lost, as a share of the losses, the most frequent first.
    pub fn downfalls(&self) -> Vec<(Downfall, Share)> {
        let of = self.0.iter().filter(|it| it.summary.downfall.is_some()).count() as u32;
        let share = |kind| (kind, Share { count: self.lost_by(kind).count() as u32, of });
        let mut shares: Vec<_> =
            Downfall::ALL.into_iter().map(share).filter(|it| it.1.count > 0).collect();
        shares.sort_by_key(|(_, share)| Reverse(share.count));
        shares
    }

    /// The most frequent of those that practice can mend.
    pub fn to_practise(&self) -> impl Iterator<Item = (Downfall, Share)> {
        self.downfalls().into_iter().filter(|it| it.0 != Downfall::Overwhelmed).take(FEW)
    }

    /// The rounds that were lost in one way, the latest first, each with the piece to look at.
    pub fn lost_by(&self, kind: Downfall) -> impl Iterator<Item = (&PlayedRound, u32)> {
        let rounds = self.0.iter().rev().filter_map(|it| Some((it, it.summary.downfall?)));
        rounds.filter_map(move |(round, (how, piece))| (how == kind).then_some((round, piece)))
    }

    /// A line for each round. The byte-order mark tells a spreadsheet that it is UTF-8.
    pub fn csv(&self) -> String {
        let heading = "date,player,opponent,won,seconds,pieces,apm,pps,vs,app,attack,sent,cancelled,received,dug,chain,spike,opener,cause";
        let mut file = csv::Writer::from_writer(format!("\u{feff}{heading}\n").into_bytes());
        for PlayedRound {
            played, player, opponent, summary: Summary { own, downfall, .. }, ..
        } in &self.0
        {
            let time = played.map(|ms| UNIX_EPOCH + Duration::from_millis(ms.min(LAST_DATE)));
            let date = time.map(|time| humantime::format_rfc3339_seconds(time).to_string());
            let rates = [own.apm(), own.pps(), own.vs(), own.app()].map(|it| it as f64 / 100.0);
            let rows = [
                own.attack,
                own.sent,
                own.cancelled(),
                own.received,
                own.dug,
                own.chain,
                own.spike,
            ];
            let who = (date, as_text(player), as_text(opponent), u8::from(own.won));
            let how = (own.opener.map(Opener::name), downfall.map(|it| it.0.name()));
            file.serialize((who, f64::from(own.ms) / 1000.0, own.pieces, rates, rows, how))
                .expect("memory takes any line");
        }
        String::from_utf8_lossy(&file.into_inner().expect("memory takes any line")).into()
    }

    fn won_by<'a, K: Ord>(&'a self, key: impl Fn(&'a PlayedRound) -> K) -> Vec<(K, Share)> {
        let mut shares = BTreeMap::<K, Share>::new();
        for round in &self.0 {
            let share = shares.entry(key(round)).or_default();
            (share.count, share.of) =
                (share.count + u32::from(round.summary.own.won), share.of + 1);
        }
        let mut shares = Vec::from_iter(shares);
        shares.sort_by_key(|(_, share)| Reverse(share.of));
        shares
    }
}

/// Each name once, those that come most often first.
pub fn commonest_first<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts = BTreeMap::<&str, usize>::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    let mut names: Vec<_> = counts.keys().copied().collect();
    names.sort_by_key(|name| Reverse(counts[name]));
    names
}

/// A spreadsheet takes a cell that starts with anything but a letter for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.is_empty() || name.starts_with(char::is_alphabetic) {
        name.into()
    } else {
        format!("'{name}")
    }
}
