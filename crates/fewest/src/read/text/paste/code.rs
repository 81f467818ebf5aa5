//! Code that gives no value: functions, which are passed over, and statements that change a variable.

use super::statement::{Change, Edit};
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::Value;
use crate::read::text::margin::{is_space, trim};

const CONTROL: [&str; 8] = ["if", "else", "elif", "for", "foreach", "while", "switch", "with"];
/// What stands before a dot and is no variable.
const MODULES: [&str; 6] = ["random", "np", "numpy", "heapq", "Arrays", "Collections"];
/// Parts of the names of functions that only look at their arguments.
const LOOKING: [&str; 8] = ["print", "show", "draw", "display", "log", "plot", "assert", "len"];

pub(super) fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c) && c != '\n').count()
}

/// Takes a solution, if one starts on this line: a function with parameters and all that is
/// indented under it. Its variables are its own. A `main` or a test holds cases, and is read.
pub(super) fn solution(cursor: &mut Cursor<'_>) -> Option<()> {
    let header = cursor.take_line();
    let text = trim(header);
    let opens_block = text.ends_with('{') || trim(cursor.rest_of_line()) == "{";
    let is_function = || {
        let (name, rest) = text.split_once('(')?;
        let (parameters, after) = rest.rsplit_once(')')?;
        let words = || name.split(|c: char| !c.is_alphanumeric());
        let holds_cases = words()
            .any(|word| CONTROL.contains(&word) || word.eq_ignore_ascii_case("main"))
            || name.to_lowercase().contains("test");
        let is_value = after.replace("=>", "").contains('=') || parameters.contains(['"', '\'']);
        Some(!holds_cases && !is_value && !matches!(parameters, "" | "self"))
    };
    let is_python_class = text.starts_with("class Solution") && text.ends_with(':');
    (is_python_class || (opens_block || text.starts_with("def ")) && is_function()?)
        .then_some(())?;
    let is_body = |text| {
        let line = Line { number: 0, text };
        line.is_blank() || indent(text) > indent(header) || trim(text) == "{"
    };
    while !cursor.is_done() && is_body(cursor.rest_of_line()) {
        cursor.take_line();
    }
    Some(())
}

/// Takes the start of a statement that changes a variable.
pub(super) fn edit<'a>(cursor: &mut Cursor<'a>) -> Option<Edit<'a>> {
    let is_deleted = cursor.eat("del ");
    let name = cursor.name().filter(|name| !MODULES.contains(name))?;
    // `edges[][] = …` declares it.
    (!cursor.rest().starts_with("[]")).then_some(())?;
    let (mut keys, mut is_literal) = (Vec::new(), !is_deleted);
    while cursor.peek() == Some('[') {
        let key = cursor.attempt(|cursor| enclosed(cursor, "[", "]"));
        is_literal &= key.is_some();
        match key {
            Some(key) => keys.push(key),
            None => brackets(cursor)?,
        }
    }
    let has_subscript = !keys.is_empty() || !is_literal;
    let change = if has_subscript && cursor.eat_spaced("=") {
        (cursor.peek() != Some('=')).then_some(())?;
        cursor.attempt(|cursor| ended(cursor, literal)).map(Change::Set)
    } else if cursor.eat(".") {
        let method = cursor.name().filter(|_| cursor.peek() == Some('('))?;
        let item = cursor.attempt(|cursor| ended(cursor, |cursor| enclosed(cursor, "(", ")")));
        item.filter(|_| matches!(method, "append" | "add" | "push" | "push_back"))
            .map(Change::Append)
    } else {
        let is_operator =
            ["+=", "-=", "*=", "|=", "&=", "^=", "++", "--"].iter().any(|it| cursor.eat_spaced(it));
        (is_operator || is_deleted).then_some(None)?
    };
    Some(Edit { name, keys, change: change.filter(|_| is_literal).unwrap_or(Change::Other) })
}

/// The variable that a statement such as `add_edge(graph, 1, 2)` may change. It takes nothing.
pub(super) fn passed_on(mut cursor: Cursor<'_>) -> Option<Edit<'_>> {
    let function = cursor.take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '.'));
    let is_method = function.split_once('.').is_some_and(|(owner, _)| !MODULES.contains(&owner));
    (!function.is_empty() && !is_method && cursor.eat("(")).then_some(())?;
    let name = cursor.name().filter(|_| matches!(cursor.peek(), Some(',' | ')' | '[')))?;
    let function = function.to_lowercase();
    let only_looks =
        LOOKING.iter().any(|part| function.contains(part)) || CONTROL.contains(&&*function);
    (!only_looks).then_some(Edit { name, keys: Vec::new(), change: Change::Other })
}

/// Takes an expression, up to the comma or the closing bracket that ends it.
pub(super) fn expression<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let mut depth = 0_usize;
    cursor.take_while(|c| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' | ',' | ';' if depth == 0 => return false,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        c != '\n'
    })
}

/// Takes square brackets with anything in them.
pub(super) fn brackets(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.eat("[").then_some(())?;
    while !expression(cursor).is_empty() && cursor.eat(",") {}
    cursor.eat("]").then_some(())
}

/// Whether `value` or one of its items is a variable.
pub(super) fn has_variable(value: Value<'_>) -> bool {
    value.is_name() || value.items().take(4).any(has_variable)
}

fn literal<'a>(cursor: &mut Cursor<'a>) -> Option<Value<'a>> {
    cursor.literal().ok().filter(|&value| !has_variable(value))
}

fn enclosed<'a>(cursor: &mut Cursor<'a>, opening: &str, closing: &str) -> Option<Value<'a>> {
    cursor.eat(opening).then(|| literal(cursor))?.filter(|_| cursor.eat_spaced(closing))
}

/// What `grammar` takes, if the statement ends there.
fn ended<'a>(
    cursor: &mut Cursor<'a>,
    grammar: fn(&mut Cursor<'a>) -> Option<Value<'a>>,
) -> Option<Value<'a>> {
    let value = grammar(cursor)?;
    let rest = cursor.skip_space().rest();
    (cursor.is_at_line_end() || rest.starts_with([';', '#']) || rest.starts_with("//"))
        .then_some(value)
}
