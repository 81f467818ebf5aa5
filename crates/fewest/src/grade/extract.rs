//! Finding the span of a reply that is its answer.

use memchr::memmem;

use super::rubric::Extract;
use super::{markup, message, words};
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::Value;
use crate::read::text::margin::trim;

/// Objects and strings within each other.
const MAX_LAYERS: usize = 3;
/// The most bytes before a label in its sentence.
const LONGEST_LEAD: usize = 80;
const END_TOKENS: [&str; 5] = ["</s>", "<eos>", "<pad>", "<end_of_turn>", "[EOS]"];
/// The keys of an object that give an answer or a part of one.
const ANSWER_KEYS: &str = "answer final_answer result path route moves steps directions distance length solution board grid";

/// Why a reply has no claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unclear {
    Unreadable,
    Unfinished,
    NoTags,
    TwoAnswers,
}

/// A puzzle's grammar of claims.
pub(super) trait Claims {
    type Claim;

    /// What `span` claims, if all of it is one claim.
    fn parse(&self, span: &str) -> Option<Self::Claim>;
    /// One claim that says what both do, if they agree.
    fn merge(&self, one: Self::Claim, other: Self::Claim) -> Option<Self::Claim>;
    /// Whether `text` is this very puzzle, said again.
    fn is_restated(&self, text: &str) -> bool;
    /// The key of an object that holds its number, if that is not `distance`.
    fn number_key(&self) -> Option<&'static str> {
        None
    }
}

/// The one claim of `reply`.
pub(super) fn claim<Puzzle: Claims>(
    puzzle: &Puzzle,
    reply: &str,
    how: Extract,
) -> Result<Puzzle::Claim, Unclear> {
    // What a failed call leaves when it is printed.
    if trim(reply) == "None" {
        return Err(Unclear::Unreadable);
    }
    Reader { puzzle, how, layers: MAX_LAYERS }.reply(&message::content(reply))
}

struct Reader<'p, Puzzle> {
    puzzle: &'p Puzzle,
    how: Extract,
    layers: usize,
}

/// A span that the reply marks as an answer.
#[derive(Clone, Copy)]
struct Mark<'a> {
    at: usize,
    span: &'a str,
    kind: MarkKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkKind {
    /// Tags or a box, which mark nothing but an answer.
    Enclosed,
    /// `Answer:`, which reasoning may use for what is none, though not as its last word.
    Label,
    /// `####` or "the answer is", which also start headings and sentences.
    Weak,
}

impl<Puzzle: Claims> Reader<'_, Puzzle> {
    fn reply(&self, reply: &str) -> Result<Puzzle::Claim, Unclear> {
        // Answers in bulk are bare, and need not be searched for each mark.
        if self.how != Extract::Tags
            && memchr::memchr2(b'<', b'\\', reply.as_bytes()).is_none()
            && let Some(claim) = self.span(reply)
        {
            return claim;
        }
        let lower = reply.to_ascii_lowercase();
        let start = after_thinking(&lower)?;
        let text = without_end_tokens(&reply[start..]);
        let lower = &lower[start..][..text.len()];
        let mut marks = tags(text, lower, self.how == Extract::Auto);
        if self.how == Extract::Tags {
            return self
                .span(marks.last().ok_or(Unclear::NoTags)?.span)
                .unwrap_or(Err(Unclear::Unreadable));
        }
        marks.extend(boxes(text));
        marks.extend(self.labels(text, lower));
        marks.sort_by_key(|mark| mark.at);
        let fences = || {
            fences(text)
                .into_iter()
                .filter(|fence| self.span(fence).is_some() && !self.puzzle.is_restated(fence))
        };
        let weak = |span| Mark { at: 0, span, kind: MarkKind::Weak };
        (self.agreed(&marks))
            .or_else(|| self.agreed(&fences().map(weak).collect::<Vec<_>>()))
            .or_else(|| self.span(text))
            .or_else(|| self.after_restatement(text))
            .unwrap_or(Err(Unclear::Unreadable))
    }

    /// The claim that `marks` make. `None` if they are all weak, and none is a claim.
    fn agreed(&self, marks: &[Mark<'_>]) -> Option<Result<Puzzle::Claim, Unclear>> {
        let mut agreed = None;
        for mark in marks.iter().rev() {
            agreed = match (self.span(mark.span), agreed, mark.kind) {
                (None, later, MarkKind::Weak) | (None, later @ Some(_), MarkKind::Label) => later,
                (None, ..) => return Some(Err(Unclear::Unreadable)),
                (Some(Err(unclear)), ..) => return Some(Err(unclear)),
                (Some(claim), None, _) if self.how == Extract::Last => return Some(claim),
                (Some(Ok(claim)), None, _) => Some(claim),
                (Some(Ok(claim)), Some(later), _) => match self.puzzle.merge(claim, later) {
                    None => return Some(Err(Unclear::TwoAnswers)),
                    both => both,
                },
            };
        }
        agreed.map(Ok)
    }

    /// What all of `span` claims, as text or as an object.
    fn span(&self, span: &str) -> Option<Result<Puzzle::Claim, Unclear>> {
        let span = trim(span);
        let unfenced = Some(span)
            .filter(|span| span.starts_with("```"))
            .and_then(|span| span.strip_suffix("```"));
        let inside = unfenced
            .and_then(|fenced| fenced.split_once('\n'))
            .map_or(span, |(_, inside)| trim(inside));
        let object = inside.starts_with('{').then(|| message::whole_value(inside)).flatten();
        match object.filter(|object| object.entries().next().is_some()) {
            Some(object) => self.object(object),
            None => self.puzzle.parse(span).map(Ok),
        }
    }

    /// What the answer keys of `object` claim together, as in a line of `solve --json`.
    fn object(&self, object: Value<'_>) -> Option<Result<Puzzle::Claim, Unclear>> {
        let inner = Reader { how: Extract::Auto, layers: self.layers.checked_sub(1)?, ..*self };
        let (number_key, mut agreed) = (self.puzzle.number_key(), None);
        for (key, value) in object.entries() {
            let key = key.text()?;
            let is_number = key == number_key.unwrap_or("distance");
            let claim = match (&*key, value.text()) {
                ("error" | "limit", _) if !value.is_null() => {
                    return Some(Err(Unclear::Unreadable));
                }
                _ if value.is_null() => {
                    self.puzzle.parse("impossible").filter(|_| is_number).map(Ok)
                }
                ("status", Some(status)) => self.puzzle.parse(&status).map(Ok),
                ("distance", _) if !is_number => None,
                _ if !is_number && !ANSWER_KEYS.split(' ').any(|known| known == key) => None,
                ("board" | "grid", text)
                    if self.puzzle.is_restated(text.as_deref().unwrap_or(value.raw())) =>
                {
                    None
                }
                (_, text) => Some(inner.reply(text.as_deref().unwrap_or(value.raw()))),
            };
            agreed = match (agreed, claim) {
                (_, Some(Err(unclear))) => return Some(Err(unclear)),
                (Some(one), Some(Ok(other))) => match self.puzzle.merge(one, other) {
                    None => return Some(Err(Unclear::TwoAnswers)),
                    both => both,
                },
                (agreed, claim) => agreed.or(claim.and_then(Result::ok)),
            };
        }
        agreed.map(Ok)
    }

    /// The claim that follows the puzzle itself: after a fence, as a paragraph, or on the last line.
    fn after_restatement(&self, text: &str) -> Option<Result<Puzzle::Claim, Unclear>> {
        let ends = ["```", "\n\n", "\n\r\n", "\n"]
            .into_iter()
            .filter_map(|end| Some(trim(text).rfind(end)? + end.len()));
        let parts = ends.map(|end| trim(text).split_at(end));
        parts.into_iter().find_map(|(puzzle, answer)| {
            self.span(answer).filter(|_| self.puzzle.is_restated(puzzle))
        })
    }

    /// The spans after `Answer:` and its like. Each ends with its line, or with the lines of data below it.
    fn labels<'a>(&self, text: &'a str, lower: &str) -> Vec<Mark<'a>> {
        let words = ["answer", "Ответ", "ответ", "ОТВЕТ", "####"];
        let found = words
            .into_iter()
            .flat_map(|word| memmem::find_iter(lower.as_bytes(), word).map(move |at| (at, word)));
        let mut labels: Vec<_> = found.filter_map(|(at, word)| label(text, at, word)).collect();
        labels.sort_by_key(|&(at, ..)| at);
        let ends = labels.iter().skip(1).map(|&(at, ..)| at).chain([text.len()]);
        let mark = |(&(at, from, kind), end): (&(usize, usize, MarkKind), usize)| Mark {
            at,
            span: self.lines(&text[from.min(end)..end]),
            kind,
        };
        labels
            .iter()
            .zip(ends)
            .map(mark)
            .filter(|mark| !trim(mark.span).is_empty() || mark.at + 40 > text.len())
            .collect()
    }

    /// The first line of `text` that has anything, or the fence that it opens, and the data below.
    fn lines<'a>(&self, text: &'a str) -> &'a str {
        let mut cursor = Cursor::new(text, 1);
        while cursor.skip_blank().eat("**") {}
        if markup::is_fence(cursor.rest()) {
            return fences(cursor.rest()).first().copied().unwrap_or_default();
        }
        let start = cursor;
        cursor.take_line();
        let is_data = |text| {
            let line = Line { number: 0, text };
            let mut unmarked = Cursor::new(text, 1);
            let is_words = Line { text: markup::skip_all(&mut unmarked).rest(), ..line }.is_prose();
            !line.is_fence()
                && !trim(text).starts_with(['#', '<'])
                && trim(text) != "---"
                && (!is_words || self.is_steps(text))
        };
        while !cursor.is_done() && is_data(cursor.rest_of_line()) {
            cursor.take_line();
        }
        cursor.since(start)
    }

    /// Whether a line of words goes on with an answer.
    fn is_steps(&self, line: &str) -> bool {
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit() || " .)".contains(c));
        line.contains(['&', '[']) && !line.contains(". ")
            || [line, unnumbered].iter().any(|it| self.puzzle.parse(it).is_some())
    }
}

/// Where the label `word` at `at` starts with its lead, where its span starts, and its kind.
fn label(text: &str, at: usize, word: &str) -> Option<(usize, usize, MarkKind)> {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(LONGEST_LEAD))..at];
    let lead = before.rsplit(['\n', '.', '!', '?', ':', '>']).next()?;
    let mut cursor = Cursor::new(text, 1);
    cursor.take(at + word.len());
    let kind = if word == "####" {
        (trim(lead).is_empty() && cursor.peek() != Some('#')).then_some(MarkKind::Weak)?
    } else if markup::skip(&mut cursor).eat(":") || cursor.eat("=") {
        MarkKind::Label
    } else if words::any_of(&mut cursor, "is") {
        if markup::skip(&mut cursor).eat(":") { MarkKind::Label } else { MarkKind::Weak }
    } else {
        (cursor.is_at_line_end() && lead.starts_with(['#', '*'])).then_some(MarkKind::Label)?
    };
    let is_plain = !words::disown(lead)
        && !lead.ends_with(|c: char| c.is_alphanumeric() || "</\"_".contains(c));
    is_plain.then_some((at - lead.len(), cursor.offset(), kind))
}

/// Where the reply starts once its thinking is over.
fn after_thinking(lower: &str) -> Result<usize, Unclear> {
    let end = |tag: &str| Some(lower.rfind(tag)? + tag.len());
    let start = end("</think>").max(end("</thinking>")).unwrap_or(0);
    let is_open = lower[start..].contains("<think>") || lower[start..].contains("<thinking>");
    if is_open { Err(Unclear::Unfinished) } else { Ok(start) }
}

fn without_end_tokens(mut text: &str) -> &str {
    loop {
        text = text.trim_end();
        let barred = |(opening, closing)| {
            Some(text.strip_suffix(closing)?.rsplit_once(opening)?)
                .filter(|(_, name)| name.len() < 40)
        };
        let before = END_TOKENS.iter().find_map(|token| text.strip_suffix(token));
        match before.or_else(|| {
            [("<|", "|>"), ("<｜", "｜>")].into_iter().find_map(barred).map(|(before, _)| before)
        }) {
            Some(before) => text = before,
            None => return text,
        }
    }
}

/// What each pair of `<answer>` tags holds. A reply that stops at the closing tag `may_lack` it.
fn tags<'a>(text: &'a str, lower: &str, may_lack: bool) -> Vec<Mark<'a>> {
    const OPENING: &str = "<answer>";
    let starts: Vec<_> =
        memmem::find_iter(lower.as_bytes(), OPENING).map(|at| at + OPENING.len()).collect();
    let mut marks = Vec::new();
    for (index, &at) in starts.iter().enumerate() {
        let limit = starts.get(index + 1).copied().unwrap_or(text.len());
        match lower[at..limit].find("</answer>") {
            Some(length) => {
                marks.push(Mark { at, span: &text[at..][..length], kind: MarkKind::Enclosed })
            }
            None if may_lack && index + 1 == starts.len() => {
                marks.push(Mark { at, span: &text[at..], kind: MarkKind::Weak })
            }
            None => {}
        }
    }
    marks
}

/// What each outermost `\boxed{}` holds. One that is never closed holds nothing.
fn boxes(text: &str) -> Vec<Mark<'_>> {
    let (mut marks, mut cursor) = (Vec::new(), Cursor::new(text, 1));
    while let Some(before) = cursor.rest().find("\\boxed{") {
        cursor.take(before + "\\boxed{".len());
        let (at, mut depth) = (cursor.offset(), 1_usize);
        let span = cursor.take_while(|c| {
            depth = depth + usize::from(c == '{') - usize::from(c == '}');
            depth > 0
        });
        marks.push(Mark {
            at,
            span: if cursor.is_done() { "" } else { span },
            kind: MarkKind::Enclosed,
        });
    }
    marks
}

/// What each closed code block holds.
fn fences(text: &str) -> Vec<&str> {
    let mut parts: Vec<_> = text.split("```").collect();
    parts.pop();
    let inside = |block: &'_ str| {
        if markup::is_fence(&format!("```{block:.30}")) { block.find('\n').unwrap_or(0) } else { 0 }
    };
    parts.into_iter().skip(1).step_by(2).map(|block| &block[inside(block)..]).collect()
}
