//! The features, one folder each. No feature imports another: a screen names a [`Route`] or a
//! [`Play`](crate::ui::Play), and the app opens that.

mod home;
mod play;

pub use home::HomeScreen;
pub use play::{GameScreen, StartCoach, start, start_coach};

use crate::context::Context;
use crate::text::{Text, say};
use crate::ui::{Position, Route, Screen};
use tetro_coach::Opener;
use tetro_store::Fields;

/// Markup for the page, and its styles.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Markup {
    pub html: &'static str,
    pub css: &'static str,
}

/// The stage and a game. Home is in `index.html`, since it is shown before the wasm has come.
pub const FIRST_MARKUP: Markup = Markup {
    html: concat!(include_str!("../ui/stage.html"), include_str!("play/markup.html")),
    css: concat!(
        include_str!("../ui/overlay.css"),
        include_str!("../ui/stage.css"),
        include_str!("play/style.css"),
        include_str!("../ui/shapes.css"),
    ),
};

/// Declares the features that the hosted page downloads after home and play.
macro_rules! features {
    ($($feature:ident,)*) => {
        $(mod $feature;)*

        #[cfg(test)]
        pub const MESSAGES: &[&[(&str, &str, &[&str])]] =
            &[say::ALL, home::english::ALL, play::english::ALL, $($feature::english::ALL),*];

        pub const LATER_MARKUP: Markup = Markup {
            html: concat!(
                include_str!("../ui/pictures.html"),
                include_str!("../ui/rival.html"),
                include_str!("play/result/markup.html"),
                $(include_str!(concat!(stringify!($feature), "/markup.html"))),*
            ),
            css: concat!(
                include_str!("../ui/rival.css"),
                include_str!("../ui/forms.css"),
                include_str!("../ui/coach.css"),
                include_str!("../ui/charts.css"),
                include_str!("../ui/menu.css"),
                include_str!("../ui/strata.css"),
                include_str!("../ui/honours.css"),
                include_str!("play/result/style.css"),
                $(include_str!(concat!(stringify!($feature), "/style.css"))),*
            ),
        };

        /// The screen that a place names, from whichever feature has it.
        fn open_place(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
            [play::open, $($feature::open),*].into_iter().find_map(|open| open(place, context))
        }
    };
}

features! {
    board,
    custom,
    daily,
    descent,
    help,
    modes,
    open,
    profile,
    records,
    replay,
    report,
    review,
    room,
    settings,
    train,
    versus,
}

/// The screen that a route leads to. `None` if it is a place that no feature can open.
pub fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Place(place) => open_place(&place, context)?,
        Route::Replay(replay, record) => {
            Box::new(replay::ReplayScreen::new(record, *replay, context))
        }
        Route::Review(replay, record) => {
            Box::new(review::ReviewScreen::new(*replay, record, context))
        }
        Route::Report(replay, record) => {
            Box::new(report::ReportScreen::new(*replay, record, context))
        }
        Route::Retry(position) => Box::new(review::RetryScreen::of_game(*position, None, context)),
        Route::Habit(replay, index, rest) => {
            let position = Position::of(&context.reviews.of(*replay), index);
            Box::new(review::RetryScreen::of_game(position, Some(rest), context))
        }
        Route::Mistake(mistake) => Box::new(review::RetryScreen::of_mistake(*mistake, context)),
        Route::Board(analysis) => Box::new(board::BoardScreen::open(*analysis, context)),
        Route::Files(files) => Box::new(open::FilesScreen::new(files, context)),
        Route::Text(text) => Box::new(open::OpenScreen::holding(text)),
        Route::Puzzles(which) => Box::new(train::PuzzleScreen::new(which, context)),
        Route::Opener { opener, is_drill, seed } => {
            Box::new(train::OpenerScreen::new(opener, is_drill, seed, context))
        }
        Route::OpenerNamed(name) => match Opener::from_name(&name) {
            Some(opener) => Box::new(train::OpenerScreen::new(opener, false, None, context)),
            None => {
                context.notify(say::unknown_opener(Text::quoted(&name)));
                Box::new(train::OpenersScreen::new(context))
            }
        },
        Route::Room(invitation) => room::meet(&invitation, context)
            .unwrap_or_else(|| Box::new(versus::VersusScreen::after_failing(invitation))),
    })
}
