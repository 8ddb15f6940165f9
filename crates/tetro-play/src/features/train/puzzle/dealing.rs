//! Putting the next puzzle on the screen.

use super::{Current, PuzzleScreen};
use crate::context::{Context, Offer};
use crate::features::train::attempt::Attempt;
use crate::features::train::deal::{DAILY_RATINGS, Dealer, Dealt, LESSON_STEPS};
use crate::features::train::english as say;
use crate::features::train::rush::Rush;
use crate::text::Text;
use crate::ui::Puzzles;
use tetro_puzzles::{Collection, Entry, Puzzle, PuzzleError};
use tetro_store::Tally;

/// No id of a shipped puzzle is longer, and no code is as short.
const LONGEST_ID: usize = 8;

impl PuzzleScreen {
    /// A file that is not the puzzles is forgotten, so that the next visit fetches it again.
    pub(super) fn read_collection(&mut self, context: &mut Context) {
        let (None, Some(text)) = (&self.collection, &context.puzzles) else { return };
        self.collection = Collection::read(text);
        if self.collection.is_none() {
            context.puzzles = None;
            context.stall(say::not_loaded(), Offer::TryAgain);
        }
    }

    pub(super) fn begin(
        &mut self,
        puzzle: Puzzle,
        entry: Option<Entry>,
        lesson_step: Option<u32>,
        context: &mut Context,
    ) {
        let (attempt, rating_before) =
            (Attempt::new(puzzle, lesson_step.is_some(), context), self.rating());
        self.current = Some(Current {
            attempt,
            entry,
            lesson_step,
            day: context.host.day(),
            rating_before,
            is_marked: false,
            next_at: None,
        });
    }

    /// After a puzzle that was asked for by itself come rated ones.
    pub(super) fn move_on(&mut self, context: &mut Context) {
        self.which = match self.which {
            Puzzles::Lesson(theme, step) if step + 1 < LESSON_STEPS => {
                Puzzles::Lesson(theme, step + 1)
            }
            Puzzles::Lesson(theme, _) => Puzzles::Rated(Some(theme)),
            Puzzles::Rated(theme) => Puzzles::Rated(theme),
            Puzzles::Rush => Puzzles::Rush,
            _ => Puzzles::Rated(None),
        };
        self.deal(context);
    }

    pub(super) fn deal(&mut self, context: &mut Context) {
        let is_ready = self.collection.is_some() && self.training.is_some();
        if let Some(place) = self.earlier.take_if(|_| is_ready)
            && self.return_to(&place, context).is_some()
        {
            return;
        }
        let (Some(collection), Some(training)) = (&self.collection, &self.training) else { return };
        let dealer = Dealer {
            collection,
            training,
            random: context.host.random(),
            today: context.host.day(),
        };
        let dealt: Option<Dealt> = match &self.which {
            &Puzzles::Rated(theme) => {
                dealer.rated(theme, &self.seen).or_else(|| dealer.rated(theme, &[]))
            }
            &Puzzles::Daily(strength) => dealer.daily(
                strength.filter(|&it| it < DAILY_RATINGS.len()).unwrap_or(dealer.strength()),
            ),
            &Puzzles::Lesson(theme, step) => dealer.lesson_step(theme, step),
            Puzzles::Rush => {
                let new = || Rush::new(training.count(Tally::Rush), context.now);
                let rush = self.rush.get_or_insert_with(new);
                dealer.rush(rush.solved + rush.missed, &self.seen).or_else(|| dealer.rush(0, &[]))
            }
            Puzzles::Linked(id) => match collection.get(&id.trim().to_ascii_lowercase()) {
                Some(entry) => Some((entry, None)),
                None => return self.open_code(&id.clone(), context),
            },
            Puzzles::Made(_) => None,
        };
        if let Some((entry, step)) = dealt.map(|(entry, step)| (entry.clone(), step))
            && let Some(puzzle) = entry.puzzle()
        {
            self.seen.push(entry.id.clone());
            self.begin(puzzle, Some(entry), step, context);
        }
    }

    fn open_code(&mut self, code: &str, context: &mut Context) {
        match Puzzle::parse(code) {
            Ok(puzzle) => return self.begin(puzzle, None, None, context),
            Err(_) if code.len() <= LONGEST_ID => {
                context.notify(say::unknown_puzzle(Text::quoted(code)))
            }
            Err(PuzzleError::Newer) => context.notify(say::puzzle_newer()),
            Err(_) => context.notify(say::puzzle_damaged()),
        }
        self.move_on(context);
    }
}
