//! Whom to play: computers, friends in a room, or a friend on this screen.

use super::english as say;
use crate::context::Context;
use crate::modes::chosen_setup;
use crate::page::Page;
use crate::text::{self, Text};
use crate::ui::rules;
use crate::ui::{Invitation, Next, Route, Screen, commands};
use tetro_bot::Opponent;
use tetro_core::Mode;
use tetro_core::Preset;
use tetro_store::Category;

commands! {
    enum Command {
        "invite" => Invite,
        "computers" => Computers,
        "room" => Room(String),
        "join" => Join,
    }
}

/// The computer's pieces in ten seconds. With 0 it keeps the pace of its level.
const PACES: [u8; 16] = [0, 5, 8, 10, 12, 14, 16, 18, 20, 22, 25, 28, 30, 35, 40, 50];

#[derive(Default)]
pub struct VersusScreen {
    /// A room's code, as far as it has been typed.
    room: String,
}

impl VersusScreen {
    /// A code that led nowhere stays in its box, to be corrected.
    pub fn after_failing(invitation: Invitation) -> Self {
        match invitation {
            Invitation::Join { code, .. } => Self { room: code },
            _ => Self::default(),
        }
    }
}

impl Screen for VersusScreen {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let category = Category::of(&chosen_setup(Mode::Versus, 0, &context.settings));
        let wins =
            context.storage.overview.best(category).map(|best| say::wins_at_level(best.wins));
        page.text("wins", wins);
        let chosen = context.settings.opponent.get() as u8;
        page.data("face", format!("#face-{chosen}"));
        page.text(
            "about-opponent",
            say::about_opponent(text::opponent(chosen), chosen, manner(chosen)),
        );
        page.list("opponents", 1..=Opponent::LEVELS, |row, level| {
            row.data("id", level);
            row.data("face", format!("#face-{level}"));
            row.text("name", text::opponent(level));
            row.state("chosen", level == chosen);
        });
        page.text("privacy", context.privacy());
        page.data("room", &self.room);
        page.list("paces", PACES, |option, pace| {
            option.data("value", pace);
            option.text("label", if pace == 0 { say::pace_of_level() } else { text::pace(pace) });
        });
        page.flag("has-other-rules", context.settings.rules.0 != Some(Preset::Tetro));
        rules::show_choice(page, context);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let invitation = match words.parse().ok()? {
            Command::Room(code) => {
                self.room = code;
                return Some(Next::Stay);
            }
            Command::Computers => return Some(Next::Push(Route::Room(Invitation::Alone))),
            Command::Invite => Invitation::Host(None),
            Command::Join if self.room.trim().is_empty() => {
                context.notify(say::no_room());
                return Some(Next::Stay);
            }
            Command::Join => Invitation::join(&self.room, &self.room),
        };
        // The sentence stands over both buttons.
        context.accept_privacy();
        Some(Next::Push(Route::Room(invitation)))
    }
}

/// How the computer plays at a level.
fn manner(level: u8) -> Text {
    let manners = [
        say::manner_1,
        say::manner_2,
        say::manner_3,
        say::manner_4,
        say::manner_5,
        say::manner_6,
        say::manner_7,
        say::manner_8,
    ];
    manners[usize::from(level) - 1]()
}
