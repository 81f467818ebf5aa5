//! What Python calls each of a job's settings.

use std::sync::LazyLock;

use fewest::Setting;
use fewest::job::{self, Options, Takes};

/// A keyword is its setting's name with `_` for `-`, but for these.
pub(crate) const RENAMED: [(&str, &str); 5] = [
    ("start", "from"),
    ("goal", "to"),
    ("breaks", "break"),
    ("start_mark", "start"),
    ("goal_mark", "goal"),
];
/// Keywords whose `False` is a setting of its own.
pub(crate) const NEGATED: [(&str, &str); 2] = [("directed", "undirected"), ("header", "no-header")];
/// Settings that Python has a call for.
const CALLS: [(&str, &str); 3] = [("count", "count()"), ("html", "html()"), ("json", "events()")];

pub(crate) fn look_up(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == key).map(|(_, value)| *value)
}

/// A setting as it is written in a call.
pub(crate) fn spell(setting: &Setting) -> String {
    let renamed = RENAMED.iter().find(|(_, name)| *name == setting.name());
    spell_as(setting, renamed.map(|(keyword, _)| *keyword))
}

/// As [`spell`], for a lock, whose `start` is a code and not a mark.
pub(crate) fn spell_for_lock(setting: &Setting) -> String {
    spell_as(setting, None)
}

fn spell_as(setting: &Setting, keyword: Option<&str>) -> String {
    let name = setting.name();
    if let Some(call) = look_up(&CALLS, name) {
        return call.to_owned();
    }
    if let Some((keyword, _)) = NEGATED.iter().find(|(_, opposite)| *opposite == name) {
        return format!("{keyword}=False");
    }
    let keyword = keyword.map_or_else(|| name.replace('-', "_"), str::to_owned);
    let is_number = |text: &str| text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    match setting.value() {
        None if is_switch(name) => format!("{keyword}=True"),
        None => format!("{keyword}="),
        Some(value) if is_number(value) || value == "K" => format!("{keyword}={value}"),
        Some(value) => match value.split_once([',', 'x']) {
            Some((row, col)) if is_number(row) && is_number(col) => {
                format!("{keyword}=({row}, {col})")
            }
            _ => format!("{keyword}={value:?}"),
        },
    }
}

fn is_switch(name: &str) -> bool {
    static SWITCHES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let fields = [
            job::lock::Generate::fields(),
            job::maze::Solve::fields(),
            job::maze::Generate::fields(),
            job::graph::Solve::fields(),
            job::sudoku::Generate::fields(),
        ];
        let switches = fields.into_iter().flatten().filter(|field| field.takes == Takes::Nothing);
        switches.map(|field| field.name).collect()
    });
    SWITCHES.contains(&name)
}
