//! Options as data, so that a front end lists and sets them without knowing any by name.

use std::char::ParseCharError;
use std::convert::Infallible;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};
use std::str::FromStr;

use crate::error::quote;
use crate::setting::phrase;
use crate::{Error, Setting};

/// A struct whose fields can be listed, and set from text, by their names in the manual.
///
/// ```
/// use fewest::job::{Options, maze::Solve};
/// let mut solve = Solve::default();
/// solve.set("break", "2")?;
/// assert_eq!(solve.mazes.breaks, Some(2));
/// assert!(solve.set("break", "some").is_err());
/// assert!(Solve::fields().iter().any(|field| field.name == "count"));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Options: Default {
    /// Every option, in the order in which to list them.
    fn fields() -> Vec<Field>;

    /// Sets an option, or adds to one that [takes](Takes) several values, and says whether there
    /// is one of that name. A switch takes `true` or `false`.
    ///
    /// # Errors
    ///
    /// The option cannot have that value.
    fn set(&mut self, name: &str, value: &str) -> Result<bool, Error>;
}

/// One option, as a front end presents it. [`Options`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its name in the manual, as a [`Setting`] gives it.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// How many values it takes.
    pub takes: Takes,
    /// What stands for a value in the manual, such as `ROW,COL`.
    pub placeholder: &'static str,
    /// The values, if it has only a few.
    pub choices: Vec<&'static str>,
    /// What holds without it, in words.
    pub default: Option<&'static str>,
    /// The value that is meant when it is given without one.
    pub implied: Option<&'static str>,
    /// The heading to list it under.
    pub group: Option<&'static str>,
}

/// How many values an option takes.
///
/// ```
/// use fewest::job::{Bounds, Options, Takes};
/// assert!(Bounds::fields().iter().all(|field| field.takes == Takes::One));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// It is a switch.
    Nothing,
    /// One.
    One,
    /// One each time that it is given.
    Several,
    /// Several, which may be written with commas between them.
    List,
}

impl Field {
    pub(super) fn new(name: &'static str, help: &'static str, takes: Takes) -> Self {
        let (help, choices) = (help.trim(), Vec::new());
        Self {
            name,
            help,
            takes,
            placeholder: "",
            choices,
            default: None,
            implied: None,
            group: None,
        }
    }

    pub(super) fn of(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    pub(super) fn list_of(self, placeholder: &'static str) -> Self {
        Self { placeholder, takes: Takes::List, ..self }
    }

    pub(super) fn among<Choice: Copy>(
        self,
        all: &[Choice],
        name: fn(Choice) -> &'static str,
    ) -> Self {
        Self { choices: all.iter().copied().map(name).collect(), ..self }
    }

    pub(super) fn default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(super) fn implying(self, value: &'static str) -> Self {
        Self { implied: Some(value), ..self }
    }

    pub(super) fn under(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }
}

/// The heading of the options that say how to read the input.
pub(super) const READING: &str = "Reading";

/// Declares a struct of options, and makes it [`Options`].
///
/// A field with `= "name"` is an option: a `bool`, an `Option` or a `Vec` of anything that parses.
/// Its comment is its help, and calls of [`Field`]'s methods may follow the name. A field without a
/// name is another such struct, whose options it brings along.
macro_rules! options {
    (
        $(#[$about:meta])*
        pub struct $type:ident {
            $(
                $(#[doc = $help:literal])+
                $field:ident: $kind:ty $(= $name:literal $(.$more:ident($($with:expr),*))*)?,
            )*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        pub struct $type {
            $($(#[doc = $help])+ pub $field: $kind,)*
        }

        impl $crate::job::options::Options for $type {
            fn fields() -> Vec<$crate::job::options::Field> {
                [$(options!(@list $kind, concat!($($help),+) $(, $name $(.$more($($with),*))*)?)),*]
                    .concat()
            }

            fn set(&mut self, name: &str, value: &str) -> Result<bool, $crate::Error> {
                Ok($(options!(@set self.$field, name, value $(, $name)?))||*)
            }
        }
    };
    (@list $kind:ty, $help:expr) => { <$kind as $crate::job::options::Options>::fields() };
    (@list $kind:ty, $help:expr, $name:literal $($more:tt)*) => {{
        use $crate::job::options::{Field, Slot};
        vec![Field::new($name, $help, <$kind>::TAKES)$($more)*]
    }};
    (@set $group:expr, $wanted:ident, $value:ident) => {
        $crate::job::options::Options::set(&mut $group, $wanted, $value)?
    };
    (@set $slot:expr, $wanted:ident, $value:ident, $name:literal) => {
        $wanted == $name && $crate::job::options::Slot::put(&mut $slot, $value).map(|()| true)?
    };
}

pub(super) use options;

/// A field that holds an option.
pub(super) trait Slot {
    const TAKES: Takes;

    fn put(&mut self, value: &str) -> Result<(), Error>;
}

impl Slot for bool {
    const TAKES: Takes = Takes::Nothing;

    fn put(&mut self, value: &str) -> Result<(), Error> {
        *self = match value.to_ascii_lowercase().as_str() {
            "true" | "1" => true,
            "false" | "0" => false,
            _ => return Err(Error::new(format!("{} is neither true nor false", quote(value)))),
        };
        Ok(())
    }
}

impl<Value: FromStr<Err: Misfit>> Slot for Option<Value> {
    const TAKES: Takes = Takes::One;

    fn put(&mut self, value: &str) -> Result<(), Error> {
        value
            .parse()
            .map(|value| *self = Some(value))
            .map_err(|error: Value::Err| error.describe(value))
    }
}

impl<Value: FromStr<Err: Misfit>> Slot for Vec<Value> {
    const TAKES: Takes = Takes::Several;

    fn put(&mut self, value: &str) -> Result<(), Error> {
        value
            .parse()
            .map(|value| self.push(value))
            .map_err(|error: Value::Err| error.describe(value))
    }
}

/// Why a text is not a value.
pub(super) trait Misfit {
    fn describe(self, text: &str) -> Error;
}

impl Misfit for Error {
    fn describe(self, _: &str) -> Error {
        self
    }
}

impl Misfit for Infallible {
    fn describe(self, _: &str) -> Error {
        match self {}
    }
}

impl Misfit for ParseIntError {
    fn describe(self, text: &str) -> Error {
        let fault = match self.kind() {
            IntErrorKind::PosOverflow => "is too large",
            IntErrorKind::Zero => "is too small",
            _ => "is not a whole number of 0 or more",
        };
        Error::new(format!("{} {fault}", quote(text)))
    }
}

impl Misfit for ParseCharError {
    fn describe(self, text: &str) -> Error {
        Error::new(format!("{} is not one character", quote(text)))
    }
}

impl Misfit for ParseFloatError {
    fn describe(self, text: &str) -> Error {
        Error::new(format!("{} is not a number", quote(text)))
    }
}

/// Refuses two options that were both given, each as its name and whether it was.
pub(super) fn exclude(one: (&'static str, bool), other: (&'static str, bool)) -> Result<(), Error> {
    if !(one.1 && other.1) {
        return Ok(());
    }
    let [one, other] = [one.0, other.0].map(Setting::named);
    Err(Error::saying(phrase![one, " cannot be combined with ", other]).with_help("choose one"))
}
