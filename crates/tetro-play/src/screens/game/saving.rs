//! Saving a game as it goes, and at its end, before its result is shown.

use super::result::GameResult;
use super::{GameScreen, MANY_PIECES, Phase};
use crate::context::Context;
use crate::effect::Effect;
use crate::input::KeyGuard;
use crate::session::Session;
use crate::settings::Settings;
use crate::storage::{Progress, Record, StoredGame};
use crate::text::say;
use tetro_core::Event;

/// A piece's moves are saved this soon even if it does not lock.
const SAVE_WITHIN_MS: u64 = 700;

impl GameScreen {
    pub(super) fn store(&mut self, context: &mut Context) {
        self.save_due = None;
        context.storage.save(&mut self.save, progress(&self.session, context));
    }

    pub(super) fn follow(&mut self, events: &[Event], context: &mut Context) {
        let mut has_new_piece = false;
        for event in events {
            match event {
                &Event::LevelUp(level) => context.announcement = say::level(level),
                Event::Locked(_) | Event::Restored => has_new_piece = true,
                Event::Moved | Event::Turned(_) | Event::Held => {
                    self.save_due.get_or_insert(context.now + SAVE_WITHIN_MS);
                }
                _ => {}
            }
        }
        if let Some(pace) = &mut self.pace {
            pace.follow(self.session.game());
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
        let replay = best.and_then(|best| best.replay.as_ref());
        let result =
            GameResult::new(record, &self.session, best.map(|it| &it.record).or(known), replay);
        context.announcement = result.announcement();
        context.effects.push(Effect::Persist);
        context.storage.refresh();
        self.phase = Phase::Over { since: context.now, result, guard: KeyGuard::new(context.now) };
    }
}

pub(super) fn progress<'a>(session: &'a Session, context: &Context) -> Progress<'a> {
    let record =
        Record::new(session.setup(), session.run(), session.is_over(), context.host.unix_ms());
    Progress { record, replay: session.replay(), rival: session.opponent().raced() }
}
