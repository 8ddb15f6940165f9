//! Telling the player all that an import has added, and undoing it.

use super::App;
use crate::context::Offer;
use crate::effect::Effect;
use crate::settings::Additions;
use crate::text::{self, Text, say};
use tetro_store::{BackupError, Change, Imported, LONGEST_ENTRY_MB, NotImported, StoreError};

/// What it takes to undo one import.
pub struct Undo(Vec<Change>, Additions);

impl App {
    pub(super) fn report_import(
        &mut self,
        number: usize,
        outcome: Result<Box<Imported>, NotImported>,
    ) {
        let context = &mut self.context;
        let imported = match outcome {
            Ok(imported) => imported,
            Err(error) => {
                context.import_reports[number] = refusal(error);
                return match error {
                    NotImported::BrokenOff => context.offer(refusal(error), Offer::Reload),
                    _ => context.notify(refusal(error)),
                };
            }
        };
        context.storage.refresh();
        context.reload_settings();
        let settings = context.settings.add_backups(&imported.settings);
        context.storage.save_settings(context.settings.write());
        context.effects.push(Effect::Persist);

        let report = report(&imported, &settings);
        context.import_reports[number] = report.clone();
        if imported.changes.is_empty() && setting_names(&settings).is_empty() {
            return context.notify(report);
        }
        context.offer(report, Offer::UndoImport);
        context.can_undo_import = true;
        self.imports.push(Undo(imported.changes, settings));
    }

    pub(super) fn undo_import(&mut self) {
        let Some(Undo(changes, settings)) = self.imports.pop() else { return };
        self.context.can_undo_import = !self.imports.is_empty();
        self.context.change_settings(|it| it.take_back(&settings));
        self.context.storage.undo_import(changes);
    }
}

fn report(imported: &Imported, settings: &Additions) -> Text {
    let counts = [
        (imported.continued_games, say::added_continued as fn(u32) -> Text),
        (imported.bests, say::added_bests),
        (imported.reviews, say::added_reviews),
        (imported.mistakes, say::added_mistakes),
        (imported.studies, say::added_studies),
        (imported.set_aside, say::added_set_aside),
    ];
    let names = setting_names(settings);
    let counted = counts.into_iter().filter(|it| it.0 > 0).map(|(count, say)| say(count));
    let also: Vec<_> = counted
        .chain(imported.has_training.then(say::added_training))
        .chain((!names.is_empty()).then(|| say::added_settings(Text::list(names, say::comma()))))
        .collect();
    let rating = imported
        .rating
        .map(|(before, after)| say::rating_change(Text::verbatim(before), Text::verbatim(after)));
    let also = (!also.is_empty()).then(|| say::also_added(Text::list(also, say::comma())));
    let sentences = [say::imported(imported.new_games)].into_iter().chain(also).chain(rating);
    Text::list(sentences, say::between_sentences())
}

fn setting_names(settings: &Additions) -> Vec<Text> {
    let groups = settings.groups.iter().map(|&group| text::group(group));
    let others = [
        settings.has_language.then(say::group_language),
        settings.has_two_players.then(say::group_two_players),
    ];
    groups.chain(others.into_iter().flatten()).collect()
}

fn refusal(error: NotImported) -> Text {
    match error {
        NotImported::Unreadable(BackupError::Truncated) => say::backup_truncated(),
        NotImported::Unreadable(BackupError::Altered) => say::backup_altered(),
        NotImported::Unreadable(BackupError::Newer) => say::backup_newer(),
        NotImported::Unreadable(BackupError::EntryTooLong) => {
            say::backup_entry_too_long(LONGEST_ENTRY_MB)
        }
        NotImported::Refused(StoreError::Full) => say::backup_too_large(),
        NotImported::Refused(_) => say::backup_not_stored(),
        NotImported::BrokenOff => say::backup_broken_off(),
    }
}
