//! A guest whose messages are wrong, or whose page cheats, is dropped, and the round goes on.

use crate::bot::Bot;
use crate::network::{GUEST, HOST, Network};
use crate::page::Page;
use tetro_room::{Fault, Phase, Presence, Room, Terms};

/// The first byte of a guest's message that carries moves.
const REPORT: u8 = 0;

fn with_guest(change: impl FnOnce(&mut Page)) -> Network {
    let mut network = Network::new(3, Terms::default(), &[Bot::STEADY; 3]);
    network.start();
    change(&mut network.pages[GUEST]);
    network
}

#[track_caller]
fn assert_dropped_for(mut network: Network, fault: Fault) {
    let has_fault = |it: &Network| it.pages[GUEST].room.fault().is_some();
    network.run_until(120_000, has_fault);
    assert_eq!(network.pages[GUEST].room.fault(), Some(fault));
    network.run(300);
    assert_eq!(network.pages[2].room.evening().member(2).unwrap().presence, Presence::Dropped);
    assert_eq!(network.phases(), [Phase::Playing, Phase::BrokenOff, Phase::Playing]);
    network.leave(2);
    network.finish();
    assert_eq!(network.round().winners(), [1]);
}

fn after_hearing(message: &[u8], times: usize) -> Network {
    let mut network = with_guest(|_| {});
    let channel = network.wires[GUEST].channel.unwrap();
    for _ in 0..times {
        if network.pages[HOST].room.holds(channel) {
            network.act(HOST, |room, now| room.receive(channel, now, message));
        }
    }
    network
}

/// Runs until a report is on its way to the host, and returns it.
fn next_report(network: &mut Network) -> &mut Vec<u8> {
    let is_report =
        |it: &Network| it.wires[GUEST].in_flight[0].back().is_some_and(|it| it.1[0] == REPORT);
    assert!(network.run_until(1_000, is_report));
    &mut network.wires[GUEST].in_flight[0].back_mut().unwrap().1
}

#[test]
fn a_message_must_be_readable_short_and_not_one_of_a_flood() {
    for message in [&[][..], &[99], &[REPORT, 1, 1, 0xff, 0xff, 0xff, 0xff, 0x0f], &[2, 0, 0]] {
        assert_dropped_for(after_hearing(message, 1), Fault::Malformed);
    }
    assert_dropped_for(after_hearing(&[0; 16_001], 1), Fault::Oversized);
    assert_dropped_for(after_hearing(&[2, 0], 20_000), Fault::Flooding);
    assert_dropped_for(after_hearing(&[2, 0xff, 0xff, 0xff, 0x7f], 1), Fault::Impossible);
}

#[test]
fn a_flood_of_moves_is_stopped_before_it_fills_memory() {
    assert_dropped_for(with_guest(|page| page.bot.fidgets = 400), Fault::Flooding);
}

#[test]
fn garbage_must_be_taken_exactly_as_it_was_sent() {
    let cheats: [fn(Vec<u8>) -> Vec<u8>; 3] =
        [|_| Vec::new(), |rows| rows.iter().map(|rows| rows - 1).collect(), |rows| rows.repeat(2)];
    for cheat in cheats {
        assert_dropped_for(with_guest(|page| page.take_garbage = cheat), Fault::Impossible);
    }
}

#[test]
fn time_cannot_go_back() {
    let mut network = with_guest(|_| {});
    let old = next_report(&mut network).clone();
    network.run(500);
    network.wires[GUEST].in_flight[0].push_back((0, old));
    assert_dropped_for(network, Fault::Impossible);
}

#[test]
fn a_checksum_catches_a_difference() {
    let mut network = with_guest(|_| {});
    let report = next_report(&mut network);
    let place = report.len() - 2;
    report[place] ^= 1;
    assert_dropped_for(network, Fault::Diverged);
}

#[test]
fn a_clock_may_run_neither_slow_nor_fast() {
    for (percentage, fault) in
        [(0, Fault::SlowClock), (50, Fault::SlowClock), (200, Fault::Impossible)]
    {
        let mut network = with_guest(|page| page.clock_percentage = percentage);
        network.pages.iter_mut().for_each(|page| page.bot.piece_ms = 1_000);
        assert_dropped_for(network, fault);
    }
}

#[test]
fn a_guest_checks_what_the_host_passes_on() {
    let mut network = with_guest(|_| {});
    // The third seat's empty report, at a time that has passed.
    network.wires[GUEST].in_flight[1].push_back((0, vec![2, 0, 2, 0, 0, 0]));
    network.run(200);
    assert_eq!(network.pages[GUEST].room.fault(), Some(Fault::Impossible));
}

#[test]
fn no_damage_to_a_message_or_a_save_panics() {
    for seed in 0..200 {
        let mut network =
            Network::new(seed, Terms::default(), &[Bot { piece_ms: 700, ..Bot::BRIEF }; 3]);
        network.ready();
        for _ in 0..3 {
            let (end, calm) = (network.below(2) as usize, network.below(20).pow(3));
            network.run(calm);
            network.run_until(1_000, |it| !it.wires[GUEST].in_flight[end].is_empty());
            let (place, byte) = (network.below(1_000) as usize, network.below(256) as u8);
            if let Some((_, message)) = network.wires[GUEST].in_flight[end].front_mut() {
                let place = place % message.len();
                message[place] = byte;
            }
            let mut save = network.pages[end].save.clone().into_bytes();
            let place = place % save.len();
            save[place] = b'A' + byte % 26;
            if let Some(mut room) = Room::restore(&String::from_utf8(save).unwrap(), 0) {
                [0, 1_000, 40_000].into_iter().for_each(|now| room.update(now));
            }
        }
        network.run(5_000);
    }
}
