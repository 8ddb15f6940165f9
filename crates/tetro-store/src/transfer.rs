//! Exporting everything to a backup, importing one, and undoing that.

use super::archive::{self, Change, TextFile};
use super::{Reply, Request, Storage};
use crate::Fields;
use std::rc::Rc;

/// Long work that is under way.
#[derive(Clone, Copy, PartialEq)]
pub enum Transfer {
    /// The share that is done.
    Import(f32),
    UndoingImport,
    /// The games that have been written.
    Export(u32),
}

impl Storage {
    pub fn export(&mut self, settings: Fields) {
        if matches!(self.transfer, Some(Transfer::Export(_))) {
            return;
        }
        self.transfer = Some(Transfer::Export(0));
        self.carry_over_board();
        let (backlog, now) = (self.backlog(), self.host.unix_ms());
        self.ask(Request::long(async move |database, progress| {
            let output = |text| progress(Reply::Exporting(text));
            archive::export(database, &settings, &backlog, now, &output).await?;
            Ok(Reply::Done)
        }));
    }

    /// The reply repeats `number`, since several imports may be under way.
    pub fn import(&mut self, number: usize, file: Rc<dyn TextFile>) {
        self.ask(Request::long(async move |database, progress| {
            let progress = |share| progress(Reply::Importing(share));
            let outcome = archive::import(database, &*file, &progress).await;
            Ok(Reply::Imported(number, outcome.map(Box::new)))
        }));
    }

    pub fn undo_import(&mut self, changes: Vec<Change>) {
        self.transfer = Some(Transfer::UndoingImport);
        self.ask(Request::long(async move |database, _| {
            archive::undo(database, &changes).await.map(|()| Reply::ImportUndone)
        }));
    }
}
