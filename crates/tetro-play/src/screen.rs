//! The screens.

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Home,
    Countdown,
    Playing,
    Paused,
    Over,
    Replay,
    Review,
    Lesson,
    Records,
    Settings,
    Help,
    Open,
}

impl Screen {
    /// The menus that can be opened from anywhere.
    pub const MENUS: [Self; 4] = [Self::Records, Self::Settings, Self::Help, Self::Open];

    /// Its name in the page and in `window.tetro.state()`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Countdown => "countdown",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
            Self::Replay => "replay",
            Self::Review => "review",
            Self::Lesson => "lesson",
            Self::Records => "records",
            Self::Settings => "settings",
            Self::Help => "help",
            Self::Open => "open",
        }
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}
