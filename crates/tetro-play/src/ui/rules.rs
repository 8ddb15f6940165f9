//! The menu of rule sets, with a line on the chosen one.

use crate::context::Context;
use crate::page::Page;
use crate::settings::{Choice, ChosenRules};
use crate::text::{self, Text, say};
use tetro_core::{Preset, Ruleset};

const OWN: &str = "own";

/// The menu of the player's setting. It gives the page every other setting too.
pub fn show_choice(page: &mut Page, context: &Context) {
    let settings = &context.settings;
    let offered = ChosenRules::ALL.iter().enumerate();
    let offered = offered.filter(|(_, rules)| rules.0.is_some() || settings.custom.is_some());
    page.list("rule-sets", offered, |option, (number, &ChosenRules(rules))| {
        option.data("value", number);
        option.text("label", rules.map_or(context.custom_title(), text::preset));
    });
    page.text("about-rules", settings.rules.0.map_or(say::custom_sets_no_best(), about));
    page.settings(settings.numbers());
}

/// A menu of the presets and the player's own rules, by name. Any other rules that are in force are added to it.
pub fn show_menu(page: &mut Page, rules: Ruleset, context: &Context) {
    let own = context.settings.custom.as_ref().map(|it| (OWN, context.custom_title(), it.ruleset));
    let presets = Preset::ALL.iter().map(|&it| (it.name(), text::preset(it), it.ruleset()));
    let mut offered: Vec<_> = presets.chain(own).collect();
    if offered.iter().all(|it| it.2 != rules) {
        offered.push(("custom", say::custom_rules(), rules));
    }
    page.data("preset", offered.iter().find(|it| it.2 == rules).map_or("", |it| it.0));
    page.list("rule-sets", offered, |option, (value, label, _)| {
        option.data("value", value);
        option.text("label", label);
    });
}

/// The rules that a name in that menu stands for.
pub fn named(name: &str, context: &Context) -> Option<Ruleset> {
    let own = context.settings.custom.as_ref().filter(|_| name == OWN).map(|it| it.ruleset);
    own.or(Preset::from_name(name).map(Preset::ruleset))
}

/// A menu of the presets alone, by name.
pub fn show_presets(page: &mut Page, chosen: Preset) {
    page.list("rule-sets", Preset::ALL, |option, &preset| {
        option.data("value", preset.name());
        option.text("label", text::preset(preset));
    });
    page.data("preset", chosen.name());
    page.text("about-rules", about(chosen));
}

pub fn about(preset: Preset) -> Text {
    match preset {
        Preset::League => say::about_league(),
        Preset::League1 => say::about_league_1(),
        Preset::Jstris => say::about_jstris(),
        Preset::Retro => say::about_retro(),
        _ => say::about_tetro(),
    }
}
