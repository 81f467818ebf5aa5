//! Clearing away what people and language models write around a board.

use crate::sudoku::Board;

/// LaTeX's and Markdown's marks, and what stands for each in plain text.
const MARKUP: [(&str, &str); 4] = [("\\hline", ""), ("\\\\", "\n"), ("\\n", "\n"), (" & ", " ")];
/// No word of prose is longer, and no board on one line is shorter.
const LONGEST_WORD: usize = 15;

/// `answer` with only the boards in it, whole or not, that might be `puzzle` filled in.
pub(super) fn without_remarks(answer: &str, puzzle: &Board) -> String {
    let plain =
        MARKUP.iter().fold(answer.to_owned(), |text, (mark, plain)| text.replace(mark, plain));
    let mut bare = String::new();
    // LaTeX's row ends leave blank lines, which would split a grid.
    let keeps_gaps = !answer.contains('\\');
    for line in plain.lines().filter(|line| keeps_gaps || !line.trim().is_empty()) {
        if let Some(list) = list_after_caption(line) {
            bare.push_str(list);
        } else if !is_remark(line, puzzle) {
            let words = line.trim_end().trim_end_matches(" multiple").split(' ');
            bare += &words.map(|word| bare_word(word, puzzle)).collect::<Vec<_>>().join(" ");
        }
        bare.push('\n');
    }
    bare
}

/// The list in `The answer is [[5, 3, ...`.
fn list_after_caption(line: &str) -> Option<&str> {
    let (caption, list) = line.split_at(line.find('[')?);
    let is_caption = caption.contains(char::is_alphabetic) && !caption.contains(char::is_numeric);
    is_caption.then_some(list)
}

/// Whether `line` is a sentence: it has a word, and too few symbols for a row.
fn is_remark(line: &str, puzzle: &Board) -> bool {
    let names = puzzle.symbols().names();
    let is_symbol = |c: char| c.is_ascii_digit() || names.iter().any(|name| name.chars().eq([c]));
    let is_word = |word: &str| {
        word.chars().nth(1).is_some()
            && word.chars().all(|c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'))
            && !word.chars().all(|c| is_symbol(c.to_ascii_uppercase()) || is_symbol(c))
            && !names.iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    !line.contains(['[', ']', '<'])
        && line
            .split(' ')
            .all(|word| word.chars().nth(LONGEST_WORD).is_none() || word.starts_with('\\'))
        && line.chars().filter(|&c| is_symbol(c)).count() < puzzle.size()
        && words.any(is_word)
}

/// `word` without its bold marks or the full stop after it, if a whole board is left.
fn bare_word<'a>(word: &'a str, puzzle: &Board) -> &'a str {
    let bare = word.trim_end_matches(['.', '!']).trim_matches('*');
    let is_whole = bare.chars().count() == puzzle.cells().len() && !bare.contains(['.', '*']);
    if is_whole { bare } else { word }
}
