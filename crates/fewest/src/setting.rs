//! Settings that a diagnostic names, kept as data so that each front end spells them its own way.

use std::fmt;

use crate::printable::printable;

/// An option of a job, perhaps with a value: the command writes `--input-format edges`, and
/// Python `format="edges"`.
///
/// ```
/// let setting = fewest::Setting::named("input-format").to("edges");
/// assert_eq!((setting.name(), setting.value()), ("input-format", Some("edges")));
/// assert_eq!(setting.to_string(), "`input-format = edges`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    name: &'static str,
    value: Option<String>,
}

impl Setting {
    /// The setting whose name in the manual is `name`, without dashes before it.
    pub const fn named(name: &'static str) -> Self {
        Self { name, value: None }
    }

    /// The same setting with a value.
    #[must_use]
    pub fn to(self, value: impl fmt::Display) -> Self {
        Self { value: Some(printable(&value.to_string()).into_owned()), ..self }
    }

    /// Its name in the manual.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The value that is suggested, if one is.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "`{} = {value}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

/// One way to settle a question about an input.
///
/// ```
/// assert!(fewest::Error::new("not a question").choices().is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The reading in words, such as "a list of edges".
    pub meaning: String,
    /// What asks for that reading.
    pub setting: Setting,
}

impl Choice {
    pub(crate) fn new(meaning: impl AsRef<str>, setting: Setting) -> Self {
        Self { meaning: printable(meaning.as_ref()).into_owned(), setting }
    }
}

/// Words with settings among them. [`phrase!`] builds one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    /// The whole text, safe to print, with each setting as it displays.
    text: String,
    /// Each setting, and where it starts and ends in the text.
    settings: Vec<(usize, usize, Setting)>,
}

impl Phrase {
    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    #[must_use]
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        let (more, offset) = (more.into(), self.text.len());
        let moved = |(start, end, setting)| (start + offset, end + offset, setting);
        self.settings.extend(more.settings.into_iter().map(moved));
        self.text += &more.text;
        self
    }

    /// The same words, with each setting as `spell` writes it.
    pub(crate) fn spelt(&self, spell: &dyn Fn(&Setting) -> String) -> Self {
        let (mut text, mut from) = (String::new(), 0);
        for (start, end, setting) in &self.settings {
            text.extend([&self.text[from..*start], &spell(setting)]);
            from = *end;
        }
        Self { text: text + &self.text[from..], settings: Vec::new() }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self { text: printable(text).into_owned(), settings: Vec::new() }
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        let text = setting.to_string();
        Self { settings: vec![(0, text.len(), setting)], text }
    }
}

/// Joins strings and [`Setting`]s: `phrase!["pass ", Setting::named("from"), " for another"]`.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => { $crate::setting::Phrase::default()$(.then($part))+ };
}

pub(crate) use phrase;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    #[test]
    fn a_front_end_spells_every_setting_of_a_question() {
        let format = |name| Setting::named("input-format").to(name);
        let choices =
            [Choice::new("edges", format("edges")), Choice::new("sizes", format("contest"))];
        let error = Error::saying(phrase!["it needs ", Setting::named("from")]).asking(choices);
        let flag = |it: &Setting| format!("--{} {}", it.name(), it.value().unwrap_or("X"));
        assert_eq!(
            error.spelt(flag).to_string(),
            "it needs --from X; for edges, pass --input-format edges; for sizes, pass --input-format contest"
        );
        assert_eq!(error.choices()[1].setting.value(), Some("contest"));
    }
}
