//! What games and bests are called.

use super::Context;
use crate::modes::{self};
use crate::text::{self, Text, say};
use tetro_core::{Mode, Origin, Setup};
use tetro_store::Source;
use tetro_store::{Against, Category, DatePart, Record};

impl Context {
    /// `Best 1:02.500`, for a mode with the player's options.
    pub fn best_of(&self, mode: Mode) -> Option<Text> {
        let category = Category::of(&modes::chosen_setup(mode, 0, &self.settings));
        let result = self.storage.overview.best(category)?.entry.record.result()?;
        Some(say::best(text::result(mode, result)))
    }

    pub fn setup_title(&self, setup: &Setup) -> Text {
        let is_players =
            self.settings.custom.as_ref().is_some_and(|it| it.ruleset == setup.ruleset);
        let custom = if is_players { self.custom_title() } else { say::custom_rules() };
        self.game_title(Category::of(setup), custom, setup.seed, setup.origin)
    }

    /// The name of the player's custom rules.
    pub fn custom_title(&self) -> Text {
        let name = self.settings.custom.as_ref().map(|it| &it.name).filter(|it| !it.is_empty());
        name.map_or(say::custom_rules(), Text::verbatim)
    }

    pub fn title(&self, record: &Record) -> Text {
        let title =
            self.game_title(record.category, say::custom_rules(), record.seed, record.origin);
        if record.origin.is_none() && record.category.against() == Against::Friend {
            let name = |seat| record.name_of(seat).map(Text::verbatim);
            return match (record.is_shared(), record.others.len()) {
                (true, _) => name(0).map_or(say::friends_round(), say::side_of),
                (_, others) if record.category.is_race() => say::race_of(others + 1),
                (_, others @ 2..) => say::room_of(others + 1),
                _ => Text::list([title].into_iter().chain(name(1)), say::comma()),
            };
        }
        if record.source == Source::Computer {
            return say::computers_side(title);
        }
        let player = (!record.player.is_empty()).then(|| match &record.others[..] {
            [other] if !other.is_empty() => {
                say::against(Text::verbatim(&record.player), Text::verbatim(other))
            }
            _ => Text::verbatim(&record.player),
        });
        let title = Text::list([title].into_iter().chain(player), say::comma());
        if record.is_shared() { say::friends(title) } else { title }
    }

    /// `Sprint 40`, `Daily, 24 Dec 2026`
    fn game_title(
        &self,
        category: Category,
        custom: Text,
        seed: u64,
        origin: Option<Origin>,
    ) -> Text {
        // A link can give a Daily any seed.
        let day = u16::try_from(seed).ok().filter(|_| category.mode == Mode::Daily);
        let date = day.map(|day| Text::Verbatim(self.host.date(day.into(), DatePart::Whole)));
        let title = origin.map_or(text::category(category, custom), |origin| {
            text::imported_category(category, origin)
        });
        Text::list([title].into_iter().chain(date), say::comma())
    }
}
