//! The properties that every format of every puzzle is held to.

use std::fmt::Debug;
use std::ops::Range;

use super::record::Record;
use crate::Error;

/// What a reader made of a text: each case's puzzle, or its error.
pub(crate) type Read<Puzzle> = Vec<Result<Puzzle, Error>>;

pub(crate) fn puzzles<Puzzle>(
    reader: Result<impl Iterator<Item = Record<Puzzle>>, Error>,
) -> Read<Puzzle> {
    reader.map_or_else(
        |error| vec![Err(error)],
        |reader| reader.map(|record| record.puzzle).collect(),
    )
}

/// No token of data is lost: after inserting, deleting or changing one, the text is an error or
/// other puzzles than before.
///
/// In `marked`, each token of data stands between `‹` and `›`. Mark those that count once only:
/// not a repeated edge, say. `others` are tokens to put in, none of which leaves the puzzle as it
/// is. `joint` goes between a token and one that is inserted after it.
pub(crate) fn no_token_is_lost<Puzzle: PartialEq + Debug>(
    marked: &str,
    others: &[&str],
    joint: &str,
    read: impl Fn(&str) -> Read<Puzzle>,
) {
    let (text, tokens) = unmarked(marked);
    let before = read(&text);
    assert!(!tokens.is_empty() && !before.is_empty(), "nothing to change in {text:?}");
    assert!(before.iter().all(Result::is_ok), "{text:?} is not read: {before:?}");
    let mut random = fastrand::Rng::with_seed(text.len() as u64);
    for _ in 0..60 {
        let token = tokens[random.usize(..tokens.len())].clone();
        let (old, other) = (&text[token.clone()], others[random.usize(..others.len())]);
        let new = match random.u8(..3) {
            0 => String::new(),
            1 if other != old => other.to_owned(),
            _ => format!("{old}{joint}{other}"),
        };
        let mut changed = text.clone();
        changed.replace_range(token, &new);
        let after = read(&changed);
        assert!(after != before, "{old:?} became {new:?}, and the puzzle stayed:\n{changed}");
        let has_error = after.iter().any(Result::is_err);
        assert!(has_error || after.len() >= before.len(), "a case was lost in silence:\n{changed}");
    }
}

fn unmarked(marked: &str) -> (String, Vec<Range<usize>>) {
    let (mut text, mut tokens) = (String::new(), Vec::<Range<usize>>::new());
    for c in marked.chars() {
        match c {
            '‹' => tokens.push(text.len()..text.len()),
            '›' => tokens.last_mut().expect("a token is open").end = text.len(),
            _ => text.push(c),
        }
    }
    (text, tokens)
}

/// `text` as Windows programs save it, each with what was done.
pub(crate) fn as_windows_saves(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        ("CRLF", crlf.clone().into_bytes()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into_bytes()),
        ("bare CR", text.replace('\n', "\r").into_bytes()),
        ("no last line end", text.trim_end_matches('\n').as_bytes().to_vec()),
        ("Ctrl-Z", format!("{crlf}\x1a").into_bytes()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("a byte order mark", marked.into_bytes()),
    ]
}
