//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    days(count) = "{count} day|{count} days",
    chosen_seed() = "pieces known beforehand",
    accurate(accuracy) = "{accuracy}% accuracy",
    pieces_a_second() = "Pieces per second (PPS)",
    keys_a_piece() = "Keys a piece",
    games_ago(count) = "{count} game ago|{count} games ago",
    /// How often something happened.
    times(count) = "{count} time|{count} times",
    delete_game(title, result) = "Delete {title}: {result}",
    delete() = "Delete",
    delete_again() = "Press again to delete",
    /// The count is of games.
    deleted(count) = "{count} was deleted.|{count} were deleted.",
    unfinished_games() = "Unfinished games",
    friends_games() = "Replays that others sent you",
    old_replays(days) = "Replays over {days} days old; their results stay",
    exporting(games) = "Exporting… {games} game|Exporting… {games} games",
    space_not_persistent() = "The browser may clear your games, so export them now and then.",
    first_pieces(kept, whole) = "first {kept} of {whole} pieces",
    undoing_import() = "Undoing the import…",
    /// Of the rounds of a match that are listed under it.
    rounds_won(count, won) = "{count} round here, {won} won|{count} rounds here, {won} won",
}
