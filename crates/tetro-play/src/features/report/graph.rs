//! The chance of winning through a round, with its spikes, mistakes and turning point. A race has its lead instead.

use super::{Round, english as say};
use crate::page::{Page, chart};
use crate::session::Viewer;
use crate::text::{Text, clock};
use tetro_coach::Report;
use tetro_store::Insight;

/// The most points that the line has.
const POINTS: usize = 300;
/// A race's graph has room for at least this lead, so that a close race looks close.
const LEAST_LEAD: i32 = 8;

pub fn show(page: &mut Page, round: &Round, viewer: &Viewer, insight: Option<&Insight>) {
    let is_race = round.record.category.is_race();
    let size = (u64::from(viewer.length()), 100);
    page.flag("is-race", is_race);
    let line = if is_race { lead_line } else { chance_line };
    let points = round.report.as_ref().map_or(Vec::new(), |report| line(report, size.0));
    // Only a fight has spikes and a turning point.
    let fight = round.report.as_ref().filter(|_| !is_race);
    // A mark lies on the line, between the points on either side of it.
    let point = |time: u32| match points.get(time as usize / 1000..) {
        Some(&[(from, before), (to, after), ..]) if to > from => {
            let time = u64::from(time).min(to);
            (time, (before * (to - time) + after * (time - from)) / (to - from))
        }
        _ => (time.into(), points.last().map_or(50, |it| it.1)),
    };
    let drawn = points.iter().step_by(1 + points.len() / POINTS).chain(points.last());
    page.data("graph", chart::line(&Vec::from_iter(drawn.copied()), size));
    for (name, is_own) in [("spikes-made", true), ("spikes-taken", false)] {
        let spikes = fight.iter().flat_map(|it| &it.spikes).filter(|it| (it.seat == 0) == is_own);
        page.data(name, chart::dots(&Vec::from_iter(spikes.map(|it| point(it.at))), size));
    }
    let mistakes = insight.and_then(|it| it.mistakes.as_ref()).into_iter().flatten();
    let mistakes = mistakes.filter_map(|&index| viewer.locked_at(index)).map(point);
    page.data("mistakes", chart::dots(&Vec::from_iter(mistakes), size));
    let turn = fight.and_then(|it| it.turning_point).map(|it| u64::from(it) * 1000);
    page.data(
        "turning-point",
        turn.map_or(String::new(), |at| chart::line(&[(at, 0), (at, 100)], size)),
    );
    let now = match is_race {
        true => say::lines_to_go(
            u32::from(round.record.category.goal)
                .saturating_sub(viewer.run().player().stats().lines),
            round.name(0),
        ),
        false => say::chance_of(round.record.team.chance(viewer.run().games()), round.name(0)),
    };
    page.text("position", Text::dotted([clock(viewer.time(), 0), now]));
}

/// A point for each second, and one for the result.
fn chance_line(report: &Report, end: u64) -> Vec<(u64, u64)> {
    let chances = report.chance.iter().map(|&it| u64::from(it));
    let result = report.loss.map(|_| 100 * u64::from(report.players[0].won));
    let last = result.or(chances.clone().next_back()).map(|last| (end, last));
    (0..).step_by(1000).zip(chances).chain(last).collect()
}

/// A point for each second, and one for the end. An even race is at half height.
fn lead_line(report: &Report, end: u64) -> Vec<(u64, u64)> {
    let most = report.lead.iter().map(|it| it.abs()).fold(LEAST_LEAD, i32::max);
    let heights = report.lead.iter().map(|lead| (50 + 50 * lead / most) as u64);
    (0..).step_by(1000).map(|time| end.min(time)).zip(heights).collect()
}
