//! Every message, in English. Each row is also a function of its values: `say::lines(40)`.
//!
//! `{name}` is a gap for that value. In `one|many`, the first value is the count that chooses.

use super::Text;

macro_rules! messages {
    ($($id:ident($($value:ident),*) = $wording:literal,)*) => {
        static TABLE: &[(&str, &str)] = &[$((stringify!($id), $wording),)*];

        $(pub fn $id($($value: impl Into<Text>),*) -> Text {
            let values = vec![$((stringify!($value), $value.into())),*];
            Text::Message { id: stringify!($id), values }
        })*

        #[test]
        fn every_wording_has_a_gap_for_each_of_its_values_and_no_other() {
            use std::collections::BTreeSet;
            $(let gaps = $wording.split(['{', '}']).skip(1).step_by(2);
            assert_eq!(BTreeSet::from_iter(gaps), BTreeSet::from([$(stringify!($value)),*]));)*
        }
    };
}

pub(super) fn wording(id: &str) -> &str {
    TABLE.iter().find(|&&(found, _)| found == id).map_or(id, |&(_, wording)| wording)
}

messages! {
    // Counts and units
    lines(count) = "{count} line|{count} lines",
    points(count) = "{count} point|{count} points",
    wins(count) = "{count} win|{count} wins",
    days(count) = "{count} day|{count} days",
    milliseconds(count) = "{count} ms",
    percent(count) = "{count}%",
    quoted(text) = "“{text}”",

    // Modes
    classic() = "Classic",
    marathon() = "Marathon",
    sprint() = "Sprint",
    ultra() = "Ultra",
    dig() = "Dig",
    daily() = "Daily",
    practice() = "Practice",
    versus() = "Versus",
    endless(mode) = "{mode} endless",
    with_goal(mode, goal) = "{mode} {goal}",
    with_level(mode, level) = "{mode}, level {level}",

    // Home
    about_classic() = "clear rows, stay alive",
    about_marathon() = "Spins and combos",
    about_sprint() = "Race the clock",
    about_ultra() = "Two minutes",
    about_dig() = "Clear to the floor",
    about_versus() = "Play the computer",
    about_daily() = "Same pieces for all",
    about_mistakes() = "From your reviews",
    best(result) = "Best {result}",
    wins_at_level(count) = "{count} win at this level|{count} wins at this level",
    daily_done(days) = "Done · {days}-day streak",
    daily_due(days) = "Keep a {days}-day streak",
    mistakes_due(count) = "{count} to retry",
    mistakes_later(days) = "Next in {days} day|Next in {days} days",

    // In block letters, of which scene/font.rs has only these capitals
    sign_tetro() = "TETRO",
    sign_paused() = "PAUSED",
    sign_level(level) = "LEVEL {level}",
    sign_won() = "YOU WIN",
    sign_new_best() = "NEW BEST",
    sign_time_up() = "TIME UP",
    sign_complete() = "COMPLETE",
    sign_game_over() = "GAME OVER",

    // Labels of figures
    label_score() = "Score",
    label_time() = "Time",
    label_time_left() = "Time left",
    label_lines() = "Lines",
    label_lines_left() = "Lines left",
    label_rows_left() = "Rows left",
    label_rows_dug() = "Rows dug",
    label_rows_sent() = "Rows sent",
    label_level() = "Level",
    label_pieces() = "Pieces",
    label_sent() = "Sent",
    label_pieces_a_second() = "Pieces/s",
    label_keys_a_piece() = "Keys/piece",
    label_moves_a_piece() = "Moves/piece",
    label_extra_keys() = "Extra keys",
    label_singles() = "Singles",
    label_doubles() = "Doubles",
    label_triples() = "Triples",
    label_quads() = "Quads",
    label_spins() = "T-spins",
    label_back_to_backs() = "Back-to-backs",
    label_best_combo() = "Best combo",
    label_perfect_clears() = "Perfect clears",
    label_drop_points() = "Drop points",
    label_accuracy() = "Accuracy",
    label_inaccuracies() = "Inaccurate",
    label_mistakes() = "Mistakes",
    label_blunders() = "Blunders",

    // In play
    go() = "Go",
    level(level) = "Level {level}",
    single() = "Single",
    double() = "Double",
    triple() = "Triple",
    quad() = "Quad",
    spin() = "T-spin",
    mini_spin() = "T-spin mini",
    perfect_clear() = "Perfect clear",
    back_to_back() = "back-to-back",
    combo(count) = "combo {count}",
    gained(points) = "+{points}",
    even() = "Even",
    ahead(lead) = "{lead} ahead",
    behind(lead) = "{lead} behind",
    last_game_kept() = "Your last game is kept in Records, where you can resume it.",

    // Results
    unfinished() = "Unfinished",
    lost() = "Lost",
    topped_out() = "Topped out",
    level_with_replay() = "Level with the replay",
    ahead_of_replay(gap) = "{gap} ahead of the replay",
    behind_replay(gap) = "{gap} behind the replay",
    won_race_by_lasting() = "You win: the replay did not finish",
    lost_race_by_topping_out() = "The replay wins: you topped out",
    neither_finished(standing) = "Neither finished. {standing}",
    chosen_seed_sets_no_best() = "A chosen seed sets no best",
    level_with_best() = "Level with your best",
    better_than_best(gap, best) = "{gap} better than your old best, {best}",
    short_of_best(gap, best) = "{gap} short of your best, {best}",
    first_result() = "Your first result: the one to beat",
    your_best_is(best) = "Your best is {best}",
    over_time(measure) = "{measure} over time",
    the_replay() = "the replay",
    your_best() = "your best",

    // Records
    chosen_seed() = "chosen seed",
    progress(title, games, worst, best) = "{title}: last {games} games; worst {worst}, best {best}",

    friends(title) = "{title}, a friend’s",
    game_gone() = "That game is no longer here. Another tab has played on from it, or deleted it.",
    delete_game(title, result) = "Delete {title}: {result}",
    delete() = "Delete",
    delete_again() = "Press again to delete",
    deleted(count) = "{count} was deleted.|{count} were deleted.",
    unfinished_games() = "Unfinished games",
    friends_games() = "Friends’ games",
    old_replays(days) = "Replays over {days} days old; their results stay",
    importing() = "Importing…",
    exporting(games) = "Exporting… {games} game|Exporting… {games} games",
    space_used(used, allowed) = "Your games use about {used} MB of the {allowed} MB that this browser allows.",
    space_persistent() = "The browser has promised to keep them.",
    space_not_persistent() = "The browser may clear them, so export now and then.",

    // Replays and sharing
    play() = "Play",
    position(time, length) = "{time} / {length}",
    copied() = "Copied to the clipboard.",
    not_copied() = "This browser would not copy it. Copy it from the box.",
    saved_as_file(name) = "Saved as {name}. Drop that file on the game, or use Open, to watch it.",

    // The lesson
    task_drag() = "Drag sideways to move",
    task_tap() = "Tap to turn",
    task_lower() = "Drag down slowly to lower",
    task_hold() = "Flick up to hold it for later",
    task_drop() = "Flick down to drop",
    task_step(number, total) = "{number} of {total} · anywhere on the screen",
    tasks_done() = "That is all five",
    fill_a_row() = "Fill a row to clear it",
    skip() = "Skip",
    done() = "Done",

    // Controls and settings
    move_left() = "Move left",
    move_right() = "Move right",
    turn() = "Turn",
    turn_back() = "Turn back",
    half_turn() = "Half turn",
    soft_drop() = "Soft drop",
    hard_drop() = "Hard drop",
    hold() = "Hold",
    undo() = "Undo",
    redo() = "Redo",
    hint() = "Hint",
    new_game() = "New game",
    pause() = "Pause",
    sound() = "Sound",
    sound_on() = "Sound on",
    sound_off() = "Sound off",
    relaxed() = "Relaxed",
    standard() = "Standard",
    quick() = "Quick",
    competitive() = "Competitive",
    instant() = "instant",
    times_gravity(times) = "{times} × gravity",
    try_it_here() = "Try it here",
    esc_to_stop() = "Esc to stop",
    play_here() = "Play here",
    reset() = "Reset all settings",
    reset_again() = "Press again to reset",
    was_reset() = "Every setting is back to its default.",
    add_key() = "Add",
    press_a_key() = "Press a key…",
    remove_key(cap, control) = "Remove {cap} from {control}",
    remove_pad_key(cap, control) = "Remove gamepad {cap} from {control}",
    key_moved(cap, to, from) = "{cap} is now {to}. It was taken from {from}.",
    no_key_left() = "That leaves it with no key: add one.",
    key_removed(cap, control) = "{cap} was removed from {control}.",
    key_reserved() = "Tab, Ctrl, Alt and Meta belong to the browser. Press Add again, and then another key.",
    escape_stays() = "Esc still goes back, and pauses.",

    // Reviews and retries
    thinking() = "Thinking…",
    no_pieces() = "No pieces to review",
    review_done(accuracy) = "Review done. Accuracy {accuracy}%",
    piece_number(number) = "#{number}",
    piece_graded(number, grade) = "Piece {number} · {grade}",
    grade_best() = "Best",
    grade_good() = "Good",
    grade_inaccuracy() = "Inaccuracy",
    grade_mistake() = "Mistake",
    grade_blunder() = "Blunder",
    misdrop(grade) = "{grade}, likely a misdrop",
    outline_needs_hold() = "The outline needs a hold.",
    outline_is_better() = "The outline is a better place.",
    extra_keys(count) = "Finesse +{count}",
    keys_wasted(count, shorter) =
        "{count} key used. Shorter: {shorter}.|{count} keys used. Shorter: {shorter}.",
    just_drop() = "just drop",
    press_left() = "left",
    press_right() = "right",
    press_turn() = "turn",
    press_turn_back() = "turn back",
    press_hold() = "hold",
    press_drop() = "drop",
    press_far_left() = "far left",
    press_far_right() = "far right",
    press_lower() = "lower",
    try_it_again() = "Try it again",
    retry_task() = "Find a good place for this piece",
    no_hurry() = "There is no hurry, and you may hold.",
    solved_best() = "Solved: the best move",
    solved_good() = "Solved: a good move",
    solved_early() = "It was not due, so this does not count. It will come back when it is.",
    hold_tops_out() = "That hold tops out: the other piece has no room to appear. Try another move.",
    no_mistakes() = "No mistakes to retry. Review a game, and its worst moments collect here.",
    no_more_mistakes() = "That is all for today. Each comes back until you have solved it twice.",

    // The coach's sentences
    tops_out(piece) = "This {piece} leaves no room for the pieces to come.",
    finishes_sooner(pieces, better) = "The outlined {better} would have finished the game.|\
        The outlined {better} finishes sooner, in {pieces} pieces.",
    misses_clear(better, clear) = "The outlined {better} would have cleared a {clear}.",
    misses_perfect_clear(pieces, better) = "The outlined {better} would have emptied the board.|\
        The outlined {better} starts a perfect clear: {pieces} pieces empty the board.",
    leaves_book(piece, opener, better) =
        "This {piece} breaks off the {opener} opener. The outlined {better} goes on with it.",
    spoils_setup(piece, clear) = "This {piece} just misses the place that leads to a {clear}.",
    blocks_well(piece, column) = "This {piece} blocks the well in column {column}.",
    covers(cells, piece, column) =
        "This {piece} covers a cell in column {column}.|This {piece} covers {cells} empty cells.",
    no_clean_place(piece, better) = "This {piece} has no clean place: hold it and play the {better}.",
    buries(piece, column) = "This {piece} buries the hole in column {column} deeper.",
    needs_i(piece, column) = "This {piece} leaves a gap in column {column} that only an I fills.",
    burns(clear) = "This clears only a {clear}: saving rows for a quad earns more.",
    misses_setup(better, clear) = "The outlined {better} leads to a {clear} with the next pieces.",
    too_high(piece, height) = "This {piece} takes the stack up to {height} rows.",
    rough(piece, better) = "This {piece} leaves a bumpier surface than the outlined {better}.",
    clears_less(better) = "The outlined {better} lets the next pieces clear more rows.",
    should_hold(piece, better) = "Hold this {piece}: the {better} fits better here.",
    needless_hold(better) = "There was no need to hold: the {better} fits better.",
    fits_worse(better) = "The next pieces fit better after the outlined {better}.",
    a_single() = "single",
    a_double() = "double",
    a_triple() = "triple",
    a_quad() = "quad",
    a_spin(clear) = "T-spin {clear}",

    // What could not be opened
    not_recognised() =
        "That is not a replay, a fumen code or a backup. A replay's code starts with TTRO.",
    file_too_large(most) = "That file is too large to be a replay or a backup: the limit is {most} MB.",
    file_unreadable() = "That file could not be read.",
    unknown_view(view) = "The link asks for an unknown view, {view}. The views are flat and 3d.",
    unknown_mode(mode, modes) = "The link asks for an unknown mode, {mode}. The modes are {modes}.",
    bad_number(name, text, least, most) =
        "The link's {name}, {text}, is not a whole number from {least} to {most}.",
    only_in_practice() = "A link's fumen and queue work only with mode=practice.",
    bad_queue(letters) = "The link's queue, {letters}, may hold only the letters I, O, T, S, Z, J and L.",
    no_room_on_board() = "That board leaves the first piece no room to appear.",
    queue_too_long(most) = "That queue is too long: the limit is {most} pieces.",
    replay_not_found() = "There is no replay code in that. A code starts with TTRO.",
    replay_truncated() = "That replay is cut short or damaged. Copy the whole code again.",
    replay_altered() = "That replay was altered or damaged: it fails its check.",
    replay_newer() = "That replay is from a newer version. Update Tetro to open it.",
    replay_too_long() = "That replay is too long: the limits are 48 hours and 2.5 million actions.",
    fumen_not_found() = "There is no fumen code in that. A code starts with v115@.",
    fumen_other_version() = "That fumen is another version. Tetro reads v115@ codes.",
    fumen_truncated() = "That fumen is cut short. Copy the whole code again.",
    fumen_damaged() = "That fumen is damaged. Copy the whole code again.",
    fumen_too_tall() = "This stack is too tall for a fumen: the limit is 23 rows.",

    // Storage and backups
    storage_blocked() = "This browser is blocking storage, so your games may be gone once you leave. \
        You can still export from Records.",
    storage_full() = "Storage is full, so new games may not be saved. Records can export them, and free some space.",
    storage_short() = "Storage is nearly full. Records can export your games, and free some space.",
    storage_framed() = "Inside another site’s page, your games may be kept only for a while. Records can export them.",
    set_aside() = "Some saved data could not be read. It was set aside, and an export includes it.",
    stored_by_newer() = "Some saved data is from a newer version. Update Tetro to see it.",
    imported(games) = "Imported {games} new game.|Imported {games} new games.",
    backup_too_large() = "There is no room for that backup. Nothing was imported, and nothing here was lost. \
        Free some space, and import it again.",
    backup_not_stored() = "This browser would not store that backup. Nothing was imported.",
    backup_truncated() = "That backup is cut short: its last line is missing. Nothing was imported.",
    backup_altered() = "That backup was altered or damaged: it fails its check. Nothing was imported.",
    backup_newer() = "That backup is from a newer version. Update Tetro to import it. Nothing was imported.",

    // What the browser could not do
    no_3d() = "The 3D view needs WebGL2, which this browser does not offer. This is the flat view.",
    not_loaded() = "Part of Tetro could not be downloaded. You can still play. For the rest, check your \
        connection and try again, or reload the page.",
    cannot_think() = "The coach and the computer opponent could not start. Check your connection and \
        reload the page; your game is saved.",
}
