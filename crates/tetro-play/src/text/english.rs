//! The messages that features share, in English. The rest are in an `english.rs` of each feature.
//! Each row is also a function of its values: `say::lines(40)`.
//!
//! `{name}` is a gap for that value. In `one|other`, the first whole number chooses: see `plural.rs`.
//! A doc comment on a row is a note for translators.

macro_rules! messages {
    ($($(#[$note:meta])* $id:ident($($value:ident),*) = $wording:literal,)*) => {
        $($(#[$note])* pub fn $id($($value: impl Into<$crate::text::Text>),*) -> $crate::text::Text {
            let values = vec![$((stringify!($value), $value.into())),*];
            $crate::text::Text::Message { id: stringify!($id), english: $wording, values }
        })*

        /// Each message's id, its wording, and the names of its values.
        #[cfg(test)]
        pub const ALL: &[(&str, &str, &[&str])] =
            &[$((stringify!($id), $wording, &[$(stringify!($value)),*]),)*];
    };
}
pub(crate) use messages;

messages! {
    // Counts and units
    lines(count) = "{count} line|{count} lines",
    points(count) = "{count} point|{count} points",
    /// "s" is seconds.
    seconds(count) = "{count} s",
    percent(count) = "{count}%",
    speed(speed) = "{speed} PPS",
    quoted(text) = "“{text}”",
    /// Between the items of a list.
    comma() = ", ",
    /// Between sentences that have their own stops. Empty if the language puts no space there.
    between_sentences() = " ",

    // Modes
    classic() = "Classic",
    marathon() = "Marathon",
    /// A mode: clear so many lines as fast as possible.
    sprint() = "Sprint",
    /// A mode: score as much as possible in two minutes.
    ultra() = "Ultra",
    /// A mode: clear the garbage down to the floor.
    dig() = "Dig",
    /// The mode that has the same pieces for everyone each day.
    daily() = "Daily",
    /// A mode. A noun.
    practice() = "Practice",
    versus() = "Versus",
    /// A mode with no clock and no losing.
    zen() = "Zen",
    survival() = "Survival",
    /// A mode in which the stack cannot be seen.
    blind() = "Blind",
    versus_computer(name) = "Versus {name}",
    descent_stage(number) = "Descent, stage {number}",
    stage(number) = "Stage {number}",
    stars(count) = "{count} star|{count} stars",
    stage_cleared() = "Stage cleared",
    out_of_pieces() = "Out of pieces",
    /// This and the next seven name the computer's players, after rocks.
    chalk() = "Chalk",
    shale() = "Shale",
    flint() = "Flint",
    pumice() = "Pumice",
    marble() = "Marble",
    basalt() = "Basalt",
    obsidian() = "Obsidian",
    diamond() = "Diamond",
    endless(mode) = "{mode} endless",
    /// Such as "Sprint 40". The goal is a number of lines.
    with_goal(mode, goal) = "{mode} {goal}",
    with_level(mode, level) = "{mode}, level {level}",

    // Home
    about_daily_puzzle() = "A new one every day",
    daily_puzzle_done() = "Solved today",
    /// The player's best score or time.
    best(result) = "Best {result}",

    // Banners. They are in block letters if scene/font.rs has all of theirs
    sign_paused() = "PAUSED",
    sign_level(level) = "LEVEL {level}",
    sign_won() = "YOU WIN",
    /// This and the next two are shown only in block letters, so they keep to A to Z.
    sign_quad() = "QUAD",
    sign_spin() = "SPIN",
    sign_perfect() = "PERFECT",

    // Labels of figures
    label_score() = "Score",
    label_time() = "Time",
    label_time_left() = "Time left",
    /// Lines that have been cleared.
    label_lines() = "Lines",
    label_lines_left() = "Lines left",
    label_rows_left() = "Lines left",
    label_rows_dug() = "Lines dug",
    label_level() = "Level",
    label_pieces() = "Pieces",
    label_pieces_left() = "Pieces left",
    label_combos() = "Combos",
    label_quads() = "Quads",
    label_spins() = "T-spins",
    label_back_to_backs() = "Back-to-backs",
    /// The share of all lines that quads cleared.
    label_quad_rate() = "Quad rate",
    /// The pieces since the last I.
    label_drought() = "Drought",
    /// Garbage that was sent to the opponent.
    label_sent() = "Lines sent",
    /// Pieces per second. Players of every language know these letters.
    label_pieces_a_second() = "PPS",
    label_keys_a_piece() = "Keys/piece",
    label_moves_a_piece() = "Moves/piece",
    /// Attack per minute. Players of every language know these letters.
    label_attack_a_minute() = "APM",

    // In play
    /// Ends the countdown.
    go() = "Go",
    /// A clear of one line. A double, a triple and a quad are of two, three and four.
    single() = "Single",
    double() = "Double",
    triple() = "Triple",
    quad() = "Quad",
    piece_spin(piece) = "{piece}-spin",
    mini_spin(piece) = "{piece}-spin mini",
    perfect_clear() = "Perfect clear",
    /// Quads or T-spins, one after another.
    back_to_back(count) = "back-to-back ×{count}",
    combo(count) = "combo {count}",
    gained(points) = "+{points}",
    even() = "Tied with the replay",
    /// In a race against a replay. The lead is in lines or points.
    ahead(lead) = "{lead} ahead",
    behind(lead) = "{lead} behind",

    // Results
    unfinished() = "Unfinished",
    /// The player did not win.
    lost() = "Lost",
    /// The stack reached the top, which ends the game.
    topped_out() = "Reached the top",
    your_best_is(best) = "Your best is {best}",

    /// The title is a game's, such as "Sprint 40".
    friends(title) = "A friend’s {title}",
    friends_round() = "A friend’s side of a round",
    game_gone() = "That game is no longer here. Another tab has played on from it, or deleted it.",
    importing() = "Importing…",

    // Replays and sharing
    /// Runs a replay.
    play() = "Play",
    copied() = "Copied to the clipboard.",
    file_ready() = "Your file is ready.",
    not_copied() = "This browser would not copy it. Copy it from the box.",
    saved_as_file(name) = "Saved as {name}. To open it, drop that file on the game, or use Open.",
    how_to_open() = "This file is from Tetro. To open it, choose “Open a replay” in the game, and pick this file.",
    where_to_open(address) = "This file is from Tetro. To open it, go to {address} and pick this file under “Open a replay”.",

    // Other games' replays
    /// Such as "TETR.IO match".
    from_origin(origin, kind) = "{origin} {kind}",
    a_match() = "match",
    a_game() = "game",
    won() = "Won",

    // The board screen
    /// Of the pages of a board.
    page_of(number, total) = "{number} of {total}",

    // The lesson
    task_tap() = "Tap to rotate",
    task_drop() = "Hard drop: flick down to land it",
    done() = "Done",

    // Controls and settings
    move_left() = "Move left",
    move_right() = "Move right",
    /// Clockwise. Its opposite is `turn_back`.
    turn() = "Rotate right",
    turn_back() = "Rotate left",
    half_turn() = "Rotate 180°",
    /// Has the piece fall faster. Use the term that players do, and no other anywhere.
    soft_drop() = "Soft drop",
    /// Lands and locks the piece at once. Use the term that players do, and no other anywhere.
    hard_drop() = "Hard drop",
    /// Keeps the falling piece for later. Use the word that players do.
    hold() = "Hold",
    /// Takes back a move.
    undo() = "Undo",
    redo() = "Redo",
    hint() = "Hint",
    new_game() = "New game",
    pause() = "Pause",
    /// The key that turns the sound on and off.
    sound() = "Sound",
    sound_on() = "Sound on",
    sound_off() = "Sound off",
    music_off() = "Music off. The pause card turns it on again.",
    unit_ms() = "ms",
    /// After a number. A frame is a sixtieth of a second.
    unit_frames() = "frames",
    not_a_number(text) = "{text} is not a number. Type one such as 120, or 7.5.",
    nearest_allowed(least, most) = "That goes from {least} to {most}, so it is set to the nearest.",
    rounded_to(value) = "That was rounded to {value}.",
    set_to_instant(most) = "Anything over {most} is instant, so it is set to ∞.",
    /// The touch screen.
    group_touch() = "Touch",
    /// The keyboard and the gamepad.
    group_keys() = "Keys",
    /// Appearance.
    group_look() = "Look",
    group_sound() = "Sound",
    group_game() = "Game",
    group_language() = "Language",
    group_two_players() = "Two on this screen",
    /// This and the next two follow "Flick up".
    flick_to_hold() = "to hold",
    flick_to_turn_back() = "to rotate left",
    flick_to_half_turn() = "to rotate 180°",
    legend_hidden() = "The keys are hidden. Help lists them, and Settings brings them back.",
    press_a_key() = "Press a key…",

    // Reviews and retries
    thinking() = "Thinking…",
    /// This and the next four grade a move, as in chess.
    grade_best() = "Best",
    grade_good() = "Good",
    grade_inaccuracy() = "Inaccuracy",
    grade_mistake() = "Mistake",
    grade_blunder() = "Blunder",
    /// A slip of the finger.
    misdrop(grade) = "{grade}, likely a slip",
    outline_is_a_spin() = "It is a T-spin, so its last move must be a rotation.",
    way_there(presses) = "To reach the white outline: {presses}.",
    fewer_keys(count, presses) = "It took {count} keys to put it there. Fewer would do: {presses}.",
    no_keys_needed(count) = "It took {count} key, but it only needed a hard drop.|It took {count} keys, but it only needed a hard drop.",
    press_left_wall() = "all the way left",
    press_right_wall() = "all the way right",
    press_lower_fully() = "soft drop all the way",
    keys_wasted(count, shorter) =
        "{count} key used. Shorter: {shorter}.|{count} keys used. Shorter: {shorter}.",
    just_drop() = "just hard drop",
    /// Each `press_…` is one key press in a list of them.
    press_left() = "left",
    press_right() = "right",
    press_turn() = "rotate right",
    press_turn_back() = "rotate left",
    press_hold() = "use Hold",
    press_drop() = "hard drop",
    /// As far as the wall.
    press_far_left() = "far left",
    press_far_right() = "far right",
    press_lower() = "soft drop",
    no_mistakes() = "No mistakes to retry. Review a game, and its worst moments collect here.",

    // Train
    loading() = "Loading…",
    stalled() = "This could not go on.",
    /// Fills `{pieces}` in the `goal_…` messages.
    these_pieces(count) = "this piece|these {count} pieces",
    gesture_hold() = "Tap the Hold box to swap it",
    rating_change(before, after) = "Your rating: {before} → {after}",
    unknown_opener(name) = "There is no opener called {name}. These are the ones that Tetro teaches.",

    // Two players
    wins(count) = "{count} win|{count} wins",
    sign_draw() = "DRAW",
    resume() = "Resume",
    friend() = "Friend",
    versus_friend() = "Versus a friend",
    /// Neither player won.
    drawn() = "Drawn",
    privacy(servers) = "Tetro finds your friends through these servers: {servers}. You then connect directly: the host can learn each guest’s internet address, and each guest the host’s. Guests cannot learn each other’s.",
    /// Each player's name and their wins.
    match_score(one, ones, others, other) = "{one} {ones} – {others} {other}",
    round(number) = "Round {number}",
    won_by_forfeit() = "Won by forfeit",
    lost_by_forfeit() = "Lost by forfeit",
    review_of(player) = "Review: {player}",

    // Rules
    /// The ranked rules of TETR.IO, another game.
    rules_league() = "TETR.IO League",
    rules_league_1() = "TETR.IO Season 1",
    rules_retro() = "Retro",
    custom_rules() = "Custom rules",
    custom_sets_no_best() = "Custom rules set no best",
    about_tetro() = "The usual rules of this game.",
    about_league() = "Any piece can spin, and combos multiply. A long back-to-back chain charges a surge: lines that are sent when it breaks.",
    about_league_1() = "Only a T spins. Combos multiply, and back-to-back grows with its chain.",
    about_jstris() = "Garbage waits half a second, then rises all at once. A piece has 20 seconds.",
    about_retro() = "As in 1989: one next piece, and no hold, ghost, hard drop or wall kicks.",
    unknown_rules(name, presets) = "The link asks for unknown rules, {name}. The rules are {presets}.",
    /// The lines that a back-to-back chain has charged, or has sent as it broke.
    surge(lines) = "surge {lines}",
    opponent() = "Opponent",
    /// Two players' names.
    against(player, other) = "{player} vs {other}",
    computers_side(title) = "{title}: the computer’s side",
    press_half_turn() = "rotate 180°",
    /// The average of the latest games.
    lately(value) = "lately {value}",
    label_accuracy() = "Accuracy",
    you() = "You",
    player_number(number) = "Player {number}",
    misses_finish(sent, better, room) = "The outlined {better} would have sent {sent} lines at an opponent with room for {room}.",
    misses_cancel(waiting, better, cancelled) = "{waiting} lines of garbage were waiting, and the outlined {better} would have cancelled {cancelled}.",
    breaks_chain(links, piece, better) = "This {piece} breaks a chain of {links} back-to-backs, which the outlined {better} keeps.",
    misses_dig(rows, better) = "The outlined {better} would have dug {rows} line of garbage.|The outlined {better} would have dug {rows} lines of garbage.",
    cause_overwhelmed(rows, seconds, height) = "{rows} lines came within {seconds} s, on a stack only {height} high. Nothing could have saved it.",
    cause_uncancelled(waiting, piece, cancel) = "{waiting} lines were waiting, and the {piece} could have cancelled {cancel}. They rose instead.",
    cause_spike(rows, seconds) = "A spike of {rows} lines came within {seconds} s, and the stack never got back down.",
    cause_spike_high(rows, seconds, height) = "A spike of {rows} lines came within {seconds} s, when the stack was already {height} high.",
    cause_misdrop(piece, cells, height) = "A misdropped {piece} piece trapped {cells} cells at a height of {height}, and the stack never recovered.",
    cause_own_stack(garbage) = "=0:Pieces, not attacks, filled the well.|one:Pieces, not attacks, filled the well, on top of {garbage} line of garbage.|Pieces, not attacks, filled the well, on top of {garbage} lines of garbage.",
    cause_outpaced(theirs, seconds, own) = "Outpaced: in the last {seconds} s the other side made {theirs} lines of attack, against {own}.",
    cause_stranded(rows, seconds, dug) = "The stack stayed high for {seconds} s and was dug down by {dug}, until a spike of {rows} lines ended it.",
    cause_unrecovered(rows, seconds, dug, more) = "A spike of {rows} lines was never dug out: in the next {seconds} s garbage was dug down by {dug}, while {more} more came.",
    cause_worn_down(rose, seconds, dug) = "Worn down by steady attack: in the last {seconds} s garbage rose by {rose} and was dug down by {dug}.",
    cause_slow_digging(rose, seconds, dug) = "Slow digging: in the last {seconds} s garbage rose by {rose} and was dug down by {dug}.",
    lost_to_spike() = "Caught by a spike",
    lost_digging() = "Slow digging",
    lost_outpaced() = "Outpaced",
    lost_misdrop() = "A misdrop",
    lost_uncancelled() = "Garbage not cancelled",
    lost_own_stack() = "Stacked too high",
    lost_overwhelmed() = "Could not be saved",
    practise_spikes() = "Face the same attacks again, and stay low enough to take them.",
    practise_digging() = "Dig out of a board that you lost on, with undo and hints.",
    practise_pace() = "Play the computer at the speed of an opponent who outpaced you.",
    practise_moves() = "Retry the moves that lost you those rounds.",
    no_files() = "There is no file in that.",
    zip_damaged() = "That zip is damaged or cut short.",
    label_vs() = "VS",
    label_attack_a_piece() = "Attack a piece",
    files_too_large(most) = "Those files are too large at once: the limit is {most} MB. None was opened.",
    /// Shows the moment at which a round was lost.
    look_at(time) = "Look at {time}",

    // The Descent, and medals
    pieces(count) = "{count} piece|{count} pieces",
    goal_lines(count) = "Clear {count} lines",
    goal_gem(count) = "Dig {count} lines down to the gem",
    goal_quads(count) = "Make {count} quads",
    goal_spins(count) = "Clear with {count} T-spins",
    goal_combos(count) = "Make {count} combo clears",
    goal_back_to_backs(count) = "Make {count} back-to-backs",
    goal_floor(time) = "Last {time} as the floor rises",
    goal_dark(count) = "Clear {count} lines in the dark",
    goal_fossil() = "Clear every line of the fossil",
    goal_rival(name) = "Beat {name}",
    at_most_pieces(count) = "{count} pieces at most",
    tip_lines() = "A line clears once it is full. Keep the top flat, and leave no gaps underneath.",
    tip_gem() = "Each grey line has one gap. Fill it, and keep the next gap uncovered.",
    tip_pieces() = "Every gap wastes a piece. If one does not fit, put it in Hold for later.",
    tip_quad() = "A quad is four lines at once. Keep one column open, and drop the long piece in it.",
    tip_spin() = "A T-spin rotates a T under a roof. Soft drop it upright beside the roof, then rotate it in.",
    tip_combo() = "A combo is a clear straight after a clear. Drop piece after piece into a deep, wide gap.",
    tip_back_to_back() = "A back-to-back is a quad or a T-spin after another, with no smaller clear between them.",
    tip_floor() = "Grey lines of garbage push you up. Stay low, and clear them through their gaps.",
    tip_dark() = "The stack fades, and shows at each clear. The outline of your piece feels out its shape.",
    tip_fossil() = "Work from its top line down, and cover no gap that you will need.",
    tip_rival() = "Two or more lines at once send garbage to your rival. The first to reach the top loses.",
    bronze() = "Bronze",
    silver() = "Silver",
    gold() = "Gold",
    streak(days) = "{days}-day streak",
    study_damaged() = "That study is damaged. Copy all of it again.",
    study_truncated() = "That study is cut short. Copy all of it again.",
    study_newer() = "That study is from a newer version of Tetro. Reload the page to update.",
    too_many_chapters(most) = "A study holds at most {most} chapters.",
    too_many_pages(chapter, study) = "A chapter holds at most {chapter} pages, and a study {study}.",
    study_text_too_long() = "That text is too long. A comment holds about 2,500 letters, and a title 200. Go on with it on another page.",
    study_too_large(most) = "A study holds at most {most} MB.",
    added_studies(count) = "{count} study|{count} studies",

    // Habits, and what to do about each
    habit_holes() = "Leaving holes",
    advice_holes() = "Put each piece where it rests on the stack with no gap under it.",
    habit_burying() = "Piling on holes",
    advice_burying() = "Keep the cells above a hole clear, so that you can reach it again.",
    habit_well() = "Blocking the deep gap",
    advice_well() = "Keep the deep column open until the long piece comes.",
    habit_rough() = "A bumpy stack",
    advice_rough() = "Keep the top nearly flat, so that any piece fits.",
    habit_clears() = "Missing clears",
    advice_clears() = "Look for lines that the piece in hand would finish.",
    habit_setups() = "Missing a chance",
    advice_setups() = "Watch the next pieces, and finish what you start: an opener, a quad or a T-spin.",
    habit_hold() = "The wrong piece",
    advice_hold() = "Before you drop, ask whether the piece in Hold fits better.",
    habit_height() = "Stacking too high",
    advice_height() = "Fill the low places first, and clear lines when the stack passes halfway.",

    // The coach's sentences
    /// In the coach's sentences, `{piece}` and `{better}` are the letters of pieces.
    tops_out(piece) = "This {piece} leaves no room for the pieces to come.",
    finishes_sooner(pieces, better) = "The outlined {better} would have finished the game.|\
        The outlined {better} finishes sooner, in {pieces} pieces.",
    misses_clear(better, clear) = "The outlined {better} would have cleared a {clear}.",
    misses_perfect_clear(pieces, better) = "The outlined {better} would have emptied the board.|\
        The outlined {better} starts a perfect clear: {pieces} pieces empty the board.",
    leaves_book(piece, opener, better) =
        "This {piece} breaks off the {opener} opener. The outlined {better} goes on with it.",
    spoils_setup(piece, clear) = "This {piece} just misses the place that leads to a {clear}.",
    blocks_well(piece, column) = "This {piece} blocks the deep gap in column {column}.",
    covers(cells, piece, column) = "This {piece} traps an empty cell under it, in column {column}.|This {piece} traps {cells} empty cells under it.",
    no_clean_place(piece, better) = "This {piece} has no clean place: put it in Hold and play the {better}.",
    buries(piece, column) = "This {piece} buries the hole in column {column} deeper.",
    needs_i(piece, column) = "This {piece} leaves a gap in column {column} that only an I fills.",
    burns(clear) = "This clears only a {clear}: saving lines for a quad earns more.",
    misses_setup(better, clear) = "The outlined {better} leads to a {clear} with the next pieces.",
    too_high(piece, height) = "This {piece} takes the stack up to {height} rows.",
    rough(piece, better) = "This {piece} leaves a bumpier surface than the outlined {better}.",
    clears_less(better) = "The outlined {better} lets the next pieces clear more lines.",
    should_hold(piece, better) = "Put this {piece} in Hold: the {better} fits better here.",
    needless_hold(better) = "There was no need to use Hold: the {better} fits better.",
    fits_worse(better) = "The next pieces fit better after the outlined {better}.",
    /// Each `a_…` names a clear in the middle of a sentence, without its article.
    a_single() = "single",
    a_double() = "double",
    a_triple() = "triple",
    a_quad() = "quad",
    a_combo(clears) = "combo of {clears} clears in a row",
    a_perfect_clear() = "perfect clear",
    a_spin(clear) = "T-spin {clear}",

    // What could not be opened
    not_recognised() =
        "That is not a replay from Tetro, TETR.IO or Jstris, a fumen code or a backup.",
    file_too_large(most) = "That file is too large to be a replay or a backup: the limit is {most} MB.",
    link_too_long(most) = "That link is too long: the limit is {most} MB.",
    too_many_files(most) = "That is too many files at once: the limit is {most}. None was opened.",
    file_unreadable() = "That file could not be read.",
    unknown_view(view) = "The link asks for an unknown view, {view}. The views are flat and 3d.",
    unknown_language(language, languages) =
        "The link asks for an unknown language, {language}. The languages are {languages}.",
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
    fumen_other_version(version) = "That fumen is version {version}. Tetro reads 115 and 110.",
    fumen_truncated(page) = "That fumen is cut short at page {page}. Copy the whole code again.",
    fumen_damaged(page) = "That fumen is damaged at page {page}. Copy the whole code again.",
    fumen_too_long(most) = "That fumen is too long: the limit is {most} pages.",
    fumen_too_tall(most) = "This stack is too tall for a fumen: the limit is {most} rows.",
    comment_too_long(page) = "The comment on page {page} is too long to keep or share. Shorten it.",
    not_fetched() = "Tetro does not fetch replays from other sites. Download the replay there, and open that file.",
    import_damaged() = "That replay is damaged or cut short. Download it again.",
    import_compressed() = "That file is compressed. Unpack it, and open the file that is inside.",
    import_expands_too_far(most) = "That Jstris text expands to more than the limit of {most} MB.",
    import_too_many_games(most) = "That match is too long: the limit is {most} games.",
    import_too_many_attacks(most) = "That game has more than {most} attacks or targets at once.",
    import_no_events() = "That replay has no events, so there is nothing to play.",
    import_mismatch() = "That game does not play out as its file says, so it was not opened.",
    import_unsupported(what) = "Tetro cannot open replays with {what}.",
    /// This and the next five fill `{what}` in `import_unsupported`.
    the_version(name) = "the version {name}",
    the_mode(name) = "the mode {name}",
    a_board_of(width, height) = "a board of {width} × {height}, only 10 × 20",
    the_kick_table(name) = "the kick table {name}",
    the_randomizer(name) = "the randomizer {name}",
    the_setting(name) = "the setting {name}",

    // Storage and backups
    storage_blocked() = "This browser is blocking storage, so your games may be gone once you leave. \
        You can still export from Records.",
    storage_lost() = "Tetro has lost its connection to this browser’s storage. Your games are kept: reload to go on.",
    storage_full() = "Storage is full, so new games may not be saved. Records can export them, and free some space.",
    storage_short() = "Storage is nearly full. Records can export your games, and free some space.",
    storage_framed() = "Inside another site’s page, your games may be kept only for a while. Records can export them.",
    set_aside() = "Some saved data could not be read. It was set aside, and an export includes it.",
    stored_by_newer() = "Some saved data is from a newer version. Update Tetro to see it.",
    imported(games) = "Imported {games} new game.|Imported {games} new games.",
    also_added(things) = "Also added: {things}.",
    /// Each `added_…` is an item of the list in `also_added`.
    added_continued(count) = "an update to {count} game that was here|updates to {count} games that were here",
    /// Best results.
    added_bests(count) = "{count} best|{count} bests",
    added_reviews(count) = "{count} review|{count} reviews",
    added_mistakes(count) = "{count} mistake to retry|{count} mistakes to retry",
    added_set_aside(count) = "{count} unreadable entry, set aside|{count} unreadable entries, set aside",
    added_training() = "progress in Train and the Descent",
    added_settings(groups) = "settings ({groups})",
    import_undone() = "The import was undone.",
    backup_too_large() = "There is no room for that backup. Nothing was imported, and nothing here was lost. \
        Free some space, and import it again.",
    backup_not_stored() = "This browser would not store that backup. Nothing was imported.",
    backup_broken_off() = "The browser broke off that import. Reload the page and import it again: nothing is added twice.",
    backup_truncated() = "That backup is cut short: its last line is missing. Nothing was imported.",
    backup_altered() = "That backup was altered or damaged: it fails its check. Nothing was imported.",
    backup_entry_too_long(most) = "That backup is damaged: one of its entries is over {most} MB. Nothing was imported.",
    backup_newer() = "That backup is from a newer version. Update Tetro to import it. Nothing was imported.",

    // What the browser could not do
    no_3d() = "The 3D view needs WebGL2, which this browser does not offer. This is the flat view.",
    not_loaded() = "Part of Tetro could not be downloaded. You can still play alone. For the rest, check your connection.",
    cannot_think() = "The coach and the computer opponent could not start: their download failed, or the browser stopped them. Check your connection.",

    // Rooms and handicaps
    /// The title of a round between so many players.
    room_of(players) = "Room of {players}",
    side_of(name) = "A round as {name} played it",
    burden_sends() = "Attack that is sent",
    burden_speed() = "Falling speed, as a level",
    burden_garbage() = "Garbage at the start",
    /// Of a falling speed.
    usual_speed() = "Usual",
    /// The share is a percentage of the player’s attack.
    sends_share(share) = "Sends {share}",
    falls_at(level) = "Speed {level}",
    /// The lines of garbage that a player starts with.
    starts_with(rows) = "Garbage {rows}",
    race_of(count) = "Race of {count}",
}
