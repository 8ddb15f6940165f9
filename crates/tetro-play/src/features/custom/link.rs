//! Custom rules as a link's fragment: `custom=NAME&check=NUMBER&rules=PRESET&previews=3`.

use super::{english as say, words};
use crate::settings::Custom;
use crate::text::{self, Text};
use crc::{CRC_32_ISO_HDLC, Crc};
use tetro_core::{Rule, Ruleset};
use tetro_room::clean_name;
use tetro_store::Fields;

/// What a link may have besides rules.
const OTHERS: [&str; 5] = ["custom", "check", "rules", "view", "lang"];

/// The check comes before all that it covers, so a link that is cut short still has it.
pub fn write(custom: &Custom) -> String {
    let mut fields = Fields::default();
    fields.set("custom", &custom.name);
    fields.set("check", check_of(custom.ruleset));
    fields.set("rules", custom.base.name());
    for (rule, value) in custom.ruleset.changes_from(&custom.base.ruleset()) {
        fields.set(rule.name(), value);
    }
    fields.to_string().replace('#', "%23")
}

/// A link that is written by hand needs no check. The error is for the player.
pub fn read(fragment: &str) -> Result<Custom, Text> {
    let fields = Fields::parse(fragment);
    let base = text::preset_named(fields.get("rules").ok_or_else(say::rules_link_damaged)?)?;
    let mut ruleset = base.ruleset();
    for (name, value) in fields.iter().filter(|(name, _)| !OTHERS.contains(name)) {
        match rule_named(name) {
            Some(rule) => _ = ruleset.set(rule, value_of(rule, value)?),
            // The check vouches for the rules, and some sites add fields of their own to a link.
            None if fields.get("check").is_some() => {}
            None => return Err(say::unknown_rule(Text::quoted(name))),
        }
    }
    if fields.get("check").is_some_and(|check| check.parse() != Ok(check_of(ruleset))) {
        return Err(say::rules_link_damaged());
    }
    Ok(Custom { name: clean_name(fields.get("custom").unwrap_or_default()), base, ruleset })
}

pub fn rule_named(name: &str) -> Option<Rule> {
    Rule::ALL.iter().copied().find(|rule| rule.name() == name)
}

/// The error is for the player.
pub fn value_of(rule: Rule, text: &str) -> Result<u16, Text> {
    let (least, most) = rule.range().into_inner();
    let value = text.trim().parse().ok().filter(|value| rule.range().contains(value));
    value.ok_or_else(|| say::rule_out_of_range(words::label(rule), least, most, Text::quoted(text)))
}

/// It covers only what differs from Tetro's rules, so a rule that is added later leaves it the same.
fn check_of(ruleset: Ruleset) -> u32 {
    let changes = ruleset.changes_from(&Ruleset::default()).into_iter();
    let bytes: Vec<_> =
        changes.flat_map(|(rule, value)| [rule as u16, value]).flat_map(u16::to_le_bytes).collect();
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes)
}
