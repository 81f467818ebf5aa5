//! The line above a maze that gives its size, as in programming contests.

use crate::Error;

/// One or two numbers on a line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) rows: usize,
    cols: Option<usize>,
}

impl Size {
    /// Reads `5 7`, `5,7`, `5x7` or `5`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        const LONGEST: usize = 40;
        let text = text.trim_matches([' ', '\t', ',', ';']);
        if text.len() > LONGEST || !text.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let number = |digits: &str| {
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit())
                && (digits == "0" || !digits.starts_with('0'));
            digits.parse::<u32>().ok().filter(|_| is_plain).map(|number| number as usize)
        };
        let words =
            text.split([' ', '\t', ',', ';', 'x', 'X', '×', 'х']).filter(|word| !word.is_empty());
        match words.map(number).collect::<Option<Vec<_>>>()?[..] {
            [rows] => Some(Self { rows, cols: None }),
            [rows, cols] => Some(Self { rows, cols: Some(cols) }),
            _ => None,
        }
    }

    /// Whether this is the `0 0` that ends a contest's input.
    pub(super) fn is_zero(self) -> bool {
        self.rows == 0 && self.cols.is_none_or(|cols| cols == 0)
    }

    /// The fewest rows that a maze of this size has, whichever number comes first.
    pub(super) fn fewest_rows(self) -> usize {
        self.cols.map_or(self.rows, |cols| cols.min(self.rows))
    }

    /// Refuses a maze of another size. A lone number that fits nothing is noted as a mere label.
    pub(super) fn check(self, rows: usize, cols: usize) -> Result<Option<String>, Error> {
        let could_be_row =
            self.rows > 1 && self.rows.to_string().bytes().all(|digit| digit <= b'1');
        let written = match self.cols {
            None if self.rows == rows => return Ok(None),
            None if self.rows != cols && !could_be_row => {
                return Ok(Some(
                    "a number above a maze is not its size, and was skipped".to_owned(),
                ));
            }
            None => self.rows.to_string(),
            Some(across) if [(rows, cols), (cols, rows)].contains(&(self.rows, across)) => {
                return Ok(None);
            }
            Some(across) => format!("{} {across}", self.rows),
        };
        Err(Error::new(format!(
            "`{written}` is neither the size of the {rows}×{cols} maze below it nor one of its rows"
        ))
        .with_help("correct the line, or look for a lost row"))
    }
}
