//! Choices that users write by name, such as an input format.

use crate::Error;
use crate::error::quote;

/// Gives an enum its names: `ALL`, `name`, `FromStr` and `Display`.
///
/// The text after the type says what a value is, for the error about a name that is not listed.
macro_rules! named {
    ($type:ident, $what:literal, [$($variant:ident = $name:literal),+ $(,)?]) => {
        impl $type {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that the command uses, which `parse` reads and `to_string` writes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, $crate::Error> {
                $crate::named::choose($what, name, Self::ALL, Self::name)
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use named;

/// The one of `all` that is called `name` in either letter case, or an error that lists them.
pub(crate) fn choose<Choice: Copy>(
    what: &str,
    name: &str,
    all: &[Choice],
    name_of: fn(Choice) -> &'static str,
) -> Result<Choice, Error> {
    let is_meant = |&choice: &Choice| name_of(choice).eq_ignore_ascii_case(name);
    all.iter().copied().find(is_meant).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name_of).collect();
        Error::new(format!("there is no {what} {}", quote(name)))
            .with_help(format!("choose from {}", names.join(", ")))
    })
}
