//! What the buttons of a game, of its pause card and of its result do.

use super::saving::progress;
use super::{GameScreen, Phase};
use crate::context::Context;
use crate::input::Control;
use crate::ui::{Next, Play, Route, commands};
use tetro_core::{Mode, Start};
use tetro_store::Progress;

commands! {
    pub enum Command {
        "try-again" => TryAgain,
        "pause" => Pause,
        "resume" => Resume,
        "again" => Again,
        "undo" => Undo,
        "redo" => Redo,
        "hint" => Hint,
        "watch" => Watch,
        "review" => Review,
        "report" => Report,
    }
}

impl GameScreen {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        match (&command, &self.phase) {
            (Command::Pause, _) => self.pause(context),
            (Command::Resume, Phase::Paused { .. }) => self.resume(context),
            (Command::TryAgain, Phase::Paused { .. }) if self.session.waits_for_opponent() => {
                self.resume(context)
            }
            (Command::Again, Phase::Saving { .. }) => {}
            (Command::Again, _) => return Some(self.again(context)),
            // A hold that tops out before any piece has locked leaves only the start to go back to.
            (Command::Undo, Phase::Playing)
                if self.is_stuck() && !self.session.run().can_undo() =>
            {
                return Some(Next::Start(Play::new(self.session.setup().clone())));
            }
            (Command::Undo, Phase::Playing) => self.session.press(Control::Undo, context.device),
            (Command::Redo, Phase::Playing) => self.session.press(Control::Redo, context.device),
            (Command::Hint, Phase::Playing) => self.wants_hint = self.practice.is_some(),
            (Command::Watch, _) => {
                let Progress { record, replay, .. } = progress(&self.session, context);
                return Some(Next::Push(Route::Replay(replay.clone().into(), record)));
            }
            (Command::Report, _) if self.session.run().opponent().is_none() => return None,
            (Command::Review | Command::Report, _) => {
                let record = progress(&self.session, context).record;
                self.keep_review(context);
                let open = if command == Command::Review { Route::Review } else { Route::Report };
                return Some(Next::Push(open(self.session.replay().clone().into(), record)));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    /// The same kind of game. A race, a stage or a set position comes again as it was.
    fn again(&self, context: &Context) -> Next {
        let (mut setup, raced) = (self.session.setup().clone(), self.session.opponent().raced());
        if setup.mode == Mode::Zen {
            (setup.start, setup.earlier_lines) = Default::default();
        }
        if raced.is_none() && setup.challenge.is_none() && setup.start == Start::default() {
            (setup.seed, setup.chosen_seed) = (context.fresh_setup(setup.mode).seed, false);
        }
        if let Some(practice) = &self.practice {
            setup.level = practice.gravity(&self.session, &context.settings);
        }
        Next::Start(Play::New(setup.into(), raced.cloned().map(Box::new)))
    }
}
