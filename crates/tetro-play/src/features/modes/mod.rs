//! The solo modes, each with its options and its best.

pub mod english;

use crate::context::Context;
use crate::page::Page;
use crate::ui::rules;
use crate::ui::{Screen, screen_of};
use english as say;
use tetro_core::Mode;
use tetro_store::Fields;

/// Practice's garbage, in lines a minute.
const RATES: [u16; 9] = [0, 10, 20, 30, 45, 60, 80, 100, 150];

pub fn open(place: &Fields, _: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "modes" => Box::new(ModesScreen),
        _ => return None,
    })
}

pub struct ModesScreen;

impl Screen for ModesScreen {
    fn name(&self) -> &'static str {
        "modes"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        page.text("best-classic", context.best_of(Mode::Classic));
        page.text("best-marathon", context.best_of(Mode::Marathon));
        page.text("best-sprint", context.best_of(Mode::Sprint));
        page.text("best-ultra", context.best_of(Mode::Ultra));
        page.text("best-dig", context.best_of(Mode::Dig));
        page.text("best-survival", context.best_of(Mode::Survival));
        page.text("best-blind", context.best_of(Mode::Blind));
        page.text("best-retro", context.best_of(Mode::Retro));
        page.list("levels", 1..=15, |option, level| option.data("value", level));
        page.list("retro-levels", 1..=20, |option, level| option.data("value", level));
        page.list("rates", RATES, |option, rate| {
            option.data("value", rate);
            option.text(
                "label",
                if rate == 0 { say::no_garbage() } else { say::lines_a_minute(rate) },
            );
        });
        page.flag("has-garbage", context.settings.garbage_rate.get() > 0);
        rules::show_choice(page, context);
    }
}
