//! A file of replies: lines, a numbered list, JSON objects or a table.

use super::message;
use super::roll::{NAME, Roll};
use crate::error::quote;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::{Id, Record};
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::margin::trim;
use crate::read::text::row::Row;
use crate::read::text::spelling::is_same;
use crate::read::text::table::Table;
use crate::{Choice, Error, Setting};

pub(super) const ANSWER: [&str; 4] = ["answer", "answers", "ответ", "ответы"];
const GENERATED: &str = " id index seed generator split slots start goal target deadends distance detour style rows cols \
    puzzle unique_path forks explored box clues level stuck fault rating";
/// The replies in an input, each with its `id` or its author's name if it has one.
///
/// A blank line among lines is an empty reply, and so is a number that a list skips, so that the
/// later ones keep their places.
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
    column: Option<String>,
    form: Option<Form>,
    /// The next reply that is not empty, and the empty ones that come before it.
    waiting: Option<Record<String>>,
    blanks: u64,
    /// Whether the last reply's id names its author, and so says nothing of its puzzle.
    is_by_name: bool,
}

#[derive(Debug)]
enum Form {
    /// Among objects alone, a blank line means nothing.
    Lines {
        has_bare_lines: bool,
    },
    /// Objects inside one list.
    List,
    /// It holds the number of the last item.
    Numbered(u64),
    Table(Box<Roll>),
    Ended,
}

impl<'a> Answers<'a> {
    /// Starts reading `input`.
    pub fn new(input: Input<'a>) -> Self {
        Self { input, column: None, form: None, waiting: None, blanks: 0, is_by_name: false }
    }

    /// Names the column or the key that holds the replies, where more than one could.
    #[must_use]
    pub fn column(self, name: &str) -> Self {
        Self { column: Some(name.to_owned()), ..self }
    }

    /// Whether the replies are rows or objects, of which one puzzle may have many.
    pub(crate) fn are_rows(&mut self) -> bool {
        self.waiting = self.waiting.take().or_else(|| self.read());
        let has_more = self.input.peek().is_ok_and(|rest| !trim(rest).is_empty());
        match self.form {
            Some(Form::Table(_)) => self.waiting.is_some() && (has_more || self.is_by_name),
            Some(Form::List | Form::Lines { has_bare_lines: false }) => has_more,
            _ => false,
        }
    }

    /// The number of the puzzle that the last reply answers, from 1, if its table says.
    pub(crate) fn puzzle_number(&self) -> Option<usize> {
        if let Some(Form::Table(roll)) = &self.form { roll.puzzle_number() } else { None }
    }

    pub(crate) fn is_by_name(&self) -> bool {
        self.is_by_name
    }

    fn read(&mut self) -> Option<Record<String>> {
        let form = self.form.take().map_or_else(|| self.open(), Ok);
        let read = form.and_then(|mut form| {
            let record = self.read_as(&mut form);
            self.form = Some(form);
            record
        });
        read.inspect_err(|_| self.form = Some(Form::Ended))
            .unwrap_or_else(|error| Some(Record::failed(error)))
    }

    fn open(&mut self) -> Result<Form, Error> {
        let wanted = self.column.as_deref();
        let is_name = |field: &str| {
            field.split(' ').count() <= 3 && !field.contains([':', '<', '{', '[', '='])
        };
        let is_header = |row: &Row| match wanted {
            Some(name) => {
                row.fields().any(|field| is_same(field, &name.to_lowercase()))
                    && !row.line().text.starts_with(['{', '['])
            }
            None => row.fields().any(|field| {
                is_name(field) && holds_replies(field) && (row.len() > 1 || ANSWER.contains(&field))
            }),
        };
        let is_reply = |line: Line<'_>| !line.is_prose() || line.text.contains(['{', '<', '\\']);
        if let Some(table) = Table::under_header(&mut self.input, is_header, is_reply)? {
            if table.header().len() == 1 {
                return Ok(Form::Lines { has_bare_lines: true });
            }
            self.is_by_name = table.column("id").is_none();
            return Ok(Form::Table(Box::new(Roll::new(table, wanted)?)));
        }
        let first =
            Line::split(self.input.peek()?, 1).find(|&line| !line.is_blank() && !is_filler(line));
        if first.and_then(numbered).is_some_and(|(number, _)| number == 1) {
            return Ok(Form::Numbered(0));
        }
        // One line may be a list of chat messages, which is one reply.
        let mut cursor = Cursor::new(self.input.window(), 1);
        let opens_list = cursor.skip_blank().eat("[") && cursor.skip_blank().peek() == Some('{');
        let length = cursor.offset();
        if opens_list && cursor.literal().is_ok_and(|first| first.get("role").is_none()) {
            self.input.advance(length);
            return Ok(Form::List);
        }
        Ok(Form::Lines { has_bare_lines: false })
    }

    /// Reads on to the next reply that is not empty, and counts the empty ones before it.
    fn read_as(&mut self, form: &mut Form) -> Result<Option<Record<String>>, Error> {
        match form {
            Form::Ended => Ok(None),
            Form::Numbered(last) => self.item(last),
            Form::Table(roll) => roll.next(&mut self.input),
            Form::List => loop {
                let rest = self.input.peek()?;
                match rest.len() - rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ']']).len()
                {
                    _ if rest.is_empty() => return Ok(None),
                    0 => return self.object_or_line().map(Some),
                    between => self.input.advance(between),
                }
            },
            Form::Lines { has_bare_lines } => {
                while let Some(line) = self.input.peek_line()? {
                    if !line.is_blank() && !is_filler(line) {
                        *has_bare_lines |= !trim(line.text).starts_with('{');
                        self.blanks *= u64::from(*has_bare_lines);
                        return self.object_or_line().map(Some);
                    }
                    self.blanks += u64::from(line.is_blank());
                    self.input.next_line()?;
                }
                Ok(None)
            }
        }
    }

    /// An item of a numbered list, with the lines below it.
    fn item(&mut self, last: &mut u64) -> Result<Option<Record<String>>, Error> {
        let mut item = None;
        while let Some(line) = self.input.peek_line()? {
            match (numbered(line).filter(|&(number, _)| number > *last), &mut item) {
                (Some(_), Some(_)) => break,
                (Some((number, text)), None) => {
                    (self.blanks, *last) = (number - *last - 1, number);
                    item = Some((line.number, text.to_owned()));
                }
                (None, Some((_, text))) => text.extend(["\n", line.text]),
                (None, None) => {}
            }
            self.input.next_line()?;
        }
        Ok(item.map(|(line, text)| Record::new(line, Ok(text))))
    }

    /// The reply in the object that is next, or else the line as it stands.
    fn object_or_line(&mut self) -> Result<Record<String>, Error> {
        let number = self.input.line_number();
        while self.input.window().trim_start().starts_with('{') {
            let (mut cursor, mut entries) = (Cursor::new(self.input.window(), number), Vec::new());
            match cursor.literal_with(|key, value| entries.push((key, value))) {
                Ok(object) if object.kind() == Kind::Map => {
                    let (record, is_by_name) =
                        keyed(object, &entries, self.column.as_deref(), number);
                    cursor.skip_space().eat("\n");
                    self.is_by_name = is_by_name;
                    self.input.advance(cursor.offset());
                    return Ok(record);
                }
                Err(fault) if fault.is_cut_short() => {}
                _ => break,
            }
            if !self.input.extend()? {
                break;
            }
        }
        Ok(Record::new(number, Ok(self.input.next_line()?.map_or("", |line| line.text).to_owned())))
    }
}

/// The reply of an object, and whether its id is a name. An object with no key for one is itself
/// the reply, as a line of `solve --json` is.
fn keyed(
    object: Value<'_>,
    entries: &[(Value<'_>, Value<'_>)],
    column: Option<&str>,
    line: u64,
) -> (Record<String>, bool) {
    let keys: Vec<_> = entries.iter().map(|(key, _)| key.text().unwrap_or_default()).collect();
    let keys: Vec<_> = keys.iter().map(|key| &**key).collect();
    let value = |name: &str| {
        Some(entries[keys.iter().position(|&key| key == name)?].1).filter(|it| !it.is_null())
    };
    let is_failure = value("error").is_some();
    let reply = choose(&keys, column)
        .or_else(|error| if is_failure { Ok(None) } else { Err(error) })
        .map(|at| {
            let reply = at.map_or(object, |at| entries[at].1);
            if reply.is_null() {
                String::new()
            } else {
                reply.text().unwrap_or(reply.raw().into()).into_owned()
            }
        });
    let id = value("id").or_else(|| NAME.iter().find_map(|name| value(name)));
    let id = id.and_then(|id| {
        id.text().map(|text| {
            if id.kind() == Kind::Word { Id::bare(&text) } else { Id::Text(text.into_owned()) }
        })
    });
    (Record { id, ..Record::new(line, reply) }, value("id").is_none())
}

/// Which of `names` holds the replies. `None` if none says that it does.
pub(super) fn choose(names: &[&str], wanted: Option<&str>) -> Result<Option<usize>, Error> {
    let choice = |name: &&str| Choice::new(quote(name), Setting::named("answer-column").to(name));
    if let Some(wanted) = wanted {
        let missing = || {
            Error::new(format!("there is no column or key {}", quote(wanted)))
                .with_help(format!("there are {}", names.join(", ")))
        };
        return names
            .iter()
            .position(|name| is_same(name, &wanted.to_lowercase()))
            .map(Some)
            .ok_or_else(missing);
    }
    // A generated row's `answer` is its label, so any column that was added to it may be the reply.
    let is_generated = names.contains(&"generator");
    let is_added = |name: &str| is_generated && !GENERATED.split(' ').any(|known| known == name);
    let is_candidate = |name: &&str| holds_replies(name) || is_added(name);
    let candidates: Vec<_> = names.iter().copied().filter(is_candidate).collect();
    match candidates[..] {
        [] => Ok(None),
        [only] => Ok(names.iter().position(|&name| name == only)),
        _ => Err(Error::new("more than one column could hold the replies")
            .asking(candidates.iter().map(choice))),
    }
}

fn holds_replies(name: &str) -> bool {
    // The keys of `solve --json` are asked about on every line of a batch.
    !matches!(name, "line" | "id" | "distance" | "path" | "status" | "solution")
        && (message::names_reply(name)
            || name
                .to_lowercase()
                .split(|c: char| !c.is_alphabetic())
                .any(|word| ANSWER.contains(&word)))
}

/// The number and the text of a line such as `2. RRD` or `2) RRD`.
fn numbered(line: Line<'_>) -> Option<(u64, &str)> {
    let mut cursor = Cursor::from(line);
    let number = cursor.take_while(|c| c.is_ascii_digit()).parse::<u16>().ok()?;
    let is_item =
        (cursor.eat(".") || cursor.eat(")")) && cursor.peek().is_none_or(char::is_whitespace);
    is_item.then(|| (number.into(), trim(cursor.rest())))
}

/// Whether `line` is a comment or one end of a fence, and so takes no answer's place.
fn is_filler(line: Line<'_>) -> bool {
    line.text.starts_with("# ") || line.is_fence()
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
