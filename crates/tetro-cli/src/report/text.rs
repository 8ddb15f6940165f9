//! The reports and the profile, as text.

use super::{Player, Round};
use std::io::{Result, Write};
use tetro_coach::{Figures, Opener};
use tetro_play::{Profile, Share, downfall, practice_for};

/// How many openers and opponents are listed.
const LISTED: usize = 10;

pub fn print_round(round: &Round, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}, round {}", round.file, round.number)?;
    for Player { played, accuracy } in &round.players {
        let own = &played.summary.own;
        let Figures { sent, received, dug, chain, spike, .. } = own;
        let (name, result) = (&played.player, if own.won { "won " } else { "lost" });
        let opener = own.opener.map_or(String::new(), |it| format!(", {it}"));
        let accuracy = accuracy.map_or(String::new(), |it| format!(", {it}% accuracy"));
        writeln!(out, "  {result} {name:?}: {}{opener}{accuracy}", rates(own))?;
        writeln!(
            out,
            "       sent {sent}, cancelled {}, received {received}, dug {dug}, back-to-back {chain}, spike {spike}",
            own.cancelled()
        )?;
    }
    round.cause().iter().try_for_each(|cause| writeln!(out, "  {cause}"))?;
    writeln!(out)
}

pub fn print_profile(name: &str, profile: &Profile, out: &mut impl Write) -> Result<()> {
    let share = |it: Share| format!("{} of {} ({}%)", it.count, it.of, it.percent());
    writeln!(out, "Rounds that {name:?} won: {}", share(profile.won()))?;
    let matches = profile.matches();
    let (earlier, later) = matches.split_at(matches.len() / 2);
    let [earlier, later] = [earlier, later].map(|half| Figures::total(half.iter().map(|it| &it.0)));
    let [wins, losses] = profile.in_wins_and_losses();
    let halves = [("Earlier matches", earlier), ("Later matches", later)]
        .into_iter()
        .filter(|_| earlier.ms > 0);
    for (label, figures) in [("In wins", wins), ("In losses", losses)].into_iter().chain(halves) {
        if figures.ms > 0 {
            writeln!(out, "  {label:<16}{}", rates(&figures))?;
        }
    }
    writeln!(out, "\nWon, by opener")?;
    for (opener, won) in profile.by_opener().into_iter().take(LISTED) {
        writeln!(out, "  {:<24}{}", opener.map_or("None known", Opener::name), share(won))?;
    }
    writeln!(out, "\nWon, by opponent")?;
    for (opponent, won) in profile.by_opponent().into_iter().take(LISTED) {
        writeln!(out, "  {:<23} {}", format!("{opponent:?}"), share(won))?;
    }
    if !profile.downfalls().is_empty() {
        writeln!(out, "\nLosses")?;
    }
    for (kind, lost) in profile.downfalls() {
        writeln!(out, "  {:<24}{}", downfall(kind).to_string(), share(lost))?;
    }
    for ((kind, _), number) in profile.to_practise().zip(1..) {
        let heading = if number == 1 { "\nTo practise\n" } else { "" };
        writeln!(out, "{heading}  {number}. {}: {}", downfall(kind), practice_for(kind))?;
    }
    Ok(())
}

fn rates(figures: &Figures) -> String {
    let [apm, pps, vs, app] =
        [figures.apm(), figures.pps(), figures.vs(), figures.app()].map(|it| it as f64 / 100.0);
    format!("{apm:.1} APM, {pps:.2} PPS, {vs:.1} VS, {app:.2} attack a piece")
}
