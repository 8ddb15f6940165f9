//! `window.tetro`: a read-only view of the game, for embedders and tests.

use crate::dom::{OrLog, window};
use js_sys::Object;
use serde::Serialize;
use std::rc::Rc;
use tetro_core::{Game, Piece, Placement};
use tetro_play::{Rect, SeatState, Snapshot, Supply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Api;
    #[wasm_bindgen(method, setter)]
    fn set_state(this: &Api, function: JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_replay(this: &Api, function: JsValue);

    type Global;
    #[wasm_bindgen(method, setter)]
    fn set_tetro(this: &Global, api: &Object);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    screen: &'static str,
    mode: Option<&'static str>,
    rules: Option<&'static str>,
    stage: Option<u8>,
    time_ms: u32,
    score: f64,
    lines: u32,
    level: u32,
    placed: u32,
    board: Vec<String>,
    piece: Option<Falling>,
    hold: Option<char>,
    next: Vec<char>,
    well: Area,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pages: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Vec<SeatState>>,
}

#[derive(Serialize)]
struct Falling {
    r#type: char,
    rotation: u8,
    /// Sorted by column, then by row.
    cells: [(i8, i8); 4],
}

#[derive(Serialize)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

/// `observe` gives the app as of now, and where its well is on the page.
pub fn publish(observe: impl Fn() -> (Snapshot, Rect) + 'static) {
    let observe = Rc::new(observe);
    let observe_too = observe.clone();
    let state = move || {
        let (snapshot, well) = observe();
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        State::of(&snapshot, well).serialize(&serializer).map_err(JsValue::from).or_log().into()
    };
    let replay = move || observe_too().0.game.map_or(JsValue::NULL, |(_, it)| it.code().into());

    let api: Api = Object::new().unchecked_into();
    api.set_state(Closure::<dyn Fn() -> JsValue>::new(state).into_js_value());
    api.set_replay(Closure::<dyn Fn() -> JsValue>::new(replay).into_js_value());
    window().unchecked_ref::<Global>().set_tetro(&Object::freeze(api.unchecked_ref::<Object>()));
}

impl State {
    fn of(snapshot: &Snapshot, Rect { x, y, width, height }: Rect) -> Self {
        let (run, replay) = snapshot.game.as_ref().map(|(run, replay)| (run, replay)).unzip();
        let game = run.map(|run| run.player());
        let stats = game.map(|game| *game.stats()).unwrap_or_default();
        let supply = snapshot.supply.clone().or(game.map(Supply::of));
        let state = Self {
            screen: snapshot.screen,
            mode: replay.map(|replay| replay.setup().mode.name()),
            rules: replay.map(|replay| replay.setup().rules_name()),
            stage: replay.and_then(|replay| replay.setup().challenge).map(|it| it.stage),
            time_ms: run.map_or(0, |run| run.clock()),
            score: game.and_then(Game::own_score).unwrap_or(0) as f64,
            lines: stats.lines,
            level: game.map_or(1, Game::level),
            placed: stats.placed,
            board: game.map(|game| game.stack().letters()).unwrap_or_default(),
            piece: game.and_then(Game::piece).map(Falling::of),
            hold: supply.as_ref().and_then(|it| it.hold).map(Piece::letter),
            next: supply.map(|it| letters(&it.next)).unwrap_or_default(),
            well: Area { x, y, width, height },
            page: None,
            pages: None,
            invite: snapshot.invite.clone(),
            seats: snapshot.seats.clone(),
        };
        let Some(diagram) = &snapshot.diagram else { return state };
        Self {
            board: diagram.stack.letters(),
            piece: diagram.piece.map(Falling::of),
            hold: diagram.hold.map(Piece::letter),
            next: letters(&diagram.queue),
            page: Some(diagram.number as u32),
            pages: Some(diagram.pages as u32),
            ..state
        }
    }
}

fn letters(pieces: &[Piece]) -> Vec<char> {
    pieces.iter().map(|piece| piece.letter()).collect()
}

impl Falling {
    fn of(placement: Placement) -> Self {
        let mut cells = placement.cells();
        cells.sort_unstable();
        Self { r#type: placement.piece.letter(), rotation: placement.rotation as u8, cells }
    }
}
