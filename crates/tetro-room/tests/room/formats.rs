//! The four ways to play, targets and handicaps.

use crate::bot::Bot;
use crate::evenings::assert_replay_agrees;
use crate::network::{GUEST, HOST, Network, received};
use tetro_core::Ending;
use tetro_room::{Burden, Format, Order, Outcome, Phase, Terms, Wish};

const IDLE: Bot = Bot { piece_ms: 1_000_000, ..Bot::STEADY };

fn playing(format: Format, first_to: u8, bots: &[Bot]) -> Network {
    let mut network = Network::new(3, Terms { format, first_to, ..Terms::default() }, bots);
    network.start();
    network
}

/// What each seat has received, once the host has stopped attacking and all of it has landed.
fn hosts_attacks(network: &mut Network) -> (u32, Vec<u32>) {
    network.run(25_000);
    network.pages[HOST].bot = IDLE;
    network.run(1_000);
    let wells = &network.round().wells;
    (wells[HOST].game().stats().sent, wells.iter().map(|well| received(well.replay())).collect())
}

#[test]
fn attacks_go_to_each_rival_in_turn_and_never_to_a_team_mate() {
    for (format, is_hit) in [
        (Format::LastStanding, [false, true, true, true]),
        (Format::Teams, [false, true, false, true]),
    ] {
        let (sent, received) =
            hosts_attacks(&mut playing(format, 1, &[Bot::STEADY, IDLE, IDLE, IDLE]));
        assert_eq!(Vec::from_iter(received.iter().map(|&rows| rows > 0)), is_hit);
        assert_eq!(received.iter().sum::<u32>(), sent);
    }
}

#[test]
fn the_target_that_is_shown_gets_the_next_attack() {
    let mut network = playing(Format::LastStanding, 1, &[Bot::STEADY, IDLE, IDLE, IDLE]);
    for _ in 0..4 {
        let (target, sent) = (
            network.round().target_of(HOST).unwrap(),
            network.round().wells[HOST].game().stats().sent,
        );
        let before = network.round().wells[target].last_hit;
        assert!(network.run_until(20_000, |it| it.round().wells[HOST].game().stats().sent > sent));
        assert_ne!(network.round().wells[target].last_hit, before);
        assert_ne!(network.round().target_of(HOST), Some(target));
    }
}

#[test]
fn a_team_wins_together_though_one_of_it_has_topped_out() {
    let early = Bot { gives_up_at: |_| 2_000, ..Bot::STEADY };
    let mut network =
        playing(Format::Teams, 1, &[early, Bot::BRIEF, Bot::STEADY, Bot::BRIEF, Bot::STEADY]);
    network.run(3_000);
    assert_eq!(network.phases()[..2], [Phase::Watching, Phase::Playing]);
    network.finish();
    assert_eq!(network.round().winners(), [1, 3, 5]);
    assert_eq!(
        [0, 1].map(|seat| network.round().outcome(seat)),
        [Some(Outcome::Won), Some(Outcome::Lost)]
    );
    (0..5).for_each(|seat| assert_replay_agrees(network.round(), seat));
}

#[test]
fn the_winner_stays_on_against_whoever_has_waited_longest() {
    let mut network =
        playing(Format::WinnerStays, 5, &[Bot::BRIEF, Bot::STEADY, Bot::BRIEF, Bot::BRIEF]);
    assert_eq!(
        network.phases(),
        [Phase::Playing, Phase::Playing, Phase::Watching, Phase::Watching]
    );
    network.finish();
    let pairs =
        network.pages[3].rounds.values().map(|round| [0, 1].map(|seat| round.wells[seat].member));
    assert_eq!(Vec::from_iter(pairs), [[1, 2], [2, 3], [2, 4], [2, 1], [2, 3]]);
}

#[test]
fn a_race_has_no_garbage_and_goes_to_the_earlier_clock_whatever_the_delay() {
    let bots = [201, 200, 400].map(|piece_ms| Bot { piece_ms, ..Bot::STEADY });
    let mut network = playing(Format::Race, 1, &bots);
    network.wires[GUEST].latency_ms = 900;
    network.finish();
    assert_eq!(network.round().winners(), [2]);
    assert!(network.round().wells.iter().all(|well| received(well.replay()) == 0));
    let run = network.round().replay(0).play();
    let ends = run.games().iter().map(|game| (game.ending().unwrap(), game.stats().lines >= 40));
    assert_eq!(
        Vec::from_iter(ends),
        [(Ending::Retired, false), (Ending::Completed, true), (Ending::Retired, false)]
    );
    network.assert_agreement();
}

#[test]
fn a_handicap_cuts_attacks_speeds_pieces_up_and_starts_with_garbage() {
    let mut network = Network::new(3, Terms::default(), &[Bot::STEADY, IDLE]);
    for (id, burden, value) in [
        (1, Burden::Sends, 50),
        (1, Burden::Garbage, 4),
        (1, Burden::Speed, 4),
        (2, Burden::Speed, 0),
    ] {
        network.wish(GUEST, Wish::Handicap(id, burden, value));
    }
    network.start();
    assert_eq!(
        [0, 1].map(|seat| network.round().wells[seat].game().fall_us()),
        [Some(472_729), Some(1_000_000)]
    );
    let (sent, received) = hosts_attacks(&mut network);
    assert!(sent >= 4);
    assert_eq!(received, [4, sent / 2]);
}

#[test]
fn computers_fill_seats_with_nobody_connected_and_their_round_can_be_paused_or_ended() {
    let mut network = Network::new(3, Terms { first_to: 1, ..Terms::default() }, &[Bot::STEADY]);
    (0..9).for_each(|_| network.act(HOST, |room, _| room.order(Order::AddComputer(1))));
    network.start();
    assert_eq!(network.round().wells.len(), 8);
    network.act(HOST, |room, _| room.order(Order::Pause(true)));
    let clock = network.round().wells[7].game().clock();
    network.run(60_000);
    assert_eq!(
        (network.round().wells[7].game().clock(), network.pages[HOST].room.deadline()),
        (clock, None)
    );
    network.act(HOST, |room, _| room.order(Order::Pause(false)));
    network.run(4_000);
    assert_eq!(network.phases(), [Phase::Playing]);
    network.act(HOST, |room, _| room.order(Order::Skip));
    assert_eq!(network.round().winners().len(), 1);
}
