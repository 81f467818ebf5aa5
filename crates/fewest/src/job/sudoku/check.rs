//! `sudoku check`.

use std::io::{self, Write};

use serde_core::ser::{Serialize, SerializeStruct, Serializer};

use super::input::Boards;
use crate::input::Input;
use crate::job::answer::{Answer, Note};
use crate::job::ending::{Ending, Tally};
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::{Records, Share};
use crate::job::verb::{Case, Job, Verb};
use crate::read::sudoku::Batch;
use crate::sudoku::{Board, Conflict, Verdicts};
use crate::{Error, Limits};

options! {
    /// Checks that the filled cells obey the rules, without solving.
    pub struct Check {
        /// The boards.
        boards: Boards,
    }
}

impl Verb for Check {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Check {
    type Puzzle = Board;
    type Answer<'a> = Checked<'a>;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, _: &Limits) -> Result<Checked<'a>, Error> {
        let conflicts = case.puzzle.conflicts();
        let note = case.stated.and_then(|stated| compare(stated, conflicts.is_empty()));
        Ok(Checked { board: case.puzzle, conflicts, note })
    }
}

impl Check {
    /// Which boards of `share` are valid, if it is still text. That is many times faster than
    /// making boards of it.
    pub fn verdicts(share: Share<Board>) -> Result<Verdicts, Share<Board>> {
        share.into_unread().map(Batch::check)
    }

    /// The plain lines of boards that are `valid` or not, which are counted in `tally`.
    ///
    /// There is no branch on a flag: every word is stored at its full padded width, and the next
    /// one covers the padding.
    pub fn plain(valid: &[bool], tally: &mut Tally) -> Vec<u8> {
        const PADDED: usize = 8;
        const WORDS: [&[u8; PADDED]; 2] = [b"false\n  ", b"true\n   "];
        const LONGER: usize = "false\n".len();
        let (mut text, mut length) = (vec![0; valid.len() * LONGER + PADDED], 0);
        for &flag in valid {
            text[length..length + PADDED].copy_from_slice(WORDS[usize::from(flag)]);
            length += LONGER - usize::from(flag);
        }
        let valid_count = valid.len() * LONGER - length;
        tally.add(Ending::VALID, valid_count as u64);
        tally.add(Ending::INVALID, (valid.len() - valid_count) as u64);
        text.truncate(length);
        text
    }
}

/// A note if `stated` says the opposite of `valid`.
fn compare(stated: &str, valid: bool) -> Option<Note> {
    let opposite = if valid { "false" } else { "true" };
    let hint = if valid { "; a valid board need not have a solution" } else { "" };
    stated.trim_end_matches('.').eq_ignore_ascii_case(opposite).then(|| {
        Note::new(format!("the pasted output is {opposite}, but the answer is {valid}{hint}"))
    })
}

/// The answer of [`Check`].
#[derive(Clone, Debug)]
pub struct Checked<'a> {
    /// The board.
    pub board: &'a Board,
    /// Every symbol that appears twice in a row, column or box.
    pub conflicts: Vec<Conflict>,
    note: Option<Note>,
}

impl Answer for Checked<'_> {
    fn ending(&self) -> Ending {
        if self.conflicts.is_empty() { Ending::VALID } else { Ending::INVALID }
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.conflicts.is_empty())
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let object = out.object().field("valid", self.conflicts.is_empty());
        object.list("conflicts", self.conflicts.iter().map(JsonConflict)).end()
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }
}

/// A conflict as a JSON object.
pub(super) struct JsonConflict<'a>(pub(super) &'a Conflict);

impl Serialize for JsonConflict<'_> {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        let mut object = out.serialize_struct("Conflict", 4)?;
        object.serialize_field("unit", self.0.unit().name())?;
        object.serialize_field("index", &self.0.index())?;
        object.serialize_field("symbol", self.0.symbol())?;
        object.serialize_field("cells", self.0.cells())?;
        object.end()
    }
}
