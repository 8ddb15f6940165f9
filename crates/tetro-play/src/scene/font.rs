//! Tetro's bitmap font: five blocks high, and as wide as each letter needs.

use crate::prelude::*;

pub const HEIGHT: usize = 5;

const CHARACTERS: &str = "ABCDEGILMNOPRSTUVWY0123456789,.: %";
/// Each row holds every character in the order above, with `|` between them.
const ROWS: [&str; HEIGHT] = [
    ".##.|###.|.###|###.|####|.###|###|#...|#...#|#..#|.##.|###.|###.|.###|#####|#..#|#...#|#...#|#...#|###|##.|###|###|#.#|###|###|###|###|###|.|.|.|..|#...#",
    "#..#|#..#|#...|#..#|#...|#...|.#.|#...|##.##|##.#|#..#|#..#|#..#|#...|..#..|#..#|#...#|#...#|.#.#.|#.#|.#.|..#|..#|#.#|#..|#..|..#|#.#|#.#|.|.|#|..|...#.",
    "####|###.|#...|#..#|###.|#.##|.#.|#...|#.#.#|#.##|#..#|###.|###.|.##.|..#..|#..#|#...#|#.#.#|..#..|#.#|.#.|###|.##|###|###|###|..#|###|###|.|.|.|..|..#..",
    "#..#|#..#|#...|#..#|#...|#..#|.#.|#...|#...#|#..#|#..#|#...|#.#.|...#|..#..|#..#|.#.#.|##.##|..#..|#.#|.#.|#..|..#|..#|..#|#.#|..#|#.#|..#|#|.|#|..|.#...",
    "#..#|###.|.###|###.|####|.###|###|####|#...#|#..#|.##.|#...|#..#|###.|..#..|.##.|..#..|#...#|..#..|###|###|###|###|..#|###|###|..#|###|###|#|#|.|..|#...#",
];

/// A line of text as its width and its blocks, each a column and a row from the top.
pub fn set(line: &str) -> (usize, Vec<(usize, usize)>) {
    let (mut left, mut blocks) = (0, Vec::new());
    for index in line.chars().filter_map(|character| CHARACTERS.find(character)) {
        let glyph = ROWS.map(|row| row.split('|').nth(index).unwrap_or_default());
        // A comma is a full stop's twin that hangs one row lower.
        let drop = usize::from(CHARACTERS[index..].starts_with(','));
        for (row, marks) in glyph.iter().enumerate() {
            blocks.extend(marks.match_indices('#').map(|(column, _)| (left + column, row + drop)));
        }
        left += glyph[0].len() + 1;
    }
    (left.saturating_sub(1), blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_is_rectangular_and_unlike_the_other_letters_or_digits() {
        let widths = ROWS.map(|row| row.split('|').map(str::len).collect::<Vec<_>>());
        assert!(widths.iter().all(|row| *row == widths[0] && row.len() == CHARACTERS.len()));
        for group in <[&str; 2]>::from(CHARACTERS.split_at(19)) {
            let shapes: std::collections::HashSet<_> =
                group.chars().map(|c| set(&c.to_string())).collect();
            assert_eq!(shapes.len(), group.len());
        }
    }
}
