//! The report of a round, and the coach in a match.

use crate::games::{opponent_game, reviewed};
use crate::setup;
use tetro_bot::{Move, Situation};
use tetro_coach::{Cause, Course, Grade, Opener, Report, chance};
use tetro_core::{
    Action, Input, Mode, Piece, Playhead, Preset, Recording, Replay, Seat, Setup, Step,
};

/// A round in which only the first seat plays, and is told of its attacks.
struct Round(Recording);

impl Round {
    fn on(rows: &[&str], queue: &str) -> Self {
        let mut setup = setup(Mode::Versus, rows, queue);
        (setup.seats, setup.ruleset.fall, setup.ruleset.fall_speed) =
            (Some(2), tetro_core::Fall::ByClock, 0);
        Self(Recording::new(setup))
    }

    fn input(&mut self, seat: Seat, after_ms: u32, input: Input) {
        self.0.apply_for(seat, Step { at: self.0.run().clock() + after_ms, input }).unwrap();
    }

    fn take(mut self, rows: u8) -> Self {
        self.input(Seat::PLAYER, 100, Input::Garbage(rows));
        self
    }

    fn play(&mut self, step: Move) {
        for action in Situation::of(self.0.run().player()).unwrap().path(step).unwrap() {
            self.input(Seat::PLAYER, 10, Input::Press(action));
        }
    }

    /// `<`, `>` and `z` steer, and `!` drops after half a second.
    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            let (ms, action) = match key {
                '<' => (0, Action::Left),
                '>' => (0, Action::Right),
                'z' => (0, Action::Turn(tetro_core::Turn::Anticlockwise)),
                _ => (500, Action::HardDrop),
            };
            self.input(Seat::PLAYER, ms, Input::Press(action));
        }
        self
    }

    fn wait(mut self, ms: u32) -> Self {
        self.0.advance(self.0.run().clock() + ms).unwrap();
        self
    }

    fn lost(self) -> Report {
        Report::of(self.keys(&"!".repeat(20)).wait(10).0.replay().clone()).unwrap()
    }
}

fn cause(round: Round) -> Cause {
    round.lost().loss.unwrap().cause
}

const MESSY: [&str; 2] = ["G.GGGGGGGG", "GGGGGGGG.G"];

#[test]
fn each_way_of_losing_is_told_with_its_own_figures() {
    let high = MESSY.repeat(7);
    assert_eq!(cause(Round::on(&[], "")), Cause::OwnStack { garbage: 0 });
    assert_eq!(
        cause(Round::on(&high, "OOOO").take(9)),
        Cause::Spike { rows: 9, seconds: 1, height: 14 }
    );
    assert_eq!(
        cause(Round::on(&MESSY, "OOOOOO").take(20).take(10)),
        Cause::Overwhelmed { rows: 30, seconds: 1, height: 2 }
    );
    // The first quad cancels four rows, and the second is passed over.
    let ready = Round::on(&[&["GGGGGGGGG."; 8][..], &MESSY.repeat(4)].concat(), "IIOO").take(11);
    assert_eq!(
        cause(ready.keys("z>>>>>!")),
        Cause::Uncancelled { waiting: 7, cancel: 5, piece: Piece::I }
    );

    let stranded = Round::on(&high, "OOOOOO").keys("<<<<!").wait(20_000).take(9);
    assert_eq!(cause(stranded), Cause::Stranded { seconds: 20, dug: 0, rows: 9 });
    let spiked = Round::on(&MESSY.repeat(3), "OOOOOO").take(12).wait(9000);
    assert!(matches!(
        cause(spiked),
        Cause::Unrecovered { rows: 12, seconds: 9.., more: 0, dug: 0 }
    ));

    let mut slow = Round::on(&MESSY.repeat(4), &"O".repeat(12));
    for keys in ["<<<<!", ">>>>!", "<<!", ">>!"] {
        slow = slow.take(2).wait(6000).keys(keys);
    }
    assert!(matches!(cause(slow), Cause::SlowDigging { rose: 2.., dug: 0, .. }));
}

#[test]
fn the_lead_is_over_whoever_has_most_lines_and_they_are_the_rival() {
    let mut setup = setup(Mode::Versus, &["GGGG..GGGG"; 2], "O");
    setup.seats = Some(3);
    let mut round = Round(Recording::new(setup)).wait(500);
    round.input(Seat(2), 1000, Input::Press(Action::HardDrop));
    let report = Report::of(round.wait(800).0.replay().clone()).unwrap();
    assert_eq!((&report.lead[..], report.rival()), (&[0, 0, -2, -2][..], 2));
}

fn duel(seed: u64) -> Replay {
    let mut setup = Setup::new(Mode::Versus, seed);
    setup.ruleset = Preset::League.ruleset();
    opponent_game(setup, 5, 2000)
}

#[test]
fn the_figures_are_the_games_own_and_the_same_from_either_seat() {
    for replay in [1, 2].map(duel) {
        let (report, run) = (Report::of(replay.clone()).unwrap(), replay.play());
        for (seat, (figures, game)) in report.players.iter().zip(run.games()).enumerate() {
            let stats = game.stats();
            assert_eq!(
                (figures.attack, figures.sent, figures.dug),
                (stats.attack, stats.sent, stats.garbage_lines)
            );
            assert_eq!(figures.received, report.players[1 - seat].sent);
            assert!(
                figures
                    .apm()
                    .abs_diff(u64::from(stats.attack) * 6_000_000 / u64::from(run.clock()))
                    <= 1
            );
        }
        assert_eq!(report.chance.len() as u32, run.clock() / 1000 + 1);
        let loss = report.loss.unwrap();
        if let Cause::Spike { rows, .. } = loss.cause {
            assert!(report.players[1 - usize::from(loss.seat)].spike >= rows);
        }
        assert!(!report.players[usize::from(loss.seat)].won && loss.at < run.clock());

        let mut seats = replay.seats();
        seats.reverse();
        let turned = Report::of(Replay::of_seats(&seats).unwrap()).unwrap();
        assert_eq!(turned.loss.map(|it| (1 - it.seat, it.cause)), Some((loss.seat, loss.cause)));
        assert!(
            report
                .chance
                .iter()
                .zip(turned.chance)
                .all(|(one, other)| (one + other).abs_diff(100) <= 1)
        );
    }
    assert_eq!(Report::of(Replay::new(Setup::new(Mode::Sprint, 1))), None);
}

#[test]
fn the_chance_is_of_its_own_moment_and_falls_with_garbage() {
    let replay = duel(1);
    let (report, mut playhead) = (Report::of(replay.clone()).unwrap(), Playhead::new(replay));
    playhead.seek(20_000);
    assert_eq!(
        [report.chance[0], report.chance[20]],
        [50, chance(playhead.run().games(), Seat::PLAYER)]
    );
    let chances = [0, 8, 16].map(|rows| {
        chance(Round::on(&MESSY.repeat(2), "").take(rows).0.run().games(), Seat::PLAYER)
    });
    assert!(chances[0] == 50 && chances[1] < 50 && chances[2] < 30, "{chances:?}");
}

#[test]
fn an_opener_is_named_by_its_whole_first_bag_even_under_garbage() {
    for opener in Opener::ALL {
        let named = |seed, pieces| {
            let course = Course::deal(opener, None, seed);
            let mut setup = Setup::new(Mode::Versus, course.seed());
            setup.seats = Some(2);
            let mut round = Round(Recording::new(setup));
            let line = course.line(&[]).unwrap();
            round.play(line[0]);
            round = round.take(2).wait(1);
            for step in &line[1..pieces] {
                let risen = 2 - round.0.run().player().incoming() as i8;
                let step = Move { placement: step.placement.shifted(0, risen), ..*step };
                // The piece may have to stand on the garbage's hole.
                Situation::of(round.0.run().player())?.path(step)?;
                round.play(step);
            }
            assert_eq!(round.0.run().player().incoming(), 0);
            Some(round.lost().players[0].opener)
        };
        let names = (1..20).find_map(|seed| named(100 * seed, 7).zip(named(100 * seed, 4)));
        assert_eq!(names, Some((Some(opener), None)), "{opener}");
    }
}

#[test]
fn a_clear_that_is_only_put_off_is_no_mistake_and_one_that_is_thrown_away_is() {
    let verdict = |keys| {
        let round =
            Round::on(&[&["GGGGGGGGG."; 4][..], &MESSY].concat(), "IIOOOOOOOOOOOO").keys(keys);
        reviewed(round.0.replay().clone()).verdicts()[0].clone()
    };
    assert!(verdict("<<<!z>>>>>!<<<<!<<!").grade < Grade::Mistake);
    let blocked = verdict(">>>!<<<!<<<<!<<!");
    assert!(
        blocked.grade >= Grade::Mistake && blocked.best.placement.piece == Piece::I,
        "{blocked:?}"
    );
}

#[test]
fn the_graph_marks_the_largest_spike_and_none_larger() {
    let mut marked = 0;
    for report in (1..=6).map(|seed| Report::of(duel(seed)).unwrap()) {
        for (figures, seat) in report.players.iter().zip(0..).filter(|it| it.0.spike >= 8) {
            let marks = report.spikes.iter().filter(|it| it.seat == seat);
            assert_eq!(marks.map(|it| it.rows).max(), Some(figures.spike));
            marked += 1;
        }
    }
    assert!(marked >= 4, "{marked}");
}

#[test]
fn teams_are_the_same_from_any_seat() {
    let team = tetro_coach::Team::of([0, 3].into_iter());
    assert_eq!([1, 2, 3].map(|seat| team.seen_from(seat, 5).0), [0b01011, 0b10101, 0b00101]);
    assert_eq!(tetro_coach::Team::default().seen_from(2, 5).0, 0);
}
