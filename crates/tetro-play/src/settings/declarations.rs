//! Every setting, declared once. That gives it a field, a default, storage, backups and Reset, and
//! any row on the settings screen. Rows are shown in this order.
//!
//! ```text
//! field: Type = default, "stored-name" in Group,
//!     Form("Label", "A line of explanation, if it needs one.");
//! ```
//!
//! A stored name never changes. A translation has the label as `setting.stored-name`, and the line as
//! `setting.stored-name.about`. A `Menu` is followed by its options, each as `number => id "English"`.

use super::kinds::*;
use super::{ChosenRules, Custom};
use super::{Form, GAMES_TO_LEARN, Group, Handling, Preset, Row, Words};
use crate::input::Bindings;
use tetro_core::Action;
use tetro_store::Fields;

macro_rules! settings {
    ($(
        $(#[doc = $note:literal])*
        $field:ident $(.$part:ident)? $(: $type:ty = $default:expr)?, $name:literal in $group:ident
        $(, $form:ident($label:literal $(, $about:literal)?)
            $([$($number:literal => $id:ident $option:literal),*])?)?;
    )*) => {
        #[derive(Clone, Debug)]
        pub struct Settings {
            $($(pub $field: $type,)?)*
            pub handling: Handling,
            pub bindings: Bindings,
            /// Kept as they are stored. The screens for two players give them their meaning.
            pub two_players: Fields,
            pub custom: Option<Custom>,
            /// The names of the settings that the player has chosen, even if that was the default.
            pub(super) chosen: Vec<&'static str>,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($($field: $default,)?)*
                    handling: Preset::Standard.handling(),
                    bindings: Bindings::read(&Fields::default()),
                    two_players: Fields::default(),
                    custom: None,
                    chosen: Vec::new(),
                }
            }
        }

        impl Settings {
            /// Each setting by its name in storage and in commands.
            pub(super) fn named(&mut self) -> Vec<(&'static str, Group, &mut dyn Setting)> {
                vec![$(($name, Group::$group, &mut self.$field $(.$part)?)),*]
            }

            pub const ROWS: &[Row] = &[$($(Row {
                name: $name,
                group: Group::$group,
                form: Form::$form $((&[$(($number, Words(stringify!($id), $option))),*]))?,
                label: Words(concat!("setting.", $name), $label),
                about: [$(Words(concat!("setting.", $name, ".about"), $about))?].first().copied(),
            },)?)*];
        }
    };
}

settings! {
    drag_sensitivity: Within<50, 200> = Within(100), "drag" in Touch,
        Percent("Drag sensitivity", "Higher moves the piece further for the same drag.");
    /// In hundredths of a pixel a millisecond.
    flick_speed: Within<20, 150> = Within(50), "flick" in Touch,
        Slider("Flick speed", "How fast a stroke must be to count as a flick. Raise it if pieces drop by accident.");
    flick_up: FlickUp = FlickUp(Some(Action::Hold)), "flick-up" in Touch,
        Menu("Flick up", "What an upward flick does.")
        [0 => hold "Hold", 1 => turn_back "Rotate left", 2 => half_turn "Rotate 180°", 3 => flick_nothing "Nothing"];
    left_turns_back: bool = false, "left-tap" in Touch,
        Switch("A tap on the left half rotates left", "Otherwise every tap rotates right.");
    buttons: bool = false, "buttons" in Touch,
        Switch("On-screen buttons", "Play with buttons as well as gestures.");
    haptics: bool = true, "haptics" in Touch,
        Switch("Vibration", "A small buzz at each move.");

    // These are parts of one field, since a preset gives them their values together.
    handling.repeat_delay, "das" in Handling,
        Time("Repeat delay (DAS)", "How long you hold left or right before the piece slides.");
    handling.repeat_interval, "arr" in Handling,
        Time("Repeat interval (ARR)", "The time for each column as it slides. 0 is instant.");
    handling.soft_drop, "sdf" in Handling,
        SoftDrop("Soft drop speed (SDF)", "How many times faster it falls while you hold down.");
    handling.repeat_pause, "dcd" in Handling,
        Time("Repeat pause (DCD)", "How long a held key waits when a new piece appears.");
    handling.drop_guard, "guard" in Handling,
        Time("Hard drop guard", "Ignores a hard drop just after a piece settles by itself.");
    in_frames: bool = false, "frames" in Handling,
        Menu("Unit for the times above", "A frame is a sixtieth of a second, as in other games.")
        [0 => milliseconds "Milliseconds", 1 => frames "Frames"];

    dead_zone: Within<10, 90> = Within(50), "dead-zone" in Keys,
        Percent("Stick dead zone", "How far a gamepad’s stick moves before it counts.");
    legend: Legend = Legend::UntilLearnt, "legend" in Keys,
        Menu("List of keys", "Shown beside the game on a wide screen.")
        [0 => legend_until_learnt "Until learnt", 1 => legend_always "Always", 2 => legend_never "Never"];

    theme: Theme = Theme::Dark, "theme" in Look,
        Menu("Theme", "The colours around the game.")
        [0 => colours_dark "Dark", 1 => colours_light "Light", 2 => colours_automatic "Automatic"];
    piece_style: PieceStyle = PieceStyle::Joined, "piece-style" in Look,
        Menu("Piece style", "How pieces are drawn in the flat view.")
        [0 => style_joined "Joined", 1 => style_tiles "Tiles", 2 => style_outlined "Outlined"];
    view: View = View::Flat, "view" in Look,
        Menu("View", "3D gives the blocks depth. The game is the same.")
        [0 => view_flat "Flat", 1 => view_3d "3D"];
    animation: Animation = Animation::AsTheSystem, "motion" in Look,
        Menu("Motion", "The amount of animation. Automatic follows your device.")
        [0 => motion_automatic "Automatic", 1 => motion_full "Full", 2 => motion_reduced "Reduced", 3 => motion_none "None"];
    patterns: bool = false, "patterns" in Look,
        Switch("Patterns on pieces", "Each kind of piece gets a mark of its own.");
    palette: Palette = Palette::Usual, "palette" in Look,
        Switch("Colours for colour blindness", "Colours that also differ in lightness.");
    contrast: bool = false, "contrast" in Look,
        Switch("High contrast", "White on black, with clear edges.");
    ghost: Percent = Within(70), "ghost" in Look,
        Percent("Ghost", "The outline that shows where a piece will land.");
    grid: Percent = Within(30), "grid" in Look,
        Percent("Grid", "Dots or lines behind the pieces.");

    sound_volume: Percent = Within(60), "sound" in Sound,
        Percent("Effects", "The sounds of moves and clears.");
    plays_music: bool = true, "plays-music" in Sound,
        Switch("Play music", "Each layer of rock has its own, which follows the game.");
    music_volume: Percent = Within(45), "music" in Sound,
        Percent("Music", "How loud it is.");
    /// "Both" are the effects and the music.
    muted: bool = false, "muted" in Sound,
        Switch("Mute", "Silences both.");

    /// As the level whose speed it is, or 0 for none.
    practice_gravity: Within<0, 20> = Within(0), "gravity" in Game,
        Menu("Falling speed in Practice", "With none, a piece waits until you drop it.")
        [0 => gravity_none "None", 1 => gravity_1 "Level 1", 3 => gravity_3 "Level 3", 5 => gravity_5 "Level 5",
         8 => gravity_8 "Level 8", 10 => gravity_10 "Level 10", 15 => gravity_15 "Level 15", 20 => gravity_instant "Instant"];
    drill: bool = false, "drill" in Game,
        Switch("Key drill in Practice", "A piece that took more keys than it needed is given back, to try again.");

    // These have no row. Their controls are in the screen's header, and on the cards of their modes.
    language: LanguageTag = LanguageTag(""), "language" in Look;
    classic_level: Within<1, 15> = Within(1), "start-level" in Game;
    marathon_level: Within<1, 15> = Within(1), "marathon-level" in Game;
    retro_level: Within<1, 20> = Within(1), "retro-level" in Game;
    /// The stratum of the modes that have none of their own, from 1. With 0 it is the deepest reached.
    scenery: Within<0, 6> = Within(0), "scenery" in Look;
    marathon_goal: MarathonGoal = MarathonGoal(150), "marathon" in Game;
    sprint_goal: SprintGoal = SprintGoal(40), "sprint" in Game;
    dig_goal: DigGoal = DigGoal(18), "dig" in Game;
    opponent: Within<1, 8> = Within(1), "opponent" in Game;
    /// In pieces in ten seconds, or 0 for that of the opponent's level.
    opponent_pace: Within<0, 50> = Within(0), "opponent-pace" in Game;
    rules: ChosenRules = ChosenRules(Some(tetro_core::Preset::Tetro)), "rules" in Game;
    /// Practice's garbage, in lines a minute.
    garbage_rate: Within<0, 150> = Within(0), "garbage-rate" in Game;
    garbage_mess: Percent = Within(0), "garbage-mess" in Game;

    // The game sets these itself.
    lesson_seen: bool = false, "lesson" in Game;
    games_played: Within<0, GAMES_TO_LEARN> = Within(0), "games" in Game;
}
