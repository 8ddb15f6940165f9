//! `window.tetro`: a read-only view of the game, for embedders and tests.

use crate::dom::{self, window};
use crate::{js, shell, slots};
use js_sys::{Array, Object};
use tetro_core::{Game, Piece, Placement};
use tetro_play::App;
use wasm_bindgen::prelude::*;

pub fn attach() {
    let getter = |read: fn(&App) -> JsValue| {
        js::getter(move || {
            shell::with_app(|app| {
                app.advance(dom::now());
                read(app)
            })
        })
    };
    let replay = |app: &App| app.replay().map_or(JsValue::NULL, |replay| replay.code().into());
    let api = js::object(&[("state", getter(state)), ("replay", getter(replay))]);
    js::set(&window(), "tetro", &Object::freeze(api.unchecked_ref::<Object>()));
}

fn state(app: &App) -> JsValue {
    let game = app.run().map(|run| run.player());
    let stats = game.map(|game| *game.stats()).unwrap_or_default();
    let board = game.map(|game| game.stack().letters()).unwrap_or_default();
    let well = slots::well_on_page(app);
    js::object(&[
        ("screen", app.screen().into()),
        ("mode", app.replay().map_or(JsValue::NULL, |replay| replay.setup().mode.name().into())),
        ("timeMs", app.run().map_or(0, |run| run.clock()).into()),
        ("score", (stats.score as f64).into()),
        ("lines", stats.lines.into()),
        ("level", game.map_or(1, Game::level).into()),
        ("placed", stats.placed.into()),
        ("board", board.iter().map(JsValue::from).collect::<Array>().into()),
        ("piece", game.and_then(Game::piece).map_or(JsValue::NULL, falling)),
        ("hold", game.and_then(Game::hold).map_or(JsValue::NULL, letter)),
        (
            "next",
            game.map_or(&[][..], Game::previews)
                .iter()
                .copied()
                .map(letter)
                .collect::<Array>()
                .into(),
        ),
        (
            "well",
            js::object(&[
                ("x", well.x.into()),
                ("y", well.y.into()),
                ("width", well.width.into()),
                ("height", well.height.into()),
            ]),
        ),
    ])
}

fn letter(piece: Piece) -> JsValue {
    (*piece.letter().encode_utf8(&mut [0; 4])).into()
}

/// The cells are sorted by column, then by row.
fn falling(placement: Placement) -> JsValue {
    let (covered, cells) = (placement.cells(), Array::new());
    for x in placement.x..placement.x + 4 {
        for y in (placement.y..placement.y + 4).filter(|&y| covered.contains(&(x, y))) {
            cells.push(&js::array(&[x.into(), y.into()]));
        }
    }
    let rotation = placement.rotation as u8;
    js::object(&[
        ("type", letter(placement.piece)),
        ("rotation", rotation.into()),
        ("cells", cells.into()),
    ])
}
