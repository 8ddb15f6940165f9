//! Who gets in, and coming to terms.

use crate::bot::Bot;
use crate::network::{GUEST, HOST, Network};
use tetro_room::{Fault, Format, Order, Phase, Refusal, Room, Terms, Wish};

fn lobby(players: usize) -> Network {
    Network::new(1, Terms::default(), &vec![Bot::BRIEF; players])
}

fn order(network: &mut Network, order: Order) {
    network.act(HOST, |room, _| room.order(order));
    network.run(300);
}

#[test]
fn eight_play_and_eight_watch_and_the_next_waits_for_a_place() {
    let mut network = lobby(17);
    let watches =
        |network: &Network, page: usize| network.pages[page].room.me().map(|me| me.watches);
    assert_eq!(
        [7, 8, 15, 16].map(|page| watches(&network, page)),
        [Some(false), Some(true), Some(true), None]
    );
    assert_eq!(network.pages[16].room.refusal(), Some(Refusal::Full));
    network.wish(8, Wish::Watch(false));
    assert_eq!(watches(&network, 8), Some(true));
    network.leave(3);
    network.run(3_000);
    assert_eq!(watches(&network, 16), Some(false));
}

#[test]
fn a_latecomer_watches_the_round_from_its_start_and_plays_the_next() {
    let mut network = Network::in_play(2);
    network.run(3_000);
    let late = network.join(Bot::BRIEF, false);
    assert_eq!(network.phases()[late], Phase::Watching);
    network.finish();
    assert_eq!(network.assert_agreement(), 6);
    assert_eq!(
        Vec::from_iter(network.pages[late].rounds.values().map(|it| it.wells.len())),
        [2, 3]
    );
    let later = network.join(Bot::BRIEF, false);
    assert_eq!((network.phases()[later], network.pages[later].rounds.len()), (Phase::Lobby, 0));
}

#[test]
fn a_round_longer_than_a_message_comes_in_parts() {
    let mut network =
        Network::new(3, Terms::default(), &[Bot { piece_ms: 400, fidgets: 70, ..Bot::STEADY }; 3]);
    network.start();
    assert!(network.run_until(120_000, |it| it.pages[HOST].save.len() > 60_000));
    let watcher = network.join(Bot::STEADY, true);
    network.leave(2);
    network.leave(GUEST);
    network.finish();
    assert_eq!(network.pages[watcher].rounds[&1].replay(0), network.round().replay(0));
}

#[test]
fn a_closed_door_keeps_newcomers_out_and_a_removed_guest_stays_out() {
    let mut network = lobby(3);
    order(&mut network, Order::Close(true));
    let late = network.join(Bot::BRIEF, false);
    network.reload(GUEST, 0);
    order(&mut network, Order::Remove(3));
    network.run(3_000);
    assert_eq!(
        (network.phases()[GUEST], network.pages[late].room.refusal()),
        (Phase::Lobby, Some(Refusal::Closed))
    );
    order(&mut network, Order::Close(false));
    let again = network.open_tab(Room::guest("", false, 2, 9), Bot::BRIEF);
    network.run(3_000);
    assert_eq!([2, again].map(|page| network.pages[page].room.fault()), [Some(Fault::Removed); 2]);
    assert_eq!(network.phases()[late], Phase::Lobby);
}

#[test]
fn a_guest_cannot_give_orders_and_a_watcher_changes_no_terms() {
    let mut network = lobby(2);
    let watcher = network.join(Bot::BRIEF, true);
    let before = network.pages[HOST].room.evening().clone();
    network.act(GUEST, |room, _| room.order(Order::Close(true)));
    network.wish(watcher, Wish::Format(Format::Race));
    network.wish(GUEST, Wish::FirstTo(4));
    assert_eq!(*network.pages[HOST].room.evening(), before);
}

#[test]
fn a_new_tab_of_the_same_browser_takes_the_seat_at_any_moment() {
    for moment in 0..30 {
        let mut network = Network::in_play(2);
        network.run(moment * 570);
        network.open_tab(Room::guest("", false, GUEST as u64, 9), Bot::BRIEF);
        network.finish();
        network.assert_agreement();
        assert_eq!(network.pages[GUEST].room.fault(), Some(Fault::Moved));
        assert_eq!(
            network.pages[2].room.me().map(|me| (me.name.as_str(), me.played)),
            Some(("Guest 1", 2))
        );
    }
}

#[test]
fn the_host_can_give_an_absent_players_seat_to_a_newcomer() {
    let mut network = Network::in_play(2);
    network.sleep(GUEST, 1_000_000);
    network.run(5_000);
    let other = network.join(Bot::BRIEF, false);
    assert_eq!(
        (network.pages[HOST].room.successor(), network.pages[other].room.seat()),
        (Some(2), None)
    );
    order(&mut network, Order::LetIn);
    network.run(4_000);
    assert_eq!(
        (network.phases()[other], network.pages[other].room.seat()),
        (Phase::Playing, Some(1))
    );
}

#[test]
fn new_terms_clear_ready_even_one_that_is_on_its_way() {
    let mut network = lobby(2);
    network.act(GUEST, |room, _| room.wish(Wish::Ready(room.evening().revision)));
    network.act(HOST, |room, _| room.wish(Wish::FirstTo(5)));
    network.act(HOST, |room, _| room.wish(Wish::Ready(room.evening().revision)));
    network.run(1_000);
    assert_eq!(
        (network.phases(), network.pages[GUEST].room.evening().terms.first_to),
        (vec![Phase::Lobby; 2], 5)
    );
}

#[test]
fn the_host_can_start_without_one_who_is_not_ready() {
    let mut network = lobby(3);
    [HOST, GUEST].into_iter().for_each(|page| network.wish(page, Wish::Ready(0)));
    assert_eq!(network.phases(), [Phase::Lobby; 3]);
    order(&mut network, Order::Start);
    network.run(3_000);
    assert_eq!(network.phases(), [Phase::Playing, Phase::Playing, Phase::Watching]);
}

#[test]
fn a_name_is_forty_characters_of_text() {
    let mut network = lobby(2);
    // A wish for a name, as a changed page could write it.
    let name = format!(" A\n\u{202e}{}", "e".repeat(99));
    let wish = [&[1, 0, name.len() as u8], name.as_bytes()].concat();
    network.act(HOST, |room, now| room.receive(1, now, &wish));
    assert_eq!(
        network.pages[HOST].room.evening().member(2).unwrap().name.as_str(),
        format!("A{}", "e".repeat(39))
    );
}

#[test]
fn a_stream_of_visitors_leaves_the_evening_small() {
    let mut network = lobby(1);
    for _ in 0..60 {
        let page = network.join(Bot::BRIEF, false);
        let id = network.pages[page].room.me().unwrap().id;
        order(&mut network, Order::Remove(id));
    }
    assert_eq!(network.pages[HOST].room.evening().members.len(), 32);
}

#[test]
fn another_version_is_told_from_its_first_bytes_and_the_room_stays_open() {
    for (version, fault) in [(2, Fault::TheyShouldReload), (4, Fault::WeShouldReload)] {
        let knock = [b"TDUL", &[version, 0][..], b"its token, and then anything at all"].concat();
        let (mut host, mut guest) =
            (Room::host("", Terms::default(), 1), Room::guest("", false, 1, 1));
        host.receive(1, 0, &knock);
        // Every version reads these fourteen bytes.
        assert!(host.take_outgoing()[0].1.starts_with(b"TDUL\x03\0\0\0\0\0\0\0\0\0"));
        guest.opened(1, 0);
        guest.receive(1, 0, &knock);
        assert_eq!([host.other_version(), guest.fault()], [Some(fault); 2]);
    }
}
