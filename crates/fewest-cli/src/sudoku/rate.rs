//! `fewest sudoku rate`.

use std::io;

use fewest::job::sudoku::Rate;
use fewest::sudoku::{Rated, Unrated};

use crate::sheet::{CaseWriter, Show, Words};

impl Show<Rate> for Words {
    fn tell(
        &self,
        answer: &Result<Rated, Unrated>,
        reply: &mut CaseWriter<'_, '_>,
    ) -> io::Result<()> {
        match answer {
            Ok(Rated { rating, .. }) if rating.tenths() == 0 => {
                reply.headline("0.0: the board is full")
            }
            Ok(Rated { rating, technique, .. }) => {
                reply.headline(format_args!("{rating}: {technique}"))
            }
            Err(unrated) => reply.headline(format_args!("{}: {unrated}", unrated.name())),
        }
    }
}
