//! What the app asks of the database. A request is an effect, and its replies come back as messages.

use super::archive::{
    Archive, BackupText, Imported, Listing, Merged, NotImported, Overview, StoredStudy, transact,
};
use super::game::{Entry, StoredGame};
use super::insight::Insights;
use super::journal::Backlog;
use super::record::Outcome;
use crate::fields::Fields;
use crate::migrate::Trial;
use crate::{Database, StoreError};
use std::fmt;
use std::pin::Pin;
use tetro_coach::Summary;

type Answer = Result<Reply, StoreError>;
type Working<'a> = Pin<Box<dyn Future<Output = Answer> + 'a>>;
type Work = dyn for<'a> FnOnce(&'a dyn Database, &'a dyn Fn(Reply)) -> Working<'a>;

/// Something to read or write. [`Request::serve`] does it.
pub struct Request {
    work: Box<Work>,
    /// The reply if the database refuses it.
    refusal: Box<dyn FnOnce(StoreError) -> Reply>,
}

/// What came of a request.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Reply {
    Done,
    /// A game in progress has been written.
    Saved,
    CarriedOver(Backlog),
    Opened {
        game: Option<Box<StoredGame>>,
        settings: Option<Fields>,
    },
    Overview(Box<Overview>),
    Listed(Listing),
    Loaded(String, Option<Box<StoredGame>>),
    /// A game has been put away. `best` is the best other game of its category.
    Closed {
        id: String,
        best: Option<Box<StoredGame>>,
    },
    Best(Box<StoredGame>),
    Insights(Insights),
    /// The rounds of one match.
    Match(Vec<StoredGame>),
    Rounds(Vec<(Entry, Option<Summary>)>),
    /// Each entry of training, by name.
    Training(Vec<(String, String)>),
    Trial(Trial),
    Studies(Vec<StoredStudy>),
    Study(Option<StoredStudy>),
    /// A version has been saved, under this id.
    StudySaved {
        id: String,
        checksum: String,
    },
    StudyDeleted(StoredStudy),
    Failures(usize),
    /// Each game's day and score.
    Dailies(Vec<(u32, u64)>),
    Deleted(Box<StoredGame>),
    GaveUp(u32),
    Exporting(BackupText),
    /// The share of an import that is done.
    Importing(f32),
    /// An import has ended. The number is the one that it was given.
    Imported(usize, Result<Box<Imported>, NotImported>),
    ImportUndone,
    /// A replay that was opened from outside is of a game that was played here.
    OwnGame(Box<StoredGame>),
    /// The database refused. This holds any game that is now nowhere in it.
    Failed(StoreError, Option<Box<StoredGame>>),
}

impl Request {
    /// Calls `reply` with any progress, and then once the work has been committed or undone.
    pub async fn serve(self, database: &dyn Database, reply: &dyn Fn(Reply)) {
        reply((self.work)(database, reply).await.unwrap_or_else(self.refusal));
    }

    /// Work that is done in one transaction.
    pub(super) fn new(work: impl AsyncFnOnce(Archive) -> Answer + 'static) -> Self {
        Self::boxed(Box::new(|archive| Box::pin(async move { work(archive).await })))
    }

    /// The transaction around the work is compiled once, and not for each request.
    fn boxed(work: Box<dyn for<'a> FnOnce(Archive<'a>) -> Working<'a>>) -> Self {
        Self::long(async move |database, _| {
            transact(database, async |archive| work(archive).await).await
        })
    }

    /// Work of many transactions. It is given the database, and a way to report progress.
    pub(super) fn long(
        work: impl AsyncFnOnce(&dyn Database, &dyn Fn(Reply)) -> Answer + 'static,
    ) -> Self {
        Self {
            work: Box::new(|database, progress| {
                Box::pin(async move { work(database, progress).await })
            }),
            refusal: Box::new(|error| Reply::Failed(error, None)),
        }
    }

    /// A change that needs no answer.
    pub(super) fn change(
        work: impl AsyncFnOnce(Archive) -> Result<(), StoreError> + 'static,
    ) -> Self {
        Self::new(async move |archive| work(archive).await.map(|()| Reply::Done))
    }

    /// What a visit starts with: an unfinished game, and the settings.
    /// `tabs_game` is this tab's own, if it has had one.
    pub(super) fn open(
        tabs_game: Option<String>,
        journals_game: Option<String>,
        unix_ms: u64,
    ) -> Self {
        Self::new(async move |archive| {
            archive.sweep_false_starts(unix_ms).await?;
            let ids = match tabs_game {
                Some(id) => [Some(id), None],
                None => [journals_game, archive.current().await?],
            };
            let game = latest_unfinished(archive, ids).await?;
            Ok(Reply::Opened { game, settings: archive.settings().await? })
        })
    }

    /// A game is finished or put away.
    pub(super) fn close(game: Box<StoredGame>) -> Self {
        let unsaved = game.clone();
        Self::new(async move |archive| close(archive, &game).await).or_return(unsaved)
    }

    pub(super) fn add(game: Box<StoredGame>) -> Self {
        let unsaved = game.clone();
        Self::new(async move |archive| match archive.merge(&game).await? {
            Merged::Known(here) if here.record.is_own() => Ok(Reply::OwnGame(here)),
            _ => Ok(Reply::Done),
        })
        .or_return(unsaved)
    }

    /// For what can be worked out again, and so is not worth a warning.
    pub(super) fn if_possible(self) -> Self {
        Self { refusal: Box::new(|_| Reply::Done), ..self }
    }

    pub(super) fn or_return(self, game: Box<StoredGame>) -> Self {
        Self { refusal: Box::new(|error| Reply::Failed(error, Some(game))), ..self }
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Request")
    }
}

/// A request equals only itself.
impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// After the browser is killed the journal may be a minute behind, and after a tab is, the database
/// a moment behind.
async fn latest_unfinished(
    archive: Archive<'_>,
    ids: [Option<String>; 2],
) -> Result<Option<Box<StoredGame>>, StoreError> {
    let mut games = Vec::new();
    for id in ids.iter().flatten() {
        games.extend(archive.game(id).await?.filter(|game| game.entry().can_resume()));
    }
    Ok(games.into_iter().max_by_key(|game| game.record.played).map(Box::new))
}

async fn close(archive: Archive<'_>, game: &StoredGame) -> Result<Reply, StoreError> {
    archive.save(game).await?;
    archive.leave(&game.id).await?;
    let mut best = None;
    if !game.record.has_substance() {
        archive.delete(&game.id).await?;
    } else if game.record.outcome != Outcome::Unfinished
        && let Some(entry) = archive.best_but(game.record.category, &game.id).await?
    {
        best = archive.game(&entry.id).await?.map(Box::new);
    }
    Ok(Reply::Closed { id: game.id.clone(), best })
}
