//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    reading_replay() = "Reading the replay…",
    files_given(count) = "Here is what became of the {count} files.",
    file_unread() = "Not read yet",
    file_kept(title) = "Kept in Records: {title}",
    file_unopened() = "Not kept yet. Press to open it.",
    import_cut(kept, whole) = "Only the first {kept} of this game’s {whole} pieces agree with its file, so only those were kept.",
    reading_files(count, read) = "Reading the files: {read} of {count}…",
    round_refused(number, reason) = "Round {number} was left out. {reason}",
}
