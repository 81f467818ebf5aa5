//! Finding a call of a solver in a line of code: `assert s.openLock(["0201"], "0202") == 6`.

use super::lexer::{self, is_variable, skip_constructor};
use crate::input::literal::{Fault, Kind, Value};

/// Parts of the names that people give to solvers. They tell `openLock([..])` from `deque([..])`.
const SOLVERS: [&str; 11] = [
    "lock", "path", "exit", "maze", "sudoku", "valid", "solve", "bfs", "search", "shortest", "dist",
];
/// The most bytes before a call's parenthesis, so that a long line is not searched again and again.
const LONGEST_LEAD: usize = 200;

/// A call whose arguments are literals or variables.
#[derive(Debug)]
pub(crate) struct Call<'a> {
    /// The text before its parenthesis.
    pub(super) lead: &'a str,
    /// Each argument, with its keyword if it has one.
    pub(crate) arguments: Vec<(Option<&'a str>, Value<'a>)>,
    /// The text after its closing parenthesis.
    pub(crate) rest: &'a str,
}

impl<'a> Call<'a> {
    /// The call of a solver on the first line of `text`, if no literal comes before it.
    pub(crate) fn first_in(text: &'a str) -> Result<Option<Self>, Fault> {
        let head = &text[..text.floor_char_boundary(LONGEST_LEAD)];
        let head = head.split(['\n', '[', '{', '"', '\'', '#']).next().unwrap_or_default();
        let mut leads = head.match_indices('(').map(|(at, _)| &text[..at]);
        let Some(lead) = leads.rfind(|lead| ends_with_solver(lead)) else { return Ok(None) };

        let (mut arguments, mut rest) = (Vec::new(), text[lead.len() + 1..].trim_start());
        while !rest.starts_with(')') {
            let (keyword, written) = split_keyword(rest);
            let literal = skip_constructor(written);
            let value = Value::first_in(literal)?;
            arguments.push((keyword, value));
            rest = lexer::after(value, literal).trim_start();
            if written[..written.len() - literal.len()].contains('(') {
                rest = rest.strip_prefix(')').unwrap_or(rest).trim_start();
            }
            match rest.strip_prefix(',') {
                Some(next) => rest = next.trim_start(),
                // Where the text ends, the next scan says that it is cut short.
                None if rest.is_empty() || rest.starts_with(')') => {}
                None => return Ok(None),
            }
        }
        Ok(Some(Self { lead, arguments, rest: &rest[1..] }))
    }

    /// Whether its arguments are a whole puzzle, with no variable among them.
    pub(super) fn is_written_out(&self) -> bool {
        let any =
            |test: fn(Value<'_>) -> bool| self.arguments.iter().any(|&(_, value)| test(value));
        let has_puzzle = any(|value| lexer::has_data(value.raw()))
            || (any(|value| value.is_list()) && any(|value| value.kind() == Kind::Quoted));
        has_puzzle && !self.has_variables()
    }

    pub(crate) fn has_variables(&self) -> bool {
        self.arguments.iter().any(|&(_, value)| is_variable(value))
    }

    /// The answer that the code expects, as in `f(..) == 6` or `assertEqual(f(..), 6)`.
    pub(crate) fn expected(&self) -> Option<Value<'a>> {
        let rest = self.rest.trim_start_matches(' ');
        let is_second_argument = self.lead.contains("assert") && self.lead.contains('(');
        let stated = rest
            .strip_prefix("==")
            .or(rest.strip_prefix("is "))
            .or(rest.strip_prefix(',').filter(|_| is_second_argument))?;
        Value::first_in(stated).ok().filter(|&value| !is_variable(value))
    }
}

fn ends_with_solver(lead: &str) -> bool {
    let name = lexer::last_name(lead).to_ascii_lowercase();
    let is_asserted = lead[..lead.len() - name.len()].ends_with("assert ");
    !name.is_empty() && (is_asserted || SOLVERS.iter().any(|part| name.contains(part)))
}

/// The `target` of `target="0202"`, if `argument` has a keyword, and the text of its value.
fn split_keyword(argument: &str) -> (Option<&str>, &str) {
    let (name, rest) = lexer::split_name(argument);
    match rest.trim_start_matches(' ').strip_prefix('=') {
        Some(value) => (Some(name), value.trim_start()),
        None => (None, argument),
    }
}
