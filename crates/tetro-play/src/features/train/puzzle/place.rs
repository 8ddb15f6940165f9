//! Coming back to a puzzle or a rush after a reload.

use super::PuzzleScreen;
use crate::context::Context;
use crate::features::train::rush::Rush;
use crate::ui::place;
use tetro_puzzles::Puzzle;
use tetro_store::Fields;

impl PuzzleScreen {
    pub fn restore(place: &Fields, context: &mut Context) -> Option<Self> {
        Some(Self { earlier: Some(place.clone()), ..Self::new(place.parsed("which")?, context) })
    }

    pub(super) fn present_place(&self) -> Fields {
        let mut place = place("puzzle").with("which", Some(&self.which));
        place.set("seen", self.seen.join(","));
        self.rush.iter().for_each(|rush| rush.write(&mut place));
        let Some(current) = &self.current else { return place };
        place
            .with("id", current.entry.as_ref().map(|entry| &entry.id))
            .with("code", Some(current.attempt.puzzle.code()))
            .with("step", current.lesson_step)
            .with("day", Some(current.day))
            .with("rating", Some(current.rating_before))
            .with("marked", Some(current.is_marked))
            .with("done", Some(current.next_at.is_some()))
            .with("shown", Some(current.attempt.is_demonstration()))
            .with("played", Some(current.attempt.exercise.session.replay()))
    }

    /// `None` if no puzzle was on show there.
    pub(super) fn return_to(&mut self, place: &Fields, context: &mut Context) -> Option<()> {
        self.seen = place.get("seen")?.split_terminator(',').map(String::from).collect();
        self.rush = Rush::read(place, context.now);
        let entry = place.get("id").and_then(|id| self.collection.as_ref()?.get(id)).cloned();
        self.begin(Puzzle::parse(place.get("code")?).ok()?, entry, place.parsed("step"), context);
        let current = self.current.as_mut()?;
        current.attempt.take_up(
            place.parsed("played")?,
            place.parsed("shown") == Some(true),
            context,
        );
        (current.day, current.rating_before) = (place.parsed("day")?, place.parsed("rating")?);
        current.is_marked = place.parsed("marked")?;
        current.next_at = place.parsed::<bool>("done")?.then_some(context.now + 1);
        Some(())
    }
}
