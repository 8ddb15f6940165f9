//! What the app asks of the database. A request is an effect, it is served in one transaction, and
//! its replies come back as messages.

use super::archive::{
    Archive, BackupError, BackupText, Expendable, Imported, Listing, Overview, TextFile,
};
use super::game::StoredGame;
use super::journal::Backlog;
use super::mistake::Mistake;
use super::record::Outcome;
use crate::fields::Fields;
use crate::modes::Category;
use crate::platform::{Database, StoreError};
use std::rc::Rc;

/// Something to read or write. [`Request::serve`] does it.
#[derive(Clone, Debug, PartialEq)]
pub struct Request(pub(super) Ask);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ask {
    CarryOver(Backlog),
    /// What a visit starts with. `tabs_game` is this tab's own, if it has had one.
    Open {
        tabs_game: Option<String>,
        journals_game: Option<String>,
        watching: Option<String>,
        unix_ms: u64,
    },
    Overview {
        today: u32,
    },
    List {
        rows: u32,
        charted: Option<Category>,
    },
    Load(String),
    /// A game in progress.
    Save(Box<StoredGame>),
    /// A game that is finished or put away.
    Close(Box<StoredGame>),
    /// A game is no longer in progress, and has not changed.
    Leave(String),
    Add(Box<StoredGame>),
    Delete(String),
    GiveUp(Expendable, u64),
    AddMistake(Box<Mistake>),
    UpdateMistake(Box<Mistake>),
    SaveSettings(Fields),
    Export(Fields, Backlog),
    Import(File),
}

type File = Rc<dyn TextFile>;

/// What came of a request.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Reply {
    Done,
    CarriedOver(Backlog),
    Opened {
        game: Option<Box<StoredGame>>,
        watching: Option<Box<StoredGame>>,
        settings: Option<Fields>,
    },
    Overview(Box<Overview>),
    Listed(Listing),
    Loaded(String, Option<Box<StoredGame>>),
    /// With the best of its category, other than itself.
    Closed {
        id: String,
        best: Option<Box<StoredGame>>,
    },
    Deleted(Box<StoredGame>),
    GaveUp(u32),
    Exporting(BackupText),
    /// The share that has been read.
    Importing(f32),
    Imported(Imported),
    NotImported(BackupError),
    /// With any game that is now nowhere in the database.
    Failed(StoreError, Option<Box<StoredGame>>),
}

impl Request {
    /// Calls `reply` with any progress, and then once the transaction has been committed or undone.
    pub async fn serve(self, database: &dyn Database, reply: &dyn Fn(Reply)) {
        let served = async {
            let transaction = database.begin().await?;
            let answer = self.0.answer(Archive(&*transaction), reply).await?;
            transaction.commit().await?;
            Ok(answer)
        };
        reply(match (served.await, self.0) {
            (Ok(answer), _) => answer,
            (Err(BackupError::Storing(error)), Ask::Close(game) | Ask::Add(game)) => {
                Reply::Failed(error, Some(game))
            }
            (Err(BackupError::Storing(error)), ask) if !matches!(ask, Ask::Import(_)) => {
                Reply::Failed(error, None)
            }
            (Err(error), _) => Reply::NotImported(error),
        });
    }
}

impl Ask {
    async fn answer(
        &self,
        archive: Archive<'_>,
        progress: &dyn Fn(Reply),
    ) -> Result<Reply, BackupError> {
        match self {
            Self::CarryOver(backlog) => {
                archive.merge_backlog(backlog).await?;
                return Ok(Reply::CarriedOver(backlog.clone()));
            }
            Self::Open { tabs_game, journals_game, watching, unix_ms } => {
                archive.sweep_false_starts(*unix_ms).await?;
                let ids = match tabs_game {
                    Some(id) => [Some(id.clone()), None],
                    None => [journals_game.clone(), archive.current().await?],
                };
                let game = latest_unfinished(archive, ids).await?;
                let watching =
                    archive.game(watching.as_deref().unwrap_or_default()).await?.map(Box::new);
                return Ok(Reply::Opened { game, watching, settings: archive.settings().await? });
            }
            &Self::Overview { today } => {
                return Ok(Reply::Overview(archive.overview(today).await?.into()));
            }
            &Self::List { rows, charted } => {
                return Ok(Reply::Listed(archive.listing(rows, charted).await?));
            }
            Self::Load(id) => {
                return Ok(Reply::Loaded(id.clone(), archive.game(id).await?.map(Box::new)));
            }
            Self::Save(game) => {
                archive.save(game).await?;
                archive.make_current(&game.id)?;
            }
            Self::Close(game) => return Ok(close(archive, game).await?),
            Self::Leave(id) => archive.leave(id).await?,
            Self::Add(game) => _ = archive.merge(game).await?,
            Self::Delete(id) => {
                return Ok(archive
                    .delete(id)
                    .await?
                    .map_or(Reply::Done, |it| Reply::Deleted(it.into())));
            }
            &Self::GiveUp(kind, unix_ms) => {
                return Ok(Reply::GaveUp(archive.give_up(kind, unix_ms).await?));
            }
            Self::AddMistake(mistake) => archive.add_mistake(mistake).await?,
            Self::UpdateMistake(mistake) => archive.merge_mistake(mistake).await?,
            Self::SaveSettings(settings) => archive.put_settings(settings)?,
            Self::Export(settings, backlog) => {
                archive.export(settings, backlog, &|text| progress(Reply::Exporting(text))).await?;
            }
            Self::Import(file) => {
                let imported =
                    archive.import(&**file, &|share| progress(Reply::Importing(share))).await?;
                return Ok(Reply::Imported(imported));
            }
        }
        Ok(Reply::Done)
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
