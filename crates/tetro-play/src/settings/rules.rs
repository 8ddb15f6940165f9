//! The rules that the player has chosen for Versus and Practice, and those of their own making.

use super::kinds::Choice;
use tetro_core::{Preset, Ruleset};
use tetro_store::Fields;

/// `None` is the player's custom rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChosenRules(pub Option<Preset>);

impl Choice for ChosenRules {
    const ALL: &[Self] = &[
        Self(Some(Preset::Tetro)),
        Self(Some(Preset::League)),
        Self(Some(Preset::League1)),
        Self(Some(Preset::Jstris)),
        Self(Some(Preset::Retro)),
        Self(None),
    ];
}

/// A preset with some changes, under a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Custom {
    /// It may be empty.
    pub name: String,
    pub base: Preset,
    pub ruleset: Ruleset,
}

impl Custom {
    pub fn read(fields: &Fields) -> Option<Self> {
        let values: Option<Vec<u16>> =
            fields.get("custom")?.split('.').map(|it| it.parse().ok()).collect();
        Some(Self {
            name: tetro_room::clean_name(fields.get("custom-name")?),
            base: Preset::from_name(fields.get("custom-base")?)?,
            ruleset: values?.try_into().ok()?,
        })
    }

    /// Starts from another preset, and keeps the changes that were made.
    pub fn rebase(&mut self, base: Preset) {
        let changes = self.ruleset.changes_from(&self.base.ruleset());
        (self.base, self.ruleset) = (base, base.ruleset());
        changes.into_iter().for_each(|(rule, value)| _ = self.ruleset.set(rule, value));
    }

    pub fn write(&self, fields: &mut Fields) {
        let values: Vec<_> = Vec::from(self.ruleset).iter().map(u16::to_string).collect();
        fields.set("custom", values.join("."));
        fields.set("custom-name", &self.name);
        fields.set("custom-base", self.base.name());
    }
}
