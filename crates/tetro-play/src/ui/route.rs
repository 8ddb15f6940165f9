//! Where a screen can lead.

use super::analysis::Analysis;
use super::position::{Places, Position};
use crate::context::Context;
use crate::modes::can_race;
use crate::text::Text;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;
use tetro_coach::Opener;
use tetro_core::{Device, Fact, Input, Mode, Preset, Replay, Setup, Start};
use tetro_puzzles::Theme;
use tetro_store::{Fields, Mistake, Record, Side, StoredGame, TextFile};

/// A game of Zen with this many pieces is not played on, since the whole of it is read each time.
const LONGEST_ZEN: u32 = 1000;

/// A game to start. Like home, it needs nothing that is loaded later.
pub enum Play {
    /// A new game, with any replay to race.
    New(Box<Setup>, Option<Box<Replay>>),
    /// An unfinished game, paused.
    Saved {
        id: String,
        replay: Box<Replay>,
        raced: Option<Box<Replay>>,
        /// It goes on at once instead.
        runs: bool,
    },
    AfterLesson(Box<Setup>),
}

impl Play {
    pub fn new(setup: Setup) -> Self {
        Self::New(setup.into(), None)
    }

    /// A first game by touch starts with the lesson.
    pub fn or_lesson(setup: Setup, context: &Context) -> Self {
        let is_new = !context.settings.lesson_seen && context.storage.overview.newest.is_none();
        if is_new && context.device == Device::Touch {
            Self::AfterLesson(setup.into())
        } else {
            Self::new(setup)
        }
    }

    /// The same pieces as a replay, played beside it. `None` if its mode cannot be raced.
    pub fn race(replay: Replay) -> Option<Self> {
        let mut setup = replay.setup().clone();
        setup.chosen_seed = true;
        can_race(&setup).then(|| Self::New(setup.into(), Some(replay.into())))
    }

    /// Practice with the first seat's rules and pieces, in which another seat's attacks come as they did.
    pub fn spar(replay: &Replay, seat: usize) -> Option<Self> {
        let played = replay.setup();
        let mut setup = Setup::new(Mode::Practice, played.seed);
        (setup.ruleset, setup.chosen_seed, setup.start) =
            (played.ruleset, true, played.start.clone());
        for step in replay.steps() {
            if let Input::Fact(Fact::Dealt(piece)) = step.input {
                setup.start.queue.push(piece);
            }
        }
        setup.start.queue.truncate(Start::MAX_QUEUE / 2);
        Some(Self::New(setup.into(), Some(replay.seats().into_iter().nth(seat)?.into())))
    }

    /// `None` if it has been finished since, or has no replay.
    pub fn resume(game: StoredGame) -> Option<Self> {
        let StoredGame { id, replay, rival, .. } = game.entry().can_resume().then_some(game)?;
        Some(Self::Saved { id, replay: replay?.into(), raced: rival.map(Box::new), runs: false })
    }

    /// Zen, in the well of an earlier game. A long game is left as it is, and a new one takes its well over.
    pub fn zen(game: StoredGame) -> Option<Self> {
        let replay = game.replay?;
        if game.record.placed < LONGEST_ZEN {
            return Some(Self::Saved {
                id: game.id,
                replay: replay.into(),
                raced: None,
                runs: true,
            });
        }
        let mut setup = replay.setup().clone();
        setup.start = replay.play().player().to_start();
        setup.earlier_lines = setup.earlier_lines.saturating_add(game.record.lines);
        Some(Self::new(setup))
    }
}

/// Any other screen to open, with all that it needs.
pub enum Route {
    Replay(Box<Replay>, Record),
    Review(Box<Replay>, Record),
    /// A round, among the others of its match.
    Report(Box<Replay>, Record),
    /// A position of a reviewed game.
    Retry(Box<Position>),
    /// A piece of a game that shows a habit, and the other places that do.
    Habit(Box<Replay>, usize, Places),
    Mistake(Box<Mistake>),
    Board(Box<Analysis>),
    /// Several files that were given at once, or one of another game.
    Files(Vec<ListedFile>),
    /// The Open screen, with text in its box.
    Text(String),
    Puzzles(Puzzles),
    /// To learn or to drill, and the seed of a first bag that the player has been shown.
    Opener {
        opener: Opener,
        is_drill: bool,
        seed: Option<u64>,
    },
    /// By a name from a link.
    OpenerNamed(String),
    Room(Invitation),
    /// The screen that a [place](place) names. It needs nothing, or finds what it needs in the place.
    Place(Fields),
}

impl Route {
    pub fn named(screen: &str) -> Self {
        Self::Place(place(screen))
    }

    /// A round opens as its match's report, and any other game as a replay.
    pub fn report(game: StoredGame) -> Option<Self> {
        let open = if game.record.is_round() { Self::Report } else { Self::Replay };
        Some(open(game.replay?.into(), game.record))
    }

    pub fn watch(game: StoredGame) -> Option<Self> {
        Some(Self::Replay(game.replay?.into(), game.record))
    }
}

/// The name in the place of a game in progress. Storage keeps the game itself.
pub const GAME: &str = "game";
/// The name in the place of a room. The tab keeps the room itself.
pub const MATCH: &str = "match";

/// Where the player is: the name of a screen, to which that screen adds what it needs to open again.
pub fn place(screen: &str) -> Fields {
    Fields::stored().with("screen", Some(screen))
}

pub fn screen_of(place: &Fields) -> &str {
    place.get("screen").unwrap_or_default()
}

/// One of several files that were given at once.
pub struct ListedFile {
    pub name: String,
    pub text: Option<Rc<dyn TextFile>>,
    pub state: FileState,
    /// What could not be kept of it.
    pub missing: Option<Text>,
}

impl ListedFile {
    /// Another game's replay that came alone, and so needs no name.
    pub fn unread(text: Option<Rc<dyn TextFile>>) -> Self {
        Self { name: String::new(), text, state: FileState::Unread, missing: None }
    }
}

pub enum FileState {
    /// Another game's replay, which the worker has yet to read.
    Unread,
    Kept(Record),
    /// A match that has been read, and waits to be told whose it is. Each round is there from each seat.
    Unclaimed(Vec<Vec<Side>>),
    /// A match that has been kept: one of its rounds, and how many were won and lost.
    Match(Box<StoredGame>, [usize; 2]),
    /// A backup, with the number of its import's report.
    Backup(usize),
    /// A board or a link, which takes a screen of its own.
    Unopened,
    Refused(Text),
}

/// Which puzzles to start with.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzles {
    /// Near the player's rating, of one theme or of any.
    Rated(Option<Theme>),
    /// Today's, of a strength from 0 or else of the one that suits the player.
    Daily(Option<usize>),
    Rush,
    /// A theme's lesson once more, from this step.
    Lesson(Theme, u32),
    /// A shipped one's id, or a home-made one's code.
    Linked(String),
    /// One made of the position that a replay's code starts from.
    Made(String),
}

impl FromStr for Puzzles {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let theme = |name: &str| name.parse().or(Err(()));
        Ok(match name.split_once(' ').unwrap_or((name, "")) {
            ("rated", _) => Self::Rated(None),
            ("daily", strength) => Self::Daily(strength.parse().ok()),
            ("rush", _) => Self::Rush,
            ("lesson", rest) => {
                let (name, step) = rest.split_once(' ').unwrap_or((rest, "0"));
                Self::Lesson(theme(name)?, step.parse().or(Err(()))?)
            }
            ("linked", code) => Self::Linked(code.into()),
            ("made", code) => Self::Made(code.into()),
            (name, _) => Self::Rated(Some(theme(name)?)),
        })
    }
}

impl fmt::Display for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated(theme) => f.write_str(theme.map_or("rated", Theme::name)),
            Self::Daily(None) => f.write_str("daily"),
            Self::Daily(Some(strength)) => write!(f, "daily {strength}"),
            Self::Rush => f.write_str("rush"),
            Self::Lesson(theme, step) => write!(f, "lesson {} {step}", theme.name()),
            Self::Linked(code) => write!(f, "linked {code}"),
            Self::Made(code) => write!(f, "made {code}"),
        }
    }
}

/// How the player comes to be in a room.
pub enum Invitation {
    /// With the rules to propose, unless they are those that the player last chose.
    Host(Option<Preset>),
    /// With computers, and no link yet.
    Alone,
    /// By a room's code, as it was typed or linked.
    Join { code: String, watches: bool },
    /// The room goes on from what the tab kept before a reload.
    Resumed(String),
}

impl Invitation {
    /// `text` is the code, or the link that it came in.
    pub fn join(code: &str, text: &str) -> Self {
        Self::Join {
            code: code.into(),
            watches: text.split(['&', ';']).any(|it| it.trim() == "watch"),
        }
    }
}
