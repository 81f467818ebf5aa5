//! How a block of rows is set out: its separator, its header, and the labels of its rows.

use super::alphabet::Alphabet;
use super::options::Format;
use super::sheet::Separator;

const BARS: Separator = Separator::Delimiter(b'|');

/// What the first lines of a block show about all its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Labels {
    pub(super) separator: Separator,
    /// Whether the first line names the columns.
    pub(super) has_header: bool,
    /// Whether the second is the rule of a Markdown table.
    pub(super) has_rule: bool,
    /// Whether each row starts with its label, as pandas writes it.
    pub(super) has_index: bool,
}

impl Labels {
    /// Those of a block that would start with these lines.
    pub(super) fn of([first, second, third]: [&str; 3], alphabet: &Alphabet) -> Self {
        if matches!(alphabet.options.format, Some(Format::Drawing | Format::Thin)) {
            return Self::default();
        }
        let has_bars = opens_markdown(first, second, alphabet);
        let has_rule = has_bars && is_rule(second);
        let row = if has_rule { third } else { second };
        let separator = |line| if has_bars { BARS } else { Separator::of(line, alphabet) };
        let headed =
            Self { separator: separator(row), has_header: true, has_rule, has_index: false };
        match headed.header(first, row, alphabet) {
            Some(has_index) => Self { has_index, ..headed },
            None => Self { separator: separator(first), has_header: false, ..headed },
        }
    }

    pub(super) fn has_bars(self) -> bool {
        self.separator == BARS
    }

    fn inside(self, line: &str) -> &str {
        if self.has_bars() { within_bars(line) } else { line }
    }

    /// A row without its label.
    pub(super) fn cells(self, line: &str) -> &str {
        let row = self.inside(line);
        let parts = match self.separator {
            _ if !self.has_index => return row,
            Separator::Delimiter(between) => row.split_once(char::from(between)),
            _ => row.trim_start().split_once(char::is_whitespace),
        };
        parts.map_or("", |(_, cells)| cells)
    }

    /// If `line` names the columns of `row`, whether it leaves a corner above a label for each row.
    /// Names count the columns or are words, and are not all cells unless they have a corner.
    fn header(self, line: &str, row: &str, alphabet: &Alphabet) -> Option<bool> {
        let fields = |line| self.separator.fields(self.inside(line));
        let label = fields(row).next().filter(|_| self.separator != Separator::Nothing)?;
        let is_cell = |name: &&str| alphabet.is_cell_word(name);
        let is_word = |name: &&str| name.starts_with(char::is_alphabetic) && !is_cell(name);
        let (names, width) = (fields(line).collect::<Vec<_>>(), fields(row).count());
        let are_names = |names: &[&str]| {
            let count_from = |first| names.iter().zip(first..).all(|(it, n)| it.parse() == Ok(n));
            let is_letter =
                |(it, letter): (&&str, u8)| it.as_bytes().eq_ignore_ascii_case(&[letter]);
            let are_letters = names.len() <= 26 && names.iter().zip(b'a'..).all(is_letter);
            let are_words = names.iter().all(is_word) && names.first() != names.last();
            names.len() > 1 && (count_from(0_usize) || count_from(1) || are_letters || are_words)
        };
        let is_label = matches!(label, "0" | "1" | "A" | "a") || !is_cell(&label);
        let indent = |line: &str| line.len() - line.trim_start().len();
        if self.separator == Separator::Spaces {
            // A printed frame leaves its corner blank, and a sentence is no header.
            let ends_alike = line.trim_end().chars().count() == row.trim_end().chars().count();
            let has_corner = names.len() + 1 == width && indent(line) > indent(row) && is_label;
            let is_header = has_corner || (names.len() == width && !names.iter().all(is_cell));
            let is_counted = !names.iter().all(is_word);
            return (is_header && are_names(&names) && (ends_alike || is_counted))
                .then_some(has_corner);
        }
        let (corner, rest) = names.split_first().filter(|_| names.len() == width)?;
        let is_corner = corner.is_empty() || (is_word(corner) && !are_names(&names));
        if is_corner && is_label && are_names(rest) {
            return Some(true);
        }
        let is_blank = self.has_rule && names.iter().all(|name| name.is_empty());
        (is_blank || (are_names(&names) && !names.iter().all(is_cell))).then_some(false)
    }
}

/// Whether these lines open a Markdown table. Thin walls have bars too, but open with a top wall.
fn opens_markdown(line: &str, below: &str, alphabet: &Alphabet) -> bool {
    let fields = |line| BARS.fields(within_bars(line));
    let is_row = |line| {
        fields(line).count() > 1
            && fields(line).all(|cell| !cell.is_empty() && !cell.contains([' ', '-', '_']))
    };
    line.contains('|')
        && alphabet.role('|').is_none()
        && !is_rule(line)
        && fields(line).count() == fields(below).count()
        && (is_rule(below) || (is_row(line) && is_row(below)))
}

/// Whether `line` is the `|---|:-:|` under a header.
fn is_rule(line: &str) -> bool {
    let is_dashes = |field: &str| field.contains('-') && field.trim_matches([':', '-']).is_empty();
    line.contains('|') && BARS.fields(within_bars(line)).all(is_dashes)
}

/// `line` without the bars at its ends, which a table may leave out.
fn within_bars(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}
