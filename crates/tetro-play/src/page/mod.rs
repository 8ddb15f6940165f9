//! The words and figures on the page, as named values. `index.html` says where each one goes.

mod coach;
mod home;
mod records;
mod result;
mod settings;
mod stage;

pub use stage::headline;

use crate::app::App;
use crate::prelude::*;
use crate::scene::Liveliness;
use crate::screen::Screen;
use crate::settings::TABLE;
use tetro_core::Device;

/// Named values. One that is absent counts as empty text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page(Vec<(&'static str, Value)>);

/// What an element can be bound to.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Text. As a condition, it holds unless it is empty.
    Text(String),
    /// A form control's value and limits.
    #[allow(missing_docs)]
    Number { value: u32, least: u32, most: u32 },
    /// One row for each copy of a template.
    List(Vec<Page>),
}

impl Page {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|&&(found, _)| found == name).map(|(_, value)| value)
    }

    fn of(texts: &[(&'static str, &str)]) -> Self {
        let mut page = Self::default();
        texts.iter().for_each(|&(name, text)| page.text(name, text));
        page
    }

    fn text(&mut self, name: &'static str, text: impl Into<String>) {
        self.0.push((name, Value::Text(text.into())));
    }

    fn flag(&mut self, name: &'static str, on: bool) {
        self.text(name, if on { "true" } else { "" });
    }

    /// For an ARIA state, which must say `false` rather than be absent.
    fn state(&mut self, name: &'static str, on: bool) {
        self.text(name, if on { "true" } else { "false" });
    }

    fn number(&mut self, name: &'static str, value: u32, least: u32, most: u32) {
        self.0.push((name, Value::Number { value, least, most }));
    }

    fn list(&mut self, name: &'static str, rows: Vec<Page>) {
        self.0.push((name, Value::List(rows)));
    }

    /// A list of labelled figures.
    fn figures(&mut self, name: &'static str, figures: &[(&str, String)]) {
        self.list(
            name,
            figures
                .iter()
                .map(|(label, value)| Self::of(&[("label", label), ("value", value)]))
                .into_vec(),
        );
    }
}

impl App {
    /// The values for the current screen.
    pub fn page(&self) -> Page {
        let (look, mut page) = (self.look(), Page::default());
        page.text("screen", self.screen.name());
        page.text("sign", self.sign());
        page.text("notice", self.notice.as_ref().map_or("", |notice| &notice.text));
        page.text("announcement", &self.announcement);
        page.text(
            "device",
            match self.device {
                Device::Touch => "touch",
                Device::Gamepad => "pad",
                _ => "keys",
            },
        );
        page.flag("covered", matches!(self.screen, Screen::Paused | Screen::Over));
        page.flag("calm", look.liveliness < Liveliness::Full);
        page.flag("high-contrast", look.contrast);
        page.flag("solid", look.solid);
        page.state("is-3d", look.solid);
        if matches!(self.screen, Screen::Home | Screen::Settings | Screen::Paused) {
            for &(setting, name, least, most, _) in &TABLE {
                page.number(name, self.settings.get(setting).into(), least.into(), most.into());
            }
        }
        match self.screen {
            Screen::Home => home::fill(&mut page, self),
            Screen::Records => records::fill(&mut page, self),
            Screen::Settings => settings::fill(&mut page, self),
            Screen::Help => stage::key_help(&mut page, self, true),
            Screen::Open => page.text("box-text", &self.menu.box_text),
            _ => {
                // Of two values with one name the first counts, so the coach's outrank the stage's.
                if self.screen.is_coached() {
                    coach::fill(&mut page, self);
                }
                stage::fill(&mut page, self);
                result::fill(&mut page, self);
            }
        }
        page
    }
}
