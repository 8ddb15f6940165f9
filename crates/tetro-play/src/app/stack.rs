//! The screens that Back leads through. There is at most one of each kind, so the stack cannot grow
//! for ever.

use crate::context::Context;
use crate::effect::Ticket;
use crate::features::{self, GameScreen, HomeScreen};
use crate::text::Text;
use crate::thinking::{Job, Priority};
use crate::ui::{GAME, Next, Play, Route, Screen, Stage, screen_of};
use std::any::{Any, TypeId};
use tetro_store::Fields;

pub struct Stack {
    home: Entry,
    /// The last is on show.
    above: Vec<Entry>,
    /// What Back has closed since the player last went anywhere else, for Forward to bring back.
    ahead: Vec<Entry>,
    /// How many screens have been opened.
    opened: u32,
    has_changed: bool,
}

pub struct Entry {
    pub screen: Box<dyn Screen>,
    ticket: Ticket,
    /// Where an answer led the screen while it was covered.
    pub put_off: Option<Next>,
}

impl Stack {
    pub fn new(context: &Context) -> Self {
        let screen = Box::new(HomeScreen::new(context));
        let home = Entry { screen, ticket: Ticket::default(), put_off: None };
        Self { home, above: Vec::new(), ahead: Vec::new(), opened: 0, has_changed: true }
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.above.last().unwrap_or(&self.home).screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut *self.above.last_mut().unwrap_or(&mut self.home).screen
    }

    pub fn game_on_show(&mut self) -> Option<&mut GameScreen> {
        (self.top_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn top_ticket(&self) -> Ticket {
        self.above.last().unwrap_or(&self.home).ticket
    }

    /// The screen with this ticket, unless it is gone for good.
    pub fn owner(&mut self, ticket: Ticket) -> Option<&mut Entry> {
        let mut entries = self.above.iter_mut().chain(&mut self.ahead).chain([&mut self.home]);
        entries.find(|entry| entry.ticket == ticket)
    }

    /// With its owner. A covered screen's counts only if somebody waits for it.
    pub fn most_urgent_job(&mut self) -> Option<(Ticket, Job)> {
        let top = self.top_ticket();
        let jobs =
            self.above.iter_mut().filter_map(|entry| Some((entry.ticket, entry.screen.job()?)));
        let wanted =
            jobs.filter(|(owner, job)| *owner == top || job.priority() > Priority::Filling);
        wanted.max_by_key(|(_, job)| job.priority())
    }

    pub fn take_put_off(&mut self) -> Option<Next> {
        self.above.last_mut()?.put_off.take()
    }

    /// The screen on show, and any under it that goes on regardless.
    pub fn live(&self) -> impl Iterator<Item = &dyn Screen> {
        self.screens().rev().skip(1).filter(|screen| screen.is_connected()).chain([self.top()])
    }

    pub fn live_mut(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        let (top, covered) = self.above.split_last_mut().unwrap_or((&mut self.home, &mut []));
        let live = covered.iter_mut().filter(|entry| entry.screen.is_connected()).chain([top]);
        live.map(|entry| &mut *entry.screen)
    }

    /// How many screens cover home.
    pub fn height(&self) -> usize {
        self.above.len()
    }

    /// The game on show, or behind the menu that is.
    pub fn stage(&self) -> Option<Stage<'_>> {
        self.screens().rev().find_map(Screen::stage)
    }

    /// How many presses of Back lead to the home screen.
    pub fn depth(&self) -> usize {
        self.screens().map(Screen::depth).sum()
    }

    /// Whether a screen has opened or closed since this was last called.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn places(&self) -> impl Iterator<Item = Fields> {
        self.screens().map(Screen::place)
    }

    /// Brings back the screens that were up before a reload. A game in progress is back already.
    pub fn restore(&mut self, places: Vec<Fields>, context: &mut Context) {
        let mut game = self.above.pop();
        let has_game = places.iter().any(|place| screen_of(place) == GAME);
        self.above.extend(game.take_if(|_| !has_game));
        for place in places {
            if screen_of(&place) == GAME {
                self.above.extend(game.take());
            } else if let Some(screen) = features::open(Route::Place(place), context) {
                self.cover(screen, context);
            }
        }
    }

    pub fn push(&mut self, route: Route, context: &mut Context) {
        self.top_mut().suspend(context);
        if let Some(screen) = features::open(route, context) {
            self.cover(screen, context);
        }
    }

    pub fn replace(&mut self, route: Route, context: &mut Context) {
        if let Some(mut entry) = self.above.pop() {
            entry.screen.close(context);
        }
        self.push(route, context);
    }

    pub fn pop(&mut self, context: &mut Context) {
        if let Some(mut entry) = self.above.pop() {
            entry.screen.suspend(context);
            entry.screen.close(context);
            self.ahead.push(entry);
            self.top_mut().uncover(context);
            self.has_changed = true;
        }
    }

    pub fn go_home(&mut self, context: &mut Context) {
        self.close_where(|_| true, context);
        self.home.screen.uncover(context);
    }

    /// Any other game is put away first, and so is a match with a friend.
    pub fn start(&mut self, play: Play, context: &mut Context) {
        self.top_mut().suspend(context);
        let is_game = |it: &dyn Screen| kind(it) == TypeId::of::<GameScreen>() || it.is_connected();
        if let Some(notice) = self.close_where(is_game, context) {
            context.notify(notice);
        }
        self.cover(features::start(play, context), context);
    }

    /// Undoes a Back. False if there is none to undo.
    pub fn forward(&mut self, context: &mut Context) -> bool {
        let Some(mut entry) = self.ahead.pop() else { return false };
        self.top_mut().suspend(context);
        entry.screen.uncover(context);
        self.above.push(entry);
        self.has_changed = true;
        true
    }

    fn screens(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.above.iter().map(|entry| &*entry.screen)
    }

    /// Puts a screen on top, in place of any other of its kind. The requests that it made as it opened
    /// are its own.
    fn cover(&mut self, mut screen: Box<dyn Screen>, context: &mut Context) {
        let height = self.height();
        self.close_where(|other| kind(other) == kind(&*screen), context);
        if self.height() < height {
            screen.uncover(context);
        }
        self.opened += 1;
        self.above.push(Entry { screen, ticket: Ticket(self.opened), put_off: None });
        context.send_requests(self.top_ticket());
    }

    /// Returns a notice for the player about what became of the screens, if there is one.
    fn close_where(
        &mut self,
        is_closed: impl Fn(&dyn Screen) -> bool,
        context: &mut Context,
    ) -> Option<Text> {
        self.ahead.clear();
        self.has_changed = true;
        let closed: Vec<_> = self.above.extract_if(.., |entry| is_closed(&*entry.screen)).collect();
        closed.into_iter().rev().fold(None, |notice, mut it| it.screen.close(context).or(notice))
    }
}

fn kind(screen: &dyn Screen) -> TypeId {
    (screen as &dyn Any).type_id()
}
