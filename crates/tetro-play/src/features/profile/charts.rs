//! A profile's charts: its trends, and its groups of bars.

use super::english as say;
use crate::page::Page;
use crate::profile::{Profile, Share};
use crate::text::{self, RATES, Rate, Text};
use crate::ui::{Trend, show_trend};

/// The most bars in a group, and the most matches in a trend.
const BARS: usize = 8;
const MATCHES: usize = 200;

/// A label, a value, and the bar's length in percent.
type Bar = (Text, Text, u32);

pub fn show(page: &mut Page, profile: &Profile) {
    let matches = profile.matches();
    let matches = &matches[matches.len().saturating_sub(MATCHES)..];
    let trend = |(name, value, text): &'static Rate| Trend {
        name: name(),
        values: matches.iter().map(|(figures, _)| value(figures)).collect(),
        text,
        less_is_better: false,
    };
    page.flag("has-trends", matches.len() > 1);
    page.list("trends", RATES.iter().filter(|_| matches.len() > 1).map(trend), |row, trend| {
        row.text("first", say::matches_ago(matches.len() - 1));
        show_trend(row, trend);
    });

    let won =
        |label, share: Share| (label, say::share_of(share.percent(), share.of), share.percent());
    let opener = |(opener, share): (Option<_>, _)| {
        won(opener.map_or(say::no_known_opener(), Text::verbatim), share)
    };
    let downfall =
        |(kind, share): (_, Share)| (text::downfall(kind), share.count.into(), share.percent());
    let groups: [(Text, Vec<Bar>); 4] = [
        (say::how_you_lose(), profile.downfalls().into_iter().map(downfall).collect()),
        (say::wins_against_losses(), wins_against_losses(profile)),
        (say::won_by_opener(), profile.by_opener().into_iter().map(opener).collect()),
        (
            say::won_by_opponent(),
            profile
                .by_opponent()
                .into_iter()
                .map(|(name, it)| won(Text::verbatim(name), it))
                .collect(),
        ),
    ];
    page.list("groups", groups.into_iter().filter(|it| !it.1.is_empty()), |group, (name, bars)| {
        group.text("name", name);
        group.list("bars", bars.into_iter().take(BARS), |row, (label, value, percent)| {
            row.text("label", label);
            row.text("value", value);
            row.data("length", format_args!("{percent}%"));
        });
    });
}

/// Two bars for each rate, of which the greater is whole.
fn wins_against_losses(profile: &Profile) -> Vec<Bar> {
    let totals = profile.in_wins_and_losses();
    let pair = |(name, value, text): Rate| {
        let [won, lost] = totals.each_ref().map(value);
        let bar = |label, it: u64| (label, text(it), (it * 100 / won.max(lost).max(1)) as u32);
        [bar(say::in_wins(name()), won), bar(say::in_losses(name()), lost)]
    };
    RATES.into_iter().filter(|_| totals.iter().all(|it| it.ms > 0)).flat_map(pair).collect()
}
