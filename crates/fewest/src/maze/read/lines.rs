//! What a line of text is: a row of the maze, or one of the things that people write around it.
//!
//! Skipping a row would change the answer, so a line that could be a damaged row is read as one,
//! and its first strange character becomes an error.

use super::legend::Role;
use super::size::Size;
use super::split::{Separator, sample, truth};
use super::strokes::{Arms, arms};
use super::{ReadOptions, arguments};
use crate::Error;
use crate::input::{Input, Line, case_heading, output_heading};

/// What a line looks like on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// A Markdown fence, or the quotes around a long string.
    Fence,
    /// A line of dashes, as under a title.
    Rule,
    /// A title, a comment or the names of columns.
    Words,
    Row,
}

/// Tells lines apart, knowing which characters are cells.
#[derive(Clone, Debug)]
pub(super) struct Sorter {
    pub(super) options: ReadOptions,
    /// The role of each ASCII character, worked out once.
    ascii: [Option<Role>; 128],
}

impl Sorter {
    pub(super) fn new(options: &ReadOptions) -> Self {
        // A flag such as `--wall 2` leaves 1 without its usual meaning, but it is still a cell.
        let role = |c| Role::of(c, options).or((c == '1').then_some(Role::Floor));
        let ascii = std::array::from_fn(|code| role(char::from(code as u8)));
        Self { options: options.clone(), ascii }
    }

    pub(super) fn role(&self, c: char) -> Option<Role> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| Role::of(c, &self.options))
    }

    pub(super) fn separator(&self, row: &str) -> Separator {
        Separator::of(row, |c| self.role(c).is_some())
    }

    /// The number of cells in `row`, going by its own separators.
    pub(super) fn width(&self, row: &str) -> usize {
        self.separator(row).count(row)
    }

    /// Whether the numbers on `line` are as many as the cells of `row`. Beside numbers, `S E` has
    /// two cells and not three.
    pub(super) fn is_as_wide(&self, line: &str, row: &str) -> bool {
        let is_cell = |word: &str| matches!(word, "0" | "1") || self.is_mark(word);
        let words = row.split_ascii_whitespace();
        let width = self.width(line);
        width == self.width(row) || (words.clone().all(is_cell) && words.count() == width)
    }

    fn is_mark(&self, word: &str) -> bool {
        word.chars().count() == 1 && self.marks(word).contains(&true)
    }

    /// Whether `text` has only cells and what goes between them.
    pub(super) fn is_all_cells(&self, text: &str) -> bool {
        text.chars().all(|c| self.role(c).is_some() || is_filler(c))
    }

    /// Whether `text` marks a start, and whether it marks a goal.
    pub(super) fn marks(&self, text: &str) -> [bool; 2] {
        [Role::Start, Role::Goal].map(|mark| text.chars().any(|c| self.role(c) == Some(mark)))
    }

    pub(super) fn kind(&self, line: &str) -> Kind {
        let text = sample(
            line.trim_start_matches(|c| is_filler(c) && (c == ' ' || self.role(c).is_none())),
        );
        let text = text.trim_end_matches(is_filler);
        let Some(first) = text.chars().next() else {
            return if line.contains(|c| c != ' ' && self.role(c).is_some()) {
                Kind::Row
            } else {
                Kind::Blank
            };
        };
        if self.is_all_cells(text) {
            if is_numbering(text) || self.is_header(text) { Kind::Words } else { Kind::Row }
        } else if (Line { number: 0, text }).is_fence()
            || matches!(text, "\"\"\"" | "'''" | "[" | "]")
        {
            Kind::Fence
        } else if "-=~─═".contains(first)
            && text.chars().count() > 2
            && text.chars().all(|c| c == first)
        {
            Kind::Rule
        } else if text.starts_with("//")
            || is_numbering(text)
            || is_date(text)
            || self.has_words(text)
            || self.is_header(text)
        {
            Kind::Words
        } else {
            Kind::Row
        }
    }

    fn is_strange_letter(&self, c: char) -> bool {
        c.is_alphabetic() && self.role(c).is_none()
    }

    /// Whether `text` has a word, a code such as `L2`, or a label such as `n = 5`. A run of one
    /// strange letter is no word, because it may be a row of walls.
    fn has_words(&self, text: &str) -> bool {
        const LONGEST_CODE: usize = 6;
        let is_word = |letters: &str| {
            let changes =
                letters.chars().zip(letters.chars().skip(1)).filter(|(one, next)| one != next);
            letters.contains(|c| self.is_strange_letter(c))
                && changes.count() > 1
                && truth(letters).is_none()
        };
        let is_code = text.chars().count() <= LONGEST_CODE
            && text.starts_with(char::is_alphabetic)
            && text.ends_with(|c: char| c.is_ascii_digit());
        let is_label = text.contains([':', '=']) && !text.contains(['|', '-']);
        text.split(|c: char| !c.is_alphabetic()).any(is_word)
            || ((is_code || is_label) && text.contains(|c| self.is_strange_letter(c)))
            || (is_label && gives_end(text))
    }

    /// Whether `text` names columns: `a,b,c`, or `0,1,2,3`.
    fn is_header(&self, text: &str) -> bool {
        let Some(delimiter) = text.chars().take(8).find(|&c| is_filler(c) && c != ' ') else {
            return false;
        };
        let names = || text.split(delimiter).map(|name| name.trim_matches([' ', '"'])).take(8);
        let counts_from =
            |first: usize| names().zip(first..).all(|(name, number)| name.parse() == Ok(number));
        let are_names = || {
            names().all(|name| {
                name.starts_with(char::is_alphabetic)
                    && truth(name).is_none()
                    && names().filter(|other| *other == name).count() == 1
            }) && text.contains(|c| self.is_strange_letter(c))
        };
        (names().count() > 3 && (counts_from(0) || counts_from(1))) || are_names()
    }

    /// Whether `line`, for all its words, is more likely a damaged row like `row`.
    pub(super) fn resembles(&self, line: &str, row: &str) -> bool {
        if gives_end(line) || output_heading(line).is_some() {
            return false;
        }
        let (separator, width) = (self.separator(row), self.width(row));
        if self.is_header(sample(line.trim_matches(is_filler))) && !self.is_all_cells(line) {
            return false;
        }
        let (line, row) = (line.trim(), sample(row.trim()));
        let is_annotated = width > 2 && {
            let cells: String = line.chars().take(row.chars().count()).collect();
            self.is_all_cells(&cells) && cells.chars().count() == row.chars().count()
        };
        let cells = sample(line).chars().filter(|&c| !is_filler(c));
        let shared = cells.clone().filter(|&c| row.contains(c)).count();
        let is_alike = match separator {
            Separator::Nothing => {
                let is_shared_wall = |c| self.role(c) == Some(Role::Wall) && row.contains(c);
                3 * shared >= cells.count()
                    || (line.starts_with(is_shared_wall) && line.ends_with(is_shared_wall))
            }
            Separator::Spaces | Separator::Delimiter(_) => {
                2 * sample(line)
                    .split(is_filler)
                    .filter(|word| word.len() == 1 && row.contains(word))
                    .count()
                    >= separator.count(sample(line))
            }
        };
        is_annotated || (is_alike && separator.count(line) == width)
    }

    /// The row that follows a label on `line`, as in `Input: S..#`, if it is as wide as `below`.
    pub(super) fn after_label<'text>(&self, line: &'text str, below: &str) -> Option<&'text str> {
        let (_, rest) = line.split_once([':', '='])?;
        let row = rest.trim_start_matches([' ', '*', '"', '\'', '`']);
        let is_row = !row.is_empty() && self.is_all_cells(row);
        (is_row
            && (self.width(row) == self.width(below) || Size::parse(row).is_some())
            && row.len() > 2)
            .then_some(row)
    }

    /// Whether the blank `line` beside `row` is a row of open cells: it is as long, and `row` has
    /// blanks for open cells and is no outer wall.
    pub(super) fn is_open_row(&self, line: &str, row: &str) -> bool {
        let is_as_long = match self.separator(row) {
            Separator::Delimiter(between) => {
                line.matches(between).count() == row.matches(between).count()
            }
            _ => line.len() == row.chars().count(),
        };
        is_as_long && (Role::flagged(' ', &self.options).is_some() || self.is_open_inside(row))
    }

    /// Whether the dashes of `line` are a row: the wall above or below `row`, or its open cells.
    pub(super) fn is_dashed_row(&self, line: &str, row: &str) -> bool {
        let has = |way: fn(Arms) -> bool| sample(row).chars().filter_map(arms).any(way);
        (has(Arms::is_upright) && !has(Arms::is_across))
            || (self.width(line) == self.width(row) && self.is_open_inside(&row.replace('-', " ")))
    }

    /// Whether `row` has blanks for open cells and is no outer wall.
    pub(super) fn is_open_inside(&self, row: &str) -> bool {
        let is_wall = |c| self.role(c) == Some(Role::Wall);
        let has_floor = row.contains(|c| c != ' ' && self.role(c) == Some(Role::Floor));
        let body = row.trim_matches(is_filler);
        let is_outer_wall = (body.len() == row.len() || self.width(row) > 4)
            && body.starts_with(is_wall)
            && body.ends_with(is_wall)
            && 4 * body.matches(is_wall).count() >= 3 * self.width(row).max(4);
        self.is_all_cells(row) && !has_floor && !is_outer_wall
    }
}

fn is_filler(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';')
}

/// Whether `text` numbers an exercise: `#2`, `№ 2`, `2.`, `2)` or `(2)`.
fn is_numbering(text: &str) -> bool {
    let shapes = [("#", ""), ("№", ""), ("(", ")"), ("", ")"), ("", "."), ("", ":")];
    shapes.iter().any(|(before, after)| {
        let number = text.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        number
            .is_some_and(|number| number.trim_start().parse::<u8>().is_ok_and(|number| number > 0))
    })
}

/// Whether `line` names a start or a goal and has numbers for it. `Вход:` also heads a maze.
pub(super) fn gives_end(line: &str) -> bool {
    let mut words = sample(line).split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).is_some_and(arguments::names_end)
        && words.any(|word| word.parse::<u32>().is_ok())
        && case_heading(line).is_none()
}

fn is_date(text: &str) -> bool {
    let parts = || text.split(['-', '.', '/']);
    parts().count() == 3 && parts().all(|part| part.parse::<u16>().is_ok())
}

/// The next `COUNT` lines without consuming them, blank past the end; `None` at the end.
pub(super) fn ahead<'text, const COUNT: usize>(
    input: &'text mut Input<'_>,
) -> Result<Option<[&'text str; COUNT]>, Error> {
    while memchr::memchr_iter(b'\n', input.window().as_bytes()).nth(COUNT - 1).is_none()
        && input.extend()?
    {}
    let mut lines = input.window().lines();
    Ok((!input.window().is_empty())
        .then(|| std::array::from_fn(|_| bare(lines.next().unwrap_or_default()))))
}

/// A row without the syntax around it: a comment, the brackets of a list, or the quotes of a string.
fn bare(line: &str) -> &str {
    let line = match memchr::memchr(b'/', line.as_bytes()) {
        Some(at) if line[at..].starts_with("//") && !line[..at].trim().is_empty() => {
            line[..at].trim_end()
        }
        _ => line,
    };
    let text = line.trim().trim_end_matches([',', ';']);
    let within = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let string = within('"', '"').or_else(|| within('\'', '\''));
    let string = string.filter(|inside| !inside.is_empty() && !inside.contains(['"', '\'']));
    let last_of_string = text.strip_suffix("\"\"\"").filter(|row| !row.is_empty());
    within('[', ']')
        .or(string)
        .or(last_of_string.and(line.trim_end().strip_suffix("\"\"\"")))
        .unwrap_or(line)
}
