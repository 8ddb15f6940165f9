//! Grading one placement: by the book, then by what came of it, then by the searches.

use super::book::Page;
use super::compare::{Comparison, is_near};
use super::confirm::{has_paid, lasting_loss};
use super::finding::Finding;
use super::hindsight::{Hindsight, Step, situation_after, steps};
use super::opening::{intended_spin, is_unfinished};
use super::probe::{Choice, Rival, perfect_clear};
use super::serve::served;
use super::surface::standing;
use super::taught::taught_opener;
use super::verdict::{BEST, GOOD, INACCURACY, follow_up};
use super::{Claim, Grade, PayOff, Reason, Verdict};
use alloc::{vec, vec::Vec};
use tetro_bot::{Move, same_cells};
use tetro_core::Spin;

/// The least that it costs to ruin a plan that was about to pay: the middle of a mistake's range.
const RUINED: u32 = 600;
/// A perfect clear of up to this many pieces is in plain sight.
const PLAIN_PERFECT_CLEAR: usize = 3;
/// A round is open while the chance of losing it is at least this.
const OPEN_ROUND: u32 = 8;
/// How many pieces to show after the better move.
const FOLLOW_UP: usize = 3;

/// A move, with all that is known about it.
struct Case<'a> {
    choice: &'a Choice,
    hindsight: &'a Hindsight,
    played: Move,
    /// The move and those that really followed it. In a retry it is the move alone.
    line: &'a [Step],
}

/// Grades a move that fits the board. `real` is the line that the replay shows, if there is one.
pub fn judge(choice: &Choice, hindsight: &Hindsight, real: &[Step], played: Move) -> Verdict {
    let position = choice.situation.position;
    let alone = steps(position, [played]);
    let is_real = real.first().is_some_and(|step| step.played == played);
    let line = if is_real { real } else { &alone };
    let case = Case { choice, hindsight, played, line };
    let page = Page::find(&position.board, line)
        .or_else(|| Page::find(&position.board, real).filter(|_| line.len() == 1));
    let from_empty = hindsight.line_from_empty().filter(|_| is_real);
    let taught = from_empty.and_then(|(line, index)| taught_opener(&line, index));
    let drawn = page.as_ref().filter(|page| page.goes_on_with(played)).map(|page| page.opener);
    if let book @ Some(_) = taught.or(drawn) {
        let plan = served(line, choice.aim, true).map(|served| served.pay_off);
        return Verdict { book, ..case.verdict(case.sound(0, plan)) };
    }
    // Nobody is blamed for leaving an opener that would have earned nothing.
    let page = page.filter(|page| page.opener.pay_offs()[0].counts_for(choice.aim));
    let Some(page) = page else { return case.verdict(case.find(real)) };

    let mut finding = case.find(real);
    let mut book_moves = choice.reachable.clone();
    // A T that is in its slot but did not spin needs the sentence that names the spin.
    book_moves.retain(|&it| page.goes_on_with(it) && !same_cells(it.placement, played.placement));
    // A spare piece may go anywhere, so long as the T still comes.
    let pays_anyway = line.iter().any(|step| page.is_spin(step.played));
    if book_moves.is_empty() || page.is_built() || pays_anyway {
        return case.verdict(finding);
    }
    let slip = book_moves.iter().copied().find(|&meant| case.is_slip_from(meant));
    if finding.plan.is_none() && (slip.is_some() || finding.loss > GOOD) {
        let loss = finding.loss.max(if slip.is_some() { RUINED } else { 0 });
        let claim = Claim::LeavesBook { opener: page.opener };
        finding = case.instead(vec![slip.unwrap_or(book_moves[0])], claim, loss);
    }
    Verdict { left_book: Some(page.opener), ..case.verdict(finding) }
}

/// What a loss costs in a match, where garbage swells every value and only the result counts.
fn in_match(loss: u32, rival: Rival, is_costly: bool) -> u32 {
    let beyond = if is_costly { loss.saturating_sub(INACCURACY).div_ceil(2) } else { 0 };
    (loss.min(INACCURACY) + beyond) * OPEN_ROUND.min(100 - u32::from(rival.chance)) / OPEN_ROUND
}

impl Case<'_> {
    /// What is to be said of a move that is in no book.
    fn find(&self, real: &[Step]) -> Finding {
        let Self { choice, hindsight, played, line } = *self;
        let on_offer = choice.perfect_clear();
        if on_offer.is_some()
            && let Some(finding) = self.keeps_perfect_clear()
        {
            return finding;
        }
        // Players know the long ones of an opening by heart, and garbage that rises spoils any.
        let on_offer = on_offer.filter(|solution| {
            let is_in_sight =
                solution.len() <= PLAIN_PERFECT_CLEAR || hindsight.opening().is_some();
            is_in_sight && hindsight.risen(solution.len()) == 0
        });
        let paid = if choice.can_finish() { None } else { self.in_hindsight() };
        let mut finding = match (paid, on_offer) {
            // Another plan paid, so the perfect clear is only worth a word if it was plain to see.
            (Some(_), Some(solution)) if solution.len() <= PLAIN_PERFECT_CLEAR => {
                self.misses(solution, INACCURACY)
            }
            (Some((share @ ..=BEST, pay_off)), _) => self.sound(share, Some(pay_off)),
            (Some((share, pay_off)), _) => {
                self.sound(share.min(Comparison::new(choice, played).loss()), Some(pay_off))
            }
            (None, Some(solution)) => {
                let is_ruined =
                    solution.len() <= PLAIN_PERFECT_CLEAR || self.is_slip_from(solution[0]);
                let least = if is_ruined { RUINED } else { INACCURACY };
                self.misses(solution, least.max(Comparison::new(choice, played).loss()))
            }
            (None, None) => self.by_search(real),
        };

        if finding.loss > INACCURACY && is_unfinished(choice, hindsight, line) {
            finding.loss = INACCURACY;
        }
        if let Some(rival) = choice.rival {
            let is_costly =
                finding.claim.is_some_and(Claim::costs_rows) && !has_paid(hindsight, line);
            finding.loss = in_match(finding.loss, rival, is_costly);
        }
        finding
    }

    fn by_search(&self, real: &[Step]) -> Finding {
        let Self { choice, hindsight, played, .. } = *self;
        match intended_spin(choice, hindsight, real) {
            Some((line, _)) if same_cells(line[0].placement, played.placement) => {
                Finding { line, ..Finding::default() }
            }
            Some((line, rows)) if real[0].played == played => {
                let loss = RUINED.max(Comparison::new(choice, played).loss());
                self.instead(line, Claim::SpoilsSetup { rows }, loss)
            }
            _ => {
                let mut finding = Comparison::new(choice, played).finding(self.line);
                // Either way of sprinting is sound, so a mistake must be one in both.
                if finding.loss > INACCURACY
                    && let Some(skimming) = choice.skimming()
                {
                    let loss = Comparison::new(&skimming, played).loss();
                    finding.loss = loss.clamp(INACCURACY, finding.loss);
                }
                if finding.loss > INACCURACY && !choice.can_finish() {
                    let lasting = lasting_loss(choice, hindsight, self.line, &finding.line);
                    finding.loss = lasting.clamp(BEST + 1, finding.loss);
                }
                finding
            }
        }
    }

    /// The move's loss as part of a line that paid off, unless it paid too little.
    fn in_hindsight(&self) -> Option<(u32, PayOff)> {
        let Self { choice, hindsight, line, .. } = *self;
        let served = served(line, choice.aim, hindsight.opening().is_some())?;
        let situation = hindsight.foreseen(&choice.situation);
        let share = served.loss(line, &situation, choice.aim, choice.weights);
        (share <= GOOD || served.is_roof).then_some((share.min(GOOD), served.pay_off))
    }

    /// A move is sound if the pieces in sight can still empty the well after it.
    fn keeps_perfect_clear(&self) -> Option<Finding> {
        let mut line = vec![self.played];
        if !self.line[0].clear.perfect {
            let after = situation_after(&self.choice.situation, self.played)?;
            line.extend(perfect_clear(&after)?);
        }
        Some(Finding { line, plan: Some(PayOff::PerfectClear), ..Finding::default() })
    }

    /// A move that is no error, shown with what really followed it.
    fn sound(&self, loss: u32, plan: Option<PayOff>) -> Finding {
        let line = self.line.iter().map(|step| step.played).collect();
        Finding { loss, line, plan, ..Finding::default() }
    }

    fn misses(&self, perfect_clear: Vec<Move>, loss: u32) -> Finding {
        let claim = Claim::MissesPerfectClear { pieces: perfect_clear.len() as u8 };
        self.instead(perfect_clear, claim, loss)
    }

    /// An error, because the move is not the first of a line.
    fn instead(&self, line: Vec<Move>, claim: Claim, loss: u32) -> Finding {
        let misdrop = self.is_slip_from(line[0]);
        Finding { loss, line, claim: Some(claim), misdrop, ..Finding::default() }
    }

    fn is_slip_from(&self, meant: Move) -> bool {
        is_near(&self.choice.situation.position, self.played.placement, meant.placement)
    }

    fn verdict(&self, finding: Finding) -> Verdict {
        let Self { choice, played, .. } = *self;
        let Finding { loss, line, claim, marked, misdrop, plan } = finding;
        let (position, grade) = (choice.situation.position, Grade::of(loss));
        let best = if loss > BEST { line[0] } else { played };
        let pieces = [played, best].map(|step| step.placement.piece);
        let claim = claim.filter(|_| grade.is_error());
        let shown = if claim.is_some_and(Claim::needs_whole_line) { usize::MAX } else { FOLLOW_UP };
        let best_spin = if choice.needs_spin(best) { Spin::Full } else { Spin::None };
        // The presses are for a retry, which starts before any hold and has no gravity.
        let presses =
            claim.and_then(|_| choice.situation.presses(Move { spin: best_spin, ..best }));
        Verdict {
            grade,
            loss,
            standing: standing(&self.line[0].after.board),
            played,
            best,
            best_spin,
            presses: presses.unwrap_or_default(),
            book: None,
            left_book: None,
            plan,
            stacking: choice.stacking,
            follow_up: follow_up(position, &line, shown),
            later_moves: line.iter().skip(1).take(shown).copied().collect(),
            sentence: claim.map(|claim| Reason { claim, played: pieces[0], better: pieces[1] }),
            marked: if grade.is_error() { marked } else { Vec::new() },
            misdrop: misdrop && grade.is_error(),
            finesse: None,
        }
    }
}
