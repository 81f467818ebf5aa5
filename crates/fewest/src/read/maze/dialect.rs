//! How a block of rows is set out: its delimiter, its header, and the labels of its rows.

use super::alphabet::Alphabet;
use super::delimiter::{BARS, Delimiter};
use super::options::Format;

/// What the first lines of a block show about all its rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dialect {
    pub(super) delimiter: Delimiter,
    /// Whether the first line names the columns.
    pub(super) has_header: bool,
    /// Whether the second is the rule of a Markdown table.
    pub(super) has_rule: bool,
    /// Whether each row starts with its label, as pandas writes it.
    pub(super) has_index: bool,
}

impl Dialect {
    /// That of a block that would start with these lines.
    pub(super) fn of([first, second, third]: [&str; 3], alphabet: &Alphabet) -> Self {
        if matches!(alphabet.options.format, Some(Format::Drawing | Format::Thin)) {
            return Self::default();
        }
        let has_bars = !alphabet.is_cell('|') && opens_markdown(first, second);
        let has_rule = has_bars && is_rule(second);
        let row = if has_rule { third } else { second };
        let of = |line| if has_bars { BARS } else { Delimiter::of(line, alphabet) };
        let headed = Self { delimiter: of(row), has_header: true, has_rule, has_index: false };
        match headed.header(first, row, alphabet) {
            Some(has_index) => Self { has_index, ..headed },
            None => Self { delimiter: of(first), has_header: false, ..headed },
        }
    }

    /// A row without its label, and without the bars at its ends.
    pub(super) fn cells(self, line: &str) -> &str {
        let row = if self.delimiter == BARS { within_bars(line) } else { line };
        let parts = match self.delimiter {
            _ if !self.has_index => return row,
            Delimiter::Byte(between) => row.split_once(char::from(between)),
            _ => row.trim_start().split_once(char::is_whitespace),
        };
        parts.map_or("", |(_, cells)| cells)
    }

    /// If `line` names the columns of `row`, whether it leaves a corner above a label for each row.
    /// Names count the columns or are words, and are not all cells unless they have a corner.
    fn header(self, line: &str, row: &str, alphabet: &Alphabet) -> Option<bool> {
        let fields = |line| self.delimiter.fields(self.cells(line));
        let label = fields(row).next().filter(|_| self.delimiter != Delimiter::Nothing)?;
        let (names, width) = (fields(line).collect::<Vec<_>>(), fields(row).count());
        let is_cell = |name: &&str| alphabet.is_cell_word(name);
        let is_word = |name: &&str| name.starts_with(char::is_alphabetic) && !is_cell(name);
        // A printed frame leaves its corner blank, and lines its names up as no sentence is.
        let is_printed = self.delimiter == Delimiter::Spaces;
        let may_be_words =
            !is_printed || line.trim_end().chars().count() == row.trim_end().chars().count();
        let are_names = |names: &[&str]| {
            let count_from = |first| names.iter().zip(first..).all(|(it, n)| it.parse() == Ok(n));
            let is_letter = |(it, letter): (&&str, char)| it.to_lowercase().parse() == Ok(letter);
            let are_words =
                may_be_words && names.iter().all(is_word) && names.first() != names.last();
            let are_letters = || names.iter().zip('a'..).all(is_letter);
            names.len() > 1 && (count_from(0_usize) || count_from(1) || are_words || are_letters())
        };
        let indent = |line: &str| line.len() - line.trim_start().len();
        let (corner, rest) = names.split_first()?;
        let has_corner = match is_printed {
            true => names.len() + 1 == width && indent(line) > indent(row) && are_names(&names),
            false => {
                names.len() == width
                    && (corner.is_empty() || (is_word(corner) && !are_names(&names)))
                    && are_names(rest)
            }
        };
        if has_corner && (matches!(label, "0" | "1" | "A" | "a") || !is_cell(&label)) {
            return Some(true);
        }
        let is_blank = self.has_rule && names.iter().all(|name| name.is_empty());
        let is_header = is_blank || (!names.iter().all(is_cell) && are_names(&names));
        (is_header && names.len() == width).then_some(false)
    }
}

/// Whether these lines open a Markdown table. Thin walls have bars too, but open with a top wall.
fn opens_markdown(line: &str, below: &str) -> bool {
    let fields = |line| BARS.fields(within_bars(line));
    let is_cell = |cell: &str| !cell.is_empty() && !cell.contains([' ', '-', '_']);
    let are_rows = || fields(line).count() > 1 && fields(line).chain(fields(below)).all(is_cell);
    line.contains('|')
        && !is_rule(line)
        && fields(line).count() == fields(below).count()
        && (is_rule(below) || are_rows())
}

/// Whether `line` is the `|---|:-:|` under a header.
fn is_rule(line: &str) -> bool {
    let is_dashes = |field: &str| field.contains('-') && field.trim_matches([':', '-']).is_empty();
    line.contains('|') && BARS.fields(within_bars(line)).all(is_dashes)
}

/// `line` without the bars at its ends, which a table may leave out.
fn within_bars(line: &str) -> &str {
    let line = line.trim().strip_prefix('|').unwrap_or(line.trim());
    line.strip_suffix('|').unwrap_or(line)
}
