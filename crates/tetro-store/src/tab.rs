//! What this tab is doing, so that a reload comes back to that and not to another tab's game.
//! An empty value is none.

use super::Storage;
use crate::fields::Fields;

pub const GAME: &str = "tetro.game";
const MATCH: &str = "tetro.match";
const LEFT_ANALYSIS: &str = "tetro.analysis";
const SCREEN: &str = "tetro.screen";

impl Storage {
    /// Keeps where the player is on each screen above home, from the lowest.
    pub fn keep_places(&self, places: impl Iterator<Item = Fields>) {
        let texts = places.map(|place| place.to_string()).chain([String::new()]);
        for (number, text) in texts.enumerate() {
            let key = format!("{SCREEN}.{number}");
            if self.host.tab_get(&key).as_ref() != Some(&text) {
                // If the tab has no room for this place, the one that was here must not stand in.
                self.host.tab_set(&key, &Fields::stored().to_string());
                self.host.tab_set(&key, &text);
            }
        }
    }

    pub fn places(&self) -> Vec<Fields> {
        let texts = (0..).map_while(|number| self.host.tab_get(&format!("{SCREEN}.{number}")));
        texts.map_while(|text| Fields::parse_stored(&text).ok()).collect()
    }

    /// The place of the analysis that the player has left, in case they open it again.
    pub fn keep_left_analysis(&self, place: &Fields) {
        self.host.tab_set(LEFT_ANALYSIS, &place.to_string());
    }

    pub fn left_analysis(&self) -> Option<Fields> {
        Fields::parse_stored(&self.host.tab_get(LEFT_ANALYSIS)?).ok()
    }

    pub fn make_tabs_match(&self, text: &str) {
        self.host.tab_set(MATCH, text);
    }

    pub fn tabs_match(&self) -> Option<String> {
        self.host.tab_get(MATCH).filter(|text| !text.is_empty())
    }
}
