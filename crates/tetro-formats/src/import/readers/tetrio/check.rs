//! Playing a game through, and holding it to what the file says of it.

use super::events::{Event, Snapshot};
use super::file::Recorded;
use super::game::Game;
use super::options;
use crate::import::readers::well::Well;
use crate::import::{Cut, ImportError};
use std::collections::BTreeSet;
use tetro_core::{Mode, Replay};

/// The whole game if it ends as the file says. If not, the game up to the last snapshot before the
/// first that it differs from; only some files have snapshots along the way.
pub fn play(recorded: &Recorded, players: usize) -> Result<(Replay, Option<Cut>), ImportError> {
    if recorded.events.is_empty() {
        return Err(ImportError::NoEvents);
    }
    let mut rules = options::read(&recorded.options(), &recorded.date, players)?;
    // A game that nobody else has a part in makes no attacks.
    if players == 1
        && rules.setup.mode != Mode::Versus
        && !recorded.events.iter().any(|it| it.is("ige"))
    {
        (rules.setup.ruleset.attack_percent, rules.setup.ruleset.attack_rise) = (0, 0);
    }
    let mut game = Game::new(rules);
    let last = recorded.last.as_ref().ok_or(ImportError::Damaged)?;
    let mut heard = BTreeSet::new();
    let (mut good_pieces, mut has_strayed) = (0, false);
    for event in &recorded.events {
        if event.frame > Replay::MAX_MS / 1000 * 60 {
            return Err(ImportError::TooLong);
        }
        game.advance(event.frame);
        match event.read()? {
            Event::Key(key) => game.key(key),
            Event::Message { id, message } if id.is_none_or(|id| heard.insert(id)) => {
                game.hear(message, event.frame)?;
            }
            Event::Snapshot(snapshot) => {
                has_strayed |= !agrees(&game.well, &snapshot);
                if !has_strayed {
                    good_pieces = snapshot.totals.pieces;
                }
            }
            Event::End if agrees(&game.well, last) => break,
            Event::End | Event::Message { .. } | Event::Other => {}
        }
    }
    // The last piece may lock in the frame that has the end, though after it in the file.
    if !agrees(&game.well, last) {
        game.advance(recorded.events.last().map_or(0, |event| event.frame + 1));
    }

    let is_whole = agrees(&game.well, last);
    let (mut transcript, mut cut) = (game.finish().into_transcript(), None);
    if is_whole {
        (transcript.ending, transcript.ms) = (recorded.ending, recorded.player.ms);
    } else if (1..last.totals.pieces).contains(&good_pieces) {
        transcript.turns.truncate(good_pieces as usize);
        transcript.since_lock.clear();
        cut = Some(Cut { kept: good_pieces, of: last.totals.pieces });
    } else {
        return Err(ImportError::Mismatch);
    }
    let replay = transcript.to_replay()?;
    if is_whole {
        let stats = *replay.play().player().stats();
        let figures = [stats.score, stats.attack.into(), stats.sent.into()];
        if figures.into_iter().zip(last.figures).any(|(ours, its)| its.is_some_and(|it| it != ours))
        {
            return Err(ImportError::Mismatch);
        }
    }
    Ok((replay, cut))
}

fn agrees(well: &Well, snapshot: &Snapshot) -> bool {
    (well.totals(), well.garbage_lines()) == (snapshot.totals, snapshot.garbage_lines)
        && snapshot.board.is_none_or(|board| board == *well.board())
}
