//! The calls that programming languages write lists with.

/// Those that take a list, or nothing: `set([1, 2])`.
const CONVERTING: [&str; 5] = ["set", "frozenset", "list", "tuple", "deque"];
/// Those that take the items, in Java and Kotlin: `List.of(1, 2)`.
const COLLECTING: [&str; 11] = [
    "List.of",
    "Set.of",
    "Arrays.asList",
    "listOf",
    "setOf",
    "arrayOf",
    "intArrayOf",
    "charArrayOf",
    "mutableListOf",
    "emptyList",
    "emptyArray",
];

pub(super) fn converts(name: &str) -> bool {
    CONVERTING.contains(&name)
}

pub(super) fn collects(name: &str) -> bool {
    COLLECTING.contains(&name)
}

/// Whether `text` starts with a call that is a list with no bracket of its own.
pub(crate) fn opens_constructor(text: &str) -> bool {
    let is_called = |name: &&str| text.strip_prefix(name).is_some_and(|it| it.starts_with('('));
    text.starts_with("set()") || COLLECTING.iter().any(is_called)
}
