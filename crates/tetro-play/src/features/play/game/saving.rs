//! Saving a game as it goes, and at its end, before its result is shown.

use super::{GameScreen, MANY_PIECES, Phase};
use crate::context::Context;
use crate::effect::Effect;
use crate::features::play::english as say;
use crate::features::play::result::Finish;
use crate::input::KeyGuard;
use crate::session::Session;
use crate::settings::Settings;
use crate::text::{self, Text};
use crate::ui::place;
use tetro_core::Event;
use tetro_store::{Fields, Progress, Record, Save, StoredGame};

/// Whatever happens in a game is saved this soon, even if no piece locks.
const SAVE_WITHIN_MS: u64 = 700;

impl GameScreen {
    pub(super) fn store(&mut self, context: &mut Context) {
        (self.save_due, self.saved_at) = (None, context.now);
        context.storage.save(&mut self.save, progress(&self.session, context));
    }

    pub(super) fn follow(&mut self, events: &[Event], context: &mut Context) {
        let mut has_new_piece = false;
        for event in events {
            match event {
                &Event::LevelUp(level) => context.announcement = say::level(level),
                Event::Locked(_) | Event::Removed | Event::Restored => has_new_piece = true,
                // A slow fall is saved as it happens, so that the page need not wake in between.
                Event::Fell => _ = self.save_due.get_or_insert(self.saved_at + SAVE_WITHIN_MS),
                _ => _ = self.save_due.get_or_insert(context.now + SAVE_WITHIN_MS),
            }
        }

        if let Some(coach) = &mut self.coach {
            coach.follow(events, &mut self.session, context);
            if std::mem::take(&mut self.wants_hint) {
                coach.ask_for_hint(&self.session);
            }
        }
        if self.session.is_over() {
            self.finish(context);
        } else if has_new_piece || self.save_due.is_some_and(|due| due <= context.now) {
            self.store(context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.session.stop();
        if self.session.game().stats().placed >= MANY_PIECES && !context.settings.knows_the_keys() {
            context.change_settings(Settings::count_game);
        }
        let progress = progress(&self.session, context);
        (self.phase, self.save_due) =
            (Phase::Saving { since: context.now, record: progress.record.clone() }, None);
        context.storage.close(&mut self.save, progress);
    }

    /// `best` is the best before this game. Without the database's word, it is the last that was known.
    pub(super) fn show_result(&mut self, best: Option<&StoredGame>, context: &mut Context) {
        let Phase::Saving { record, .. } = &self.phase else { return };
        let known = context.storage.overview.best(record.category).map(|best| &best.entry.record);
        let (best, replay) =
            (best.map(|it| &it.record).or(known), best.and_then(|it| it.replay.as_ref()));
        let finish = Box::new(Finish {
            record: record.clone(),
            best: best.cloned(),
            best_replay: replay.cloned(),
            is_fresh: true,
        });
        context.announcement =
            Text::list([finish.banner(), text::outcome(record)], say::full_stop());
        context.effects.push(Effect::Persist);
        context.storage.refresh();
        self.phase = Phase::Over { since: context.now, finish, guard: KeyGuard::new(context.now) };
    }

    pub(super) fn place_of_result(&self, finish: &Finish) -> Fields {
        place("over")
            .with("replay", Some(self.session.replay()))
            .with("raced", self.session.opponent().raced())
            .with("best", finish.best.as_ref().map(Record::fields))
            .with("best-replay", finish.best_replay.as_ref())
    }

    pub fn restore_result(place: &Fields, context: &mut Context) -> Option<Self> {
        let (replay, raced) = (place.parsed("replay")?, place.parsed("raced"));
        let mut screen = Self::paused(replay, Save::default(), raced, context);
        let record = progress(&screen.session, context).record;
        let best = place.get("best").and_then(|text| Record::read(&Fields::parse(text)));
        let finish =
            Finish { record, best, best_replay: place.parsed("best-replay"), is_fresh: false };
        screen.phase =
            Phase::Over { since: context.now, finish: finish.into(), guard: KeyGuard::new(0) };
        Some(screen)
    }
}

pub(super) fn progress<'a>(session: &'a Session, context: &Context) -> Progress<'a> {
    let record =
        Record::new(session.setup(), session.run(), session.is_over(), context.host.unix_ms());
    Progress { record, replay: session.replay(), rival: session.opponent().raced() }
}
