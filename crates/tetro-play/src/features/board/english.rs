//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    page_number(number, total) = "Page {number} of {total}",
    /// A verb.
    edit() = "Edit",
    only_piece_letters() = "The pieces are I, O, T, S, Z, J and L.",
    /// A brush, named by its colour. Its button has room for about five letters.
    brush_grey() = "Grey",
    brush_erase() = "Erase",
    /// A brush that paints a whole piece.
    brush_shape() = "Piece",
    /// A brush that paints a whole row.
    brush_row() = "Row",
    analyse() = "Analyse",
    analysis() = "Analysis",
    /// Steers pieces on the board. A verb.
    play_tab() = "Play",
    /// A guide made of boards. A noun.
    study() = "Study",
    share() = "Share",
    untitled() = "Untitled",
    chapters(count) = "{count} chapter|{count} chapters",
    chapter_number(number) = "Chapter {number}",
    delete_study(title) = "Delete {title}",
    study_deleted(title) = "Deleted: {title}",
    study_saved() = "It is saved as you write, under Train › Studies.",
    analysis_kept() = "That analysis is kept under Train › Studies.",
    /// The title of a study's copy.
    copy_of(title) = "{title} (copy)",
    study_not_saved() = "The latest changes are not saved. Under Share, save the study as a file.",
    study_copied() = "Another tab has changed this study, so your changes are kept in a copy of it.",
    /// The lines that wait to rise. It has room for about ten letters a line.
    garbage_waits(count) = "Garbage {count}",
    tap_to_place() = "Tap where the piece should go, or steer it under Play.",
    tap_again() = "Tap again for another way to place it. Press › to play it.",
    /// Starts the mode Practice in this position.
    practise_from_here() = "Practise from here",
    main_line() = "Main line",
    variation(number) = "Variation {number}",
    /// The lines of garbage that some moves attack with.
    line_sends(count) = "Sends {count}",
    /// Of moves that clear nothing. A verb.
    line_stacks() = "Stacks",
    /// These three compare a line of moves with the best. Each has room for about 15 letters.
    line_as_good() = "About as good",
    line_worse() = "Worse",
    line_much_worse() = "Much worse",
    mark_green() = "Green mark",
    mark_red() = "Red mark",
    mark_blue() = "Blue mark",
    mark_yellow() = "Yellow mark",
    pieces_to_find(count) = "{count} move left.|{count} moves left.",
    exercise_found() = "You found it!",
    exercise_missed() = "That is not it.",
    stretch(first, last) = "The GIF and the fumen have pages {first} to {last}. Turn to a page to start or end them there.",
    gif_too_long(most) = "A GIF holds at most {most} pages. Choose where it starts and ends.",
    practise_in_peace() = "Practise with no attacks",
    tap_where() = "Tap where the piece should go.",
    pages_deleted(count) = "{count} page is deleted. Undo brings it back.|{count} pages are deleted. Undo brings them back.",
}
