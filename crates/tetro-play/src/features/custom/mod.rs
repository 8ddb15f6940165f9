//! A custom game: a preset with any of its rules changed, to play, to keep and to share.

pub mod english;
mod link;
mod words;

use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::settings::{ChosenRules, Custom};
use crate::text::Text;
use crate::ui::{Next, Play, Screen, commands, place, rules, screen_of, typed};
use english as say;
use tetro_core::{Mode, Preset, Rule};
use tetro_room::clean_name;
use tetro_store::Fields;

commands! {
    enum Command {
        "name" => Name(String),
        "rules" => Rules(String),
        "rule" => Rule(String),
        "start" => Start(Mode),
        "keep" => Keep,
        "share" => Share,
    }
}

/// A place with no link is the player's own rules. A link that cannot be read opens nothing.
pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    if screen_of(place) != "custom" {
        return None;
    }
    let linked = place.get("link").map(link::read).transpose();
    let linked = linked.map_err(|reason| context.notify(reason)).ok()?;
    Some(Box::new(CustomScreen { linked }))
}

struct CustomScreen {
    /// Rules that came by a link, until the player keeps them in place of their own.
    linked: Option<Custom>,
}

impl CustomScreen {
    /// A player who has made none starts from the preset that they play.
    fn custom(&self, context: &Context) -> Custom {
        let base = context.settings.rules.0.unwrap_or_default();
        let known = self.linked.as_ref().or(context.settings.custom.as_ref());
        known.cloned().unwrap_or(Custom { name: String::new(), base, ruleset: base.ruleset() })
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Custom)) {
        context.reload_settings();
        let mut custom = self.custom(context);
        change(&mut custom);
        match &mut self.linked {
            Some(linked) => *linked = custom,
            None => context.change_settings(|settings| settings.custom = Some(custom)),
        }
    }

    /// `previews 3`
    fn set_rule(&mut self, entry: &str, context: &mut Context) -> Option<()> {
        let (name, text) = entry.split_once(' ')?;
        let rule = link::rule_named(name)?;
        match link::value_of(rule, &typed::narrowed(text)) {
            Ok(value) => self.change(context, |custom| _ = custom.ruleset.set(rule, value)),
            Err(reason) => typed::adjusted(reason, context),
        }
        Some(())
    }
}

impl Screen for CustomScreen {
    fn name(&self) -> &'static str {
        "custom"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let custom = self.custom(context);
        let changes = custom.ruleset.changes_from(&custom.base.ruleset());
        page.data("name", &custom.name);
        rules::show_presets(page, custom.base);
        let keep = if context.settings.custom.is_some() {
            say::replace_own_rules
        } else {
            say::keep_rules
        };
        page.text("keep", self.linked.is_some().then(keep));
        page.list("rule-groups", words::groups(), |row, (title, rules)| {
            let changed = changes.iter().filter(|(rule, _)| rules.contains(rule)).count();
            row.text("title", title);
            row.text("changed", (changed > 0).then(|| say::rules_changed(changed)));
            row.list("rows", rules, |row, &rule| show_rule(row, rule, &custom));
        });
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        match words.parse().ok()? {
            Command::Name(name) => self.change(context, |custom| custom.name = clean_name(&name)),
            Command::Rules(name) => {
                let base = Preset::from_name(&name)?;
                self.change(context, |custom| custom.rebase(base));
            }
            Command::Rule(entry) => self.set_rule(&entry, context)?,
            Command::Start(mode) => {
                let mut setup = context.fresh_setup(mode);
                setup.ruleset = self.custom(context).ruleset;
                return Some(Next::Start(Play::new(setup)));
            }
            Command::Keep => {
                let custom = Some(self.linked.take()?);
                context.change_settings(|it| (it.custom, it.rules) = (custom, ChosenRules(None)));
                context.confirm(say::rules_kept());
            }
            Command::Share => {
                let address = context.host.address().unwrap_or_default();
                let link = format!("{address}#{}", link::write(&self.custom(context)));
                context.effects.push(Effect::Share(link));
            }
        }
        Some(Next::Stay)
    }

    fn place(&self) -> Fields {
        place("custom").with("link", self.linked.as_ref().map(link::write))
    }
}

/// A row has a list for each kind of control. The one of its own kind gets a single item.
fn show_rule(row: &mut Page, rule: Rule, custom: &Custom) {
    let (value, usual) = (custom.ruleset.get(rule), custom.base.ruleset().get(rule));
    let (options, (least, most)) = (words::options(rule), rule.range().into_inner());
    let kind = match (&options[..], most) {
        ([], 1) => "switch",
        ([], _) => "typed",
        _ => "menu",
    };
    row.flag("is-changed", value != usual);
    row.list(kind, [rule], |row, rule| {
        row.data("id", rule.name());
        row.text("label", words::label(rule));
        if kind == "typed" {
            row.text("range", say::rule_range(least, most));
            return row.data("value", value);
        }
        row.number("value", value.into(), least.into()..=most.into());
        row.list("options", options.iter().enumerate(), |option, (number, label)| {
            option.data("value", number);
            option.text("label", Text::clone(label));
        });
    });
}
