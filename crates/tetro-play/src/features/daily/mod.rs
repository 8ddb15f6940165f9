//! The Daily's calendar: a month of medals, the streak, and today's marks.

pub mod english;

use crate::context::Context;
use crate::page::Page;
use crate::text::Text;
use crate::thinking::{Answer, Job};
use crate::ui::{Direction, Next, Screen, commands, honours, place, screen_of};
use chrono::{Datelike, NaiveDate};
use english as say;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use tetro_store::{DatePart, Fields, Reply, Tally, Training};

commands! {
    enum Command {
        "month" => Month(Direction),
    }
}

/// 5 January 1970, in days since the first.
const A_MONDAY: u32 = 4;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    (screen_of(place) == "calendar").then(|| {
        let (today, month) = (
            context.host.day(),
            month_of(place.parsed("day").unwrap_or(u32::MAX).min(context.host.day())),
        );
        let mut screen = CalendarScreen {
            today,
            month,
            scores: BTreeMap::new(),
            training: None,
            marks: BTreeMap::new(),
        };
        screen.uncover(context);
        Box::new(screen) as _
    })
}

struct CalendarScreen {
    today: u32,
    month: RangeInclusive<u32>,
    /// The best of each day that was played, in the months that have been shown.
    scores: BTreeMap<u32, u64>,
    training: Option<Training>,
    marks: BTreeMap<u32, [u64; 3]>,
}

impl CalendarScreen {
    /// `None` for a day that has none on record: it was not played, or its result was left before the marks came.
    fn medal(&self, day: u32) -> Option<u8> {
        (self.training.as_ref()?.count(Tally::Medal(day)) as u8).checked_sub(1)
    }

    /// Gives each day whose score and marks are both known its medal. One that was earned before stands.
    fn judge(&mut self, context: &mut Context) {
        let Some(training) = &mut self.training else { return };
        for (&day, &marks) in &self.marks {
            if let Some(&score) = self.scores.get(&day) {
                training.raise(
                    Tally::Medal(day),
                    u32::from(honours::medal(score, marks)) + 1,
                    &mut context.storage,
                );
            }
        }
    }
}

impl Screen for CalendarScreen {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (first, streak) = (*self.month.start(), context.storage.overview.streak);
        let streak = if streak > 0 { say::streak(streak) } else { say::no_streak() };
        let best = self.scores.get(&self.today).map(|&it| say::points(it));
        page.text("streak", Text::dotted(best.into_iter().chain([streak])));
        honours::show_medal_marks(
            page,
            self.marks.get(&self.today).copied(),
            self.scores.get(&self.today).copied(),
        );
        page.data("month", context.host.date(first, DatePart::Month));
        page.state("is-latest", *self.month.end() >= self.today);
        page.list("weekdays", A_MONDAY..A_MONDAY + 7, |row, day| {
            row.data("name", context.host.date(day, DatePart::Weekday))
        });
        page.data("first-weekday", (first + 7 - A_MONDAY) % 7);
        page.list("days", self.month.clone(), |row, day| {
            let (score, medal) = (self.scores.get(&day), self.medal(day));
            let about = [
                Some(Text::Verbatim(context.host.date(day, DatePart::Whole))),
                score.map(|&it| say::points(it)),
                medal.and_then(honours::medal_name),
            ];
            row.data("number", day - first + 1);
            row.data(
                "medal",
                medal.or(score.map(|_| 0)).map(|it| it.to_string()).unwrap_or_default(),
            );
            row.text("label", Text::dotted(about.into_iter().flatten()));
            row.flag("is-today", day == self.today);
        });
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let Command::Month(way) = words.parse().ok()?;
        self.month = month_of(match way {
            Direction::Back => self.month.start().saturating_sub(1),
            Direction::On => (self.month.end() + 1).min(self.today),
        });
        context.storage.load_dailies(self.month.clone());
        Some(Next::Stay)
    }

    fn place(&self) -> Fields {
        place("calendar").with("day", Some(self.month.start()))
    }

    fn uncover(&mut self, context: &mut Context) {
        context.storage.refresh();
    }

    fn job(&mut self) -> Option<Job> {
        let unjudged = self
            .scores
            .keys()
            .copied()
            .filter(|&day| self.training.is_some() && self.medal(day).is_none());
        [self.today]
            .into_iter()
            .chain(unjudged)
            .find(|day| !self.marks.contains_key(day))
            .map(Job::Marks)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Answer::Marks(day, marks) = answer {
            self.marks.insert(day, marks);
            self.judge(context);
        }
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        Training::follow(&mut self.training, reply);
        match reply {
            // A new overview follows a game, an import, and a return on another day.
            Reply::Overview(_) => {
                self.today = context.host.day();
                context.storage.load_training();
                context.storage.load_dailies(self.month.clone());
                context.storage.load_dailies(self.today..=self.today);
            }
            Reply::Dailies(games) => {
                for &(day, score) in games {
                    let best = self.scores.entry(day).or_default();
                    *best = score.max(*best);
                }
            }
            _ => {}
        }
        self.judge(context);
        Next::Stay
    }
}

/// The days of the month that a day is in.
fn month_of(day: u32) -> RangeInclusive<u32> {
    let date = NaiveDate::from_epoch_days(day as i32).unwrap_or_default();
    let first = day.saturating_sub(date.day0());
    first..=first + u32::from(date.num_days_in_month()) - 1
}
