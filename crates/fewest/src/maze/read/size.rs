//! The line above a maze that gives its size, as in programming contests.

use crate::Error;

/// One or two numbers on a line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    rows: usize,
    cols: Option<usize>,
    /// A lone number above this lone one: the other side of the maze, or a count of mazes.
    above: Option<usize>,
}

impl Size {
    /// Reads `5 7`, `5,7`, `5x7` or `5`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        match numbers(text)?[..] {
            [rows] => Some(Self { rows, cols: None, above: None }),
            [rows, cols] => Some(Self { rows, cols: Some(cols), above: None }),
            _ => None,
        }
    }

    /// This size, on the line after `earlier`.
    pub(super) fn under(self, earlier: Self) -> Self {
        Self { above: earlier.lone().filter(|_| self.cols.is_none()), ..self }
    }

    /// The number, if there is only one.
    pub(super) fn lone(self) -> Option<usize> {
        self.cols.is_none().then_some(self.rows)
    }

    /// Whether a line of `cells` is the maze's only row, and so not a flattened square.
    pub(super) fn is_one_row(self, cells: usize) -> bool {
        self.rows == 1 || (self.cols.or(self.above) == Some(1) && self.rows == cells)
    }

    /// Whether this is the `0 0` that ends a contest's input.
    pub(super) fn is_zero(self) -> bool {
        self.rows == 0 && self.cols.is_none_or(|cols| cols == 0)
    }

    /// The fewest rows that a maze of this size has, whichever number comes first.
    pub(super) fn fewest_rows(self) -> usize {
        self.cols.or(self.above).map_or(self.rows, |other| other.min(self.rows))
    }

    /// Refuses a maze of another size. A lone number that fits nothing is noted as a mere label.
    pub(super) fn check(self, rows: usize, cols: usize) -> Result<Option<String>, Error> {
        let fits = |other| [(rows, cols), (cols, rows)].contains(&(self.rows, other));
        if self.cols.or(self.above).is_some_and(fits) {
            return Ok(None);
        }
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
            Some(across) => format!("{} {across}", self.rows),
        };
        Err(Error::new(format!(
            "`{written}` is neither the size of the {rows}×{cols} maze below it nor one of its rows"
        ))
        .with_help("correct the line, or look for a lost row"))
    }
}

/// The numbers on a short line that has nothing else. `01` is a row of cells, and no number.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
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
    let words = text.split([' ', '\t', ',', ';', 'x', 'X', '×', 'х']);
    words.filter(|word| !word.is_empty()).map(number).collect()
}
