//! The screens that Back leads through.

use crate::context::Context;
use crate::screens::{Next, Route, Screen, Stage};

pub struct Stack {
    home: Box<dyn Screen>,
    /// The last is on show.
    above: Vec<Box<dyn Screen>>,
    /// What Back has closed since the player last went anywhere else, for Forward to bring back.
    ahead: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(context: &mut Context) -> Self {
        Self { home: Route::Home.open(context), above: Vec::new(), ahead: Vec::new() }
    }

    pub fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.home).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.above.last_mut().unwrap_or(&mut self.home).as_mut()
    }

    /// How many screens cover home.
    pub fn height(&self) -> usize {
        self.above.len()
    }

    /// The game on show, or behind the menu that is.
    pub fn stage(&self) -> Option<Stage<'_>> {
        self.above.iter().rev().find_map(|screen| screen.stage())
    }

    pub fn go(&mut self, next: Next, context: &mut Context) {
        if !matches!(next, Next::Stay | Next::Pop) {
            self.ahead.clear();
        }
        match next {
            Next::Stay => {}
            Next::Push(route) => self.push(route, context),
            Next::Replace(route) => {
                self.close_down_to(self.height().saturating_sub(1), context);
                self.push(route, context);
            }
            Next::Pop => {
                if let Some(mut screen) = self.above.pop() {
                    screen.suspend(context);
                    screen.close(context);
                    self.ahead.push(screen);
                    self.top_mut().uncover(context);
                }
            }
            Next::Home => {
                self.close_down_to(0, context);
                self.home.uncover(context);
            }
            Next::Start(route) => {
                for mut screen in self.above.drain(..).rev() {
                    if let Some(word) = screen.close(context) {
                        context.notify(word);
                    }
                }
                self.push(route, context);
            }
        }
    }

    /// Undoes a Back. False if there is none to undo.
    pub fn forward(&mut self, context: &mut Context) -> bool {
        let Some(mut screen) = self.ahead.pop() else { return false };
        self.top_mut().suspend(context);
        screen.uncover(context);
        self.above.push(screen);
        true
    }

    /// A screen takes the place of any earlier one of its kind, so that the stack cannot grow for ever.
    fn push(&mut self, route: Route, context: &mut Context) {
        self.top_mut().suspend(context);
        let screen = route.open(context);
        if let Some(earlier) = self.above.iter().position(|other| other.name() == screen.name()) {
            self.close_down_to(earlier, context);
        }
        self.above.push(screen);
    }

    fn close_down_to(&mut self, height: usize, context: &mut Context) {
        for mut screen in self.above.drain(height..).rev() {
            screen.close(context);
        }
    }
}
