//! Seeded games to review, shared by the coach's tests and its benchmark.

use tetro_bot::{Aim, Judge, Move, Opponent, Review, Search, Situation, Verdict};
use tetro_core::{Action, Board, Game, Input, Mode, Replay, Run, Setup, Step};

/// A run that records itself.
pub struct Recording {
    pub run: Run,
    pub replay: Replay,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self { run: Run::new(&setup), replay: Replay::new(setup) }
    }

    pub fn input(&mut self, input: Input) {
        let step = Step { at: self.run.clock(), input };
        self.run.apply(step);
        self.replay.push(step).unwrap();
    }

    pub fn wait_until(&mut self, at: u32) {
        self.run.advance(at);
        self.replay.extend_to(at).unwrap();
    }

    /// Plays a move in no time, then waits out any clear.
    pub fn play(&mut self, choice: Move) {
        for action in self.situation().unwrap().path(choice).unwrap() {
            self.input(Input::Press(action));
        }
        self.wait_until(self.run.clock() + 200);
    }

    pub fn situation(&self) -> Option<Situation> {
        Situation::of(self.run.player())
    }
}

/// What a search of this width plays.
pub fn engine_move(situation: &Situation, aim: Aim, width: u16) -> Move {
    let mut search = Search::new(situation, aim).with_width(width);
    search.think(u32::MAX);
    search.best().unwrap()
}

/// A Versus opponent of some level in the player's seat, for at most so many pieces. In Versus it
/// meets another of its level.
pub fn opponent_game(setup: Setup, level: u8, pieces: u32) -> Replay {
    let seats = if setup.mode == Mode::Versus { 0..2 } else { 0..1 };
    let mut players: Vec<_> =
        seats.map(|seat| Opponent::new(level, 2 * setup.seed + seat)).collect();
    let mut game = Recording::new(setup);
    while game.run.player().stats().placed < pieces
        && game.run.player().ending().is_none()
        && let Some((seat, player)) =
            players.iter_mut().enumerate().min_by_key(|(_, player)| player.deadline())
        && let Some(deadline) = player.deadline()
    {
        game.wait_until(deadline);
        let well = game.run.opponent().filter(|_| seat == 1).unwrap_or(game.run.player());
        player.think(well, u32::MAX);
        if let Some(action) = player.act(well) {
            game.input([Input::Press, Input::Opponent][seat](action));
        }
    }
    game.replay
}

/// Nothing but hard drops, until the top-out.
pub fn hard_drops(mode: Mode, seed: u64) -> Replay {
    let mut game = Recording::new(Setup::new(mode, seed));
    while game.run.player().ending().is_none() {
        game.input(Input::Press(Action::HardDrop));
        game.wait_until(game.run.clock() + 300);
    }
    game.replay
}

pub fn reviewed(replay: Replay) -> Review {
    let mut review = Review::new(&replay);
    while !review.is_done() {
        review.work();
    }
    review
}

pub fn judged(game: &Game, aim: Aim, played: Move) -> Verdict {
    let mut judge = Judge::new(game, aim, played).unwrap();
    while judge.verdict().is_none() {
        judge.work();
    }
    judge.verdict().unwrap().clone()
}

/// The empty cells that have a filled one somewhere over them.
pub fn holes(board: &Board) -> Vec<(i8, i8)> {
    let height = board.height() as i8;
    let cells = (0..10).flat_map(|x| (0..height).map(move |y| (x, y)));
    let is_covered = |x, y| (y..height).any(|above| board.is_solid(x, above));
    cells.filter(|&(x, y)| !board.is_solid(x, y) && is_covered(x, y)).collect()
}

/// The board after a move.
pub fn after(game: &Game, choice: Move) -> Board {
    let mut position = *game.position();
    position.lock(choice.placement, choice.spin);
    position.board
}
