//! The words of an answer that change its meaning, in English and Russian.

const IMPOSSIBLE: [&str; 16] = [
    "impossible",
    "infeasible",
    "unreachable",
    "unsolvable",
    "none",
    "null",
    "nil",
    "inf",
    "infinity",
    "невозможно",
    "нельзя",
    "недостижимо",
    "недостижима",
    "недостижим",
    "неразрешимо",
    "неразрешима",
];
const NEGATIONS: [&str; 11] =
    ["no", "not", "never", "cannot", "can't", "isn't", "doesn't", "won't", "не", "нет", "neither"];
/// Stems of the words that a negation turns into "impossible", as in "no path" and "решения нет".
const POSSIBLE: [&str; 17] = [
    "path",
    "route",
    "way",
    "solution",
    "solv",
    "possible",
    "feasible",
    "reach",
    "exist",
    "open",
    "пут",
    "решени",
    "существ",
    "возможн",
    "достиж",
    "откр",
    "выход",
];
/// Words that make a number a bound or an estimate.
const HEDGES: [&str; 10] = [
    "than",
    "about",
    "approximately",
    "around",
    "roughly",
    "примерно",
    "около",
    "больше",
    "меньше",
    "более",
];

/// What the prose of an answer says, a word at a time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prose {
    impossible: bool,
    negated: bool,
    possible: bool,
    hedged: bool,
    /// Whether there is any prose at all.
    pub(crate) present: bool,
}

/// What prose adds to the numbers and paths beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Neutral,
    Impossible,
    /// A negation or a hedge that leaves the answer unclear.
    Unclear,
}

impl Prose {
    /// The prose of all of `text`.
    pub(crate) fn of(text: &str) -> Self {
        let mut prose = Self::default();
        let words =
            text.split(|c: char| !c.is_alphabetic() && c != '\'').filter(|word| word.len() > 1);
        words.for_each(|word| prose.hear(word));
        prose
    }

    pub(crate) fn hear(&mut self, word: &str) {
        let word = word.to_lowercase();
        let word = word.trim_matches('\'');
        self.present = true;
        self.impossible |= IMPOSSIBLE.contains(&word);
        self.negated |= NEGATIONS.contains(&word);
        self.possible |= POSSIBLE.iter().any(|stem| word.starts_with(stem));
        self.hedged |= HEDGES.contains(&word);
    }

    pub(crate) fn stance(self) -> Stance {
        match (self.impossible, self.negated, self.possible) {
            _ if self.hedged => Stance::Unclear,
            (true, false, _) | (_, true, true) => Stance::Impossible,
            (_, true, false) => Stance::Unclear,
            (false, false, _) => Stance::Neutral,
        }
    }
}

/// Whether a state after `word` is only being named, as in "from 0000 to 0202".
pub(crate) fn introduces_an_end(word: &str) -> bool {
    ["from", "to", "target", "start", "goal", "reach", "reaches", "из", "от", "до"]
        .contains(&word.to_lowercase().as_str())
}

/// Whether `word` joins two steps of a path, as in "right, then down".
pub(crate) fn joins_steps(word: &str) -> bool {
    ["then", "and", "go", "move", "затем", "потом", "и"].contains(&word.to_lowercase().as_str())
}
