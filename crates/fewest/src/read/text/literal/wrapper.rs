//! What programming languages write around a value, which changes nothing about it.

use crate::read::text::cursor::Cursor;

/// Calls that take one value, or none for an empty list: `set([1, 2])`, `np.int64(3)`.
const CONVERTING: &str = "set frozenset list tuple deque array asarray matrix tensor \
    int int8 int16 int32 int64 uint8 uint16 uint32 uint64 float float32 float64 str_ from";
/// Those that give a map, and may name its kind of value first: `defaultdict(list, {…})`.
const MAPPING: &str = "dict defaultdict OrderedDict";
/// Those that take the items, in Java and Kotlin: `List.of(1, 2)`.
const COLLECTING: &str =
    "of asList listOf setOf arrayOf intArrayOf charArrayOf mutableListOf emptyList emptyArray";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrapper {
    /// A type before the value's own bracket or quote: `new int[]{`, `vec![`, `[]string{`, `r"`.
    Prefix,
    Converting,
    Mapping,
    Collecting,
}

/// The wrapper that `text` starts with, and its length up to the bracket that follows it.
pub(super) fn wrapper(text: &str) -> Option<(Wrapper, usize)> {
    let mut cursor = Cursor::new(text, 1);
    let is_new = cursor.eat("new ");
    let mut is_typed = skip_dimensions(&mut cursor);
    let mut name = cursor.name()?;
    while cursor.eat(".") || cursor.eat("::") {
        name = cursor.name()?;
    }
    if cursor.peek() == Some('<') {
        cursor.take_while(|c| c.is_alphanumeric() || matches!(c, '<' | '>' | ':' | '_'));
        is_typed = true;
    }
    is_typed |= skip_dimensions(&mut cursor);
    let is_among = |names: &str| names.split(' ').any(|known| known == name);
    let wrapper = match cursor.peek()? {
        '(' if is_among(COLLECTING) => Wrapper::Collecting,
        '(' if is_among(MAPPING) => Wrapper::Mapping,
        // networkx prints its views as `EdgeView([…])`.
        '(' if is_new || is_among(CONVERTING) || name.ends_with("View") => Wrapper::Converting,
        '"' | '\'' if matches!(name, "r" | "b" | "u") => Wrapper::Prefix,
        '!' if name == "vec" && cursor.eat("!") => Wrapper::Prefix,
        _ if is_typed && cursor.skip_space().peek() == Some('{') => Wrapper::Prefix,
        _ => return None,
    };
    Some((wrapper, cursor.offset()))
}

fn skip_dimensions(cursor: &mut Cursor<'_>) -> bool {
    std::iter::from_fn(|| cursor.eat("[]").then_some(())).count() > 0
}

/// The length of the `list, ` or `<class 'list'>, ` that a `defaultdict`'s arguments start with.
pub(super) fn factory(arguments: &str) -> usize {
    let mut cursor = Cursor::new(arguments, 1);
    if cursor.eat("<") {
        cursor.take_while(|c| !matches!(c, ',' | ')' | '\n'));
    } else {
        cursor.name();
    }
    if cursor.offset() > 0 {
        cursor.eat(",");
    }
    cursor.offset()
}

/// The length of a `, dtype=` or the like at the start of `text`.
pub(super) fn keyword(text: &str) -> Option<usize> {
    let mut cursor = Cursor::new(text, 1);
    let name = cursor.eat(",").then(|| cursor.skip_blank().name())??;
    (matches!(name, "dtype" | "shape" | "device") && cursor.eat_spaced("="))
        .then_some(cursor.offset())
}

/// The length of what Rust writes after a string to own it.
pub(super) fn suffix(text: &str) -> usize {
    let suffixes = [".to_string()", ".to_owned()", ".into()"];
    suffixes.into_iter().find(|suffix| text.starts_with(suffix)).map_or(0, str::len)
}
