//! The languages that people are spoken to in, and how each counts things.

use crate::named::named;

/// A language to explain in. Written `en` or `ru`.
///
/// ```
/// use fewest::Language;
/// assert_eq!("ru".parse(), Ok(Language::Russian));
/// assert_eq!(Language::ALL[0].name(), "en");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ru`.
    Russian,
}

named!(Language, "language", [English = "en", Russian = "ru"]);

impl Language {
    /// The language of the user's locale, or else English.
    ///
    /// The locale is the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set. Unless it is `C`,
    /// the list in `LANGUAGE` comes before it.
    ///
    /// ```
    /// assert!(fewest::Language::ALL.contains(&fewest::Language::of_locale()));
    /// ```
    pub fn of_locale() -> Self {
        Self::of_variables(|name| std::env::var(name).ok())
    }

    /// Whichever of the two wordings is in this language.
    ///
    /// ```
    /// assert_eq!(fewest::Language::Russian.pick("move", "ход"), "ход");
    /// ```
    pub fn pick<Words>(self, english: Words, russian: Words) -> Words {
        match self {
            Self::English => english,
            Self::Russian => russian,
        }
    }

    pub(crate) fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable);
        let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
        if matches!(code(&locale), "C" | "POSIX") {
            return Self::default();
        }
        let wishes = variable("LANGUAGE").unwrap_or_default();
        let mut wishes = wishes.split(':').chain([locale.as_str()]);
        wishes.find_map(|wish| code(wish).parse().ok()).unwrap_or_default()
    }

    /// Which form of a noun follows `count`: move, moves; or ход, хода, ходов.
    #[cfg(feature = "replay")]
    pub(crate) fn plural_form(self, count: u128) -> usize {
        match (self, count % 10, count % 100) {
            (Self::English, ..) => usize::from(count != 1),
            (Self::Russian, _, 11..=14) => 2,
            (Self::Russian, 1, _) => 0,
            (Self::Russian, 2..=4, _) => 1,
            (Self::Russian, ..) => 2,
        }
    }

    /// `count` in groups of three digits, so that it cannot be taken for a lock's code.
    #[cfg(feature = "replay")]
    pub(crate) fn grouped(self, count: u128) -> String {
        let separator = if self == Self::Russian { '\u{a0}' } else { ',' };
        match count / 1000 {
            0 => count.to_string(),
            thousands => format!("{}{separator}{:03}", self.grouped(thousands), count % 1000),
        }
    }
}

/// The `ru` of `ru_RU.UTF-8`.
fn code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}
