//! Sets of queues, in solution-finder's notation.

use anyhow::{Context, Result, bail, ensure};
use std::iter::Peekable;
use std::str::{Chars, FromStr};
use tetro_bot::Solver;
use tetro_core::Piece;

/// The most queues that a pattern may stand for. `*p7,*p4` has 4,233,600.
const MOST_QUEUES: u64 = 5_000_000;
/// The most pieces in a queue: all that the solver plays, and one to leave in hold.
const MOST_PIECES: usize = Solver::MOST_PIECES + 1;
/// The most alternatives. Each queue is compared with all the earlier ones, to count it once.
const MOST_ALTERNATIVES: usize = 100;

/// One or more alternatives, such as `I,[SZO]p2;*p3`.
#[derive(Debug)]
pub struct Pattern {
    alternatives: Vec<Vec<Draw>>,
}

/// Some different pieces from a set, in every order.
#[derive(Debug)]
struct Draw {
    from: Vec<Piece>,
    count: usize,
}

impl FromStr for Pattern {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let texts = text.split(';').filter(|text| !text.trim().is_empty());
        let alternatives: Vec<_> = texts.map(draws).collect::<Result<_>>()?;
        let pattern = Self { alternatives };
        let Self { alternatives } = &pattern;
        ensure!(pattern.pieces() > 0, "It has no pieces. Try TIOS, *p4 or I,[SZO]p2.");
        ensure!(
            alternatives.len() <= MOST_ALTERNATIVES,
            "It has more than {MOST_ALTERNATIVES} alternatives."
        );
        ensure!(
            alternatives.iter().all(|draws| length(draws) == pattern.pieces()),
            "Its alternatives have different numbers of pieces."
        );
        ensure!(pattern.pieces() <= MOST_PIECES, "Its queues have more than {MOST_PIECES} pieces.");
        ensure!(pattern.size() <= MOST_QUEUES, "It stands for more than {MOST_QUEUES} queues.");
        Ok(pattern)
    }
}

impl Pattern {
    /// How many pieces each queue has.
    pub fn pieces(&self) -> usize {
        self.alternatives.first().map_or(0, |draws| length(draws))
    }

    /// How many queues there are, if no two alternatives share one.
    pub fn size(&self) -> u64 {
        let choices =
            |draw: &Draw| (draw.from.len() - draw.count + 1) as u64..=draw.from.len() as u64;
        let sizes = self.alternatives.iter().map(|draws| draws.iter().flat_map(choices).product());
        sizes.fold(0, u64::saturating_add)
    }

    /// Visits each queue once.
    pub fn for_each(&self, mut visit: impl FnMut(&[Piece])) {
        for (index, draws) in self.alternatives.iter().enumerate() {
            extend(&mut Vec::new(), draws, 0, &mut |queue| {
                if !self.alternatives[..index].iter().any(|earlier| matches(earlier, queue)) {
                    visit(queue);
                }
            });
        }
    }
}

fn length(draws: &[Draw]) -> usize {
    draws.iter().map(|draw| draw.count).sum()
}

/// Visits every ending of a queue whose last `drawn` pieces are from the first of `draws`.
fn extend(queue: &mut Vec<Piece>, draws: &[Draw], drawn: usize, visit: &mut impl FnMut(&[Piece])) {
    let Some((draw, later)) = draws.split_first() else { return visit(queue) };
    if drawn == draw.count {
        return extend(queue, later, 0, visit);
    }
    for &piece in &draw.from {
        if !queue[queue.len() - drawn..].contains(&piece) {
            queue.push(piece);
            extend(queue, draws, drawn + 1, visit);
            queue.pop();
        }
    }
}

fn matches(draws: &[Draw], queue: &[Piece]) -> bool {
    let Some((draw, later)) = draws.split_first() else { return true };
    let (drawn, rest) = queue.split_at(draw.count);
    let is_fresh = |(i, piece)| draw.from.contains(piece) && !drawn[..i].contains(piece);
    drawn.iter().enumerate().all(is_fresh) && matches(later, rest)
}

fn draws(text: &str) -> Result<Vec<Draw>> {
    let (mut letters, mut draws) = (text.chars().peekable(), Vec::new());
    while let Some(letter) = letters.next() {
        draws.push(match letter {
            _ if letter == ',' || letter.is_whitespace() => continue,
            '*' => draw(Piece::ALL.to_vec(), &mut letters)?,
            '[' => draw(set(&mut letters)?, &mut letters)?,
            ']' => bail!("A ] has no [ before it."),
            '!' | 'p' | 'P' => bail!("{letter:?} must come straight after * or ]."),
            _ => Draw { from: vec![piece(letter)?], count: 1 },
        });
    }
    Ok(draws)
}

/// Reads the rest of a set, as far as its `]`.
fn set(letters: &mut Peekable<Chars>) -> Result<Vec<Piece>> {
    let mut letters = letters.filter(|letter| !letter.is_whitespace()).peekable();
    let (is_inverted, mut named) = (letters.next_if_eq(&'^').is_some(), Vec::new());
    loop {
        let piece = match letters.next().context("A [ has no ] after it.")? {
            ']' => break,
            letter => piece(letter)?,
        };
        ensure!(!named.contains(&piece), "A set names {} twice.", piece.letter());
        named.push(piece);
    }
    let set: Vec<_> =
        Piece::ALL.into_iter().filter(|piece| named.contains(piece) != is_inverted).collect();
    ensure!(!set.is_empty(), "A set has no pieces.");
    Ok(set)
}

/// Reads how many are drawn from a set: `pN`, `!` for all, or nothing for one.
fn draw(from: Vec<Piece>, letters: &mut Peekable<Chars>) -> Result<Draw> {
    let count = match letters.next_if(|letter| matches!(letter, '!' | 'p' | 'P')) {
        None => 1,
        Some('!') => from.len(),
        Some(_) => {
            let digits: String =
                std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)).collect();
            let count = digits.parse().ok().filter(|count| (1..=from.len()).contains(count));
            count.with_context(|| format!("After p comes a number from 1 to {}.", from.len()))?
        }
    };
    Ok(Draw { from, count })
}

fn piece(letter: char) -> Result<Piece> {
    Piece::from_letter(letter)
        .with_context(|| format!("{letter:?} is not a piece. The pieces are IOTSZJL."))
}
