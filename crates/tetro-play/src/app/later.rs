//! What the first screen and a game can do without. The hosted page downloads it afterwards.
//!
//! Nothing else calls the code that these actions need, and the app can run one only through a [`Later`].
//! So the build can cut that code out, and it cannot be called before it has come.

use super::{App, GivenFile};
use crate::effect::Effect;
use crate::features::{LATER_MARKUP, Markup, StartCoach, start_coach};
use crate::thinking::Answer;
use crate::ui::Route;
use tetro_store::{Fields, Imported, NotImported};

/// The rest of the app, which it asks for with [`Effect::LoadLater`].
#[derive(Clone, Copy, Debug)]
pub struct Later {
    run: fn(&mut App, DeferredAction),
    pub(super) send_job: fn(&mut App),
    pub(super) start_coach: StartCoach,
    /// The screens that come with it.
    pub markup: Markup,
}

impl Default for Later {
    fn default() -> Self {
        Self { run: App::run_action, send_job: App::send_job, start_coach, markup: LATER_MARKUP }
    }
}

/// What the player can ask for that needs the rest of the app.
pub(super) enum DeferredAction {
    Push(Route),
    Replace(Route),
    /// A link's fragment that asks for more than a game.
    Link(String),
    /// The places that were kept for a reload.
    Restore(Vec<Fields>),
    /// Files that were given, or text that was pasted.
    Files(Vec<GivenFile>),
    ReportImport(usize, Result<Box<Imported>, NotImported>),
    /// The words of a [`LaterCommand`](super::LaterCommand).
    Command(String),
    Answer(Answer),
}

impl App {
    /// Whether the player has asked for something that has yet to be loaded.
    pub fn is_waiting(&self) -> bool {
        self.later.is_none()
            && !self.context.is_stalled
            && (self.deferred.is_some() || self.appearance().three_d)
    }

    /// Whether the screens of a reloaded page have yet to be loaded.
    pub fn is_restoring(&self) -> bool {
        matches!(self.deferred, Some((DeferredAction::Restore(_), _)))
    }

    /// Runs an action now, or once it can be, unless the player has moved on by then.
    pub(super) fn ask(&mut self, action: DeferredAction) {
        match self.later {
            Some(later) => (later.run)(self, action),
            None => {
                self.deferred = Some((action, self.context.now));
                self.screens.top_mut().suspend(&mut self.context);
                self.context.effects.push(Effect::LoadLater);
            }
        }
    }

    pub(super) fn take_later(&mut self, later: Later) {
        self.later = Some(later);
        if let Some((action, _)) = self.deferred.take() {
            self.ask(action);
        }
    }

    fn run_action(&mut self, action: DeferredAction) {
        match action {
            DeferredAction::Push(route) => self.screens.push(route, &mut self.context),
            DeferredAction::Replace(route) => self.screens.replace(route, &mut self.context),
            DeferredAction::Link(fragment) => self.follow_link(&fragment),
            DeferredAction::Restore(places) => self.screens.restore(places, &mut self.context),
            DeferredAction::Files(files) => self.open_files(files),
            DeferredAction::ReportImport(number, outcome) => self.report_import(number, outcome),
            DeferredAction::Command(words) => _ = self.later_command(&words),
            DeferredAction::Answer(answer) => self.take_answer(answer),
        }
    }
}
