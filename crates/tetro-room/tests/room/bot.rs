//! A very cheap player, whose moves follow from its game alone, so that a reload changes nothing.

use tetro_core::{Action, Game, Input, Placement, Position, Recording, Spin, Step, Turn};

#[derive(Clone, Copy)]
pub struct Bot {
    /// It places a piece at every multiple of this.
    pub piece_ms: u32,
    /// When it tops out on purpose, given the round's seed.
    pub gives_up_at: fn(u64) -> u32,
    /// Needless presses before each piece.
    pub fidgets: usize,
}

impl Bot {
    pub const STEADY: Self = Self { piece_ms: 200, gives_up_at: |_| u32::MAX, fidgets: 0 };
    pub const BRIEF: Self = Self { gives_up_at: |_| 8_000, ..Self::STEADY };

    /// Plays on until the game's clock reads `to`.
    pub fn play(&self, game: &mut Recording, to: u32) {
        let last = (self.gives_up_at)(game.replay().setup().seed);
        while game.run().ending().is_none() {
            let at = ((game.run().clock() / self.piece_ms + 1) * self.piece_ms).min(last);
            if at > to {
                break;
            }
            game.advance(at).unwrap();
            let mut inputs = vec![Input::Repeat(Action::SoftDropEnd); self.fidgets];
            if at < last {
                inputs.extend(steering(game.run().player()));
            }
            inputs.push(Input::Press(Action::HardDrop));
            for input in inputs {
                game.apply(Step { at, input }).unwrap();
            }
        }
        game.advance(to).unwrap();
    }
}

fn steering(game: &Game) -> Vec<Input> {
    let (position, Some(start)) = (game.position(), game.piece()) else { return Vec::new() };
    let turn = |&it: &Placement| position.turned(it, Turn::Clockwise).map(|(turned, _)| turned);
    let above = position.board.height() as i8;
    let mut best = (u32::MAX, 0, 0);
    for (turns, turned) in std::iter::successors(Some(start), turn).take(4).enumerate() {
        let lowered = Placement { y: turned.y.min(above), ..turned };
        for dx in -5..=5 {
            if let Some(moved) = position.shifted(lowered, dx, 0) {
                best = best.min((cost(*position, position.dropped(moved)), turns, dx));
            }
        }
    }
    let (_, turns, dx) = best;
    let way = if dx < 0 { Action::Left } else { Action::Right };
    let mut inputs = vec![Input::Press(Action::Turn(Turn::Clockwise)); turns];
    inputs
        .extend((0..dx.abs()).map(|i| if i == 0 { Input::Press(way) } else { Input::Repeat(way) }));
    inputs
}

/// Holes, edges and height are bad. So is a single, which sends nothing.
fn cost(mut position: Position, landed: Placement) -> u32 {
    let clear = position.lock(landed, Spin::None);
    let (mut covered, mut cost) = (0, 2 * landed.bottom() as u32 + 8 * u32::from(clear.rows == 1));
    for y in (0..position.board.height()).rev() {
        let row = position.board.row(y);
        let walled = row << 1 | 0x801;
        cost += 9 * (covered & !row).count_ones() + ((walled ^ walled >> 1) & 0x7ff).count_ones();
        covered |= row;
    }
    cost
}
