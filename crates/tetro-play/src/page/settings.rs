//! The settings screen's presets and key bindings. Its form controls are bound to the table itself.

use super::Page;
use crate::app::App;
use crate::input::{Control, is_pad};
use crate::prelude::*;
use crate::settings::{INSTANT, PRESETS, Setting};
use crate::text::grouped;
use tetro_core::Device;

pub fn fill(page: &mut Page, app: &App) {
    let preset = |&(name, _): &(&'static str, _)| {
        let mut row = Page::of(&[("name", name), ("choose", &["preset ", name].concat())]);
        row.state("chosen", app.settings.preset() == Some(name));
        row
    };
    page.list("presets", PRESETS.iter().map(preset).into_vec());
    page.text(
        "arr-text",
        match app.settings.get(Setting::RepeatInterval) {
            0 => "instant".into(),
            ms => grouped(ms.into()) + " ms",
        },
    );
    page.text(
        "sdf-text",
        match app.settings.get(Setting::SoftDrop) {
            INSTANT => "instant".into(),
            times => grouped(times.into()) + " × gravity",
        },
    );
    page.state("trying", app.menu.trying);
    page.text(
        "trial",
        match (app.menu.trying, app.device) {
            (false, _) => "Try it here",
            (true, Device::Keyboard) => "Esc to stop",
            (true, _) => "Play here",
        },
    );
    page.text(
        "reset",
        if app.menu.resetting { "Press again to reset" } else { "Reset all settings" },
    );
    page.list("bindings", Control::all().map(|control| binding(app, control)).into_vec());
}

fn binding(app: &App, control: Control) -> Page {
    let (bindings, label) = (&app.settings.bindings, control.label());
    let key = |key| {
        let cap = bindings.cap(key);
        let mut row = Page::of(&[("cap", cap), ("unbind", &["unbind ", key].concat())]);
        row.text(
            "about",
            format!("Remove {}{cap} from {label}", if is_pad(key) { "gamepad " } else { "" }),
        );
        row.flag("pad", is_pad(key));
        row
    };
    let capturing = app.menu.capturing == Some(control);
    let mut row = Page::of(&[("label", label), ("bind", &["bind ", control.name()].concat())]);
    row.text("prompt", if capturing { "Press a key…" } else { "Add" });
    row.state("capturing", capturing);
    row.list("keys", bindings.keys(control).map(key).into_vec());
    row
}
