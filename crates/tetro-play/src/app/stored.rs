//! What the database's replies lead to, whichever screen is up.

use super::App;
use crate::effect::Effect;
use crate::platform::StoreError;
use crate::screens::{Invitation, Menu, Next, Play, Route};
use crate::storage::{BackupError, Reply, StoredGame};
use crate::text::say;

/// What a stored game is being loaded for.
pub type Purpose = Box<dyn FnOnce(StoredGame) -> Option<Next>>;

impl App {
    pub(super) fn stored(&mut self, reply: Reply) {
        let is_followed = self.context.storage.transfer.is_some() || self.screen() == "records";
        self.context.storage.note(&reply);
        let next = self.screens.top_mut().stored(&reply, &mut self.context);
        self.go(next);
        // An import shows its progress in Records, and its outcome too if it was too quick for that.
        if matches!(reply, Reply::Importing(_) | Reply::Imported(_)) && !is_followed {
            self.go(Next::Push(Route::Menu(Menu::Records)));
        }
        match reply {
            Reply::Opened { game, .. } => {
                self.context.reload_settings();
                let game = game.and_then(|game| Play::resume(*game)).map(Next::Start);
                let watching = self.context.storage.tabs_replay();
                let watching =
                    watching.map(|(record, replay)| Route::Replay(replay.into(), record));
                let draft = self.context.storage.open_draft().map(Route::Draft);
                let friend = self.context.storage.tabs_match().map(Invitation::Resumed);
                let above = friend.map(Route::Friend).or(draft).or(watching).map(Next::Push);
                game.into_iter().chain(above).for_each(|next| self.go(next));
            }
            Reply::Loaded(id, game) => {
                let Some((_, purpose)) = self.loading.take_if(|(wanted, _)| *wanted == id) else {
                    return;
                };
                match game.and_then(|game| purpose(*game)) {
                    Some(next) => self.go(next),
                    None => {
                        self.context.notify(say::game_gone());
                        self.context.storage.refresh();
                    }
                }
            }
            Reply::Exporting(part) => self.context.effects.push(Effect::Backup(part)),
            Reply::Imported(imported) => {
                self.context.change_settings(|settings| {
                    imported.settings.iter().for_each(|theirs| settings.fill_from(theirs))
                });
                self.context.storage.refresh();
                self.context.effects.push(Effect::Persist);
                self.context.notify(say::imported(imported.games));
            }
            Reply::NotImported(error) => self.context.notify(match error {
                BackupError::Truncated => say::backup_truncated(),
                BackupError::Altered => say::backup_altered(),
                BackupError::Newer => say::backup_newer(),
                BackupError::Storing(StoreError::Full) => say::backup_too_large(),
                BackupError::Storing(StoreError::Blocked) => say::backup_not_stored(),
            }),
            _ => {}
        }
    }

    /// If the player goes elsewhere before the game has come, it is not opened.
    pub(super) fn load(
        &mut self,
        id: &str,
        purpose: impl FnOnce(StoredGame) -> Option<Next> + 'static,
    ) {
        self.loading = Some((id.into(), Box::new(purpose)));
        self.context.storage.load(id);
    }
}
