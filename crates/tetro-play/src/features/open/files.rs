//! Files while the worker reads them, the question of whose matches they are, and what became of each.

use super::english as say;
use crate::context::Context;
use crate::page::Page;
use crate::profile::commonest_first;
use crate::text::{self, Text};
use crate::thinking::{Answer, Job, ReadFile, ReadGame};
use crate::ui::{FileState, ListedFile, Next, Route, Screen, commands, place};
use tetro_formats::import::ImportError;
use tetro_store::{Fields, Outcome, Side};

commands! {
    enum Command {
        "pick" => Pick(usize),
        "claim" => Claim(String),
        "claim-none" => ClaimNone,
        "stop" => Stop,
    }
}

/// How many names the player is offered.
const NAMES: usize = 8;
/// How many files are listed, besides those that could not be kept.
const LISTED: usize = 100;

pub struct FilesScreen {
    files: Vec<ListedFile>,
    /// The answer about a file repeats this number plus the file's index.
    first_ticket: u64,
    opened: u64,
    /// The name that the player last said was theirs.
    claimed: Option<String>,
    /// Until the player has answered for these files, a match without that name waits.
    has_answered: bool,
}

impl FilesScreen {
    pub fn new(files: Vec<ListedFile>, context: &Context) -> Self {
        let claimed = context.storage.claimed_name();
        let (first_ticket, opened) = (context.new_seed(), context.host.unix_ms());
        Self { files, first_ticket, opened, claimed, has_answered: false }
    }

    fn unread(&self) -> impl Iterator<Item = (usize, &ListedFile)> {
        self.files.iter().enumerate().filter(|(_, file)| matches!(file.state, FileState::Unread))
    }

    /// The names in the matches that wait, the most frequent first.
    fn names(&self) -> Vec<&str> {
        let sides = self.files.iter().flat_map(|file| match &file.state {
            FileState::Unclaimed(rounds) => &rounds[0][..],
            _ => &[],
        });
        let names = sides.map(|side| side.game.record.player.as_str()).filter(|it| !it.is_empty());
        commonest_first(names).into_iter().take(NAMES).collect()
    }

    fn take_file(&mut self, index: usize, read: ReadFile, context: &mut Context) {
        let (file, mut rounds) = (&mut self.files[index], Vec::new());
        let mut cause = ImportError::NoEvents;
        for (round, number) in
            read.unwrap_or_else(|error| vec![Err(error)]).into_iter().zip(1_u32..)
        {
            match round.map(|games| Vec::from_iter(games.iter().filter_map(ReadGame::side))) {
                Ok(sides) => rounds.extend((!sides.is_empty()).then_some(sides)),
                Err(error) => {
                    file.missing = Some(say::round_refused(number, text::import_error(&error)));
                    cause = error;
                }
            }
        }
        let Some(first) = rounds.first().map(|sides| &sides[0].game) else {
            (file.state, file.missing) = (FileState::Refused(text::import_error(&cause)), None);
            return;
        };
        if let Some(whole) = first.record.pieces_in_file {
            file.missing = Some(say::import_cut(first.record.placed, whole));
        }
        file.state = FileState::Unclaimed(rounds);
        self.keep_matches(context);
    }

    /// Keeps whatever has been read, unless the player has yet to say which of its players they are.
    fn keep_matches(&mut self, context: &mut Context) {
        for file in &mut self.files {
            let FileState::Unclaimed(rounds) = &mut file.state else { continue };
            let names = || rounds[0].iter().map(|side| &side.game.record.player);
            let has_choice = names().count() > 1 && names().any(|name| !name.is_empty());
            let is_known = names().any(|name| Some(name) == self.claimed.as_ref());
            if self.has_answered || is_known || !has_choice {
                file.state = keep(std::mem::take(rounds), self.claimed.as_deref(), context);
            }
        }
    }

    /// A file that came alone opens as soon as it can.
    fn next(&self, context: &mut Context) -> Next {
        let [file] = &self.files[..] else { return Next::Stay };
        match &file.state {
            FileState::Match(game, _) => {
                file.missing.iter().for_each(|missing| context.notify(missing.clone()));
                Route::report((**game).clone()).map_or(Next::Pop, Next::Replace)
            }
            FileState::Refused(reason) => {
                context.notify(reason.clone());
                Next::Pop
            }
            _ => Next::Stay,
        }
    }

    fn show_file(row: &mut Page, (id, file): (usize, &ListedFile), context: &Context) {
        let kept = |record| say::file_kept(context.title(record));
        let (result, details) = match &file.state {
            FileState::Unread => (None, say::file_unread()),
            FileState::Unclaimed(rounds) => (None, context.title(&rounds[0][0].game.record)),
            FileState::Match(game, [won, lost]) if game.record.round.is_some() => {
                (Some(Text::verbatim(format_args!("{won} – {lost}"))), kept(&game.record))
            }
            FileState::Match(game, _) => (Some(text::outcome(&game.record)), kept(&game.record)),
            FileState::Kept(record) => (Some(text::outcome(record)), kept(record)),
            &FileState::Backup(number) => (None, context.import_reports[number].clone()),
            FileState::Unopened => (None, say::file_unopened()),
            FileState::Refused(reason) => (None, reason.clone()),
        };
        row.data("id", id);
        row.text("title", Text::verbatim(&file.name));
        row.text("result", result);
        row.text("details", Text::dotted([details].into_iter().chain(file.missing.clone())));
        row.flag("refused", is_faulty(file));
    }
}

fn is_faulty(file: &ListedFile) -> bool {
    matches!(file.state, FileState::Refused(_)) || file.missing.is_some()
}

/// Stores rounds from the seat of the player with this name, or else from the first.
fn keep(mut rounds: Vec<Vec<Side>>, name: Option<&str>, context: &mut Context) -> FileState {
    for sides in &mut rounds {
        let own = sides.iter().position(|side| Some(side.game.record.player.as_str()) == name);
        sides.swap(0, own.unwrap_or(0));
    }
    let games = || rounds.iter().map(|sides| &sides[0].game);
    let count = |outcome| games().filter(|game| game.record.outcome == outcome).count();
    let score = [count(Outcome::Completed), count(Outcome::ToppedOut)];
    let shown = games()
        .find(|game| game.record.outcome == Outcome::ToppedOut)
        .unwrap_or(&rounds[0][0].game)
        .clone();
    match (shown.record.round, &shown.replay) {
        (None, Some(replay)) => _ = context.storage.keep(shown.record.clone(), replay.clone()),
        _ => rounds.into_iter().for_each(|sides| context.storage.keep_round(sides)),
    }
    FileState::Match(shown.into(), score)
}

impl Screen for FilesScreen {
    fn name(&self) -> &'static str {
        if self.files.len() == 1 { "import" } else { "files" }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (count, unread, names) = (self.files.len(), self.unread().count(), self.names());
        let task = match (unread, count) {
            (0, 1) => None,
            (0, _) => Some(say::files_given(count)),
            (_, 1) => Some(context.waiting(say::reading_replay())),
            _ => Some(context.waiting(say::reading_files(count, count - unread))),
        };
        page.text("import-task", task);
        page.flag("is-reading", unread > 0 && count > 1);
        page.number("files-read", (count - unread) as u32, 0..=count as u32);
        page.flag("asks-name", !names.is_empty());
        page.list("names", names, |row, name| {
            row.data("id", name);
            row.text("label", Text::verbatim(name));
        });
        let is_own = |file: &ListedFile| match &file.state {
            FileState::Match(game, _) if game.record.is_round() => {
                Some(&game.record.player) == self.claimed.as_ref()
            }
            _ => false,
        };
        page.flag("has-profile", unread == 0 && self.files.iter().any(is_own));
        let files = || self.files.iter().enumerate().filter(|_| count > 1);
        let listed = files()
            .filter(|it| is_faulty(it.1))
            .chain(files().filter(|it| !is_faulty(it.1)).take(LISTED));
        page.list("picks", listed, |row, file| Self::show_file(row, file, context));
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        match words.parse().ok()? {
            Command::Pick(index) => {
                let file = self.files.get(index)?;
                return match &file.state {
                    FileState::Match(game, _) => Route::report((**game).clone()).map(Next::Push),
                    FileState::Backup(_) | FileState::Unread | FileState::Unclaimed(_) => None,
                    _ => file.text.clone().map(Next::Open),
                };
            }
            Command::Claim(name) if self.names().contains(&name.as_str()) => {
                context.storage.claim_name(&name);
                (self.claimed, self.has_answered) = (Some(name), true);
            }
            Command::Claim(_) => return None,
            Command::ClaimNone => self.has_answered = true,
            Command::Stop => {
                let unread =
                    self.files.iter_mut().filter(|file| matches!(file.state, FileState::Unread));
                unread.for_each(|file| file.state = FileState::Unopened);
            }
        }
        self.keep_matches(context);
        Some(self.next(context))
    }

    /// Several files do not outlive a reload, and what was kept of them is in Records.
    fn place(&self) -> Fields {
        match &self.files[..] {
            [ListedFile { text: Some(file), .. }] => {
                place("import").with("text", Some(file.slice(0..file.length())))
            }
            _ => place("records"),
        }
    }

    fn job(&mut self) -> Option<Job> {
        Job::many(self.unread().filter_map(|(index, file)| {
            let (ticket, file) = (self.first_ticket + index as u64, file.text.as_ref()?);
            Some(Job::Import { ticket, text: file.slice(0..file.length()), now: self.opened })
        }))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Import { ticket, file } = answer else { return Next::Stay };
        let asked = self.unread().find(|&(index, _)| self.first_ticket + index as u64 == ticket);
        let Some((index, _)) = asked else { return Next::Stay };
        self.take_file(index, file, context);
        self.next(context)
    }

    /// What has been read is kept, even if the question was never answered.
    fn close(&mut self, context: &mut Context) -> Option<Text> {
        (self.claimed, self.has_answered) = (self.names().first().map(|&name| name.into()), true);
        self.keep_matches(context);
        None
    }
}
