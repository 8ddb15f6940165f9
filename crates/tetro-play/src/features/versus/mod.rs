//! Choosing an opponent, and the match of two people at one screen.

pub mod english;
mod menu;
mod pair;

pub use menu::VersusScreen;

use crate::context::Context;
use crate::ui::{Screen, screen_of};
use pair::PairScreen;
use tetro_store::Fields;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "versus" => Box::new(VersusScreen::default()),
        "pair" => Box::new(PairScreen::restore(place, context)?),
        _ => return None,
    })
}
