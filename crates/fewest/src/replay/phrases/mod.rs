//! Everything that is said, in the terminal and on the page: a JSON file of phrases per language.
//!
//! A file is a set of topics. A replay takes `all`, then its own topics from the general to the
//! particular, so that `lock` can reword what `search` says. A phrase has three kinds of gap:
//!
//! | gap | filled with |
//! |---|---|
//! | `{name}` | the value as it is |
//! | `{name\|}` | a number, in groups of three digits |
//! | `{name\|move\|moves}` | that, and the form of the noun that suits it; Russian has three |

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use super::Language;

type Topic = BTreeMap<String, String>;

/// The topics of a language, by name.
pub(super) fn topics(language: Language) -> &'static BTreeMap<String, Topic> {
    fn parse(file: &str) -> BTreeMap<String, Topic> {
        serde_json::from_str(file).expect("a phrase file is topics of phrases")
    }
    type Lazy = LazyLock<BTreeMap<String, Topic>>;
    static ENGLISH: Lazy = LazyLock::new(|| parse(include_str!("en.json")));
    static RUSSIAN: Lazy = LazyLock::new(|| parse(include_str!("ru.json")));
    match language {
        Language::English => &ENGLISH,
        Language::Russian => &RUSSIAN,
    }
}

/// `say!(phrases, "take", state = name, distance = 3)` is that phrase with its gaps filled.
macro_rules! say {
    ($phrases:expr, $key:expr $(, $gap:ident = $value:expr)* $(,)?) => {
        $phrases.fill($key, &[$((stringify!($gap), &$value)),*])
    };
}
pub(super) use say;

/// The phrases of one replay in one language.
#[derive(Debug)]
pub(super) struct Phrases {
    language: Language,
    pub(super) by_key: BTreeMap<&'static str, &'static str>,
}

impl Phrases {
    pub(super) fn new(language: Language, own_topics: &[&str]) -> Self {
        let phrases = ["all"].iter().chain(own_topics).flat_map(|&name| &topics(language)[name]);
        let mut by_key = BTreeMap::new();
        by_key.extend(phrases.map(|(key, phrase)| (key.as_str(), phrase.as_str())));
        Self { language, by_key }
    }

    /// The phrase `key`, filled in one pass, so that braces in a value stay as they are.
    pub(super) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let (mut said, mut rest) = (String::new(), self.by_key[key]);
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((gap, after)) = opened.split_once('}')
        {
            let (name, forms) = gap.split_once('|').map_or((gap, None), |(a, b)| (a, Some(b)));
            let value = values.iter().find(|(known, _)| *known == name);
            let value = value.expect("every gap is given a value").1.to_string();
            said += before;
            said += &match forms.zip(value.parse().ok()) {
                Some((forms, count)) => self.counted(count, forms),
                None => value,
            };
            rest = after;
        }
        said + rest
    }

    fn counted(&self, count: u128, forms: &str) -> String {
        let number = self.language.grouped(count);
        match forms.split('|').nth(self.language.plural_form(count)) {
            None | Some("") => number,
            Some(noun) => format!("{number} {noun}"),
        }
    }
}
