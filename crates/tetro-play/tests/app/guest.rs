//! A friend who joins any room that the app opens, is always ready, and lets every piece fall.

use crate::rig::*;
use tetro_core::{Input, Recording, Step};
use tetro_play::*;
use tetro_room::{Turn, Wish};

const CHANNEL: Channel = 1;

#[derive(Default)]
pub struct Guest {
    room: Option<tetro_room::Room>,
    /// Their game, and its clock at the start of its turn.
    game: Option<(Turn, Recording, u32)>,
}

impl Guest {
    /// Takes the app's effects, and answers those for the network.
    pub fn respond(&mut self, rig: &mut Rig) {
        for effect in rig.effects() {
            match (effect, &mut self.room) {
                (Effect::Network(Call::Host { .. }), _) => {
                    self.room
                        .insert(tetro_room::Room::guest("Ada", false, 7, 7))
                        .opened(CHANNEL, rig.now);
                    for news in [News::Registered, News::Called(CHANNEL, 0), News::Opened(CHANNEL)]
                    {
                        rig.send(Message::Network(news));
                    }
                }
                (Effect::Network(Call::Check), _) => {
                    _ = rig.send(Message::Network(News::Registered))
                }
                (Effect::Network(Call::Send(CHANNEL, bytes)), Some(room)) => {
                    room.receive(CHANNEL, rig.now, &bytes)
                }
                (Effect::Network(Call::HangUp), _) => self.room = None,
                _ => {}
            }
        }
        let Some(room) = &mut self.room else { return };
        if room.me().is_some_and(|me| !me.is_ready) {
            room.wish(Wish::Ready(room.evening().revision));
        }
        if let Some((turn, game, from)) = &mut self.game {
            for rows in room.take_garbage(*turn) {
                _ = game.apply(Step { at: game.run().clock(), input: Input::Garbage(rows) });
            }
            _ = game
                .advance(*from + room.play_until(*turn, rig.now).saturating_sub(turn.go_at) as u32);
            room.follow(*turn, game.replay(), rig.now);
        }
        room.update(rig.now);
        let turn = room.turns().next();
        if turn != self.game.as_ref().map(|it| it.0) {
            let replay = |turn: Turn| room.round().unwrap().wells[turn.seat].replay();
            self.game = turn.map(|turn| (turn, replay(turn).clone().into(), replay(turn).clock()));
        }
        for (channel, bytes) in room.take_outgoing() {
            rig.send(Message::Network(News::Received(channel, bytes)));
        }
    }

    pub fn wait<'a>(&mut self, rig: &'a mut Rig, ms: u64) -> &'a mut Rig {
        (0..ms / 50).for_each(|_| self.respond(rig.wait(50)));
        rig
    }

    pub fn meet<'a>(&mut self, rig: &'a mut Rig) -> &'a mut Rig {
        rig.command("home").send(Message::Link("#friend".into()));
        self.wait(rig.command("connect"), 500)
    }

    pub fn start<'a>(&mut self, rig: &'a mut Rig) -> &'a mut Rig {
        self.wait(rig.command("ready"), 4000)
    }

    pub fn leave<'a>(&mut self, rig: &'a mut Rig) -> &'a mut Rig {
        self.room.iter_mut().for_each(|room| room.leave());
        self.wait(rig, 100)
    }
}
