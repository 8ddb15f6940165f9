//! A puzzle as text, for links and the collection. `docs/puzzles.md` has the layout.

use crate::puzzle::Puzzle;
use crate::state::Standing;
use crate::theme::{Goal, Theme};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tetro_bot::{Move, path};
use tetro_core::{Piece, Placement, Rotation, Spin, Stack, VISIBLE_HEIGHT, WIDTH};

const VERSION: u8 = 1;
/// A cell or a piece is its place among these.
const LETTERS: &[u8] = b".IOTSZJLG";
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
/// How far a piece's box can stick out past the left wall or the floor.
const OVERHANG: i8 = 2;
/// More characters than the code of a full well has.
const LONGEST: usize = 400;

/// Why a text is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// It is no code, or is cut short or altered.
    Malformed,
    /// It is from a later version.
    Newer,
    /// Its solution cannot be played, or does not end at the goal.
    Unsolved,
}

impl Puzzle {
    /// The puzzle and its solution in letters, digits, `-` and `_`.
    pub fn code(&self) -> String {
        let mut bytes = self.question();
        for &Move { placement: Placement { rotation, x, y, .. }, spin, hold } in &self.solution {
            let [x, y] = [x, y].map(|at| at.wrapping_add(OVERHANG) as u8);
            // With a row in the last six bits, no code ends in `-` or `_`.
            bytes.extend([u8::from(hold) << 6 | (rotation as u8) << 4 | x, (spin as u8) << 6 | y]);
        }
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Reads a [`code`](Puzzle::code), and checks its solution. White space around it and
    /// punctuation after it are ignored.
    pub fn parse(text: &str) -> Result<Self, PuzzleError> {
        let code = text.trim_start().trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        if code.len() > LONGEST {
            return Err(PuzzleError::Malformed);
        }
        let bytes = URL_SAFE_NO_PAD.decode(code).map_err(|_| PuzzleError::Malformed)?;
        let (mut puzzle, moves) = match bytes.split_first() {
            Some((&VERSION, rest)) => read_question(rest).ok_or(PuzzleError::Malformed)?,
            // A code starts with `A` up to version 3. Other text is not taken for a later one.
            Some((2 | 3, _)) => return Err(PuzzleError::Newer),
            _ => return Err(PuzzleError::Malformed),
        };
        let (moves @ [_, ..], []) = moves.as_chunks() else { return Err(PuzzleError::Malformed) };
        puzzle.solution = read_solution(&puzzle, moves).ok_or(PuzzleError::Unsolved)?;
        Ok(puzzle)
    }

    /// The bytes of all but the solution.
    pub(crate) fn question(&self) -> Vec<u8> {
        let (rows, goal) = (self.stack.letters(), self.goal);
        let index = |letter| LETTERS.iter().position(|&it| it == letter).unwrap_or(0) as u8;
        let piece = |piece: &Piece| index(piece.letter() as u8);
        let mut bytes = vec![VERSION, goal.theme() as u8, goal.number()];
        bytes.extend([self.hold.as_ref().map_or(0, piece), self.queue.len() as u8]);
        bytes.push(rows.len() as u8);
        bytes.extend(self.queue.iter().map(piece));
        let cells = rows.concat().into_bytes();
        bytes.extend(cells.chunks(2).map(|pair| index(pair[0]) << 4 | index(pair[1])));
        bytes
    }
}

/// A puzzle without its solution, and the bytes that follow.
fn read_question(bytes: &[u8]) -> Option<(Puzzle, &[u8])> {
    let (&[theme, number, hold, queued, height], rest) = bytes.split_first_chunk()?;
    let (queue, rest) = rest.split_at_checked(queued.into())?;
    let (cells, rest) = rest.split_at_checked(usize::from(height) * WIDTH / 2)?;
    let letter = |index: u8| LETTERS.get(usize::from(index)).map(|&letter| char::from(letter));
    let piece = |index| Piece::from_letter(letter(index)?);
    let row = |row: &[u8]| row.iter().flat_map(|pair| [pair >> 4, pair & 15]).map(letter).collect();
    let rows: Vec<String> = cells.chunks(WIDTH / 2).map(row).collect::<Option<_>>()?;
    let puzzle = Puzzle {
        stack: Stack::from_letters(rows.iter().map(String::as_str))?,
        hold: if hold == 0 { None } else { Some(piece(hold)?) },
        queue: queue.iter().map(|&index| piece(index)).collect::<Option<_>>()?,
        goal: Goal::new(*Theme::ALL.get(usize::from(theme))?, number),
        solution: Vec::new(),
    };
    let is_sound = queued > 0
        && puzzle.pieces() <= Puzzle::MAX_PIECES
        && rows.iter().all(|row| row.contains('.'))
        && !matches!(puzzle.goal, Goal::Survive { height } if height > VISIBLE_HEIGHT as u8);
    is_sound.then_some((puzzle, rest))
}

/// The moves, if each can be played and the last is the one that reaches the goal.
fn read_solution(puzzle: &Puzzle, moves: &[[u8; 2]]) -> Option<Vec<Move>> {
    let (mut state, mut solution) = (puzzle.start(), Vec::new());
    for &[first, second] in moves {
        if state.standing(puzzle.goal) != Standing::Going {
            return None;
        }
        let (hold, spin) = (first >> 6 != 0, *SPINS.get(usize::from(second >> 6))?);
        let (piece, rotation) = (state.piece(hold)?, Rotation::ALL[usize::from(first >> 4 & 3)]);
        let [x, y] = [first & 15, second & 63].map(|at| at as i8 - OVERHANG);
        let step = Move { placement: Placement { piece, rotation, x, y }, spin, hold };
        let next = state.after(step)?;
        path(&state.position, state.position.spawn(piece)?, step.placement, spin)?;
        solution.push(step);
        state = next;
    }
    (state.standing(puzzle.goal) == Standing::Solved).then_some(solution)
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::parse(&code).map_err(|error| de::Error::custom(format_args!("{error:?}")))
    }
}
