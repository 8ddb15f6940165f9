//! The list of the player's studies.

use super::english as say;
use crate::context::Context;
use crate::page::Page;
use crate::text::{self, Text};
use crate::ui::{Analysis, Next, Origin, Route, Screen, commands};
use tetro_store::{Reply, StoredStudy};
use tetro_study::Study;

commands! {
    enum Command {
        "new-study" => New,
        "open-study" => Open(String),
        "delete" => Delete(String),
        "take-back" => TakeBack,
        "more" => More,
    }
}

const ROWS_AT_A_TIME: usize = 50;

pub struct StudiesScreen {
    /// `None` until the database has said.
    studies: Option<Vec<StoredStudy>>,
    rows: usize,
    deleted: Option<StoredStudy>,
}

impl StudiesScreen {
    pub fn new(context: &mut Context) -> Self {
        context.storage.list_studies();
        Self { studies: None, rows: ROWS_AT_A_TIME, deleted: None }
    }
}

/// An empty one, under the player's rules.
pub fn new_study(context: &Context) -> Analysis {
    let mut study = Study::default();
    study.chapter_mut(0).rules = context.settings.ruleset();
    Analysis { origin: Origin::New, ..Analysis::of(study) }
}

impl Screen for StudiesScreen {
    fn name(&self) -> &'static str {
        "studies"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let studies = self.studies.as_deref().unwrap_or_default();
        page.flag("has-more", studies.len() > self.rows);
        page.flag("can-take-back", self.deleted.is_some() && context.notice.is_some());
        page.list("studies", studies.iter().take(self.rows), |row, study| {
            row.data("id", &study.id);
            row.text("title", title(&study.title));
            row.text("chapters", say::chapters(study.chapters));
            row.data("changed", study.changed);
            row.text("deletion", say::delete_study(title(&study.title)));
        });
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        match words.parse().ok()? {
            Command::New => return Some(Next::Push(Route::Board(new_study(context).into()))),
            Command::Open(id) => context.storage.load_study(&id),
            Command::Delete(id) => context.storage.delete_study(&id),
            Command::TakeBack => {
                context.storage.put_back_study(self.deleted.take()?);
                context.storage.list_studies();
            }
            Command::More => self.rows += ROWS_AT_A_TIME,
        }
        Some(Next::Stay)
    }

    fn uncover(&mut self, context: &mut Context) {
        self.deleted = None;
        context.storage.list_studies();
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        match reply {
            Reply::Studies(studies) => self.studies = Some(studies.clone()),
            Reply::Study(Some(study)) => match Analysis::of_stored(study.clone()) {
                Ok(analysis) => return Next::Push(Route::Board(analysis.into())),
                Err(error) => context.notify(text::study_error(error)),
            },
            Reply::StudyDeleted(study) => {
                context.notify(say::study_deleted(title(&study.title)));
                self.deleted = Some(study.clone());
                context.storage.list_studies();
            }
            // Another tab, or an import, may have changed the list.
            Reply::Study(None) | Reply::Overview(_) => context.storage.list_studies(),
            _ => {}
        }
        Next::Stay
    }
}

pub fn title(title: &str) -> Text {
    if title.is_empty() { say::untitled() } else { Text::verbatim(title) }
}
