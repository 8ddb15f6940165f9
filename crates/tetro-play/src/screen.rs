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
    Retry,
    Verdict,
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
            Self::Retry => "retry",
            Self::Verdict => "verdict",
            Self::Lesson => "lesson",
            Self::Records => "records",
            Self::Settings => "settings",
            Self::Help => "help",
            Self::Open => "open",
        }
    }

    /// It has a well of its own, whose game is not saved.
    pub fn has_sandbox(self) -> bool {
        matches!(self, Self::Retry | Self::Lesson | Self::Settings)
    }

    pub fn is_coached(self) -> bool {
        matches!(self, Self::Review | Self::Retry | Self::Verdict)
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}
