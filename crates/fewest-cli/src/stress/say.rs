//! Messages, each written in both languages side by side.

use fewest::input::printable;
use fewest::{Error, Language};

use crate::console::Console;
use crate::flags::spell;
use crate::status::Status;

/// `say!(language, "line {line}", "строка {line}")` formats whichever suits.
macro_rules! say {
    ($language:expr, $english:literal, $russian:literal $(,)?) => {
        $language.pick(format!($english), format!($russian))
    };
}

pub(super) use say;

/// Reports `error`, which is about `file` if there is one.
pub(super) fn error(console: &mut Console, language: Language, file: Option<&str>, error: &Error) {
    if language == Language::English {
        return console.error(file, error);
    }
    let error = error.spelt(spell);
    let place = file.map(|file| format!("{}: ", place(file, &error))).unwrap_or_default();
    console.raise(Status::Bad);
    console.say(&format!("ошибка: {place}{}", error.message()));
    error.help().into_iter().for_each(|help| console.say(&format!("совет: {help}")));
}

pub(super) fn note(console: &mut Console, language: Language, note: &str) {
    console.say(&format!("{}: {}", language.pick("note", "примечание"), printable(note)));
}

/// `file:line`, or the file alone.
fn place(file: &str, error: &Error) -> String {
    error.line().map_or(file.to_owned(), |line| format!("{file}:{line}"))
}
