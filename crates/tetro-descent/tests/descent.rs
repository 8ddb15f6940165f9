//! Every stage can be passed with three stars, and they grow harder.

use tetro_core::Mode;
use tetro_descent::{Goal, Measure, PLAYERS, STAGES, Stage, daily_marks, play};

fn passes(stage: &Stage, level: u8, tries: u64) -> u64 {
    let stars = |seed| stage.stars(play(stage.setup(), stage.player(level, seed)).run());
    (0..tries).filter(|&seed| stars(seed) > 0).count() as u64
}

#[test]
fn every_proof_earns_three_stars_at_no_more_than_one_and_a_half_pieces_a_second() {
    for (number, stage) in (1..).zip(&STAGES) {
        let (proof, run) = (stage.proof(), stage.proof().play());
        assert_eq!(
            (stage.number, Stage::of(proof.setup()), stage.stars(&run)),
            (number, Some(stage), 3)
        );
        assert!(run.player().stats().placed * 2000 <= run.clock() * 3, "{number}");
    }
}

#[test]
fn each_stratum_ends_with_a_stronger_rival_and_each_star_asks_for_more() {
    for (level, stratum) in (1..).zip(STAGES.chunks(10)) {
        assert_eq!(
            (stratum[9].goal, stratum[9].setup().mode, stratum[9].count),
            (Goal::Rival, Mode::Versus, level)
        );
    }
    for &Stage { number, goal, marks: [two, three], pieces, .. } in &STAGES {
        let is_rising = if goal.measure() == Measure::Lines { two < three } else { three < two };
        assert!(is_rising && (pieces == 0 || two < pieces), "{number}");
    }
}

#[test]
fn the_weakest_player_passes_the_first_stage_nine_times_in_ten() {
    assert!(passes(&STAGES[0], 1, 200) >= 180);
}

#[test]
fn each_stratum_is_failed_more_often_than_the_one_above() {
    let passed = |stratum: &[Stage]| {
        stratum
            .iter()
            .flat_map(|stage| PLAYERS.take(5).map(|level| passes(stage, level, 3)))
            .sum::<u64>()
    };
    let by_stratum: Vec<_> = STAGES.chunks(10).map(passed).collect();
    assert!(by_stratum.is_sorted_by(|above, below| above > below), "{by_stratum:?}");
}

#[test]
fn a_days_marks_rise_and_depend_on_its_pieces() {
    let days = [20_819, 20_820].map(daily_marks);
    assert!(
        days[0] != days[1] && days.iter().all(|it| 1000 < it[0] && it[0] < it[1] && it[1] < it[2])
    );
}
