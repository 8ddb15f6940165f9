//! The HTML and the app name the same values, commands and screens.

use crate::guest::Guest;
use crate::html;
use crate::rig::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use tetro_play::*;

fn add_names(page: &Page, names: &mut BTreeSet<&'static str>) {
    for (name, value) in page.iter() {
        names.insert(name);
        if let Value::List(rows) = value {
            rows.iter().for_each(|row| add_names(row, names));
        }
    }
}

/// Each screen that there is, with the names of its values. It visits whatever a
/// `data-do="show …"` opens; a screen that is reached another way needs a step here.
fn tour() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut rig, mut screens) = (Rig::new(), BTreeMap::new());
    let mut note = |rig: &Rig| add_names(&rig.app.page(), screens.entry(rig.screen()).or_default());
    note(&rig);
    note(Rig::new().command("show versus").command("computers"));
    note(rig.command("play sprint").play(30).top_out().command("review").think());
    note(rig.command("play daily").top_out());
    note(rig.stage(1).top_out());
    note(rig.command("home").command("show lesson"));
    note(rig.command("play sprint"));
    note(rig.command("pause"));
    note(rig.command("play classic"));
    note(rig.top_out());
    note(rig.command("watch"));
    note(rig.command("analyse").think().command("line 2").think());
    note(rig.command("back").command("review").think());
    note(rig.command("retry"));
    note(rig.tap("Space"));
    note(rig.think());
    note(rig.give(&[("a.ttrm", &match_of(2))]).think());
    note(rig.command("claim p2").think());
    note(rig.give(&[("c.ttrm", &match_of(3))]).think().command("watch"));
    let other = match_of(2).replace("\"seed\":", "\"seed\":1").replace("06-01", "06-02");
    note(rig.give(&[("b.ttrm", &other)]).think().command("show profile").think());
    note(rig.give(&[("a.ttrm", MATCH), ("b.txt", "b")]));
    note(rig.command("show board").command("title A").command("show studies"));
    for command in html::attribute("data-do").filter(|command| command.starts_with("show ")) {
        note(rig.command("home").command(command).think());
        assert_eq!(format!("show {}", rig.screen()), command);
    }
    note(rig.command("home").command("puzzles rated"));
    note(rig.command("show openers").command("quiz"));
    note(rig.command("learn 0").think());
    note(rig.command("show pair").command("ready"));
    note(rig.command("pause"));
    let mut guest = Guest::default();
    note(guest.meet(&mut rig));
    note(guest.start(&mut rig));
    note(guest.leave(&mut rig));
    note(rig.command("home").command("show versus").command("computers"));
    note(rig.command("ready").wait(10));
    note(rig.command("pause"));
    note(
        rig.command("home")
            .command("show versus")
            .command("computers")
            .command("only-watch 1")
            .command("start-now")
            .wait(10),
    );
    screens
}

/// The names that are bound in the parts of the page that a screen shows, and outside all screens.
fn bound_on(screen: &str) -> BTreeSet<&'static str> {
    // A match gives the values of the card between its rounds while it is played, too.
    let card = match screen {
        "countdown" | "playing" => "round",
        "together" => "between",
        _ => screen,
    };
    let own = [screen, card].map(|it| format!("[data-on~={it}], [data-on~={it}] *")).join(", ");
    html::bound(&format!("{own}, html, body, main > p, aside.notice, aside.notice *"))
}

#[test]
fn each_screen_gives_only_values_that_its_own_markup_binds() {
    let mut unbound = Vec::new();
    for (screen, mut given) in tour() {
        // A screen with any setting's control is given every setting, and the app gives two values to all.
        given.retain(|name| {
            !["sign", "stalled"].contains(name)
                && format!("set {name} 1").parse::<LaterCommand>().is_err()
        });
        unbound.extend(given.difference(&bound_on(screen)).map(|name| format!("{screen}: {name}")));
    }
    assert!(unbound.is_empty(), "{unbound:?}");
}

#[test]
fn each_part_of_the_page_binds_only_values_that_a_screen_of_that_part_gives() {
    let (given, mut ungiven) = (tour(), Vec::new());
    for screens in html::values(&html::PAGE, "section, [data-into][data-on]", "data-on") {
        let is_given = |name: &&str| screens.split(' ').any(|screen| given[screen].contains(name));
        let bound = html::bound(&format!(
            "section[data-on='{screens}'] *, [data-into][data-on='{screens}'] *"
        ));
        ungiven.extend(bound.into_iter().filter(|it| !is_given(it)).map(|it| (screens, it)));
    }
    let is_given = |name: &&&str| given.values().any(|names| names.contains(*name));
    ungiven.extend(html::BOUND.iter().filter(|it| !is_given(it)).map(|&it| ("any", it)));
    assert!(ungiven.is_empty(), "{ungiven:?}");
}

#[test]
fn the_page_shows_every_screen_and_no_other() {
    assert_eq!(BTreeSet::from_iter(tour().into_keys()), html::screens());
}

/// The verbs that the `commands!` of a folder's source declare.
fn verbs_in(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|it| verbs_in(&it.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let declarations = source.split("\ncommands! {").skip(1).flat_map(|it| it.split("\n}").next());
    declarations.flat_map(|it| it.split('"').skip(1).step_by(2)).map(String::from).collect()
}

#[test]
fn each_control_is_a_command_of_its_feature_or_of_the_app_and_every_command_has_a_control() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let common = verbs_in(&source.join("app"));
    let is_command = |it: &str| it.parse::<Command>().is_ok() || it.parse::<LaterCommand>().is_ok();
    for folder in fs::read_dir(source.join("features")).unwrap().map(|it| it.unwrap().path()) {
        let (own, markup) = (verbs_in(&folder), fs::read_to_string(folder.join("markup.html")));
        for control in html::values(&markup.unwrap_or_default(), "*", "data-do") {
            let verb = html::verb(control);
            assert!(own.contains(verb) || common.contains(verb), "{control} in {folder:?}");
        }
    }
    let used = html::attribute("data-do").map(|control| html::verb(control).into());
    assert_eq!(BTreeSet::from_iter(used), verbs_in(&source));
    for control in
        html::attribute("data-do").filter(|it| it.contains(' ') && common.contains(html::verb(it)))
    {
        // A form control adds its value.
        let parses = |value| is_command(&format!("{control}{value}"));
        assert!(parses("") || parses(" 1"), "{control}");
    }
    assert!(["set dsa 1", "play chess"].iter().all(|it| !is_command(it)));
    assert!(html::attribute("data-control").all(|name| name.parse::<Control>().is_ok()));
}

#[test]
#[should_panic(expected = "nothing in the page is bound to scroe")]
fn the_rig_refuses_a_name_that_it_does_not_know() {
    Rig::new().text("scroe");
}
