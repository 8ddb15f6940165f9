//! How a control's `data-do` becomes a command.

use std::str::FromStr;

/// Makes `Command` from rows of `"verb" => Variant`, or `"verb" => Variant(Argument)` for a verb that
/// is followed by a space and something that parses as an `Argument`.
macro_rules! commands {
    ($($verb:literal => $variant:ident $(($argument:ty))?,)*) => {
        /// What a control in the page asks for. It parses from the control's `data-do` and value.
        #[derive(Clone, Debug, PartialEq)]
        #[allow(missing_docs)]
        pub enum Command {
            $($variant $(($argument))?,)*
        }

        impl Command {
            /// The first word of every command.
            pub const VERBS: &[&str] = &[$($verb),*];
        }

        impl FromStr for Command {
            type Err = UnknownCommand;

            fn from_str(text: &str) -> Result<Self, UnknownCommand> {
                let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
                match verb {
                    $($verb => Ok(Self::$variant $((rest.parse::<$argument>().or(Err(UnknownCommand))?))?),)*
                    _ => Err(UnknownCommand),
                }
            }
        }
    };
}
pub(super) use commands;

/// The text names no command, or its argument does not suit it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnknownCommand;

/// Which way to step through a replay or a review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Back,
    On,
}

impl FromStr for Direction {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word {
            "back" => Ok(Self::Back),
            "on" => Ok(Self::On),
            _ => Err(()),
        }
    }
}
