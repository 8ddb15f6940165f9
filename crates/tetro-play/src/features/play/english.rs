//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    /// Between sentences that have no stop of their own.
    full_stop() = ". ",
    sign_new_best() = "NEW BEST",
    sign_time_up() = "TIME UP",
    /// The mode's goal was reached.
    sign_complete() = "COMPLETE",
    sign_game_over() = "GAME OVER",
    label_extra_keys() = "Wasted keys",
    /// Clears of one line. Doubles, triples and quads are of two, three and four.
    label_singles() = "Singles",
    label_doubles() = "Doubles",
    label_triples() = "Triples",
    label_best_combo() = "Best combo",
    label_perfect_clears() = "Perfect clears",
    /// Points that came from soft and hard drops.
    label_drop_points() = "Drop points",
    level(level) = "Level {level}",
    waiting_for_computer() = "Waiting for the computer…",
    split(rows, time) = "{rows} lines in {time}",
    ahead_of_best(gap) = "{gap} ahead of your best",
    behind_best(gap) = "{gap} behind your best",
    last_game_kept() = "Your last game is kept in Records, where you can resume it.",
    /// "Level" means tied, here and in `level_with_best`.
    level_with_replay() = "Level with the replay",
    ahead_of_replay(gap) = "{gap} ahead of the replay",
    behind_replay(gap) = "{gap} behind the replay",
    won_race_by_lasting() = "You win: the replay did not finish",
    lost_race_by_topping_out() = "The replay wins: you reached the top",
    neither_finished(standing) = "Neither finished. {standing}",
    chosen_seed_sets_no_best() = "You could know these pieces beforehand, so this sets no best",
    level_with_best() = "Level with your best",
    faster_than_best(gap, best) = "{gap} faster than your old best, {best}",
    slower_than_best(gap, best) = "{gap} slower than your best, {best}",
    above_best(gap, best) = "{gap} more than your old best, {best}",
    below_best(gap, best) = "{gap} less than your best, {best}",
    first_result() = "Your first result: the one to beat",
    /// A chart's title. The measure is a label such as "Score".
    over_time(measure) = "{measure} over time",
    /// Says what a chart's dashed line is.
    dashed_replay() = "Dashed: the replay",
    dashed_best() = "Dashed: your best",
    task_drag() = "Drag sideways to move",
    task_lower() = "Soft drop: drag it down slowly",
    task_hold() = "Flick up to hold it for later",
    task_step(number, total) = "{number} of {total} · anywhere on the screen",
    /// All five gestures of the lesson.
    tasks_done() = "That is all five",
    fill_a_row() = "Fill a line to clear it",
    skip_gestures() = "Skip",
    perfect_clear_hint(pieces, presses) = "Perfect clear in {pieces}: {presses}",
    drill_needs_keys() = "The key drill does not judge gestures.",
    /// Spins of any piece.
    label_all_spins() = "Spins",
    label_longest_drought() = "Worst drought",
    no_medal() = "No medal yet",
}
