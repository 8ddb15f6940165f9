//! Two opponents in a Versus run, in time, as the page drives them.

use tetro_bot::{Opponent, SLICE_NODES};
use tetro_core::{Game, Input, Run, Step};

const FRAME_MS: u32 = 16;

/// Plays until the run ends or its clock reaches `until`. A side with no player never acts.
/// Each player thinks `slices` slices a frame.
pub fn duel(run: &mut Run, mut players: [Option<&mut Opponent>; 2], slices: u32, until: u32) {
    fn well(run: &Run, side: usize) -> &Game {
        [Some(run.player()), run.opponent()][side].unwrap()
    }
    let mut frame = run.clock();
    while run.ending().is_none() && run.clock() < until {
        let due = |side: usize| Some((players[side].as_ref()?.deadline()?, side));
        if let Some((at, side)) = [due(0), due(1)].into_iter().flatten().min()
            && at <= frame
        {
            run.advance(at);
            if let Some(action) = players[side].as_mut().unwrap().act(well(run, side)) {
                run.apply(Step { at, input: [Input::Press, Input::Opponent][side](action) });
            }
            continue;
        }
        run.advance(frame);
        frame += FRAME_MS;
        for (side, player) in players.iter_mut().enumerate() {
            if let Some(player) = player.as_mut().filter(|player| player.is_thinking()) {
                (0..slices).for_each(|_| player.think(well(run, side), SLICE_NODES));
            }
        }
    }
}
