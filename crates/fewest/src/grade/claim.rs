//! The grammar of an answer about a path: a number, a path, both, or "impossible".
//!
//! ```text
//! claim  = part (joints part)* end
//! part   = lead? (impossible | number unit? | path)
//! path   = step (joints step)*
//! ```

use super::{markup, words};
use crate::error::quote;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::is_quote;

const ARROWS: [&str; 9] = ["-->", "->", "=>", "→", "⟶", "⇒", "➡", "—>", ">"];
const LATEX_ARROWS: [&str; 4] = ["to", "rightarrow", "Rightarrow", "longrightarrow"];

/// One step of a path, as a puzzle writes it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step<State, Move> {
    /// Go to this state.
    To(State),
    /// Make this move, wherever it leads.
    By(Move),
    /// Something among the steps that the puzzle does not have, already quoted.
    Unknown(String),
}

pub(super) type Steps<Puzzle> = Vec<Step<<Puzzle as Notation>::State, <Puzzle as Notation>::Move>>;

/// How a puzzle's paths are written.
pub(super) trait Notation {
    type State: Copy + PartialEq;
    type Move: Copy + PartialEq;
    /// What the steps so far show of how the next is written.
    type Style: Default;

    /// Takes a step, or several that are written as one, and adds them to `steps`.
    fn step(
        &self,
        cursor: &mut Cursor<'_>,
        style: &mut Self::Style,
        steps: &mut Steps<Self>,
    ) -> Option<()>;

    fn is_start(&self, state: Self::State) -> bool;

    /// Whether a number counts the walls that are broken.
    fn counts_walls(&self) -> bool {
        false
    }

    /// Whether two runs of digits with a comma between are one number, as `2,5` is in Russian.
    fn is_decimal(&self, _whole: &str, _fraction: &str) -> bool {
        false
    }
}

/// With neither a number nor a path, it says that there is no path.
pub(super) struct Claim<Puzzle: Notation + ?Sized> {
    pub(super) number: Option<String>,
    pub(super) path: Option<Steps<Puzzle>>,
}

impl<Puzzle: Notation> Claim<Puzzle> {
    const IMPOSSIBLE: Self = Self { number: None, path: None };

    pub(super) fn is_impossible(&self) -> bool {
        self.number.is_none() && self.path.is_none()
    }

    pub(super) fn merge(self, other: Self) -> Option<Self> {
        fn same<Part: PartialEq>(one: Option<Part>, other: Option<Part>) -> Option<Option<Part>> {
            (one.is_none() || other.is_none() || one == other).then(|| one.or(other))
        }
        (self.is_impossible() == other.is_impossible()).then_some(())?;
        Some(Self { number: same(self.number, other.number)?, path: same(self.path, other.path)? })
    }

    /// The claim that all of `span` is.
    pub(super) fn parse(span: &str, puzzle: &Puzzle) -> Option<Self> {
        let (mut cursor, mut claim) = (Cursor::new(span, 1), None::<Self>);
        loop {
            let part = Self::part(&mut cursor, puzzle, claim.is_some())?;
            claim = Some(match claim {
                Some(claim) => claim.merge(part)?,
                None => part,
            });
            while markup::skip(&mut cursor).eat(")") || cursor.eat("]") {}
            if words::is_end(cursor) {
                return claim;
            }
            // The parts of a claim are set apart, so that `6 7` and `6, RRD` are not two.
            let is_parted = [":", "=", "(", ",", ";", ". ", ".\n", ".\r", "—", "\n"]
                .iter()
                .any(|sign| cursor.eat(sign));
            (is_parted || claim.as_ref().is_some_and(|claim| claim.number.is_none()))
                .then_some(())?;
        }
    }

    fn part(cursor: &mut Cursor<'_>, puzzle: &Puzzle, is_later: bool) -> Option<Self> {
        let quotes = |cursor: &mut Cursor<'_>| {
            while !markup::skip_all(cursor).take_while(is_quote).is_empty() {}
        };
        // A list of states is the bulk of a batch, and has no words.
        if !cursor.rest().starts_with('[') {
            while markup::skip_all(cursor).attempt(words::lead).is_some() {}
            let lone = cursor.attempt(|cursor| {
                quotes(cursor);
                let number = cursor.attempt(|cursor| lone_number(cursor, puzzle, is_later));
                let ends = |cursor: &Cursor<'_>| {
                    words::is_end(*cursor)
                        || cursor.rest().starts_with([',', '.', ':', ' ', ')'])
                            && !is_step_next(*cursor, puzzle)
                };
                number.map(Self::of_number).or_else(|| {
                    words::impossible(cursor).filter(|()| ends(cursor)).map(|()| Self::IMPOSSIBLE)
                })
            });
            if lone.is_some() {
                return lone;
            }
        }
        Some(Self { number: None, path: Some(path(cursor, puzzle)?) })
    }

    fn of_number(number: String) -> Self {
        let number = if number.contains('.') {
            number.strip_suffix(".0").map_or(number.clone(), str::to_owned)
        } else {
            number
        };
        Self { number: Some(number).filter(|number| number != "-1"), path: None }
    }
}

fn is_step_next<Puzzle: Notation>(mut cursor: Cursor<'_>, puzzle: &Puzzle) -> bool {
    cursor.eat(",");
    puzzle.step(markup::skip(&mut cursor), &mut Default::default(), &mut Vec::new()).is_some()
}

/// Takes a number. One with a zero before it is a code.
fn number<Puzzle: Notation>(cursor: &mut Cursor<'_>, puzzle: &Puzzle) -> Option<String> {
    fn digits<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
        Some(cursor.take_while(|c| c.is_ascii_digit())).filter(|digits| !digits.is_empty())
    }
    let sign = if ["-", "−", "–"].iter().any(|minus| cursor.eat(minus)) { "-" } else { "" };
    let whole = digits(cursor).filter(|whole| whole.len() == 1 || !whole.starts_with('0'))?;
    let fraction = cursor.attempt(|cursor| {
        let is_comma = !cursor.eat(".") && cursor.eat(",").then_some(true)?;
        digits(cursor).filter(|fraction| !is_comma || puzzle.is_decimal(whole, fraction))
    });
    let text = fraction
        .map_or_else(|| format!("{sign}{whole}"), |fraction| format!("{sign}{whole}.{fraction}"));
    (!cursor.rest().starts_with(char::is_alphanumeric)).then_some(text)
}

/// Takes a number that is no step of a path: it has a unit, or stands apart.
fn lone_number<Puzzle: Notation>(
    cursor: &mut Cursor<'_>,
    puzzle: &Puzzle,
    is_later: bool,
) -> Option<String> {
    let start = *cursor;
    let text = number(cursor, puzzle)?;
    let (mut as_step, mut steps) = (start, Vec::new());
    let is_step = puzzle.step(&mut as_step, &mut Default::default(), &mut steps).is_some();
    if is_step && matches!(steps.last(), Some(Step::By(_))) {
        return None;
    }
    if words::unit(cursor, puzzle.counts_walls())
        || words::is_end(*cursor)
        || (is_later && cursor.peek() == Some(')'))
    {
        return Some(text);
    }
    let mut next = *cursor;
    let is_numbering =
        text == "1" && next.rest().starts_with(['.', ':']) && next.rest().contains("\n2");
    if markup::skip(&mut next).rest().starts_with([':', '(']) || next.rest().starts_with(". ") {
        return (!is_numbering).then_some(text);
    }
    // A contest prints the length, and the path below it. A path may also have a state on each line.
    let opens_path = matches!(steps[..], [Step::To(state)] if puzzle.is_start(state));
    let is_above_row = || {
        let mut row = next;
        let is_step =
            puzzle.step(row.skip_blank(), &mut Default::default(), &mut Vec::new()).is_some();
        !is_step || !row.skip_space().is_at_line_end()
    };
    (next.is_at_line_end() && (!opens_path || is_above_row())).then_some(text)
}

/// Takes the steps of a path, and leaves what follows the last one.
fn path<Puzzle: Notation>(cursor: &mut Cursor<'_>, puzzle: &Puzzle) -> Option<Steps<Puzzle>> {
    let (mut steps, mut style, mut joints) = (Vec::new(), Default::default(), Joints::default());
    let mut gaps = Vec::new();
    loop {
        let mut ahead = *cursor;
        let Some(gap) = joints.up_to_step(&mut ahead, puzzle, &mut style, &mut steps) else {
            break;
        };
        gaps.push(gap);
        *cursor = ahead;
    }
    cursor.take_while(is_quote);
    // The brackets of a list may close after a comma or on lines of their own.
    while cursor
        .attempt(|it| (it.eat(","), markup::skip_all(it).eat("]") || it.eat(")")).1.then_some(()))
        .is_some()
    {}
    let is_known = steps.iter().any(|step| !matches!(step, Step::Unknown(_)));
    is_known.then(|| without_shared_ends(steps, &gaps))
}

/// `a -> b, b -> c` as `a b c`. The pairs must be joined otherwise than their two ends are.
fn without_shared_ends<State: PartialEq, Move: PartialEq>(
    steps: Vec<Step<State, Move>>,
    gaps: &[&str],
) -> Vec<Step<State, Move>> {
    let is_pairs =
        steps.len() >= 4 && steps.len() == gaps.len() && steps.len().is_multiple_of(2) && {
            let is_shared =
                |at: usize| matches!(steps[at], Step::To(_)) && steps[at] == steps[at - 1];
            (2..steps.len())
                .step_by(2)
                .all(|at| is_shared(at) && gaps[at] != gaps[1] && gaps[at + 1] == gaps[1])
        };
    if !is_pairs {
        return steps;
    }
    steps
        .into_iter()
        .enumerate()
        .filter(|(at, _)| *at == 0 || at % 2 == 1)
        .map(|(_, step)| step)
        .collect()
}

/// What stands between steps.
#[derive(Default)]
struct Joints {
    /// The number of the last item of a numbered list.
    item: Option<u64>,
}

impl Joints {
    /// Takes joints and then a step, and returns the former.
    fn up_to_step<'a, Puzzle: Notation>(
        &mut self,
        cursor: &mut Cursor<'a>,
        puzzle: &Puzzle,
        style: &mut Puzzle::Style,
        steps: &mut Steps<Puzzle>,
    ) -> Option<&'a str> {
        let (start, is_first) = (*cursor, steps.is_empty());
        let (mut has_arrow, mut opens_line) = (false, is_first);
        loop {
            let gap = cursor.since(start);
            if std::mem::take(&mut opens_line)
                && cursor.attempt(|cursor| self.item_label(cursor)).is_some()
            {
                continue;
            }
            // Commas, brackets and quotes are most of what there is to pass.
            if matches!(cursor.peek(), Some(',' | ' ' | ']' | ';')) {
                cursor.take(1);
                continue;
            }
            if !is_first && !has_arrow && is_length(*cursor, puzzle, gap) {
                return None;
            }
            if cursor.attempt(|cursor| puzzle.step(cursor, style, steps)).is_some() {
                return Some(gap);
            }
            if !is_first && cursor.attempt(arrow).is_some() {
                (!std::mem::replace(&mut has_arrow, true)).then_some(())?;
            } else if cursor.eat("\n") || cursor.eat("\\\\") {
                opens_line = true;
            } else if !(punctuation(cursor, is_first) || words::joint(cursor)) {
                let is_listed = has_arrow || gap.ends_with(is_quote);
                let token = cursor
                    .take_while(|c| c.is_alphanumeric() || (is_listed && matches!(c, ' ' | '_')));
                let is_coded = token.contains(|c: char| c.is_ascii_digit())
                    && !is_first
                    && !words::is_end(*cursor);
                (!token.trim().is_empty() && (is_listed || is_coded))
                    .then(|| steps.push(Step::Unknown(quote(token.trim()))))?;
                return Some(gap);
            }
        }
    }

    /// Takes the `3.`, `Step 3:` or bullet that opens a line, if it counts on from the last.
    fn item_label(&mut self, cursor: &mut Cursor<'_>) -> Option<()> {
        if ["- ", "* ", "• "].iter().any(|bullet| markup::skip(cursor).eat(bullet)) {
            return Some(());
        }
        words::step_label(cursor);
        let item = cursor.skip_space().take_while(|c| c.is_ascii_digit());
        let item = item
            .parse()
            .ok()
            .filter(|&number| item.len() == 1 || !item.starts_with('0') && number > 0)?;
        let is_label = [". ", ") ", ": "].iter().any(|end| cursor.eat(end));
        (is_label && self.item.map_or(item <= 1, |last| item == last + 1))
            .then(|| self.item = Some(item))
    }
}

/// Whether the length of the path comes next, as `6 moves` or `(6)`, where it could pass for a state.
fn is_length<Puzzle: Notation>(mut cursor: Cursor<'_>, puzzle: &Puzzle, gap: &str) -> bool {
    let (mut as_step, mut steps) = (cursor, Vec::new());
    if !cursor.rest().starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    cursor.take_while(|c| c.is_ascii_digit() || c == '.');
    let is_enclosed = gap.ends_with('(') && cursor.peek() == Some(')') && !gap.contains(')');
    (is_enclosed || (cursor.peek() == Some(' ') && words::unit(&mut cursor, puzzle.counts_walls())))
        && {
            puzzle.step(&mut as_step, &mut Default::default(), &mut steps);
            !matches!(steps.last(), Some(Step::By(_)))
        }
}

fn arrow(cursor: &mut Cursor<'_>) -> Option<()> {
    let is_plain = ARROWS.iter().any(|arrow| cursor.eat(arrow));
    (is_plain || LATEX_ARROWS.contains(&markup::command(cursor)?)).then_some(())
}

/// Takes a bracket, a quote, a separator or markup. A dash before a digit is a minus, unless it
/// touches the step before it.
fn punctuation(cursor: &mut Cursor<'_>, is_first: bool) -> bool {
    let before = cursor.offset();
    if markup::skip(cursor).offset() > before {
        return true;
    }
    let mut next = cursor.rest().chars();
    let is_taken = match (next.next(), next.next()) {
        (Some('-' | '–' | '—'), Some(after)) => {
            !is_first
                && (!after.is_ascii_digit() || cursor.behind().ends_with(char::is_alphanumeric))
        }
        (Some('/' | '|'), _) => !is_first,
        (Some(c), _) => is_quote(c) || matches!(c, '[' | '(' | ')' | '*' | '_'),
        (None, _) => false,
    };
    if is_taken {
        cursor.take(cursor.peek().map_or(0, char::len_utf8));
    }
    is_taken
}
