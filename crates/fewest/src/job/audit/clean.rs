//! Writing the items that an audit keeps.
//!
//! Copying their lines keeps a file's form and all its columns. That goes wrong where items share a
//! line or stand within brackets, so a copy is to be read back, and replaced by rows if it differs.

use std::io::Write;

use super::facts::Auditable;
use super::report::Report;
use crate::Error;
use crate::input::{Id, Input, Record};
use crate::job::json::Json;
use crate::read::text::heading::{Section, heading};

impl Report {
    /// Copies the text of the audited `input`, but for the lines from each item that is left out up
    /// to the next item. A title goes with the item under it.
    ///
    /// # Errors
    ///
    /// The input is not text, or reading or writing fails.
    pub fn copy_kept(&self, mut input: Input<'_>, out: &mut impl Write) -> Result<(), Error> {
        let (mut items, mut is_kept) = (self.items.iter().zip(self.kept()).peekable(), true);
        // Titles wait here until it is known whether an item follows them.
        let mut titles = String::new();
        while let Some(line) = input.next_line()? {
            let mut opens_an_item = false;
            while let Some((_, keeps)) = items.next_if(|(item, _)| item.line <= line.number) {
                (is_kept, opens_an_item) = (keeps, true);
            }
            let is_answer = || heading(line.text).is_some_and(|(it, _)| it == Section::Output);
            if !opens_an_item && line.is_title() && !is_answer() {
                titles.extend([line.text, "\n"]);
                continue;
            }
            if is_kept {
                writeln!(out, "{titles}{}", line.text)?;
            }
            titles.clear();
        }
        Ok(out.flush()?)
    }

    /// Whether `copy` is just the kept ones of the `audited` records, with their names and labels.
    pub fn is_copy<Puzzle: Auditable>(
        &self,
        audited: impl Iterator<Item = Record<Puzzle>>,
        copy: impl Iterator<Item = Record<Puzzle>>,
    ) -> bool {
        let content =
            |record: Record<Puzzle>| (record.puzzle, record.id, record.output, record.label);
        self.kept_of(audited).map(content).eq(copy.map(content))
    }

    /// Writes the kept ones of the `audited` records as JSON rows: `id`, the puzzle and `answer`.
    ///
    /// # Errors
    ///
    /// A row cannot hold one of them, or writing fails.
    pub fn write_kept<Puzzle: Auditable>(
        &self,
        audited: impl Iterator<Item = Record<Puzzle>>,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        for record in self.kept_of(audited) {
            let mut json = Json::new(out);
            let row = match &record.id {
                Some(Id::Number(id)) => json.object().field("id", id),
                Some(Id::Text(id)) => json.object().field("id", id),
                None => json.object(),
            };
            let row = record.puzzle?.columns(row).map_err(|error| error.on_line(record.line))?;
            row.optional("answer", record.output.or(record.label)).end()?;
        }
        Ok(out.flush()?)
    }

    fn kept_of<Item>(&self, items: impl Iterator<Item = Item>) -> impl Iterator<Item = Item> {
        items.zip(self.kept()).filter_map(|(item, is_kept)| is_kept.then_some(item))
    }
}
