//! A player's profile: what their rounds add up to, and what to practise.

mod charts;
pub mod english;

use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::profile::{PlayedRound, Profile, commonest_first};
use crate::text::{self, Text};
use crate::thinking::{Answer, Job};
use crate::ui::{Next, Places, Play, Route, Screen, commands, place, screen_of};
use english as say;
use std::collections::BTreeMap;
use tetro_coach::{Downfall, Report, Review, Summary, Team};
use tetro_core::{Mode, Replay};
use tetro_store::{Against, Entry, Fields, Record, Reply, practice_at};

commands! {
    enum Command {
        "whose" => Whose(usize),
        "mend" => Mend(usize),
        "csv" => Csv,
    }
}

/// The computer's level in sparring: the first that spins, as most opponents do.
const SPARRING_LEVEL: u8 = 5;
const PLACES: usize = 8;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    (screen_of(place) == "profile").then(|| {
        context.storage.list_rounds();
        let whose = place.parsed("whose").or(context.storage.claimed_name());
        Box::new(ProfileScreen { whose, ..ProfileScreen::default() }) as _
    })
}

#[derive(Default)]
struct ProfileScreen {
    /// `None` until they have been listed.
    rounds: Option<Vec<(Entry, Option<Summary>)>>,
    /// A name in another game, or an empty one for the rounds that were played here.
    whose: Option<String>,
    profile: Profile,
    /// The id of the round whose summary is being worked out, and its code once that has come.
    summing: Option<(String, Option<String>)>,
    /// The id of the round that is to be practised, and how.
    mending: Option<(String, Downfall)>,
    /// How often each way of losing has been practised, so that each press brings another round.
    mended: BTreeMap<Downfall, usize>,
}

fn owner(record: &Record) -> Option<&str> {
    match record.origin {
        Some(_) => Some(record.player.as_str()).filter(|name| !name.is_empty()),
        None => record.is_own().then_some(""),
    }
}

impl ProfileScreen {
    /// Those who have rounds here, the one with most first.
    fn owners(&self) -> Vec<&str> {
        commonest_first(self.rounds.iter().flatten().filter_map(|(entry, _)| owner(&entry.record)))
    }

    fn own_rounds(&self) -> impl Iterator<Item = &(Entry, Option<Summary>)> {
        let is_own = |it: &&(Entry, _)| {
            owner(&it.0.record).is_some_and(|name| self.whose.as_deref() == Some(name))
        };
        self.rounds.iter().flatten().filter(is_own)
    }

    fn team_in(&self, id: &str) -> Team {
        self.own_rounds().find(|it| it.0.id == id).map_or(Team::default(), |it| it.0.record.team)
    }

    fn unsummed(&self) -> impl Iterator<Item = &Entry> {
        self.own_rounds()
            .filter(|(entry, summary)| summary.is_none() && entry.has_replay())
            .map(|it| &it.0)
    }

    /// Adds up what is known, and asks for the next round that is not.
    fn add_up(&mut self, context: &mut Context) {
        let round = |(Entry { id, record, .. }, summary): &(Entry, Option<Summary>)| {
            let (player, opponent) = match (record.origin, record.category.against()) {
                (Some(_), _) => (record.player.clone(), record.others.join(", ")),
                (None, Against::Computer { level }) => {
                    (String::new(), context.words(&text::opponent(level)))
                }
                (None, _) => {
                    let friend = context.words(&say::friend());
                    let names = (1..=record.others.len().max(1))
                        .filter(|&seat| !record.team.joins(0, seat))
                        .map(|seat| record.name_of(seat).unwrap_or(&friend));
                    (String::new(), names.collect::<Vec<_>>().join(", "))
                }
            };
            let of_match = record.round.map(|it| it.of_match);
            Some(PlayedRound {
                id: id.clone(),
                played: Some(record.played),
                of_match,
                player,
                opponent,
                summary: (*summary)?,
            })
        };
        self.profile = Profile::new(self.own_rounds().filter_map(round).collect());
        let next = self.unsummed().next().map(|entry| entry.id.clone());
        if let (None, Some(id)) = (&self.summing, next) {
            context.storage.load(&id);
            self.summing = Some((id, None));
        }
    }

    /// A round with no summary to give is passed over.
    fn take_summary(&mut self, summary: Option<Summary>, context: &mut Context) {
        let (Some((id, _)), Some(rounds)) = (self.summing.take(), &mut self.rounds) else { return };
        rounds.retain_mut(|(entry, known)| {
            if entry.id == id {
                summary.iter().for_each(|&it| context.storage.keep_summary(&entry.record, it));
                *known = summary;
            }
            entry.id != id || summary.is_some()
        });
        self.add_up(context);
    }

    /// The way to practise, from a round that was lost so.
    fn mend(&self, kind: Downfall, id: &str, replay: Replay, context: &Context) -> Option<Next> {
        let (round, piece) = self.profile.lost_by(kind).find(|(round, _)| round.id == id)?;
        Some(match kind {
            Downfall::Spike | Downfall::Overwhelmed => Next::Start(Play::spar(
                &replay,
                Report::of_teams(replay.clone(), self.team_in(id))?.rival(),
            )?),
            Downfall::SlowDigging | Downfall::OwnStack => {
                let review = Review::new(replay);
                let messiest = (piece as usize + review.total()) / 2;
                Next::Start(Play::new(practice_at(&review, messiest)))
            }
            Downfall::Outpaced => {
                let mut setup = context.fresh_setup(Mode::Versus);
                let pace = (round.summary.theirs.pps() / 10).clamp(5, 50) as u8;
                (setup.ruleset, setup.level, setup.pace) =
                    (replay.setup().ruleset, SPARRING_LEVEL, pace);
                Next::Start(Play::new(setup))
            }
            Downfall::Misdrop | Downfall::Uncancelled => {
                let others =
                    self.profile.lost_by(kind).filter(|(round, _)| round.id != id).take(PLACES);
                let rest = Places(
                    others.map(|(round, piece)| (round.id.clone(), piece as usize)).collect(),
                );
                Next::Push(Route::Habit(replay.into(), piece as usize, rest))
            }
        })
    }
}

impl Screen for ProfileScreen {
    fn name(&self) -> &'static str {
        "profile"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (owners, won, unsummed) = (self.owners(), self.profile.won(), self.unsummed().count());
        page.flag("no-rounds", self.rounds.is_some() && won.of == 0 && unsummed == 0);
        page.flag("has-rounds", won.of > 0);
        page.flag("has-owners", owners.len() > 1);
        page.data(
            "owner",
            owners.iter().position(|&it| self.whose.as_deref() == Some(it)).unwrap_or(0),
        );
        page.list("owners", owners.iter().enumerate(), |option, (index, name)| {
            option.data("value", index);
            option.text(
                "label",
                if name.is_empty() { say::played_here() } else { Text::verbatim(name) },
            );
        });
        let awaited = match self.rounds {
            None => Some(say::loading()),
            Some(_) => (unsummed > 0).then(|| say::rounds_to_add(unsummed)),
        };
        page.text("summing", awaited.map(|words| context.waiting(words)));
        page.text("won-share", say::percent(won.percent()));
        page.text("won", say::rounds_won_of(won.of, won.count));
        page.flag("has-losses", self.profile.to_practise().next().is_some());
        page.list("to-practise", self.profile.to_practise(), |row, (kind, share)| {
            row.data("id", kind as usize);
            row.text("name", text::downfall(kind));
            row.text("value", say::of_losses(share.percent()));
            row.text("details", text::practice_for(kind));
        });
        charts::show(page, &self.profile);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        match words.parse().ok()? {
            Command::Whose(index) => {
                self.whose = Some((*self.owners().get(index)?).into());
                self.add_up(context);
            }
            Command::Mend(index) => {
                let kind = *Downfall::ALL.get(index)?;
                let (rounds, times) = (
                    Vec::from_iter(self.profile.lost_by(kind)),
                    self.mended.entry(kind).or_default(),
                );
                let id = rounds[times.checked_rem(rounds.len())?].0.id.clone();
                *times += 1;
                context.storage.load(&id);
                self.mending = Some((id, kind));
            }
            Command::Csv => context.effects.push(Effect::Download {
                name: "tetro-matches.csv".into(),
                text: self.profile.csv(),
            }),
        }
        Some(Next::Stay)
    }

    fn place(&self) -> Fields {
        place("profile").with("whose", self.whose.as_ref())
    }

    fn suspend(&mut self, _: &mut Context) {
        self.mending = None;
    }

    fn uncover(&mut self, context: &mut Context) {
        context.storage.list_rounds();
    }

    fn job(&mut self) -> Option<Job> {
        let (id, code) = self.summing.as_ref()?;
        Some(Job::Report(code.clone()?, self.team_in(id)))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Answer::Report(code, report) = answer
            && self.summing.as_ref().is_some_and(|it| it.1 == Some(code))
        {
            self.take_summary(report.map(|report| report.summary()), context);
        }
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        match reply {
            Reply::Rounds(rounds) => {
                self.rounds = Some(rounds.clone());
                if self.own_rounds().next().is_none() {
                    self.whose = self.owners().first().map(|&name| name.into());
                }
                self.add_up(context);
            }
            Reply::Loaded(id, game) => {
                let replay = game.as_ref().and_then(|game| game.replay.clone());
                if let Some((_, kind)) = self.mending.take_if(|it| it.0 == *id) {
                    let next = replay.and_then(|replay| self.mend(kind, id, replay, context));
                    return next.unwrap_or_else(|| {
                        context.notify(say::game_gone());
                        Next::Stay
                    });
                }
                match (self.summing.as_mut().filter(|it| it.0 == *id), replay) {
                    (Some((_, code)), Some(replay)) => *code = Some(replay.code()),
                    (Some(_), None) => self.take_summary(None, context),
                    (None, _) => {}
                }
            }
            _ => {}
        }
        Next::Stay
    }
}
