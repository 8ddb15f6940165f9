//! The puzzle screen: one puzzle after another.

mod card;
mod dealing;
mod place;
mod progress;

use super::attempt::Attempt;
use super::english as say;
use super::exercise::{Command, command_of};
use super::rush::Rush;
use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::scene::{self, Figure, Picture, Slot, Style};
use crate::session::Session;
use crate::thinking::{Answer, Job};
use crate::ui::{Activity, KeyPress, Next, Puzzles, Screen, Source, Stage};
use tetro_puzzles::{Collection, Entry, Goal, Standing};
use tetro_store::{Fields, Reply, Training};

pub struct PuzzleScreen {
    which: Puzzles,
    collection: Option<Collection>,
    training: Option<Training>,
    current: Option<Current>,
    rush: Option<Rush>,
    /// The ids of those dealt on this visit, which are not dealt again.
    seen: Vec<String>,
    /// Where the player was before a reload, until the puzzles have come.
    earlier: Option<Fields>,
}

struct Current {
    attempt: Attempt,
    /// `None` for a home-made one.
    entry: Option<Entry>,
    lesson_step: Option<u32>,
    /// The day on which it was dealt.
    day: u32,
    /// The player's rating before it.
    rating_before: u16,
    /// The puzzle has been failed, helped with, analysed or solved, so nothing more changes the rating.
    is_marked: bool,
    /// When the next one comes.
    next_at: Option<u64>,
}

impl PuzzleScreen {
    pub fn new(which: Puzzles, context: &mut Context) -> Self {
        super::fetch_data(context);
        Self {
            which,
            collection: None,
            training: None,
            current: None,
            rush: None,
            seen: Vec::new(),
            earlier: None,
        }
    }

    fn rating(&self) -> u16 {
        let theme = if let Puzzles::Rated(theme) = self.which { theme } else { None };
        self.training.as_ref().map_or(0, |training| training.rating(theme))
    }

    fn is_rush_over(&self) -> bool {
        self.rush.as_ref().is_some_and(Rush::is_over)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let (is_rush, is_over) = (self.rush.is_some(), self.is_rush_over());
        let current = self.current.as_mut()?;
        match command {
            Command::Again if is_over => {
                self.rush = None;
                self.deal(context);
            }
            Command::Share => {
                let code = current
                    .entry
                    .as_ref()
                    .map_or(current.attempt.puzzle.code(), |it| it.id.clone());
                let address = context.host.address().unwrap_or_default();
                context.effects.push(Effect::Share(format!("{address}#puzzle={code}")));
            }
            Command::Undo | Command::Again | Command::Skip
                if is_over || current.next_at.is_some() => {}
            Command::Hint | Command::Solution
                if is_rush || current.next_at.is_some() || current.lesson_step.is_some() => {}
            Command::Analyse if is_rush => {}
            // With the engine's help the try is no longer rated. The app then opens the board.
            Command::Analyse => {
                current.is_marked = true;
                return None;
            }
            Command::Undo => current.attempt.undo(context),
            Command::Again => current.attempt.restart(context),
            Command::Skip => self.skip(context),
            Command::Hint => {
                current.attempt.hint(context);
                self.mark(false, context);
            }
            Command::Solution => {
                current.attempt.play_solution(context);
                self.mark(false, context);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }
}

impl Screen for PuzzleScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        self.show_card(page, context);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        self.obey(command_of(key)?, context)
    }

    fn place(&self) -> Fields {
        self.earlier.clone().unwrap_or_else(|| self.present_place())
    }

    fn update(&mut self, context: &mut Context) {
        self.read_collection(context);
        if let Some(rush) = &mut self.rush {
            rush.follow(context.now);
        }
        let is_over = self.is_rush_over();
        let Some(current) = &mut self.current else { return self.deal(context) };
        let was_going = current.attempt.takes_input();
        current.attempt.update(context);
        let standing = current.attempt.standing;
        if current.next_at.take_if(|at| *at <= context.now).is_some() && !is_over {
            self.move_on(context);
        } else if was_going && standing != Standing::Going {
            self.finish(standing == Standing::Solved, context);
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let (current, now) = (self.current.as_ref()?, context.now);
        let tick = self
            .rush
            .as_ref()
            .filter(|rush| !rush.is_over())
            .map(|rush| (rush.ms_left - 1) % 1000 + 1);
        let next = current.next_at.map(|at| at.saturating_sub(now));
        [tick, next, current.attempt.idle_ms(now)].into_iter().flatten().min()
    }

    fn activity(&self) -> Activity {
        let is_stopped = |it: &Current| !it.attempt.takes_input() && it.next_at.is_none();
        if self.is_rush_over() || self.current.as_ref().is_none_or(is_stopped) {
            Activity::Watching
        } else {
            Activity::Steering
        }
    }

    fn uncover(&mut self, context: &mut Context) {
        super::fetch_data(context);
    }

    fn session(&mut self) -> Option<&mut Session> {
        let is_steering = self.activity() == Activity::Steering;
        let attempt = &mut self.current.as_mut()?.attempt;
        (is_steering && attempt.takes_input()).then_some(&mut attempt.exercise.session)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let attempt = &self.current.as_ref()?.attempt;
        Some(Stage {
            supply: Some(attempt.supply()),
            ..Stage::new(Source::Played(&attempt.exercise.session))
        })
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        let Some(Current { attempt, .. }) = &self.current else { return Some(scene::no_well()) };
        let mut picture = self.stage().filter(|_| slot == Slot::Well)?.well(context);
        if attempt.standing != Standing::Going {
            // The piece that has appeared is not one of the puzzle's.
            let session = &attempt.exercise.session;
            picture = scene::well_alone(
                session.game(),
                &session.motion,
                context.now,
                &context.appearance(),
            );
        }
        picture
            .figures
            .extend(attempt.guidance.outline.map(|it| Figure::new(it, Style::Suggested)));
        if let Goal::Survive { height } = attempt.puzzle.goal {
            picture.glows.push(scene::ceiling(height));
        }
        Some(picture)
    }

    fn job(&mut self) -> Option<Job> {
        let Puzzles::Made(code) = &self.which else { return None };
        Some(Job::Puzzle(code.clone()))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Puzzle(code, puzzle) = answer else { return Next::Stay };
        if self.which != Puzzles::Made(code) {
            return Next::Stay;
        }
        let Some(puzzle) = puzzle else {
            context.notify(say::no_puzzle_here());
            return Next::Pop;
        };
        self.which = Puzzles::Linked(puzzle.code());
        self.begin(puzzle, None, None, context);
        context.notify(say::puzzle_made());
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        // A new overview follows a return from another tab, which may have changed the rating.
        if matches!(reply, Reply::Overview(_)) {
            context.storage.load_training();
        }
        Training::follow(&mut self.training, reply);
        let rating = self.rating();
        if let Some(current) = self.current.as_mut().filter(|current| !current.is_marked) {
            current.rating_before = rating;
        }
        Next::Stay
    }
}
