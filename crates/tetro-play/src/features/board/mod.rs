//! The board: any position to analyse, and studies to write. `docs/studies.md` describes it.

mod brush;
mod commands;
mod editor;
mod engine;
pub mod english;
mod exercise;
mod keeping;
mod placing;
mod reshape;
mod sharing;
mod studies;
mod view;

use crate::context::Context;
use crate::input::{Control, Phase, Pointer};
use crate::page::Page;
use crate::scene::{Diagram, Picture, Slot};
use crate::session::Session;
use crate::text::Text;
use crate::thinking::{Answer, Job};
use crate::ui::{
    Activity, Analysis, BoardTab, Direction, KeyPress, Next, Origin, Screen, Snapshot, screen_of,
};
use brush::{Brush, Painter, places_between};
use commands::Command;
use editor::{Cursor, Editor};
use engine::Engine;
use keeping::Keeps;
use sharing::Sharing;
use studies::{StudiesScreen, new_study};
use tetro_formats::fumen::Cell;
use tetro_store::{Fields, Reply, Saver};
use tetro_study::Notes;

/// A finger that travels this many CSS pixels sideways turns the page, and one that stays within a third of it taps.
const SWIPE: f32 = 40.0;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "board" if place.get("tab").is_some() => Box::new(BoardScreen::restore(place, context)?),
        "board" => Box::new(BoardScreen::new(
            Analysis { tab: BoardTab::Edit, ..new_study(context) },
            context,
        )),
        "studies" => Box::new(StudiesScreen::new(context)),
        _ => return None,
    })
}

pub struct BoardScreen {
    editor: Editor,
    /// While the reader plays an exercise, this is shown instead.
    attempt: Option<Editor>,
    tab: BoardTab,
    /// Once the study is kept.
    saver: Option<Saver>,
    /// Of a study from elsewhere, the checksum that it had as it came.
    source: Option<String>,
    /// Any change keeps it.
    is_new: bool,
    /// In another site's page: the fragment that opens it here.
    embed: Option<String>,
    engine: Engine,
    sharing: Sharing,
    painter: Painter,
    /// The finger on the board, and where it last painted, or else where it went down.
    finger: Option<Pointer>,
    /// A tap places the piece that a hold gives.
    holds: bool,
    /// The piece that is being steered.
    session: Option<Session>,
}

impl BoardScreen {
    pub fn new(
        Analysis { study, page, tab, has_engine, origin }: Analysis,
        context: &Context,
    ) -> Self {
        let mut screen = Self {
            editor: Editor::new(study, Cursor { chapter: 0, page }),
            attempt: None,
            tab,
            saver: if let Origin::Stored(stored) = &origin {
                Some(Saver::of(stored, &context.storage))
            } else {
                None
            },
            source: None,
            is_new: matches!(origin, Origin::New),
            embed: if let Origin::Embed(fragment) = origin { Some(fragment) } else { None },
            engine: Engine::OFF,
            sharing: Sharing::default(),
            painter: Painter::new(Brush::Plain(Cell::Garbage)),
            finger: None,
            holds: false,
            session: None,
        };
        screen.engine.is_on = has_engine;
        screen.start_attempt();
        screen
    }

    fn shown(&self) -> &Editor {
        self.attempt.as_ref().unwrap_or(&self.editor)
    }

    fn shown_mut(&mut self) -> &mut Editor {
        self.attempt.as_mut().unwrap_or(&mut self.editor)
    }

    /// It would give an exercise away.
    fn engine_for_reader(&self) -> &Engine {
        if self.attempt.is_some() { &Engine::OFF } else { &self.engine }
    }

    fn paint(&mut self, from: Pointer, to: Pointer, context: &mut Context) {
        let mut node = self.editor.node().clone();
        match to.phase {
            Phase::Up | Phase::Cancel => self.painter.lift(&mut node.page),
            _ => places_between(in_cells(from, context), in_cells(to, context))
                .for_each(|it| self.painter.touch(&mut node, it)),
        }
        let keeps =
            if let Brush::Mark(_) = self.painter.brush { Keeps::Yes } else { self.drawing_keeps() };
        self.change_page(Some("stroke"), keeps, context, |old| *old = node);
        if matches!(to.phase, Phase::Up | Phase::Cancel) {
            self.editor.end_run();
        }
    }

    /// A swipe turns the page, and a tap places a piece.
    fn lift(&mut self, from: Pointer, to: Pointer, context: &mut Context) {
        let (across, point) = (to.x - from.x, in_cells(to, context));
        let is_tap = across.hypot(to.y - from.y) < SWIPE / 3.0;
        let can_place = self.tab == BoardTab::Analyse
            && !self.is_attempt_over()
            && (self.embed.is_none() || self.attempt.is_some());
        if across.abs() > SWIPE || (is_tap && self.embed.is_some() && self.attempt.is_none()) {
            self.obey(
                Command::Step(if across < SWIPE { Direction::On } else { Direction::Back }),
                context,
            );
        } else if let Some(place) =
            places_between(point, point).next().filter(|_| is_tap && can_place)
        {
            self.tap(place, context);
        }
    }
}

/// From the floor's left end.
fn in_cells(pointer: Pointer, Context { well, .. }: &Context) -> (f32, f32) {
    let cell = well.width / 10.0;
    ((pointer.x - well.x) / cell, (well.y + well.height - pointer.y) / cell)
}

impl Screen for BoardScreen {
    fn name(&self) -> &'static str {
        "board"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        self.show_board(page, context);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.engine.is_unseen = false;
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let command = match (key.control_in_menu(), self.tab) {
            _ if key.code == "Escape" && self.embed.is_some() => return Some(Next::Stay),
            (Some(Control::Undo), BoardTab::Play) => Command::Step(Direction::Back),
            (Some(Control::Redo), BoardTab::Play) => Command::Step(Direction::On),
            (Some(Control::Undo), _) => Command::Undo,
            (Some(Control::Redo), _) => Command::Redo,
            (Some(Control::Hint), _) => Command::Engine,
            _ if self.session.is_some() => return None,
            _ => key.browsing(Command::Step, Command::Seek)?,
        };
        self.obey(command, context)
    }

    fn pointer(&mut self, at: u64, pointer: Pointer, context: &mut Context) {
        if let Some(session) = &mut self.session {
            return session.touch(at, pointer);
        }
        let from = match (pointer.phase, self.finger) {
            (Phase::Down(_), None) => *self.finger.insert(pointer),
            (_, Some(from)) if from.id == pointer.id => from,
            _ => return,
        };
        if self.tab == BoardTab::Edit {
            self.finger = Some(pointer);
            self.paint(from, pointer, context);
        } else if pointer.phase == Phase::Up {
            self.lift(from, pointer, context);
        }
        self.finger.take_if(|_| matches!(pointer.phase, Phase::Up | Phase::Cancel));
    }

    fn place(&self) -> Fields {
        self.present_place()
    }

    fn update(&mut self, context: &mut Context) {
        self.steer(context);
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.session.as_ref()?.idle_ms(context.now)
    }

    fn activity(&self) -> Activity {
        if self.session.is_some() { Activity::Steering } else { Activity::Still }
    }

    fn suspend(&mut self, _: &mut Context) {
        (self.finger, self.engine.is_unseen) = (None, true);
    }

    fn close(&mut self, context: &mut Context) -> Option<Text> {
        if self.source.is_some() && self.source != self.checksum() {
            context.storage.keep_left_analysis(&self.present_place());
        }
        if self.source.is_some() && self.saver.is_some() {
            context.notify(english::analysis_kept());
        }
        None
    }

    fn uncover(&mut self, context: &mut Context) {
        self.engine.is_unseen = false;
        self.catch_up(context);
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    fn picture(&self, slot: Slot, aspect: f32, context: &Context) -> Option<Picture> {
        Some(self.draw(slot, aspect, context))
    }

    fn describe(&self, snapshot: &mut Snapshot, _: u64) {
        let (editor, page) = (self.shown(), &self.shown().node().page);
        let Notes { hold, queue, .. } = Notes::of(page);
        let (number, pages) = (editor.depth() + 1, editor.line().len());
        let piece = self.session.as_ref().map_or(page.piece, |session| session.game().piece());
        snapshot.game = None;
        snapshot.diagram =
            Some(Diagram { number, pages, stack: page.field.to_stack(), piece, hold, queue });
    }

    fn job(&mut self) -> Option<Job> {
        self.sharing.job().or_else(|| self.engine_for_reader().job(self.shown()))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::Lines(request, lines) => self.engine.take(request, lines),
            Answer::Drawn(number, bytes) => self.sharing.take(number, bytes, context),
            _ => {}
        }
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        // A new overview follows the player's return to the page.
        self.engine.is_unseen &= !matches!(reply, Reply::Overview(_));
        self.follow_storage(reply, context);
        Next::Stay
    }
}
