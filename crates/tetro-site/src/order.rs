//! An order for functions that puts similar ones together, since gzip looks back only 32 kB.

use std::collections::BTreeMap;

/// How much a function still counts once another has been placed after it.
const MEMORY: f32 = 0.95;

/// Each next body is the one with most in common with those just before it.
pub fn by_likeness(bodies: &[Vec<u8>]) -> Vec<usize> {
    let runs: Vec<_> = bodies.iter().map(|body| runs_in(body)).collect();
    let mut owners = BTreeMap::<_, Vec<usize>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| owners.entry(run).or_default().push(body));
    }
    // A long body shares much with any other, and a common run says little.
    let size = |body: usize| runs[body].len() as f32 + 8.0;
    let mut likeness = vec![0.0_f32; bodies.len()];
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    while let Some(best) = (0..left.len()).max_by_key(|&i| likeness[left[i]].to_bits()) {
        let placed = left.remove(best);
        order.push(placed);
        likeness.iter_mut().for_each(|it| *it *= MEMORY);
        for sharing in runs[placed].iter().map(|run| &owners[run]) {
            for &body in sharing {
                likeness[body] += 1.0 / sharing.len() as f32 / size(body);
            }
        }
    }
    order
}

/// Every distinct run of five bytes.
fn runs_in(body: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = body.windows(5).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn similar_bodies_become_neighbours_and_none_is_lost() {
        let bodies = ["abcdefgh1", "stuvwxyz1", "", "abcdefgh2", "stuvwxyz2"].map(Vec::from);
        assert_eq!(super::by_likeness(&bodies), [4, 1, 3, 0, 2]);
    }
}
