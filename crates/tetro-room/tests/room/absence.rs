//! Hidden tabs, sleeping phones, reloads, dropped links and leaving.

use crate::bot::Bot;
use crate::evenings::assert_replay_agrees;
use crate::network::{GUEST, HOST, Network};
use tetro_room::{Doubt, Fault, Outcome, Phase, Presence, Terms};

const SLOW: Bot = Bot { piece_ms: 1_000, ..Bot::STEADY };

fn lasting(players: usize) -> Network {
    let mut network = Network::new(1, Terms::default(), &vec![SLOW; players]);
    network.start();
    network.run(3_000);
    network
}

fn placed(network: &Network, seat: usize) -> u32 {
    network.round().wells[seat].game().stats().placed
}

#[test]
fn hidden_tabs_do_not_pause() {
    let mut network = Network::in_play(3);
    network.pages.iter_mut().for_each(|page| page.throttle_ms = 1_000);
    assert!(!network.run_until(6_000, |it| it.phases() != [Phase::Playing; 3]));
    network.finish();
    assert_eq!(network.assert_agreement(), 6);
}

#[test]
fn the_others_play_on_while_one_is_away_whose_well_is_as_it_was_left() {
    for go in [Network::sleep, Network::reload] {
        let mut network = lasting(3);
        let before = placed(&network, 2);
        go(&mut network, 2, 25_000);
        assert!(!network.run_until(24_000, |it| it.phases()[..2] != [Phase::Playing; 2]));
        assert_eq!(network.round().target_of(GUEST), Some(HOST));
        assert!(network.run_until(5_000, |it| matches!(it.phases()[2], Phase::Countdown(_))));
        assert!(placed(&network, 2) <= before + 1 && placed(&network, GUEST) > 25);
        network.run(4_000);
        (0..3).for_each(|page| network.act(page, |_, _| {}));
        assert!(
            network.pages[2].clock().unwrap().abs_diff(network.pages[HOST].clock().unwrap()) < 400
        );
    }
}

#[test]
fn of_two_players_each_waits_for_the_other() {
    for page in [HOST, GUEST] {
        let mut network = lasting(2);
        network.sleep(page, 25_000);
        network.run(24_000);
        assert_eq!(network.phases()[1 - page], Phase::Waiting);
        assert!(network.run_until(10_000, |it| it.phases() == [Phase::Playing; 2]));
        assert!(network.pages.iter().all(|page| page.clock().unwrap() < 8_000));
    }
}

#[test]
fn a_reload_of_any_page_at_any_moment_plays_on() {
    for moment in 0..45 {
        let mut network = Network::in_play(3);
        network.run(moment * 370);
        network.reload(moment as usize % 3, 1_000);
        network.finish();
        network.run(6_000);
        network.assert_agreement();
        assert_eq!(network.phases(), [Phase::Over; 3]);
        assert_eq!(
            network.pages[2].room.evening().member(1).map(|it| (it.wins, it.is_champion)),
            Some((2, true))
        );
    }
}

#[test]
fn after_thirty_seconds_the_seat_is_lost_and_its_player_is_told_on_returning() {
    let mut network = lasting(2);
    network.reload(GUEST, 40_000);
    network.run(32_000);
    assert_eq!(network.phases()[HOST], Phase::Waiting);
    network.run(2_000);
    assert_eq!(network.pages[HOST].room.evening().member(2).unwrap().presence, Presence::Lost);
    network.run(10_000);
    assert_eq!(network.phases(), [Phase::Over; 2]);
    let round = network.pages[GUEST].room.round().unwrap();
    assert_eq!(
        [0, 1].map(|seat| (round.outcome(seat).unwrap(), round.is_forfeit(seat))),
        [(Outcome::Won, true), (Outcome::Lost, true)]
    );
    assert_replay_agrees(round, 1);
    network.start();
}

#[test]
fn nobody_wins_by_absence_while_the_network_is_to_blame() {
    let mut network = lasting(2);
    network.cut(HOST, 40_000);
    for _ in 0..70 {
        network.run(500);
        network.pages[HOST].room.blame_network(Doubt::NoBroker);
    }
    assert_eq!(network.phases(), [Phase::Over, Phase::BrokenOff]);
    network.run(10_000);
    for page in &network.pages {
        assert_eq!(page.room.round().unwrap().abandoned(), Some(Some(Doubt::NoBroker)));
        assert!(page.room.evening().members.iter().all(|it| it.wins == 0 && !it.is_champion));
    }
}

#[test]
fn a_host_who_is_gone_is_given_up_on_and_may_yet_come_back() {
    let mut network = lasting(3);
    network.reload(HOST, 120_000);
    network.run(33_000);
    assert_eq!(network.phases()[1..], [Phase::Waiting; 2]);
    network.run(2_000);
    assert_eq!(network.phases()[1..], [Phase::BrokenOff; 2]);
    assert!(network.run_until(100_000, |it| it.phases() == [Phase::Playing; 3]));
}

#[test]
fn whoever_leaves_a_round_of_two_loses_it_and_the_match() {
    for page in [HOST, GUEST] {
        let mut network = lasting(2);
        network.leave(page);
        network.run(300);
        let (stayed, gone) =
            (&network.pages[1 - page].room, network.pages[page].room.round().unwrap());
        assert_eq!((stayed.phase(), stayed.me().unwrap().is_champion), (Phase::Over, true));
        assert_eq!((gone.outcome(page), gone.is_forfeit(page)), (Some(Outcome::Lost), true));
        assert_replay_agrees(stayed.round().unwrap(), 0);
    }
}

#[test]
fn a_round_goes_on_without_a_guest_who_leaves_and_ends_with_its_host() {
    let mut network = lasting(4);
    network.leave(3);
    network.run(3_000);
    assert_eq!(network.phases()[..3], [Phase::Playing; 3]);
    network.leave(HOST);
    network.run(300);
    for room in [1, 2].map(|page| &network.pages[page].room) {
        assert_eq!(
            (room.fault(), room.round().unwrap().abandoned()),
            (Some(Fault::HostLeft), Some(None))
        );
        assert!(room.round().unwrap().replay(0).clock() > 3_000);
    }
}
