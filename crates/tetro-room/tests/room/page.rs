//! What a page does around its room, in the order that `Room` asks for.

use crate::bot::Bot;
use std::collections::BTreeMap;
use tetro_core::{Input, Recording, Step};
use tetro_room::{Channel, Room, Round, Turn};

pub struct Page {
    pub room: Room,
    pub bot: Bot,
    /// Each turn's game, and that game's clock at its start.
    games: Vec<(Turn, Recording, u32)>,
    /// The rounds that it has seen the end of, by number.
    pub rounds: BTreeMap<u32, Round>,
    pub save: String,
    /// The page's clock less the network's.
    offset: i64,
    pub asleep_until: u64,
    /// The least time between two of its timers, as in a hidden tab.
    pub throttle_ms: u64,
    woke_at: u64,
    /// A dishonest page changes these.
    pub clock_percentage: u64,
    pub take_garbage: fn(Vec<u8>) -> Vec<u8>,
}

impl Page {
    pub fn new(room: Room, offset: u64, bot: Bot) -> Self {
        Self {
            room,
            bot,
            games: Vec::new(),
            rounds: BTreeMap::new(),
            save: String::new(),
            offset: offset as i64,
            asleep_until: 0,
            throttle_ms: 0,
            woke_at: 0,
            clock_percentage: 100,
            take_garbage: |rows| rows,
        }
    }

    /// Of its own game, if that runs.
    pub fn clock(&self) -> Option<u32> {
        let own = self.games.iter().find(|it| Some(it.0.seat) == self.room.seat());
        own.map(|(_, game, _)| game.run().clock())
    }

    /// In the network's time.
    pub fn wakes_at(&self) -> Option<u64> {
        let deadline = (self.room.deadline()? as i64 - self.offset).max(0) as u64;
        Some(deadline.max(self.asleep_until).max(self.woke_at + self.throttle_ms.max(1)))
    }

    /// The new page's clock starts from 0 at the network's `time`.
    pub fn reload(&mut self, time: u64) {
        self.room = Room::restore(&self.save, 0).unwrap();
        (self.games, self.offset, self.asleep_until) = (Vec::new(), -(time as i64), time);
    }

    /// Lets something happen at the network's `time`, and returns the messages that come of it.
    pub fn turn(
        &mut self,
        time: u64,
        event: impl FnOnce(&mut Room, u64),
    ) -> Vec<(Channel, Vec<u8>)> {
        let now = (time as i64 + self.offset) as u64;
        self.woke_at = time;
        self.play(now);
        event(&mut self.room, now);
        self.play(now);
        if let Some(round) = self.room.round().filter(|round| round.is_over()) {
            self.rounds.entry(round.number).or_insert_with(|| round.clone());
        }
        if let Some(save) = self.room.take_save() {
            self.save = save;
        }
        self.room.take_outgoing()
    }

    fn play(&mut self, now: u64) {
        for (turn, game, from) in &mut self.games {
            for rows in (self.take_garbage)(self.room.take_garbage(*turn)) {
                game.apply(Step { at: game.run().clock(), input: Input::Garbage(rows) }).unwrap();
            }
            let passed = self.room.play_until(*turn, now).saturating_sub(turn.go_at)
                * self.clock_percentage
                / 100;
            self.bot.play(game, game.run().clock().max(*from + passed as u32));
            self.room.follow(*turn, game.replay(), now);
        }
        self.room.update(now);
        self.games.retain(|(turn, ..)| self.room.turns().any(|it| it == *turn));
        for turn in self.room.turns() {
            if self.games.iter().all(|it| it.0 != turn) {
                let replay = self.room.round().unwrap().wells[turn.seat].replay();
                self.games.push((turn, replay.clone().into(), replay.clock()));
            }
        }
    }
}
