//! This feature's messages, in English. A game may be anyone's, so those about it name no player.

pub use crate::text::say::*;

messages! {
    the_board() = "The board",
    /// The top of a graph of how good the board was.
    graph_top() = "Tidy",
    /// The bottom of that graph.
    graph_bottom() = "Messy",
    no_pieces() = "No piece was placed, so there is nothing to review.",
    review_done(accuracy) = "Review done. Accuracy {accuracy}%",
    piece_number(number) = "Piece {number}",
    piece_graded(number, grade) = "Piece {number} · {grade}",
    extra_keys(count) = "See the {count} wasted key|See the {count} wasted keys",
    back_to_review() = "Back to the review",
    mistake_retired() = "The coach now sees the point of one of your moves, so it has left your mistakes.",
    try_it_again() = "Try it again",
    retry_task() = "Find a good place for this piece",
    no_hurry() = "There is no hurry, and you may swap it into Hold.",
    solved_best() = "Solved: the best move",
    solved_good() = "Solved: a good move",
    solved_early() = "It was not due, so this does not count. It will come back when it is.",
    hold_tops_out() = "That swap ends the game: the other piece has no room to appear. Try another move.",
    claimed() = "Any mistakes of this game are now under Train.",
    no_more_mistakes() = "That is all for today. Each comes back until you have solved it twice.",
    reviewing(done, total) = "Reviewing… {done} of {total} pieces",
    review_stopped(done, total) = "Stopped after {done} of {total} pieces. Everything here is about those alone.",
    sound_pieces(total, count) = "{count} of {total} piece was well placed.|{count} of {total} pieces went to a good place.",
    opened_with(opener) = "The game began with the {opener} opener.",
    spins_earn_nothing() = "T-spins earn nothing in this mode.",
    kept_well(column, name) = "Column {column} was kept open for quads ({name} stacking).",
    kept_four_wide() = "Four columns were kept open for a long combo (4-wide).",
    /// The pay-off is one of the `a_…` messages.
    finest(pay_off, number) = "The finest moment was the {pay_off} at piece {number}.",
    habit_in_game(count, habit) = "{habit}, once.|{habit}, {count} times.",
    walk_through(count) = "See the {count} key moment|Walk through {count} key moments",
    key_moment(number, total) = "Moment {number} of {total}",
    pieces_listed(first, last, total) = "Pieces {first}–{last} of {total}. Pick any other on the graph.",
    inaccuracies(count) = "{count} inaccuracy|{count} inaccuracies",
    mistakes(count) = "{count} mistake|{count} mistakes",
    blunders(count) = "{count} blunder|{count} blunders",
    rows_from(first, last) = "Lines {first}–{last}",
    time_spent(thinking, moving) = "Deciding, before a piece’s first move, took {thinking}, and moving took {moving}. These pieces had the longest pauses:",
    time_unknown() = "These pieces took longest:",
    took(time) = "It took {time}.",
    took_and_thought(time, thinking) = "It took {time}, with {thinking} before the first move.",
    /// Under the board that shows the move that was made.
    move_played() = "Played",
    played_after_hold() = "Played, after Hold",
    /// Under the board that shows the coach's move.
    better() = "Better",
    better_with_hold() = "Better: use Hold first",
    better_without_hold() = "Better: do not use Hold",
    /// A grade: the move is part of a known opener.
    book() = "Book",
    meant() = "You meant it",
    in_book(opener) = "It is part of the {opener} opener, by the book.",
    left_book(opener) = "Here the game left the {opener} opener.",
    made(pay_off) = "Well done: a {pay_off}!",
    served(pay_off) = "It served a plan that paid off with a {pay_off}.",
    chance_of_winning() = "Chance of winning",
    /// All three are in lines.
    around_the_piece(waiting, attack, room) = "Garbage waiting: {waiting}. Attack: {attack}. Opponent’s room: {room}.",
}
