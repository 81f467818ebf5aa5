//! A file of answers, one for each puzzle of another file.

use crate::input::literal::{Kind, Value};
use crate::input::{Id, Input, Line, Record};

/// The answers in an input: a line each, or JSON Lines with `answer` and perhaps `id`.
///
/// A blank line among them is an empty answer, so that the later ones keep their places.
///
/// ```
/// use fewest::{input::Input, verify::Answers};
/// let answers = Answers::new(Input::new(&b"# mine\n6\n\n{\"answer\": [1, 2]}\n\n"[..])?);
/// let texts: Vec<_> = answers.map(|record| record.puzzle.unwrap()).collect();
/// assert_eq!(texts, ["6", "", "[1, 2]"]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Answers<'a> {
    input: Input<'a>,
    /// The next answer that is not blank, and the blank lines that come before it.
    waiting: Option<Record<String>>,
    blanks: u64,
    /// Whether any answer so far was a bare line. Among JSON objects a blank line means nothing.
    has_bare_lines: bool,
}

impl<'a> Answers<'a> {
    /// Starts reading `input`.
    pub fn new(input: Input<'a>) -> Self {
        Self { input, waiting: None, blanks: 0, has_bare_lines: false }
    }

    /// Reads on to the next answer that is not blank, and counts the empty ones before it.
    fn read(&mut self) -> Option<Record<String>> {
        loop {
            match self.input.next_line() {
                Ok(Some(line)) if line.is_blank() => self.blanks += 1,
                Ok(Some(line)) if is_filler(line) => {}
                Ok(Some(line)) => {
                    let is_object = line.text.trim_start().starts_with('{');
                    self.has_bare_lines |= !is_object;
                    if !self.has_bare_lines {
                        self.blanks = 0;
                    }
                    let bare = || Record::new(line.number, Ok(line.text.to_owned()));
                    return Some(is_object.then(|| keyed(line)).flatten().unwrap_or_else(bare));
                }
                Ok(None) => return None,
                Err(error) => return Some(Record::failed(error)),
            }
        }
    }
}

/// Whether `line` is a comment or one end of a fence, and so takes no answer's place.
fn is_filler(line: Line<'_>) -> bool {
    let language = line.text.trim().strip_prefix("```");
    line.text.starts_with("# ")
        || language.is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// The `answer` of a JSON object; the whole object if it has none, as `solve --json` writes it.
fn keyed(line: Line<'_>) -> Option<Record<String>> {
    let (mut answer, mut id) = (None, None);
    let object = Value::visit_first_in(line.text, &mut |key, value| match key.text().as_deref() {
        Some("answer") => answer = answer.or(Some(value)),
        Some("id") => id = id.or(Some(value)),
        _ => {}
    });
    let object = object.ok().filter(|value| value.kind() == Kind::Map)?;
    let answer = answer.unwrap_or(object);
    let text = answer.text().unwrap_or(answer.raw().into());
    Some(Record { id: id.and_then(Id::of), ..Record::new(line.number, Ok(text.into_owned())) })
}

impl Iterator for Answers<'_> {
    type Item = Record<String>;

    fn next(&mut self) -> Option<Record<String>> {
        let next = self.waiting.take().or_else(|| self.read())?;
        if self.blanks == 0 {
            return Some(next);
        }
        let empty = Record::new(next.line.saturating_sub(self.blanks), Ok(String::new()));
        (self.waiting, self.blanks) = (Some(next), self.blanks - 1);
        Some(empty)
    }
}
