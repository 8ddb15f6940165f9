//! The screens that Back leads through.

use crate::context::Context;
use crate::screens::{Next, Route, Screen, Stage};

pub struct Stack {
    home: Box<dyn Screen>,
    /// The last is on show.
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(context: &mut Context) -> Self {
        Self { home: Route::Home.open(context), above: Vec::new() }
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
        match next {
            Next::Stay => {}
            Next::Push(route) => self.push(route, context),
            Next::Replace(route) => {
                self.close_down_to(self.height().saturating_sub(1), context);
                self.push(route, context);
            }
            Next::Pop => self.return_to(self.height().saturating_sub(1), context),
            Next::Home => self.return_to(0, context),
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

    /// A screen takes the place of any earlier one of its kind, so that the stack cannot grow for ever.
    fn push(&mut self, route: Route, context: &mut Context) {
        self.top_mut().suspend(context);
        let screen = route.open(context);
        if let Some(earlier) = self.above.iter().position(|other| other.name() == screen.name()) {
            self.close_down_to(earlier, context);
        }
        self.above.push(screen);
    }

    fn return_to(&mut self, height: usize, context: &mut Context) {
        self.close_down_to(height, context);
        self.top_mut().uncover(context);
    }

    fn close_down_to(&mut self, height: usize, context: &mut Context) {
        for mut screen in self.above.drain(height..).rev() {
            screen.close(context);
        }
    }
}
