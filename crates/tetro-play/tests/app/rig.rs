//! An app on a make-believe device, and the shorthand to play it.

pub use crate::device::{ADDRESS, Device};

use crate::device::Tab;
use crate::html;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use tetro_bot::{Aim, Search, Situation};
use tetro_core::{Action, Game, Mode, Replay, Turn};
use tetro_play::*;

pub const MATCH: &str = include_str!("../../../../fuzz/seeds/match.ttrm");

pub const PUZZLES: &str = include_str!("../../../../www/puzzles.txt");

pub struct Rig {
    pub app: App,
    pub device: Rc<Device>,
    pub now: u64,
    /// What the app waits to have thought about.
    pub job: Option<Job>,
    tab: Rc<Tab>,
    /// What waits for a stalled database.
    requests: VecDeque<(Ticket, Request)>,
    effects: Vec<Effect>,
}

impl Rig {
    pub fn new() -> Self {
        Self::on(Rc::default())
    }

    /// A device whose ids and times differ from the usual one's.
    pub fn elsewhere() -> Self {
        Self::on(Device { ticks: 1_000_000.into(), ..Device::default() }.into())
    }

    pub fn on(device: Rc<Device>) -> Self {
        Self::in_tab(Tab::new(device), false)
    }

    fn in_tab(tab: Rc<Tab>, is_reload: bool) -> Self {
        let (app, device) =
            (pollster::block_on(App::open(tab.clone(), &*tab, 0, is_reload)), tab.device.clone());
        let (requests, effects) = Default::default();
        let mut rig = Self { app, device, now: 0, job: None, tab, requests, effects };
        rig.collect_effects();
        rig
    }

    pub fn link(fragment: &str) -> Self {
        let mut rig = Self::new();
        rig.send(Message::Link(fragment.into()));
        rig
    }

    /// Practice on a board, given top row first.
    pub fn board(rows: &[&str], queue: &str) -> Self {
        let mut start = tetro_core::Start::default();
        start.stack = tetro_core::Stack::from_letters(rows.iter().copied()).unwrap();
        Self::link(&format!(
            "#mode=practice&fumen={}&queue={queue}",
            tetro_formats::fumen::write_start(&start).unwrap()
        ))
    }

    pub fn stage(&mut self, number: u8) -> &mut Self {
        self.send(Message::Link(format!("#stage={number}")));
        self
    }

    /// In Practice, so that pieces lock by themselves.
    pub fn with_gravity(&mut self) -> &mut Self {
        self.command("pause").command("set gravity 1").command("resume")
    }

    /// A new tab. This one is given no warning, as in a crash.
    pub fn reopen(&self) -> Self {
        Self::on(self.device.clone())
    }

    /// The same tab, loaded again after a crash.
    pub fn reload(&self) -> Self {
        Self::in_tab(self.tab.clone(), true)
    }

    /// The same tab, loaded again by the player. The page is told that it is being left.
    pub fn refresh(&mut self) -> Self {
        self.send(Message::Away);
        self.reload()
    }

    /// The same tab, sent to the game's address anew.
    pub fn revisit(&self) -> Self {
        Self::in_tab(self.tab.clone(), false)
    }

    /// Drops files on the page, each with its name.
    pub fn give(&mut self, files: &[(&str, &str)]) -> &mut Self {
        let file = |&(name, text): &(&str, &str)| GivenFile {
            name: name.into(),
            ..GivenFile::pasted(Rc::new(text.to_owned()))
        };
        self.send(Message::Files(files.iter().map(file).collect()));
        self
    }

    /// Writes to the tab's sessionStorage, as an earlier page might have.
    pub fn put_in_tab(&self, key: &str, value: &str) {
        self.tab.tab_set(key, value);
    }

    /// Days pass, and the player comes back to the page.
    pub fn return_on(&mut self, day: u32) -> &mut Self {
        self.device.day.set(day);
        self.send(Message::Returned);
        self
    }

    pub fn send(&mut self, message: Message) -> bool {
        let taken = self.app.handle(self.now, message);
        self.collect_effects();
        taken
    }

    fn collect_effects(&mut self) {
        self.sort_effects();
        while !self.device.is_stalled.get() && !self.requests.is_empty() {
            self.serve_one();
        }
    }

    fn sort_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Think(job) => assert!(self.job.replace(job).is_none(), "two jobs at once"),
                Effect::StopThinking => assert!(self.job.take().is_some(), "no job to stop"),
                Effect::Store(ticket, request) => self.requests.push_back((ticket, request)),
                Effect::LoadLater if !self.device.is_offline.get() => {
                    self.send(Message::Loaded(Later::default()));
                }
                Effect::FetchPuzzles if !self.device.is_offline.get() => {
                    self.send(Message::Puzzles(PUZZLES.into()));
                }
                other => self.effects.push(other),
            }
        }
    }

    /// Serves the oldest request, even if the database is stalled.
    pub fn serve_one(&mut self) {
        let ((ticket, request), replies) =
            (self.requests.pop_front().unwrap(), RefCell::new(Vec::new()));
        pollster::block_on(request.serve(&*self.tab, &|it| replies.borrow_mut().push(it)));
        for reply in replies.take() {
            self.app.handle(self.now, Message::Stored(ticket, reply));
            self.sort_effects();
        }
    }

    /// The database refuses the oldest request.
    pub fn refuse_one(&mut self) {
        let (ticket, _) = self.requests.pop_front().unwrap();
        self.send(Message::Stored(ticket, Reply::Failed(StoreError::Full, None)));
    }

    /// What the app has asked of the browser since this was last called.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn command(&mut self, command: &str) -> &mut Self {
        assert!(html::has_verb_of(command), "no control in the page says {command}");
        self.send(Message::Command(command.into()));
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.now += ms;
        self.app.advance(self.now);
        self.collect_effects();
        self
    }

    /// Answers one job, as the worker would. False if there was none.
    pub fn answer(&mut self) -> bool {
        self.job.take().map(|job| self.send(Message::Answer(job.answer()))).is_some()
    }

    pub fn think(&mut self) -> &mut Self {
        while self.answer() {}
        self
    }

    pub fn key(&mut self, code: &str, down: bool) -> bool {
        self.send(Message::Key(Key { code: code.into(), down, ..Key::default() }))
    }

    /// Taps each of the space-separated keys.
    pub fn tap(&mut self, codes: &str) -> &mut Self {
        for code in codes.split_whitespace() {
            self.key(code, true);
            self.key(code, false);
        }
        self
    }

    /// A straight stroke at a steady speed, sampled every `step` ms. The finger stays down.
    pub fn slide(&mut self, from: (f32, f32), by: (f32, f32), ms: u64, step: u64) -> (f32, f32) {
        let start = self.now;
        for t in (step..ms).step_by(step as usize).chain([ms]) {
            let share = t as f32 / ms as f32;
            self.now = start + t;
            self.finger(1, Phase::Move, (from.0 + by.0 * share, from.1 + by.1 * share));
        }
        (from.0 + by.0, from.1 + by.1)
    }

    pub fn finger(&mut self, id: i32, phase: Phase, (x, y): (f32, f32)) {
        self.send(Message::Pointer(Pointer { id, phase, x, y }));
    }

    /// A whole gesture of one stroke.
    pub fn swipe(&mut self, by: (f32, f32), ms: u64) -> &mut Self {
        self.finger(1, Phase::Down(Zone::RightHalf), (200.0, 300.0));
        let end = self.slide((200.0, 300.0), by, ms, 8);
        self.finger(1, Phase::Up, end);
        self.wait(200)
    }

    /// Lets the engine place pieces through the keyboard, until there are enough or the game is over.
    pub fn play(&mut self, pieces: u32) -> &mut Self {
        self.play_for(Aim::of(self.replay().setup().mode), pieces)
    }

    pub fn play_for(&mut self, aim: Aim, pieces: u32) -> &mut Self {
        let goal = self.game().stats().placed + pieces;
        while self.app.is_in_play() && self.game().stats().placed < goal {
            self.wait(310);
            // Only an opponent is thought for: reviewing every game would make the tests slow.
            if self.replay().setup().mode == Mode::Versus {
                self.think();
            }
            let Some(situation) = Situation::of(self.game()).filter(|_| self.screen() == "playing")
            else {
                continue;
            };

            let mut search = Search::new(&situation, aim).with_width(4).with_depth(2);
            while !search.is_done() {
                search.think(10_000);
            }
            self.steer(
                &search
                    .best()
                    .and_then(|best| situation.path(best))
                    .unwrap_or(vec![Action::HardDrop]),
            );
        }
        self
    }

    pub fn steer(&mut self, actions: &[Action]) {
        for action in actions {
            self.tap(match action {
                Action::Left => "ArrowLeft",
                Action::Right => "ArrowRight",
                Action::Turn(Turn::Clockwise) => "KeyX",
                Action::Turn(Turn::Anticlockwise) => "KeyZ",
                Action::Turn(Turn::Half) => "KeyA",
                Action::Hold => "KeyC",
                Action::HardDrop => "Space",
                _ => "ArrowDown",
            });
        }
    }

    pub fn top_out(&mut self) -> &mut Self {
        while self.app.is_in_play() {
            if self.replay().setup().mode == Mode::Versus {
                self.think();
            }
            self.wait(250).tap("Space");
        }
        self
    }

    /// Plays a game of Classic to its end for each of these numbers of well-placed pieces.
    pub fn finish_games(&mut self, lengths: &[u32]) -> &mut Self {
        for &pieces in lengths {
            self.command("play classic").play(pieces).top_out();
        }
        self
    }

    /// Opens a TETR.IO match, as far as the choice of a round.
    pub fn open_match(&mut self) -> &mut Self {
        self.paste(MATCH);
        self.think()
    }

    /// Pastes text, and returns what the app says of it.
    pub fn paste(&mut self, text: &str) -> String {
        self.send(Message::Text(text.into()));
        self.text("notice")
    }

    pub fn screen(&self) -> &'static str {
        self.app.screen()
    }

    pub fn game(&self) -> &Game {
        self.app.run().unwrap().player()
    }

    pub fn replay(&self) -> &Replay {
        self.app.replay().unwrap()
    }

    /// The falling piece's leftmost column.
    pub fn column(&self) -> i8 {
        self.game().piece().unwrap().cells().iter().map(|cell| cell.0).min().unwrap()
    }

    pub fn styles(&self, slot: Slot) -> Vec<Style> {
        self.app.picture(slot, 0.5).figures.iter().map(|figure| figure.style).collect()
    }

    pub fn text(&self, name: &str) -> String {
        text(&self.app.page(), name)
    }

    pub fn rows(&self, list: &str) -> Vec<Page> {
        rows(&self.app.page(), list)
    }

    /// The control of every row of the settings screen.
    pub fn setting_controls(&self) -> Vec<Page> {
        let all = [self.rows("handling-rows"), self.rows("rows")].concat();
        let kinds = ["switch", "menu", "slider", "typed"];
        all.iter().flat_map(|row| kinds.map(|kind| rows(row, kind))).flatten().collect()
    }

    /// One value of the control of a setting.
    pub fn of_setting(&self, setting: &str, name: &str) -> String {
        let is_its = |control: &&Page| text(control, "set") == format!("set {setting}");
        text(self.setting_controls().iter().find(is_its).unwrap(), name)
    }

    /// The number that a setting's control shows.
    pub fn setting(&self, setting: &str) -> String {
        self.of_setting(setting, "value")
    }

    /// One value of every row of a list.
    pub fn column_of(&self, list: &str, name: &str) -> Vec<String> {
        self.rows(list).iter().map(|row| text(row, name)).collect()
    }

    /// For each game in the history, the command of one of its buttons, or nothing where the flag
    /// that shows that button is not set.
    pub fn offers(&self, verb: &str, flag: &str) -> Vec<String> {
        let offer = |row: &Page| match text(row, flag).is_empty() {
            true => String::new(),
            false => format!("{verb} {}", text(row, "id")),
        };
        self.rows("history").iter().map(offer).collect()
    }

    /// The value with this label in a list of figures.
    pub fn figure(&self, list: &str, label: &str) -> String {
        self.rows(list)
            .iter()
            .find(|row| text(row, "label") == label)
            .map(|row| text(row, "value"))
            .unwrap_or_default()
    }

    /// The results in the history, newest first.
    pub fn history(&mut self) -> Vec<String> {
        self.command("show records").column_of("history", "result")
    }

    /// Runs a command, and returns the text that it shared, copied or downloaded.
    pub fn output(&mut self, command: &str) -> String {
        self.effects();
        let text = |effect| match effect {
            Effect::Share(text) | Effect::Copy(text) => Some(text),
            Effect::Backup(BackupText { text, .. }) | Effect::Download { text, .. } => Some(text),
            _ => None,
        };
        let text: String = self.command(command).effects().into_iter().filter_map(text).collect();
        assert!(!text.is_empty(), "{command} gave nothing");
        text
    }
}

fn value<'a>(page: &'a Page, name: &str) -> Option<&'a Value> {
    assert!(html::BOUND.contains(name), "nothing in the page is bound to {name}");
    page.get(name)
}

pub fn text(page: &Page, name: &str) -> String {
    match value(page, name) {
        Some(Value::Text(text)) => text.clone(),
        Some(Value::Number(value, _)) => value.to_string(),
        _ => String::new(),
    }
}

pub fn rows(page: &Page, list: &str) -> Vec<Page> {
    if let Some(Value::List(rows)) = value(page, list) { rows.clone() } else { Vec::new() }
}

/// Two rounds between so many players, in which the nth drops n pieces and the first wins.
pub fn match_of(players: u32) -> String {
    let seat = |number: u32, seed: u32| {
        let drop = |piece| serde_json::json!({"frame": 20 * piece, "type": "keydown", "data": {"key": "hardDrop"}});
        let options = serde_json::json!({"version": 19, "seed": seed, "hasgarbage": true, "username": format!("p{number}")});
        let reason = if number == 1 { "winner" } else { "topout" };
        let results = serde_json::json!({"stats": {"lines": 0, "piecesplaced": number}, "gameoverreason": reason});
        let events: Vec<_> = (1..=number).map(drop).collect();
        serde_json::json!({"replay": {"frames": 20 * number, "events": events, "options": options, "results": results}})
    };
    let rounds = [7, 8]
        .map(|seed| (1..=players).map(|number| seat(number, seed)).collect::<serde_json::Value>());
    serde_json::json!({"ts": "2025-06-01T00:00:00.000Z", "replay": {"rounds": rounds}}).to_string()
}
