//! The lines that a grammar reads: a sample while formats compete, and the whole input once it wins.

use super::{ReadOptions, prose};
use crate::Error;
use crate::error::span_of;
use crate::read::input::Input;
use crate::read::input::line::{Block, Line};

/// The lines of content from which a grammar learns its separator, header and columns.
pub(super) const AHEAD: usize = 24;

pub(super) struct Source<'s, 'a> {
    pub(super) input: &'s mut Input<'a>,
    pub(super) options: &'s ReadOptions,
    /// The comments, headings and titles above the first line of data.
    pub(super) preamble: &'s str,
    /// Whether a heading such as `Sample Input` is among them.
    pub(super) is_example: bool,
    /// Whether the grammar fitted all of a sample, and asked for what follows it.
    pub(super) is_starved: bool,
}

impl<'s, 'a> Source<'s, 'a> {
    /// The lines of `input`, whose text starts with `preamble`, from there on.
    pub(super) fn new(
        input: &'s mut Input<'a>,
        preamble: &'s str,
        options: &'s ReadOptions,
    ) -> Self {
        input.advance(preamble.len());
        let is_example = preamble.lines().any(prose::is_case_heading);
        Self { input, options, preamble, is_example, is_starved: false }
    }

    /// The next [`AHEAD`] lines of content, not counting lone nodes. They stay to be taken.
    pub(super) fn ahead(&mut self) -> Result<Block, Error> {
        loop {
            let window = self.input.window();
            let beyond = window
                .lines()
                .filter(|line| !prose::is_ignored(line) && !prose::is_one_word(line))
                .nth(AHEAD);
            let end = beyond.and_then(|line| span_of(line, window)).map(|span| span.start);
            if end.is_some() || !self.extend()? {
                let text =
                    self.input.window()[..end.unwrap_or(self.input.window().len())].to_owned();
                return Ok(Block { text, first_line: self.input.line_number() });
            }
        }
    }

    pub(super) fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        if self.input.window().is_empty() {
            self.extend()?;
        }
        self.input.next_line()
    }

    /// Takes every line up to `last`, and that too.
    pub(super) fn take_through(&mut self, last: Line<'_>) -> Result<(), Error> {
        while self.input.line_number() <= last.number && self.next_line()?.is_some() {}
        Ok(())
    }

    pub(super) fn next_block(&mut self) -> Result<Option<Block>, Error> {
        if self.input.window().is_empty() {
            self.may_read_on()?;
        }
        self.input.next_block()
    }

    /// All that is left, as one record.
    pub(super) fn rest(&mut self) -> Result<Block, Error> {
        self.may_read_on().and_then(|()| self.input.rest_of_input())
    }

    /// Lengthens the window. False at the end of the input.
    pub(super) fn extend(&mut self) -> Result<bool, Error> {
        self.may_read_on().and_then(|()| self.input.extend())
    }

    fn may_read_on(&mut self) -> Result<(), Error> {
        self.is_starved = self.input.is_cut();
        if self.is_starved {
            Err(Error::new("the sample ends here"))
        } else {
            self.options.check_cancel()
        }
    }
}
