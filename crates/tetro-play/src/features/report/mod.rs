//! A match's report: one round's wells on one clock, under the chance of winning, and why it was lost.

pub mod english;
mod figures;
mod grading;
mod graph;

use crate::context::Context;
use crate::page::Page;
use crate::scene::{Picture, Slot};
use crate::session::Viewer;
use crate::text::{self, Text, clock};
use crate::thinking::{Answer, Job};
use crate::ui::{
    Activity, Direction, KeyPress, Next, Play, Route, Screen, Source, Stage, commands,
    place_of_game, screen_of, seen_from,
};
use english as say;
use grading::Grading;
use tetro_coach::Report;
use tetro_core::{Replay, Seat};
use tetro_store::{Against, Fields, Outcome, Record, Reply};

commands! {
    enum Command {
        "round" => Round(usize),
        "run" => Run,
        "step" => Step(Direction),
        "seek" => Seek(u32),
        "review-seat" => ReviewSeat(usize),
        "watch" => Watch,
        "spar" => Spar,
    }
}

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    if screen_of(place) != "report" {
        return None;
    }
    let mut screen = ReportScreen::new(place.parsed("replay")?, Record::read(place)?, context);
    if let Some(time) = place.parsed("at") {
        screen.viewer.seek(time);
        screen.is_placed = true;
    }
    Some(Box::new(screen))
}

struct Round {
    record: Record,
    replay: Replay,
    is_reported: bool,
    report: Option<Report>,
}

pub struct ReportScreen {
    rounds: Vec<Round>,
    /// The match's other rounds have come, so its score is known.
    is_whole: bool,
    /// The index of the round on show.
    shown: usize,
    viewer: Viewer,
    /// The wells are at a moment that was chosen. Otherwise they go to the loss once that is known.
    is_placed: bool,
    grading: Grading,
}

impl Round {
    fn new(record: Record, replay: Replay) -> Self {
        Self { record, replay, is_reported: false, report: None }
    }

    /// The seat whose well is beside the first.
    fn rival(&self) -> usize {
        self.report.as_ref().map_or(1, Report::rival)
    }

    /// Who reached a race's goal, and when.
    fn finish(&self) -> Option<Text> {
        let (report, category) = (self.report.as_ref()?, self.record.category);
        let goal = u32::from(category.goal);
        let seat = report
            .players
            .iter()
            .position(|it| it.won)
            .filter(|&it| category.is_race() && report.lines[it] >= goal)?;
        Some(say::won_the_race(self.name(seat), goal, clock(report.players[seat].ms, 1)))
    }

    fn name(&self, seat: usize) -> Text {
        let record = &self.record;

        let is_computers = (seat == 0) == (record.source == tetro_store::Source::Computer);
        match (record.name_of(seat), record.category.against()) {
            (Some(name), _) => Text::verbatim(name),
            (_, Against::Computer { level }) if record.origin.is_none() && is_computers => {
                text::opponent(level)
            }
            _ if record.is_own() && seat == 0 => say::you(),
            (_, Against::Friend) if record.is_own() && record.others.len() < 2 => say::friend(),
            _ => say::player_number(seat + 1),
        }
    }
}

impl ReportScreen {
    pub fn new(replay: Replay, record: Record, context: &mut Context) -> Self {
        let mut viewer = Viewer::new(replay.clone(), context.now);
        viewer.pause();
        context.storage.load_match(&record);
        context.storage.find_seats_insights(vec![record.clone()], viewer.run().games().len());
        Self {
            is_whole: record.round.is_none(),
            rounds: vec![Round::new(record, replay)],
            shown: 0,
            viewer,
            is_placed: false,
            grading: Grading::default(),
        }
    }

    fn round(&self) -> &Round {
        &self.rounds[self.shown]
    }

    fn go_to_loss(&mut self) {
        if let (false, Some(report)) = (self.is_placed, &self.round().report) {
            self.viewer.seek(report.loss.map_or(u32::MAX, |loss| loss.at));
            self.is_placed = true;
        }
    }

    /// The round on show stays, and the others of its match join it.
    fn take_match(&mut self, others: impl Iterator<Item = Round>) {
        let shown = self.rounds.remove(self.shown);
        let number = |round: &Round| round.record.round.map(|it| it.number);
        self.rounds = others.filter(|other| number(other) != number(&shown)).collect();
        self.shown = self.rounds.partition_point(|other| number(other) < number(&shown));
        self.rounds.insert(self.shown, shown);
        self.is_whole = true;
    }

    fn show_score(&self, page: &mut Page, context: &Context) {
        let count = |outcome| self.rounds.iter().filter(|it| it.record.outcome == outcome).count();
        let ([one, other], record) =
            ([0, self.round().rival()].map(|seat| self.round().name(seat)), &self.round().record);
        let (won, lost) = (count(Outcome::Completed), count(Outcome::ToppedOut));
        let title = if record.origin.is_none() && record.others.len() > 1 {
            context.title(record)
        } else if self.is_whole {
            say::match_score(one.clone(), won, lost, other.clone())
        } else {
            say::against(one.clone(), other.clone())
        };
        page.text("title", title);
        page.text("about", context.title(record));
        page.text("first-name", one);
        page.text("second-name", other);
        let rounds = self.rounds.iter().enumerate().filter(|_| self.rounds.len() > 1);
        page.list("rounds", rounds, |row, (index, Round { record, .. })| {
            let number = record.round.map_or(1, |it| it.number);
            row.data("id", index);
            row.text("number", number);
            row.text("label", Text::dotted([say::round(number), text::outcome(record)]));
            row.data("outcome", record.outcome);
            row.state("current", index == self.shown);
        });
    }

    fn show_loss(&self, page: &mut Page, context: &Context) {
        let round = self.round();
        let loss = round
            .report
            .as_ref()
            .and_then(|report| report.loss)
            .filter(|it| it.seat == 0 || round.finish().is_none());
        let heading = loss.map(|loss| match (round.record.is_own(), loss.seat) {
            (true, 0) => say::why_you_lost(),
            (_, seat) => say::why_lost(round.name(seat.into())),
        });
        let otherwise = if round.is_reported {
            round.finish().unwrap_or_else(say::nobody_topped_out)
        } else {
            context.waiting(say::thinking())
        };
        page.text("why", heading);
        page.text("cause", loss.map_or(otherwise, |loss| text::cause(loss.cause)));
        page.text("look-at", loss.map(|loss| say::look_at(clock(loss.at, 0))));
        page.data("moment", loss.map_or(0, |loss| loss.at));
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let Round { replay, record, .. } = &self.rounds[self.shown];
        self.is_placed = true;
        match command {
            Command::Round(index) => {
                self.viewer = Viewer::new(self.rounds.get(index)?.replay.clone(), context.now);
                (self.shown, self.is_placed) = (index, false);
                self.viewer.pause();
                self.go_to_loss();
            }
            Command::Run => self.viewer.toggle(context.now),
            Command::Step(Direction::On) => self.viewer.step_on(),
            Command::Step(Direction::Back) => self.viewer.step_back(),
            Command::Seek(time) => self.viewer.seek(time),
            Command::ReviewSeat(seat) => {
                let (replay, record) = seen_from(seat, replay, record)?;
                self.grading.share(&replay, context);
                return Some(Next::Push(Route::Review(replay.into(), record)));
            }
            Command::Watch => {
                return Some(Next::Push(Route::Replay(replay.clone().into(), record.clone())));
            }
            Command::Spar => return Play::spar(replay, self.round().rival()).map(Next::Start),
        }
        Some(Next::Stay)
    }
}

impl Screen for ReportScreen {
    fn name(&self) -> &'static str {
        "report"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (round, viewer) = (self.round(), &self.viewer);
        self.show_score(page, context);
        self.show_loss(page, context);
        graph::show(page, round, viewer, self.grading.insight(round, 0));
        figures::show(page, round, &self.grading);
        page.number("scrub", viewer.time(), 0..=viewer.length());
        page.text("run", if viewer.is_playing() { say::pause() } else { say::play() });
        page.list("seats", 0..viewer.run().games().len(), |row, seat| {
            row.data("id", seat);
            row.text("label", say::review_of(round.name(seat)));
        });
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        self.obey(key.browsing(Command::Step, Command::Seek)?, context)
    }

    fn update(&mut self, context: &mut Context) {
        let events = self.viewer.advance(context.now, context.appearance().liveliness);
        context.sound_events(&events, self.viewer.run().player());
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.viewer.idle_ms(context.now)
    }

    fn activity(&self) -> Activity {
        if self.viewer.is_playing() { Activity::Watching } else { Activity::Still }
    }

    fn suspend(&mut self, _: &mut Context) {
        self.viewer.pause();
    }

    fn place(&self) -> Fields {
        place_of_game("report", &self.round().record, &self.round().replay)
            .with("at", self.is_placed.then(|| self.viewer.time()))
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(Stage::new(Source::Watched(&self.viewer)))
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        self.stage()
            .filter(|_| slot == Slot::Rival)?
            .well_of(Seat(self.round().rival() as u8), context)
    }

    fn job(&mut self) -> Option<Job> {
        let in_turn = self.rounds[self.shown..].iter().chain(&self.rounds[..self.shown]);
        let reports = in_turn
            .filter(|round| !round.is_reported)
            .map(|it| Job::Report(it.replay.code(), it.record.team));
        Job::many(reports).or_else(|| self.grading.job())
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Answer::Report(code, report) = answer {
            for round in
                self.rounds.iter_mut().filter(|it| !it.is_reported && it.replay.code() == code)
            {
                (round.is_reported, round.report) = (true, report.clone());
            }
            self.go_to_loss();
        } else {
            self.grading.take_answer(answer, &self.rounds[self.shown], context);
        }
        self.grading.carry_on(&self.rounds, self.shown, context);
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        match reply {
            Reply::Match(games) => {
                self.take_match(
                    games
                        .iter()
                        .filter_map(|it| Some(Round::new(it.record.clone(), it.replay.clone()?))),
                );
                let records = self.rounds.iter().map(|round| round.record.clone()).collect();
                context.storage.find_seats_insights(records, self.viewer.run().games().len());
            }
            Reply::Insights(insights) => {
                self.grading.take_insights(insights);
                self.grading.carry_on(&self.rounds, self.shown, context);
            }
            _ => {}
        }
        Next::Stay
    }
}
