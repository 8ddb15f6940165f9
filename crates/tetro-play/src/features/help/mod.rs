//! How to play. The words are in the HTML, and each example is a short game under the real rules.

pub mod english;

use crate::context::Context;
use crate::input::Control;
use crate::page::Page;
use crate::scene::{Liveliness, Picture, Rect, Slot};
use crate::session::{Script, Viewer};
use crate::ui::{Next, Screen, commands, screen_of, show_key_help};
use tetro_core::{Mode, Replay, Setup};
use tetro_store::Fields;

commands! {
    enum Command {
        "pick" => Pick(usize),
    }
}

const BEAT_MS: u32 = 260;
/// The examples start over for this long, and then rest until one is pressed.
const LOOPING_MS: u64 = 30_000;
/// The lowest rows, the walls and the bands.
const FRAME: Rect = Rect::new(-0.4, -0.9, 10.8, 9.0);

/// In the order of their `data-slot="example N"`.
const EXAMPLES: [Script; 7] = [
    // A quad
    Script {
        rows: &["LLLS......", "LZZSSJJJI.", "OOZZSLSJI.", "OOJJJLSSI.", "IIIIJLLSI."],
        queue: "I",
        keys: "_ x>>>> .     ",
    },
    // A T-spin double
    Script {
        rows: &["I.........", "ILLL...TTT", "ILT...SSTL", "ITTT.SSLLL"],
        queue: "T",
        keys: "_ xvvvvvv x .     ",
    },
    // A combo
    Script {
        rows: &["T.........", "TTSSLL....", "TSSZJL....", "OOZZJL....", "OOZJJIIII."],
        queue: "JLTS",
        keys: "_xx>>>>. _xx>>>. _z>>>>>. _>>>.     ",
    },
    // A perfect clear
    Script { rows: &["OOLLL.....", "OOLIIII..."], queue: "JO", keys: "_ xx>>. _>>>> .      " },
    // Garbage
    Script { rows: &["..JJJOOJ..", "IIIIJOOJJJ"], queue: "OJ", keys: "_ 3    <<<<.      " },
    // The walls and the bands
    Script {
        rows: &["SLL....JJZ", "SSL....JZZ", "JSL....JZL", "JJJ....LLL"],
        queue: "III",
        keys: "_  . _  . _  .     ",
    },
    // Extra keys: three turns where one turn back would do
    Script { rows: &["OO.......L", "OO.....LLL"], queue: "JJ", keys: "_ xxx< .   _ z> .     " },
];
/// The examples that need a mode of their own.
const GARBAGE: usize = 4;
const BANDS: usize = 5;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "help" => Box::new(HelpScreen::new(context)),
        _ => return None,
    })
}

pub struct HelpScreen {
    examples: Vec<Viewer>,
    looping_until: u64,
}

impl HelpScreen {
    pub fn new(context: &Context) -> Self {
        let is_lively = context.appearance().liveliness == Liveliness::Full;
        let mut examples: Vec<_> =
            (0..EXAMPLES.len()).map(|index| Viewer::new(replay(index), context.now)).collect();
        if !is_lively {
            examples.iter_mut().for_each(Viewer::pause);
        }
        Self { examples, looping_until: if is_lively { context.now + LOOPING_MS } else { 0 } }
    }
}

fn replay(index: usize) -> Replay {
    let mut setup = match index {
        GARBAGE => tetro_room::own_setup(1, Default::default()),
        BANDS => Setup::new(Mode::Sprint, 1),
        _ => Setup::new(Mode::Practice, 1),
    };
    // A short goal makes each cleared line fill the walls by enough to see.
    setup.goal = if index == BANDS { 10 } else { 0 };
    setup.manual_lock = setup.mode == Mode::Practice;
    EXAMPLES[index].replay(setup, BEAT_MS)
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        show_key_help(page, Control::all(), usize::MAX, true, context);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let Command::Pick(index) = words.parse().ok()?;
        self.looping_until = 0;
        self.examples.iter_mut().for_each(|example| example.seek(0));
        self.examples.get_mut(index)?.toggle(context.now);
        Some(Next::Stay)
    }

    fn update(&mut self, context: &mut Context) {
        for example in self.examples.iter_mut().filter(|it| it.is_playing()) {
            example.advance(context.now, context.appearance().liveliness);
            if !example.is_playing() {
                example.seek(0);
                if context.now < self.looping_until {
                    example.toggle(context.now);
                }
            }
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.examples.iter().filter_map(|example| example.idle_ms(context.now)).min()
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        let Slot::Example(index) = slot else { return None };
        let example = self.examples.get(usize::from(index))?;
        Some(Picture { frame: FRAME, ..example.picture(context.now, &context.appearance()) })
    }
}

#[test]
fn each_example_shows_what_its_words_say() {
    let runs: [_; EXAMPLES.len()] = std::array::from_fn(|index| replay(index).play());
    let [quad, spin, combo, perfect, _, bands, _] = runs.each_ref().map(|it| *it.player().stats());
    assert_eq!((quad.clears[3], spin.spins, spin.lines), (1, 1, 2));
    assert_eq!((combo.best_combo, perfect.perfect_clears, bands.lines), (3, 1, 3));
    assert_eq!([quad, spin, combo, bands].map(|it| it.perfect_clears), [0; 4]);
    let placed = runs.each_ref().map(|it| it.player().stats().placed);
    assert_eq!(placed, EXAMPLES.each_ref().map(|it| it.keys.matches('.').count() as u32));
    assert_eq!(runs[6].player().stack().letters(), ["...J.J....", "OO.J.J...L", "OOJJJJ.LLL"]);
    assert_eq!(
        runs[GARBAGE].player().stack().letters().iter().filter(|it| it.contains('G')).count(),
        3
    );
}
