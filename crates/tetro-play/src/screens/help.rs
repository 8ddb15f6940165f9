//! How to play. All but the keys is in the HTML.

use super::screen::Screen;
use super::stage::show_key_help;
use crate::context::Context;
use crate::input::Control;
use crate::page::Page;

pub struct HelpScreen;

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        show_key_help(page, Control::all(), usize::MAX, context);
    }
}
