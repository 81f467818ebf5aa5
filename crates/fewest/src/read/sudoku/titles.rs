//! Which text is a title in a file with a board on each line. Any other is a bad record.

use super::options::ReadOptions;
use super::prose::{caption, is_prose};
use crate::read::input::line::Line;
use crate::read::text::heading::{Section, heading};
use crate::read::text::sentence::mentions;

/// The words that divide a collection.
const SECTIONS: &str = "easy* medium* hard* expert* evil* level* puzzle* sudoku* grid* section* \
                        лёгк* легк* прост* средн* сложн* уровень* задач* судоку*";

#[derive(Debug)]
pub(super) struct Titles {
    /// The line of the first board. Text above it is a title.
    first_board: u64,
    /// Whether the file opens with a title, so that it may have more.
    on_top: bool,
    /// If its first lines show titles between the boards: whether those start in lower case.
    between: Option<bool>,
}

impl Titles {
    /// Goes by the first lines that hold `boards`, and the other `texts` among them.
    pub(super) fn learn(texts: &[Line<'_>], boards: &[Line<'_>]) -> Self {
        let first_board = boards.first().map_or(0, |board| board.number);
        let (above, between) = texts.split_at(texts.partition_point(|it| it.number < first_board));
        let is_set_off = |text: &Line<'_>| boards.iter().all(|it| it.number + 1 != text.number);
        let has_one_each = !between.is_empty() && between.len() + 1 >= boards.len();
        let is_habit = has_one_each || between.iter().any(is_set_off);
        let between = above.last().filter(|_| is_habit).map(|top| starts_in_lower_case(top.text));
        Self { first_board, on_top: !above.is_empty(), between }
    }

    /// Whether `line`, which holds no board, is a title.
    pub(super) fn include(&self, line: Line<'_>, options: &ReadOptions) -> bool {
        let text = line.text.trim_matches([' ', '\t', ',', ';']);
        let is_expected = || {
            line.number < self.first_board
                || text.ends_with(':')
                || heading(text) == Some((Section::Case, ""))
                || self.between == Some(starts_in_lower_case(text))
                || (self.on_top && !starts_in_lower_case(text) && mentions(text, SECTIONS))
        };
        (is_prose(text, options) || caption(text).is_some()) && is_expected()
    }
}

fn starts_in_lower_case(text: &str) -> bool {
    text.trim_start().starts_with(char::is_lowercase)
}
