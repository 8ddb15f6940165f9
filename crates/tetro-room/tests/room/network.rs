//! A seeded network between a host and its guests. Each channel keeps its own order, and can lag, stall,
//! drop and be replaced. So different guests' messages overtake one another.

use crate::bot::Bot;
use crate::page::Page;
use rand_pcg::{Pcg32, rand_core::Rng};
use std::collections::VecDeque;
use tetro_core::Replay;
use tetro_room::{Channel, Phase, Room, Round, Terms, Wish};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// A guest's way to the host.
#[derive(Default)]
pub struct Wire {
    pub channel: Option<Channel>,
    pub latency_ms: u64,
    /// What is on its way to the host and to the guest, and when it arrives.
    pub in_flight: [VecDeque<(u64, Vec<u8>)>; 2],
    /// Nothing reaches either end before this.
    pub stalled_until: [u64; 2],
    /// No new channel opens before this.
    pub down_until: u64,
    calls_at: Option<u64>,
}

pub struct Network {
    pub pages: Vec<Page>,
    /// By page. The host's is not used.
    pub wires: Vec<Wire>,
    pub time: u64,
    pub jitter_ms: u64,
    /// By page.
    pub bytes_sent: Vec<usize>,
    channels: Channel,
    random: Pcg32,
}

impl Network {
    /// A player for each bot, the first of whom is the host, after all have come in.
    pub fn new(seed: u64, terms: Terms, bots: &[Bot]) -> Self {
        let host = Page::new(Room::host("Host", terms, seed), seed % 1000, bots[0]);
        let random = Pcg32::new(seed, 0);
        let (wires, bytes_sent) = (vec![Wire::default()], vec![0]);
        let mut network = Self {
            pages: vec![host],
            wires,
            time: 0,
            jitter_ms: 10,
            bytes_sent,
            channels: 0,
            random,
        };
        bots[1..].iter().for_each(|&bot| _ = network.join(bot, false));
        network
    }

    /// The host outlasts the others, who give up each round after eight seconds. It is a second into the first.
    pub fn in_play(players: usize) -> Self {
        let bots: Vec<_> =
            (0..players).map(|page| if page == HOST { Bot::STEADY } else { Bot::BRIEF }).collect();
        let mut network = Self::new(1, Terms::default(), &bots);
        network.start();
        network
    }

    /// Opens the link in a browser of its own, waits for the answer, and returns the page's number.
    pub fn join(&mut self, bot: Bot, watches: bool) -> usize {
        let page = self.pages.len();
        self.open_tab(Room::guest(&format!("Guest {page}"), watches, page as u64, 0), bot)
    }

    pub fn open_tab(&mut self, room: Room, bot: Bot) -> usize {
        let offset = self.below(1_000_000);
        self.pages.push(Page::new(room, offset, bot));
        self.wires.push(Wire { latency_ms: 40, ..Wire::default() });
        self.bytes_sent.push(0);
        self.call(self.pages.len() - 1);
        self.run(300);
        self.pages.len() - 1
    }

    pub fn ready(&mut self) {
        for page in 0..self.pages.len() {
            if self.is_awake(page) {
                self.act(page, |room, _| room.wish(Wish::Ready(room.evening().revision)));
            }
        }
    }

    pub fn start(&mut self) {
        self.run(300);
        self.ready();
        self.run(4_100);
        assert!(self.phases().contains(&Phase::Playing), "{:?}", self.phases());
    }

    pub fn wish(&mut self, page: usize, wish: Wish) {
        self.act(page, |room, _| room.wish(wish));
        self.run(300);
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.random.next_u64() % bound
    }

    pub fn phases(&self) -> Vec<Phase> {
        self.pages.iter().map(|page| page.room.phase()).collect()
    }

    /// As the host has it.
    pub fn round(&self) -> &Round {
        self.pages[HOST].room.round().unwrap()
    }

    pub fn is_awake(&self, page: usize) -> bool {
        self.pages[page].asleep_until <= self.time
    }

    pub fn act(&mut self, page: usize, event: impl FnOnce(&mut Room, u64)) {
        for (channel, message) in self.pages[page].turn(self.time, event) {
            assert!(message.len() <= 16_000);
            self.bytes_sent[page] += message.len();
            let sent_at = self.time + self.below(self.jitter_ms + 1);
            if let Some(wire) = self.wires.iter_mut().find(|wire| wire.channel == Some(channel)) {
                wire.in_flight[usize::from(page == HOST)]
                    .push_back((sent_at + wire.latency_ms, message));
            }
        }
    }

    /// Loses a guest's channel and all that is in it, or every channel of the host's, without telling anybody.
    pub fn cut(&mut self, page: usize, ms: u64) {
        for (_, wire) in
            self.wires.iter_mut().enumerate().filter(|&(guest, _)| page == HOST || guest == page)
        {
            (wire.channel, wire.in_flight) = Default::default();
            wire.down_until = wire.down_until.max(self.time + ms);
        }
    }

    pub fn sleep(&mut self, page: usize, ms: u64) {
        self.pages[page].asleep_until = self.time + ms;
    }

    /// The page is given no warning, as in a crash.
    pub fn reload(&mut self, page: usize, ms: u64) {
        self.cut(page, 0);
        self.pages[page].reload(self.time + ms);
    }

    pub fn leave(&mut self, page: usize) {
        self.act(page, |room, _| room.leave());
        self.sleep(page, u64::MAX / 2);
    }

    pub fn run(&mut self, ms: u64) {
        self.run_until(ms, |_| false);
    }

    /// Runs until the host's match has ended, and everyone has had time to hear.
    #[track_caller]
    pub fn finish(&mut self) {
        let has_ended = |it: &Self| it.pages[HOST].room.phase() == Phase::Over;
        assert!(self.run_until(900_000, has_ended), "stuck in {:?}", self.phases());
        self.run(1_500);
    }

    /// Runs for at most `ms`, and says whether it stopped because it `is_done`.
    pub fn run_until(&mut self, ms: u64, is_done: impl Fn(&Self) -> bool) -> bool {
        let end = self.time + ms;
        while !is_done(self) {
            for guest in 1..self.pages.len() {
                if self.wires[guest].calls_at.is_none()
                    && self.pages[guest].room.wants_new_channel()
                {
                    self.wires[guest].calls_at = Some(self.time + 1_000 + self.below(1_000));
                }
            }
            let due = (0..self.pages.len()).flat_map(|page| (0..4).map(move |what| (page, what)));
            let next =
                due.filter_map(|(page, what)| Some((self.due(page, what)?, page, what))).min();
            let Some((at, page, what)) = next.filter(|it| it.0 <= end) else {
                self.time = end;
                return false;
            };
            self.time = self.time.max(at);
            match what {
                0 | 1 => {
                    let wire = &mut self.wires[page];
                    let (channel, (_, message)) =
                        (wire.channel.unwrap(), wire.in_flight[what].pop_front().unwrap());
                    // As the page's line has it, a caller has one knock.
                    let may_speak = what == 1
                        || message.starts_with(b"TDUL")
                        || self.pages[HOST].room.holds(channel);
                    if may_speak {
                        self.act([HOST, page][what], |room, now| {
                            room.receive(channel, now, &message)
                        });
                    }
                }
                2 => self.act(page, |_, _| {}),
                _ => self.call(page),
            }
        }
        true
    }

    /// Checks that each round is the same on every page that saw its end, and returns how many copies there are.
    #[track_caller]
    pub fn assert_agreement(&self) -> usize {
        let mut copies = 0;
        for (number, hosts) in &self.pages[HOST].rounds {
            for round in self.pages.iter().filter_map(|page| page.rounds.get(number)) {
                assert_eq!(round.winners(), hosts.winners());
                for (well, hosts) in round.wells.iter().zip(&hosts.wells) {
                    assert_eq!(
                        (well.member, well.game(), well.replay()),
                        (hosts.member, hosts.game(), hosts.replay())
                    );
                }
                copies += 1;
            }
        }
        assert_eq!(copies, self.pages.iter().map(|page| page.rounds.len()).sum());
        copies
    }

    /// When a message next reaches the host or the page, when the page wakes, or when it calls.
    fn due(&self, page: usize, what: usize) -> Option<u64> {
        let (wire, asleep) =
            (&self.wires[page], [HOST, page].map(|it| self.pages[it].asleep_until));
        match what {
            0 | 1 => Some(
                wire.in_flight[what].front()?.0.max(wire.stalled_until[what]).max(asleep[what]),
            ),
            2 => self.pages[page].wakes_at(),
            _ => Some(wire.calls_at?.max(wire.down_until).max(asleep[0]).max(asleep[1])),
        }
    }

    fn call(&mut self, page: usize) {
        self.wires[page].calls_at = None;
        if self.pages[page].room.wants_new_channel() {
            self.channels += 1;
            let (channel, latency_ms) = (self.channels, self.wires[page].latency_ms);
            self.wires[page] = Wire { channel: Some(channel), latency_ms, ..Wire::default() };
            self.act(page, |room, now| room.opened(channel, now));
        }
    }
}

/// The rows that have reached a seat.
pub fn received(replay: &Replay) -> u32 {
    replay
        .steps()
        .map(|step| if let tetro_core::Input::Garbage(rows) = step.input { rows.into() } else { 0 })
        .sum()
}
