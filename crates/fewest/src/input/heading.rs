//! The labels that part a pasted problem into sections, in English and Russian.

/// What Markdown and the Python prompt put around text.
pub(super) const DECORATION: [char; 8] = [' ', '\t', '*', '`', '>', '_', '-', '•'];

/// The labels of each section, with commas between.
const LABELS: [(Section, &str); 4] = [
    (Section::Example, "example,sample,case,test,test case,пример,тест"),
    (
        Section::Input,
        "input,sample input,example input,inputcopy,\
         ввод,вход,входные данные,пример ввода,стандартный ввод,дано",
    ),
    (
        Section::Output,
        "output,sample output,example output,outputcopy,expected output,expected,answer,\
         вывод,выход,выходные данные,пример вывода,стандартный вывод,ответ,результат",
    ),
    (Section::Talk, "explanation,constraints,note,stdout,объяснение,пояснение,ограничения"),
];
/// No label is longer, with its number and decoration, so a long line is not searched to its end.
const LONGEST_LABEL: usize = 100;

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
    let head = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let (label, rest) = text.split_at(head.find(|c| !is_label(c)).unwrap_or(head.len()));
    let rest = rest.strip_prefix(':').or(rest.trim().is_empty().then_some(rest))?;
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let has_label = |(_, labels): &(_, &str)| labels.split(',').any(|known| known == label);
    let (section, _) = LABELS.into_iter().find(has_label)?;
    Some((section, rest.trim_start_matches([' ', '\t', '*', '`'])))
}

/// The text after the heading of an answer, if `line` starts with one: `Ответ: 5`, `Output 1`.
///
/// A number with no colon before it is part of the heading. `Выход` also names a maze's exit.
pub(crate) fn output_heading(line: &str) -> Option<&str> {
    heading(line).filter(|&(section, _)| section == Section::Output).map(|(_, rest)| rest)
}

/// The text after the heading of a case, if `line` starts with one: `Тест 1`, `Sample Input:`.
pub(crate) fn case_heading(line: &str) -> Option<&str> {
    heading(line).filter(|(section, _)| section.opens_case()).map(|(_, rest)| rest)
}

/// Whether `line` is plainly a title: `Hard ones:` or `Level 2`.
pub(super) fn is_title(line: &str) -> bool {
    let line = line.trim_end();
    let word = line.trim_end_matches(|c: char| c.is_ascii_digit());
    line.ends_with(':') || (word.len() < line.len() && word.ends_with([' ', '#', '№']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_may_have_a_number_a_colon_and_markdown() {
        for line in ["Sample Output 1", "Выходные данные #1", "**Output:**", "## outputCopy"]
        {
            assert_eq!((output_heading(line), case_heading(line)), (Some(""), None), "{line}");
        }
        assert_eq!(output_heading("Ответ: -1"), Some("-1"));
        assert_eq!(case_heading("Тест 2: a b"), Some("a b"));
        assert_eq!(output_heading("output input"), None);
    }
}
