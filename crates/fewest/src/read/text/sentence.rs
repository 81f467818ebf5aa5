//! Prose as its words, for telling whether it speaks of an argument or a rule.

const NEGATIONS: &str = "not no non never cannot t without forbidden не нет нельзя без запрещ*";

/// Whether `word` is one of `words`, in any letter case. They have spaces between, and one that
/// ends in `*` is a stem.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| {
        let (stem, mut letters) =
            (known.strip_suffix('*'), word.chars().flat_map(char::to_lowercase));
        stem.unwrap_or(known).chars().all(|c| letters.next() == Some(c))
            && (stem.is_some() || letters.next().is_none())
    })
}

/// The words and the numbers of `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether a word of `text` [`is_among`] the `known` ones.
pub(crate) fn mentions(text: &str, known: &str) -> bool {
    words(text).any(|word| is_among(word, known))
}

/// The first word of `text` that is one of `firsts`, and has one of `seconds` after it.
pub(crate) fn pair<'a>(text: &'a str, firsts: &str, seconds: &str) -> Option<&'a str> {
    let mut pairs = words(text).zip(words(text).skip(1));
    pairs
        .find(|(first, second)| is_among(first, firsts) && is_among(second, seconds))
        .map(|it| it.0)
}

pub(crate) fn is_negated(sentence: &str) -> bool {
    mentions(sentence, NEGATIONS)
}

pub(crate) fn sentences(prose: &str) -> impl Iterator<Item = &str> {
    prose.split(". ").flat_map(|part| part.split(['!', '?', ';', '\n']))
}
