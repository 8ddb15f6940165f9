//! Whole evenings over a bad network. `TETRO_ROUNDS` says how many rounds.

use crate::bot::Bot;
use crate::network::{HOST, Network, received};
use tetro_core::{Ending, Preset, Replay};
use tetro_room::{Burden, Format, Outcome, Phase, Round, Terms, Wish};

/// They give up within a few seconds, and some in the same millisecond.
fn bots() -> [Bot; 8] {
    fn at<const SEAT: u32>(seed: u64) -> u32 {
        2_400 + (seed >> (8 * SEAT) & 7) as u32 * 250
    }
    let ends = [at::<0>, at::<1>, at::<2>, at::<3>, at::<4>, at::<5>, at::<6>, at::<7>];
    std::array::from_fn(|seat| Bot {
        piece_ms: 110 + 10 * seat as u32,
        gives_up_at: ends[seat],
        fidgets: 0,
    })
}

#[derive(Debug, Default)]
struct Totals {
    rounds: usize,

    draws: usize,
    rows: u32,
    /// Stalls, silent drops, noticed drops, reloads and sleeps.
    mishaps: [usize; 5],
}

fn mishap(network: &mut Network, page: usize, kind: usize) {
    let (ms, end) = (network.below(6_000), network.below(2) as usize);
    match kind {
        0 => network.wires[page].stalled_until[end] = network.time + ms,
        1 => network.cut(page, ms),
        2 => {
            let channel = network.wires[page].channel;
            network.cut(page, ms);
            network.act(page, |room, _| room.closed(|_| true));
            if network.is_awake(HOST) {
                network.act(HOST, |room, _| room.closed(|it| Some(it) == channel));
            }
        }
        3 => network.reload(page, ms),
        _ => network.sleep(page, ms),
    }
}

/// Core alone must find the same winner in the round's replay, from any seat and after a trip through its code.
pub fn assert_replay_agrees(round: &Round, seat: usize) {
    let run = Replay::parse(&round.replay(seat).code()).unwrap().play();
    let winners =
        run.games().iter().enumerate().filter(|(_, game)| game.ending() == Some(Ending::Completed));
    let winners: Vec<_> = winners.map(|(index, _)| (seat + index) % round.wells.len()).collect();
    assert!(run.ending().is_some());
    assert_eq!(winners.is_empty(), round.winners().is_empty());
    assert!(winners.iter().all(|&seat| round.outcome(seat) == Some(Outcome::Won)));
}

fn play(seed: u64, totals: &mut Totals) {
    let formats = [
        Format::LastStanding,
        Format::LastStanding,
        Format::Teams,
        Format::WinnerStays,
        Format::Race,
    ];
    let terms = Terms {
        format: formats[seed as usize % 5],
        first_to: 3,
        rules: Preset::ALL[seed as usize % 4].ruleset(),
    };
    let mut network = Network::new(seed, terms, &bots());
    network.join(Bot::STEADY, true);
    for burden in Burden::ALL {
        let (id, choice) = (1 + network.below(8) as u8, network.below(4) as usize);
        network.wish(1, Wish::Handicap(id, burden, burden.choices()[choice]));
    }
    network.start();
    network.jitter_ms = network.below(101);
    (1..9).for_each(|page| network.wires[page].latency_ms = network.below(401));
    while network.pages[HOST].room.evening().is_in_match {
        let (page, kind, calm) =
            (network.below(9) as usize, network.below(5) as usize, network.below(12_000));
        if network.is_awake(page) {
            mishap(&mut network, page, kind);
            totals.mishaps[kind] += 1;
        }
        network.run(calm);
    }
    network.run(15_000);
    assert_eq!(network.phases(), [Phase::Over; 9], "{seed}");
    let host = &network.pages[HOST];
    for page in &network.pages {
        assert_eq!(page.room.evening(), host.room.evening(), "{seed}");
        assert!(page.rounds.keys().copied().eq(1..=host.room.evening().rounds), "{seed}");
    }
    for member in &host.room.evening().members {
        let wins = host.rounds.values().filter(|round| round.winners().contains(&member.id));
        assert_eq!(member.wins as usize, wins.count(), "{seed}");
    }
    network.assert_agreement();
    for round in host.rounds.values() {
        assert_replay_agrees(round, round.number as usize % round.wells.len());
        totals.rounds += 1;
        totals.draws += usize::from(round.winners().is_empty());
        totals.rows += round.wells.iter().map(|well| received(well.replay())).sum::<u32>();
    }
}

#[test]
fn every_page_of_a_room_of_eight_ends_with_the_same_wells_and_winner() {
    let rounds = std::env::var("TETRO_ROUNDS").map_or(1_000, |count| count.parse().unwrap());
    let (mut totals, mut seeds) = (Totals::default(), 0..);
    while totals.rounds <= rounds {
        play(seeds.next().unwrap(), &mut totals);
    }
    println!("{totals:?}");
    assert!(totals.draws * 20 > totals.rounds && totals.rows as usize > 3 * totals.rounds);
    assert!(totals.mishaps.iter().all(|&count| count * 10 > totals.rounds));
}

#[test]
fn a_full_rooms_host_sends_under_100_kb_a_second() {
    let mut network =
        Network::new(3, Terms::default(), &[Bot { piece_ms: 333, fidgets: 2, ..Bot::STEADY }; 8]);
    (0..8).for_each(|_| _ = network.join(Bot::STEADY, true));
    network.start();
    let before = network.bytes_sent.clone();
    network.run(15_000);
    let [host, guest] = [0, 1].map(|page| (network.bytes_sent[page] - before[page]) / 15);
    println!("Bytes a second: {host} from the host, and {guest} from a player");
    assert!(network.round().wells.iter().all(|well| well.game().stats().placed >= 45));
    assert!(host < 100_000 && guest < 2_000);
}

#[test]
fn the_clocks_start_together_however_far_apart_the_pages_are() {
    let mut network = Network::new(1, Terms::default(), &[Bot::STEADY; 3]);
    network.wires[2].latency_ms = 200;
    network.run(8_000);
    network.start();
    (0..3).for_each(|page| network.act(page, |_, _| {}));
    let clocks = [0, 1, 2].map(|page| network.pages[page].clock().unwrap());
    assert!(clocks.iter().all(|clock| clock.abs_diff(clocks[0]) < 30), "{clocks:?}");
    assert!((390..430).contains(&network.pages[2].room.delay_ms().unwrap()));
}
