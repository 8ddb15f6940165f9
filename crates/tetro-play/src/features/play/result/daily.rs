//! A Daily's medal and streak, and its few lines for a chat.

use super::Finish;
use crate::context::Context;
use crate::effect::Effect;
use crate::features::play::english as say;
use crate::page::Page;
use crate::text::Text;
use crate::thinking::Job;
use crate::ui::honours;
use tetro_core::{Event, Mode, Playhead, Replay, Spin};
use tetro_store::{DatePart, Tally};

/// The game's two minutes are told in this many squares.
const SQUARES: u32 = 10;
const SQUARE_MS: u32 = 120_000 / SQUARES;

pub struct DailyResult {
    day: u32,
    score: u64,
    squares: String,
    marks: Option<[u64; 3]>,
}

impl DailyResult {
    /// A Daily whose pieces or rules were chosen earns nothing.
    pub fn new(Finish { record, .. }: &Finish, replay: &Replay) -> Option<Self> {
        let is_usual = record.category.mode == Mode::Daily
            && record.category.rules == Some(Mode::Daily.preset());
        record.rank().filter(|_| is_usual)?;
        Some(Self {
            day: record.seed as u32,
            score: record.score,
            squares: squares(replay),
            marks: None,
        })
    }

    pub fn job(&self) -> Option<Job> {
        self.marks.is_none().then_some(Job::Marks(self.day))
    }

    pub fn take_marks(&mut self, marks: [u64; 3], context: &mut Context) {
        self.marks = Some(marks);
        context.storage.raise(Tally::Medal(self.day), u32::from(self.medal()) + 1);
    }

    pub fn show(&self, page: &mut Page, context: &Context) {
        page.data("medal", self.medal());
        page.text("about-medal", honours::medal_name(self.medal()).unwrap_or_else(say::no_medal));
        page.flag("is-daily", true);
        page.text("streak", self.streak(context));
        honours::show_medal_marks(page, self.marks, Some(self.score));
    }

    pub fn share(&self, context: &mut Context) {
        let date = Text::Verbatim(context.host.date(self.day, DatePart::Whole));
        let medal = ["", " 🥉", " 🥈", " 🥇"][usize::from(self.medal())];
        let lines = [
            format!("Tetro · {}", context.words(&Text::dotted([say::daily(), date]))),
            context.words(&say::points(self.score)) + medal,
            self.squares.clone(),
        ];
        let streak = self.streak(context).map(|days| format!("🔥 {}", context.words(&days)));
        let link = context.host.address().map(|address| address + "#mode=daily");
        context.effects.push(Effect::Share(
            Vec::from_iter(lines.into_iter().chain(streak).chain(link)).join("\n"),
        ));
    }

    fn streak(&self, context: &Context) -> Option<Text> {
        context.storage.overview.streak_on(self.day).map(say::streak)
    }

    fn medal(&self) -> u8 {
        self.marks.map_or(0, |marks| honours::medal(self.score, marks))
    }
}

/// Each square has the finest clear of its seconds: none, a plain one, a quad, a spin or a perfect clear.
fn squares(replay: &Replay) -> String {
    let mut playhead = Playhead::new(replay.clone());
    let grade = |event| match event {
        Event::Locked(lock) if lock.clear.perfect => 4,
        Event::Locked(lock) if lock.clear.rows > 0 && lock.clear.spin == Spin::Full => 3,
        Event::Locked(lock) if lock.clear.rows == 4 => 2,
        Event::Locked(lock) => usize::from(lock.clear.rows > 0),
        _ => 0,
    };
    let finest =
        |square| playhead.play_to(square * SQUARE_MS).into_iter().map(|it| grade(it.1)).max();
    (1..=SQUARES)
        .map(finest)
        .map(|grade| ['⬛', '🟩', '🟦', '🟪', '🟨'][grade.unwrap_or(0)])
        .collect()
}
