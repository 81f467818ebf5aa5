//! The direction of an edge, as far as an input tells it.

use crate::read::text::sentence::{is_among, is_negated, mentions, pair, sentences, words};

/// What an input says about the direction of an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Way {
    /// Nothing, so it is two-way by convention.
    #[default]
    Unstated,
    Directed,
    Undirected,
    /// It stands for an edge each way, even in a directed graph.
    Symmetric,
}

impl Way {
    pub(super) fn of(is_directed: bool) -> Self {
        if is_directed { Self::Directed } else { Self::Undirected }
    }

    /// The direction that an attribute or a column called `key` states with `value`.
    pub(super) fn stated(key: &str, value: &str) -> Option<Self> {
        let values = match is_among(key, "directed") {
            true => ["true yes 1 да истина", "false no 0 нет ложь", ""],
            false if is_among(key, "type direction") => ["directed", "undirected", "mutual"],
            false => return None,
        };
        let place = values.iter().position(|it| !value.is_empty() && is_among(value, it))?;
        Some([Self::Directed, Self::Undirected, Self::Symmetric][place])
    }
}

const NOUNS: &str = "graph* digraph edge* arc arcs network* link* connection* road* street* route* \
                     flight* граф* орграф* ребр* рёб* дуг* дорог* улиц* рейс* движени*";
const ONE_WAY: &str =
    "directed digraph unidirectional орграф* ориентированн* направленн* односторонн*";
const TWO_WAY: &str =
    "undirected bidirectional неориентированн* ненаправленн* двусторонн* двухсторонн*";

/// The directions that the words round a graph give its edges. Words that deny one give both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Told {
    pub(super) one_way: bool,
    pub(super) two_way: bool,
}

impl Told {
    pub(super) fn by<'t>(prose: impl Iterator<Item = &'t str>) -> Self {
        let is_on_edges = |it: &&str| mentions(it, NOUNS) || words(it).count() == 1;
        prose.flat_map(sentences).filter(is_on_edges).fold(Self::default(), |told, sentence| {
            let says = |adjectives, count| {
                mentions(sentence, adjectives) || pair(sentence, count, "way directional").is_some()
            };
            let (one_way, two_way) = (says(ONE_WAY, "one uni"), says(TWO_WAY, "two bi"));
            let is_doubted = (one_way || two_way) && is_denied(sentence);
            Self {
                one_way: told.one_way || one_way || is_doubted,
                two_way: told.two_way || two_way || is_doubted,
            }
        })
    }
}

/// Whether a direction has a negation just before it, as in `not a directed graph`.
fn is_denied(sentence: &str) -> bool {
    let words: Vec<_> = words(sentence).collect();
    let is_direction = |word| [ONE_WAY, TWO_WAY, "way"].iter().any(|known| is_among(word, known));
    (0..words.len())
        .filter(|&at| is_direction(words[at]))
        .any(|at| words[at.saturating_sub(3)..at].iter().any(|word| is_negated(word)))
}
