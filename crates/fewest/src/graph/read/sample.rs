//! The start of an input, by which its form is judged.

use super::long_rows;
use crate::Error;
use crate::input::{Input, Line, case_heading, output_heading};

/// The most lines of content that detection looks at.
const LINES: usize = 1000;

/// Phrases that head a graph rather than name a node, with commas between.
const TITLES: &str = "graph,network,input,example,edges,edge list,adjacency list,\
    граф,ввод,входные данные,пример,рёбра,ребра,список смежности";

pub(super) struct Sample {
    text: String,
    first_line: u64,
    is_whole: bool,
    /// Whether a heading was among the lines before they were [rewritten](Self::rewritten).
    had_heading: bool,
}

impl Sample {
    /// The first lines of `input`, which are not consumed. At least one has content.
    pub(super) fn take(input: &mut Input<'_>) -> Result<Self, Error> {
        // Curly quotes that open a field are syntax; in the middle of a name they are part of it.
        let opens_with_curl = |field: &str| field.starts_with(['“', '„', '‘']);
        if input.peek()?.split(['\n', ',', ';', '\t']).take(LINES).any(opens_with_curl) {
            input.straighten_quotes();
        }
        loop {
            let is_whole = !input.extend()?;
            let mut text = input.window().to_owned();
            if let Some(unfinished) = long_rows::join(&mut text).filter(|_| !is_whole) {
                text.truncate(unfinished);
            }
            let sample =
                Self { text, first_line: input.line_number(), is_whole, had_heading: false };
            match (sample.lines().len(), is_whole) {
                (0, true) => return Err(Error::new("the input has no graph")),
                (0..=2, false) => {}
                _ => return Ok(sample),
            }
        }
    }

    /// The sample of `text`, which takes the place of all of `input`.
    pub(super) fn rewritten(&self, input: &mut Input<'_>, text: String) -> Result<Self, Error> {
        let original = std::mem::replace(input, Input::new(std::io::Cursor::new(text))?);
        original.notes().iter().for_each(|note| input.note(note));
        Ok(Self { had_heading: self.is_example(), ..Self::take(input)? })
    }

    /// Whether a heading such as `Тест 1` or `Output` shows this to be a problem's example.
    pub(super) fn is_example(&self) -> bool {
        let is_heading =
            |line: &Line<'_>| case_heading(line.text).or(output_heading(line.text)).is_some();
        self.had_heading || self.lines().iter().any(is_heading)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Whether the input ends where [`all_lines`](Self::all_lines) do.
    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(super) fn all_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        Line::split(&self.text, self.first_line)
    }

    /// The first lines that have content, trimmed.
    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        let content = self.all_lines().filter(|&line| !is_ignored(line)).take(LINES);
        content.map(|line| Line { text: line.text.trim_matches(' '), ..line }).collect()
    }

    /// The first line that has content.
    pub(super) fn first(&self) -> Line<'_> {
        self.all_lines().find(|&line| !is_ignored(line)).expect("`take` found one")
    }

    /// The comments and titles above line `number`.
    pub(super) fn above(&self, number: u64) -> impl Iterator<Item = Line<'_>> + Clone {
        self.all_lines().take_while(move |line| line.number < number)
    }
}

/// Consumes the lines of `input` above line `number`.
pub(super) fn skip_to(input: &mut Input<'_>, number: u64) -> Result<(), Error> {
    while input.line_number() < number && input.next_line()?.is_some() {}
    Ok(())
}

/// The lines that `input` has read ahead and that have content, up to any `Output`.
pub(super) fn content_ahead<'a>(input: &'a Input<'_>) -> impl Iterator<Item = Line<'a>> + Clone {
    Line::split(input.window(), input.line_number())
        .filter(|&line| !is_ignored(line))
        .take_while(|line| output_heading(line.text).is_none())
}

/// Whether `line` is blank, a comment, a Markdown fence, a rule or an empty row of a table.
pub(super) fn is_ignored(line: Line<'_>) -> bool {
    let text = line.text.trim_start();
    // `## Output` alone may be a comment on the edges below it.
    let is_markdown_heading = || {
        let words = text.split(' ').filter(|word| word.contains(char::is_alphabetic));
        text.starts_with("##") && output_heading(text) == Some("") && words.count() > 1
    };
    text.starts_with('%')
        || (line.is_comment() && !is_markdown_heading())
        || line.is_fence()
        || text.bytes().all(|byte| b"-=|:,;\" \t".contains(&byte))
}

/// Whether `text` is a heading such as `Example 1:`.
pub(super) fn is_title(text: &str) -> bool {
    let phrase = text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    TITLES.split(',').any(|title| title == phrase)
}

/// Whether `text` is a number written in digits, unlike `inf` or `Nan`.
pub(super) fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && crate::graph::weight::number(text).is_some()
}

/// The whole numbers that make up `text`, if nothing else does.
pub(super) fn whole_numbers(text: &str) -> Option<Vec<u64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<Item>(items: &[Item], test: impl Fn(&Item) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
