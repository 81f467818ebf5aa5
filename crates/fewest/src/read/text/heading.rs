//! The labels that part a pasted problem into sections, in English and Russian.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::margin::{is_space, trim, words};

/// The labels of each section, with commas between.
const LABELS: [(Section, &str); 3] = [
    (
        Section::Case,
        "example,sample,case,test,test case,input,sample input,example input,\
         пример,тест,ввод,вход,входные данные,пример ввода,стандартный ввод,дано,\
         input output,ввод вывод,входные данные выходные данные",
    ),
    (
        Section::Output,
        "output,sample output,example output,expected output,expected,answer,\
         вывод,выход,выходные данные,пример вывода,стандартный вывод,ответ,результат",
    ),
    (Section::Talk, "explanation,constraints,note,stdout,объяснение,пояснение,ограничения"),
];
/// No label is longer, with its number and decoration, so a long line is not searched to its end.
const LONGEST_LABEL: usize = 100;

/// How the labels start, which rules out nearly any other line at once.
static OPENINGS: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    LABELS.iter().flat_map(|(_, labels)| labels.split(',')).map(opening).collect()
});

/// Whether `line`, which starts with a letter or a digit, could be a heading.
#[inline]
pub(crate) fn may_be_heading(line: &str) -> bool {
    /// The first two letters of the English labels, which rule out most names without a look-up.
    const FIRSTS: [&[u8; 2]; 10] =
        [b"an", b"ca", b"co", b"ex", b"in", b"no", b"ou", b"sa", b"st", b"te"];
    let opens = |first: &[u8; 2]| FIRSTS.contains(&&first.map(|letter| letter | 0x20));
    line.as_bytes().first_chunk().is_some_and(|first| !first.is_ascii() || opens(first))
}

/// The first three letters of `text`, in lower case.
#[inline]
fn opening(text: &str) -> u64 {
    let pack = |packed, letter: char| packed << 21 | u64::from(letter);
    match text.as_bytes().first_chunk::<3>().filter(|bytes| bytes.is_ascii()) {
        Some(bytes) => bytes.iter().map(|byte| byte.to_ascii_lowercase().into()).fold(0, pack),
        None => text.chars().flat_map(char::to_lowercase).take(3).fold(0, pack),
    }
}

/// What stands under a heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Section {
    #[default]
    Case,
    /// The answer to the case above.
    Output,
    /// Talk about the case above.
    Talk,
}

/// Whether Markdown or the Python prompt may put `c` before or after text.
pub(crate) fn is_decoration(c: char) -> bool {
    is_space(c) || matches!(c, '*' | '`' | '>' | '•')
}

/// The section whose heading `line` starts with, and the text after that: `Ответ: 5`, `Output 1`.
///
/// A number with no colon before it is part of the heading. `Выход` also names a maze's exit.
pub(crate) fn heading(line: &str) -> Option<(Section, &str)> {
    let text = line.trim_start_matches(|c| is_decoration(c) || matches!(c, '#' | '/' | '_' | '-'));
    OPENINGS.contains(&opening(text)).then_some(())?;
    let is_label = |c: char| c.is_alphanumeric() || is_space(c) || matches!(c, '*' | '№' | '#');
    let head = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let (label, rest) = text.split_at(head.find(|c| !is_label(c)).unwrap_or(head.len()));
    let rest = rest.strip_prefix(':').or(trim(rest).is_empty().then_some(rest))?;
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    // A page's button comes along when its example is copied, and a table's tab.
    let label =
        ["copy", "скопировать"].iter().find_map(|it| label.strip_suffix(it)).unwrap_or(&label);
    let label = words(label).collect::<Vec<_>>().join(" ");
    let has_label = |(_, labels): &(_, &str)| labels.split(',').any(|known| known == label);
    let (section, _) = LABELS.into_iter().find(has_label)?;
    Some((section, rest.trim_start_matches(is_decoration)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_may_be_a_heading() {
        let mut labels = LABELS.iter().flat_map(|(_, labels)| labels.split(','));
        assert!(labels.all(|label| may_be_heading(label) && may_be_heading(&label.to_uppercase())));
        assert!(!may_be_heading("user1 user2"));
    }

    #[test]
    fn a_heading_may_have_a_number_a_colon_and_markdown() {
        for line in ["Sample Output 1", "Выходные данные #1", "**Output:**", "## outputCopy"]
        {
            assert_eq!(heading(line), Some((Section::Output, "")), "{line}");
        }
        assert_eq!(heading("Ответ: -1"), Some((Section::Output, "-1")));
        assert_eq!(heading("Тест 2: a b"), Some((Section::Case, "a b")));
        assert_eq!(heading("output input"), None);
        for line in ["Входные данныеСкопировать", "InputCopy", "Ввод\tВывод"]
        {
            assert_eq!(heading(line), Some((Section::Case, "")), "{line}");
        }
    }
}
