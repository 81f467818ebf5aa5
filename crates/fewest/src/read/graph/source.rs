//! The lines that a grammar reads: a sample while formats compete, and the whole input once it wins.

use super::separator::Separator;
use super::way::Told;
use super::{ReadOptions, columns, item, prose};
use crate::Error;
use crate::error::span_of;
use crate::read::input::Input;
use crate::read::input::line::{Block, Line};
use crate::read::text::heading::{Section, heading};
use crate::read::text::paste::answer_in;
use crate::read::text::sentence::words;

/// The lines of content from which a grammar learns its separator, header and columns.
const AHEAD: usize = 24;
/// The bytes below a stop in the rows that show what it is.
const BELOW: usize = 4 << 10;

/// A place in a sample at which the data may start.
pub(super) struct Opening<'s> {
    /// The comments, headings and titles above it.
    pub(super) above: &'s str,
    pub(super) text: &'s str,
    /// The first [`AHEAD`] lines of content, not counting lone nodes. There is one at least.
    pub(super) top: Vec<Line<'s>>,
    /// Whether the sample has fewer.
    pub(super) is_short: bool,
}

impl<'s> Opening<'s> {
    /// Where the data of `sample` may start: below the comments and titles, or below some prose too.
    pub(super) fn all(sample: Line<'s>) -> Vec<Self> {
        let mut firsts: Vec<Line<'_>> = Vec::new();
        let lines = Line::split(sample.text, sample.number);
        let mut lines = lines.filter(|line| !prose::is_ignored(line.text)).take(AHEAD).peekable();
        let is_numeric = |text: &str| text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        while let Some(line) = lines.next() {
            let next = lines.peek().map_or("", |next| next.text);
            if let Some((Section::Case, text)) = heading(line.text)
                && (is_numeric(text) && !next.contains(':'))
            {
                return vec![Self::at(Line { text, ..line }, sample)];
            }
            if prose::is_case_heading(line.text) && is_numeric(next) {
                firsts.clear();
            } else if !prose::is_title(line.text) || next.is_empty() {
                let is_new = !firsts.iter().any(|above| are_alike(above.text, line.text));
                firsts.extend(is_new.then_some(line));
                let names = || Separator::Spaces.fields(line.text);
                if !prose::is_prose(line.text) || columns::named_ends(&names(), &[]) == Some([0, 1])
                {
                    break;
                }
            }
        }
        firsts.into_iter().map(|first| Self::at(first, sample)).collect()
    }

    fn at(first: Line<'_>, sample: Line<'s>) -> Self {
        let (above, text) =
            sample.text.split_at(span_of(first.text, sample.text).unwrap_or_default().start);
        let mut rows = 0;
        let top = prose::content(Line { text, ..first }).take_while(|line| {
            rows += usize::from(!prose::is_one_word(line.text));
            rows <= AHEAD
        });
        Self { above, text, top: top.collect(), is_short: rows <= AHEAD }
    }

    /// What the text above, and the comments and sentences below, say of the direction.
    pub(super) fn told(&self) -> Told {
        let is_remark = |line: &&str| {
            prose::has_comment_mark(line) || line.trim_end().ends_with('.') && prose::is_prose(line)
        };
        Told::by(self.above.lines().chain(self.text.lines().filter(is_remark)))
    }

    /// The answer that is pasted below the data, under a heading that is no node.
    pub(super) fn output(&self, is_node: impl Fn(&str) -> bool) -> Option<&'s str> {
        let is_heading = |line: &&str| {
            prose::is_answer_heading(line, false) && !words(line).next().is_some_and(&is_node)
        };
        let heading = span_of(self.text.lines().skip(1).find(is_heading)?, self.text)?;
        answer_in(&self.text[heading.start..])
    }

    /// The words of the short titles above, and those like `#go`, none of which may name a node.
    pub(super) fn passed(&self) -> impl Iterator<Item = (u64, String)> {
        let lines = Line::split(self.above, 1).take_while(|line| line.number < self.top[0].number);
        lines.flat_map(|Line { number, text }| {
            let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
            let is_short = words.clone().count() <= 3 && !text.trim_end().ends_with(':');
            let is_comment = prose::has_comment_mark(text);
            let may_be_node =
                move |it: &&str| if is_comment { prose::has_comment_mark(it) } else { is_short };
            words.filter(may_be_node).map(move |name| (number, name.to_owned()))
        })
    }
}

/// Whether the words `above` have the shape of the `row` below them, and so are a row too.
fn are_alike(above: &str, row: &str) -> bool {
    let is_plain = row.chars().all(|c| c.is_alphabetic() || c == ' ');
    let share = |sign| above.trim_end_matches([sign, ' ']).contains(sign) && row.contains(sign);
    (is_plain && item::words(above).count() == item::words(row).count())
        || ([':', ',', ';'].into_iter().any(share) && !above.ends_with(['.', ':', '!', '?']))
}

pub(super) struct Source<'s, 'a> {
    pub(super) input: &'s mut Input<'a>,
    pub(super) options: &'s ReadOptions,
    pub(super) above: &'s str,
    /// The first lines of content, which stay to be taken.
    pub(super) top: &'s [Line<'s>],
    /// Whether a heading such as `Sample Input` stands above.
    pub(super) is_example: bool,
}

impl<'s, 'a> Source<'s, 'a> {
    /// The lines of `input` from `opening` on.
    pub(super) fn new(
        input: &'s mut Input<'a>,
        opening: &'s Opening<'s>,
        options: &'s ReadOptions,
    ) -> Self {
        let Opening { above, top, .. } = opening;
        input.advance(above.len());
        Self { input, options, above, top, is_example: above.lines().any(prose::is_case_heading) }
    }

    /// Whether the format was named, so that the grammar need not doubt that the input is its own.
    pub(super) fn is_told(&self) -> bool {
        self.options.format.is_some()
    }

    pub(super) fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        self.options.check_cancel().and_then(|()| self.input.next_line())
    }

    /// Takes every line up to `last`, and that too.
    pub(super) fn take_through(&mut self, last: Line<'_>) -> Result<(), Error> {
        while self.input.line_number() <= last.number && self.next_line()?.is_some() {}
        Ok(())
    }

    /// Some of the next lines, which stay to be taken.
    pub(super) fn ahead(&mut self) -> Result<Block, Error> {
        while self.input.window().len() < BELOW && self.input.extend()? {}
        let text = self.input.first_lines(BELOW).0.to_owned();
        Ok(Block { text, first_line: self.input.line_number() })
    }
}
