//! The labels that part a pasted problem into sections, in English and Russian.

/// What Markdown and the Python prompt put around text.
pub(super) const DECORATION: [char; 8] = [' ', '\t', '*', '`', '>', '_', '-', '•'];

const LABELS: [(Section, &[&str]); 4] = [
    (Section::Example, &["example", "case", "test", "test case", "пример", "тест"]),
    (Section::Input, &["input", "ввод", "вход", "входные данные", "дано"]),
    (
        Section::Output,
        &[
            "output",
            "expected output",
            "expected",
            "answer",
            "вывод",
            "выход",
            "выходные данные",
            "ответ",
            "результат",
        ],
    ),
    (
        Section::Talk,
        &["explanation", "constraints", "note", "stdout", "объяснение", "пояснение", "ограничения"],
    ),
];

/// What the text at some place is, going by the last heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    /// No heading has come yet.
    Opening,
    /// A new case, perhaps after some words about it.
    Example,
    /// A new case.
    Input,
    /// The case's answer.
    Output,
    /// What follows the answer under no heading of its own: talk, or the next case.
    AfterOutput,
    /// Talk about the case.
    Talk,
}

impl Section {
    pub(super) fn opens_case(self) -> bool {
        matches!(self, Self::Example | Self::Input)
    }

    pub(super) fn may_be_talk(self) -> bool {
        matches!(self, Self::AfterOutput | Self::Talk)
    }
}

/// The section whose heading `line` starts with, and the text after that.
pub(super) fn heading(line: &str) -> Option<(Section, &str)> {
    let text = line.trim_start_matches(DECORATION).trim_start_matches(['#', '/', ' ']);
    let is_label = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '*' | '№' | '#');
    let (label, rest) = text.split_at(text.find(|c| !is_label(c)).unwrap_or(text.len()));
    let rest = rest.strip_prefix(':').or(rest.trim().is_empty().then_some(rest))?;
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let (section, _) = LABELS.into_iter().find(|(_, labels)| labels.contains(&label.as_str()))?;
    Some((section, rest.trim_start_matches([' ', '\t', '*', '`'])))
}

/// Whether `line` is plainly a title: `Hard ones:` or `Level 2`.
pub(super) fn is_title(line: &str) -> bool {
    let line = line.trim_end();
    let word = line.trim_end_matches(|c: char| c.is_ascii_digit());
    line.ends_with(':') || (word.len() < line.len() && word.ends_with([' ', '#', '№']))
}
