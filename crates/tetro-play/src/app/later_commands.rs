//! The other commands that mean the same on every screen. They come with the rest of the app.

use super::App;
use crate::effect::Effect;
use crate::settings::Assignment;
use crate::text::say;
use crate::ui::{Analysis, BoardTab, Next, Places, Puzzles, Route, commands};

commands! {
    /// What a control can ask for on any screen, once the rest of the app has come.
    pub enum LaterCommand {
        "mistakes" => Mistakes,
        "puzzles" => Puzzles(Puzzles),
        "watch-game" => WatchGame(String),
        "review-game" => ReviewGame(String),
        "report-game" => ReportGame(String),
        "practise" => Practise(Places),
        "export" => Export,
        "set" => Set(Assignment),
        "undo-import" => UndoImport,
        "save-file" => SaveFile,
        "share" => Share,
        "share-picture" => SharePicture,
        "analyse" => Analyse,
        "edit" => Edit,
    }
}

impl App {
    pub(super) fn later_command(&mut self, words: &str) -> Option<()> {
        let context = &mut self.context;
        match words.parse().ok()? {
            LaterCommand::Mistakes => match context.storage.overview.next_mistake.clone() {
                Some(mistake) => self.go(Next::Push(Route::Mistake(mistake.into()))),
                None => context.notify(say::no_mistakes()),
            },
            LaterCommand::Puzzles(which) => self.go(Next::Push(Route::Puzzles(which))),
            LaterCommand::WatchGame(id) => {
                self.load(&id, |game| Route::watch(game).map(Next::Push))
            }
            LaterCommand::ReviewGame(id) => self.load(&id, |game| {
                Some(Next::Push(Route::Review(game.replay?.into(), game.record)))
            }),
            LaterCommand::ReportGame(id) => {
                self.load(&id, |game| Route::report(game).map(Next::Push))
            }
            LaterCommand::Practise(Places(places)) => {
                let ((id, index), rest) = places.split_first()?;
                let (index, rest) = (*index, Places(rest.into()));
                self.load(id, move |game| {
                    Some(Next::Push(Route::Habit(game.replay?.into(), index, rest)))
                });
            }
            LaterCommand::Export => context.storage.export(context.settings.for_backup()),
            LaterCommand::Set(assignment) => context.change_settings(|it| it.assign(assignment)),
            LaterCommand::UndoImport => self.undo_import(),
            LaterCommand::SaveFile => {
                context.has_file_to_save = false;
                context.effects.push(Effect::SaveFile);
            }
            LaterCommand::Share => self.share(),
            LaterCommand::SharePicture => self.share_picture(),
            LaterCommand::Analyse => self.open_board(BoardTab::Analyse)?,
            LaterCommand::Edit => self.open_board(BoardTab::Edit)?,
        }
        Some(())
    }

    fn open_board(&mut self, tab: BoardTab) -> Option<()> {
        let analysis = Analysis { tab, ..Analysis::of_stage(&self.screens.stage()?) };
        self.go(Next::Push(Route::Board(analysis.into())));
        Some(())
    }
}
