//! A computer's seat, which the host's page plays.

use crate::thinking::Job;
use tetro_bot::{Aim, Move, MoveRequest, Opponent, Taste};
use tetro_core::{Input, Recording, Step};
use tetro_room::{Format, Room, Turn};

pub struct Computer {
    pub turn: Turn,
    player: Opponent,
    game: Recording,
    /// Its game's clock at the start of the turn.
    from: u32,
}

impl Computer {
    /// `None` if the seat is a person's.
    pub fn new(turn: Turn, room: &Room) -> Option<Self> {
        let round = room.round()?;
        let well = &round.wells[turn.seat];
        let level = room.evening().member(well.member)?.computer?;
        let mut player =
            Opponent::character(level, well.replay().setup().seed ^ u64::from(well.member));
        if round.format == Format::Race {
            player = player.with_taste(Taste::Plain(Aim::Sprint));
        }
        Some(Self { turn, player, game: well.replay().clone().into(), from: well.game().clock() })
    }

    /// Nobody waits for its thinking, so a late answer only slows it down.
    pub fn play(&mut self, room: &mut Room, now: u64) {
        for rows in room.take_garbage(self.turn) {
            self.record(Input::Garbage(rows));
        }
        if let Some(passed) = room.play_until(self.turn, now).checked_sub(self.turn.go_at) {
            let until = self.from.saturating_add(passed as u32);
            while let Some(at) = self.player.deadline().filter(|&at| at <= until)
                && self.game.advance(at).is_ok()
            {
                if let Some(action) = self.player.act(self.game.run().player()) {
                    self.record(Input::Press(action));
                }
            }
            _ = self.game.advance(until);
        }
        room.follow(self.turn, self.game.replay(), now);
    }

    pub fn job(&mut self) -> Option<Job> {
        self.player.request(self.game.run().player()).map(Job::Move)
    }

    pub fn take(&mut self, request: &MoveRequest, answer: Option<Move>) {
        self.player.take(request, answer);
    }

    /// At the limits of a replay the game stands still, and the room stops its seat.
    fn record(&mut self, input: Input) {
        _ = self.game.apply(Step { at: self.game.run().clock(), input });
    }
}
