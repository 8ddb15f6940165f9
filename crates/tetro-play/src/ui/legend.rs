//! The lists of keys and gestures.

use crate::context::Context;
use crate::input::{Control, is_pad};
use crate::page::Page;
use crate::text::{self, say};
use tetro_core::{Action, Device, Turn};
use tetro_core::{Game, HalfTurns};

/// The first `most` keys of these controls, or their buttons if a pad is in use.
pub fn show_key_help(
    page: &mut Page,
    controls: impl Iterator<Item = Control>,
    most: usize,
    has_hold: bool,
    context: &Context,
) {
    let Context { settings, held, device, .. } = context;
    let flick_up =
        settings.flick_up.0.filter(|&it| has_hold || it != Action::Hold).map(
            |action| match action {
                Action::Hold => say::flick_to_hold(),
                Action::Turn(Turn::Half) => say::flick_to_half_turn(),
                _ => say::flick_to_turn_back(),
            },
        );
    page.text("flick-up-does", flick_up);
    page.list("key-help", controls, |row, control| {
        let keys = settings.bindings.keys_to_show(control);
        let keys = keys.filter(|key| is_pad(key) == (*device == Device::Gamepad));
        row.text("label", text::control(control));
        row.list("caps", keys.take(most), |cap, key| {
            cap.data("cap", settings.bindings.cap(key));
            // Either Shift sinks the one cap that stands for both.
            cap.flag(
                "down",
                held.contains(key) || (key == "ShiftLeft" && held.contains("ShiftRight")),
            );
        });
    });
}

/// Beside a game, unless the player has learnt them or hidden them.
pub fn show_legend(
    page: &mut Page,
    game: &Game,
    applies: impl Fn(Control) -> bool,
    context: &Context,
) {
    let applies = |control| match control {
        Control::Hold => game.rules().set.hold,
        Control::HalfTurn => game.rules().set.half_turns != HalfTurns::Off,
        _ => applies(control),
    };
    let is_shown = context.settings.shows_legend();
    page.flag("no-legend", !is_shown);
    show_key_help(
        page,
        Control::all().filter(|&it| is_shown && applies(it)),
        2,
        applies(Control::Hold),
        context,
    );
}
