//! What a clear sends. It matters here because it cancels garbage that would otherwise rise.

use super::rules::AttackRules;
use crate::import::readers::well::Cleared;
use tetro_core::Spin;

pub struct Attacker {
    rules: AttackRules,
    multiplier: f64,
    /// Clears in a row, and difficult clears in a row.
    streak: u32,
    chain: u32,
}

impl Attacker {
    pub fn new(rules: AttackRules) -> Self {
        Self { rules, multiplier: rules.multiplier.start, streak: 0, chain: 0 }
    }

    pub fn begin_frame(&mut self, frame: u32) {
        self.multiplier += self.rules.multiplier.step(frame);
    }

    /// The attacks that a lock makes, in rows. Each cancels garbage by itself.
    pub fn attacks(&mut self, cleared: Cleared, spin: Spin) -> Vec<u32> {
        if cleared.rows == 0 {
            self.streak = 0;
            return Vec::new();
        }
        self.streak += 1;
        let rules = self.rules;
        let difficult = cleared.rows == 4 || spin != Spin::None;
        let for_perfect = if cleared.perfect { rules.perfect_chain } else { 0 };
        let links = match rules.perfect_stacks {
            true => for_perfect.saturating_add(difficult.into()),
            false => for_perfect.max(difficult.into()),
        };
        let mut attacks = if links == 0 { self.break_chain() } else { Vec::new() };
        self.chain = self.chain.saturating_add(links);

        let by_rows = if spin == Spin::Full { [2.0, 4.0, 6.0, 10.0] } else { [0.0, 1.0, 2.0, 4.0] };
        let mut rows = by_rows[usize::from(cleared.rows) - 1];
        if self.chain > 1 && (rules.perfect_sends || links != for_perfect) {
            rows += self.chain_bonus();
        }
        let combo = f64::from(self.streak - 1);
        rows *= 1.0 + 0.25 * combo;
        if combo > 1.0 {
            rows = rows.max((1.25 * combo).ln_1p());
        }
        let bonus = rules.garbage_bonus && difficult && cleared.garbage_rows > 0;
        attacks.push(self.multiplied(rows).saturating_add(bonus.into()));
        if cleared.perfect {
            attacks.push(self.multiplied(rules.perfect_rows));
        }
        attacks
    }

    fn chain_bonus(&self) -> f64 {
        let level = (f64::from(self.chain - 1) * 0.8).ln_1p();
        match (self.rules.chaining, self.chain) {
            (false, _) | (true, 2) => 1.0,
            _ => (1.0 + level).floor() + (1.0 + level.fract()) / 3.0,
        }
    }

    /// A charged chain goes off in three parts.
    fn break_chain(&mut self) -> Vec<u32> {
        let chain = std::mem::take(&mut self.chain);
        let Some((at, base)) = self.rules.charging.filter(|&(at, _)| chain > at) else {
            return Vec::new();
        };
        let surge = self.multiplied(f64::from(chain - at) + f64::from(base));
        let third = (f64::from(surge) / 3.0).round() as u32;
        vec![third, third, surge.saturating_sub(2 * third)]
    }

    fn multiplied(&self, rows: f64) -> u32 {
        (rows * self.multiplier) as u32
    }
}
