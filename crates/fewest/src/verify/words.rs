//! The words of an answer that change its meaning, in English and Russian.

const IMPOSSIBLE: &[&str] = &[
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
const NEGATIONS: &[&str] =
    &["no", "not", "never", "cannot", "can't", "isn't", "doesn't", "won't", "не", "нет", "neither"];
/// Stems of the words that a negation turns into "impossible", as in "no path" and "решения нет".
const POSSIBLE: &[&str] = &[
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
const HEDGES: &[&str] = &[
    "than",
    "approximately",
    "roughly",
    "примерно",
    "больше",
    "меньше",
    "более",
    "менее",
    "minus",
    "wrong",
    "incorrect",
    "неверно",
];
/// Pairs of words that do the same.
const BOUNDS: [(&str, &[&str]); 3] =
    [("up", &["to"]), ("at", &["least", "most"]), ("or", &["more", "less", "fewer", "so"])];
/// Stems of the words whose negation praises an answer, as in "no shorter path".
const FLAWS: &[&str] = &[
    "shorter",
    "better",
    "other",
    "fewer",
    "hit",
    "enter",
    "touch",
    "repeat",
    "duplicate",
    "conflict",
    "clash",
    "короче",
    "друг",
    "повтор",
];
/// How many words after its negation a flaw may stand.
const NEGATION_REACH: u8 = 2;

/// What the prose of an answer says, a word at a time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prose {
    impossible: bool,
    negated: bool,
    /// The words left in which the last negation may still turn out to deny a flaw.
    negation_open: u8,
    /// The words that would make a bound with the last one.
    bound_ends: &'static [&'static str],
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
        word.to_lowercase().split('_').for_each(|part| self.hear_lower(part.trim_matches('\'')));
    }

    fn hear_lower(&mut self, word: &str) {
        let has_stem = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
        self.present = true;
        self.impossible |= IMPOSSIBLE.contains(&word);
        self.possible |= has_stem(POSSIBLE);
        self.hedged |= HEDGES.contains(&word) || self.bound_ends.contains(&word);
        self.bound_ends = BOUNDS.iter().find(|bound| bound.0 == word).map_or(&[], |bound| bound.1);
        if NEGATIONS.contains(&word) {
            self.negated |= self.negation_open > 0;
            self.negation_open = NEGATION_REACH;
        } else if has_stem(FLAWS) {
            self.negation_open = 0;
        } else if self.negation_open > 0 {
            self.negation_open -= 1;
            self.negated |= self.negation_open == 0;
        }
    }

    pub(crate) fn stance(self) -> Stance {
        match (self.impossible, self.negated || self.negation_open > 0, self.possible) {
            _ if self.hedged => Stance::Unclear,
            (true, false, _) | (_, true, true) => Stance::Impossible,
            (_, true, false) => Stance::Unclear,
            (false, false, _) => Stance::Neutral,
        }
    }
}

/// Whether all of `text` is a way of saying "impossible" that means something else in a sentence.
pub(crate) fn is_refusal(text: &str) -> bool {
    let word = text.trim_matches([' ', '\r', '\n', '.', '"', '*']);
    is_one_of(word, &["no", "false", "нет", "∞"])
}

/// Whether a number after `word` is an estimate. Elsewhere these are plain words: "go around it".
pub(super) fn estimates(word: &str) -> bool {
    is_one_of(word, &["about", "around", "около"])
}

/// Whether a state after `word` is only being named, as in "from 0000 to 0202".
pub(super) fn introduces_a_state(word: &str) -> bool {
    const WORDS: &[&str] = &[
        "from",
        "to",
        "between",
        "and",
        "target",
        "start",
        "goal",
        "reach",
        "reaches",
        "deadend",
        "avoiding",
        "из",
        "от",
        "до",
        "между",
        "и",
        "тупик",
    ];
    is_one_of(word, WORDS)
}

/// Whether `word` may stand between two steps of a path, as in "right, then down".
pub(super) fn joins_steps(word: &str) -> bool {
    const WORDS: &[&str] = &[
        "then",
        "and",
        "go",
        "move",
        "straight",
        "node",
        "vertex",
        "затем",
        "потом",
        "прямо",
        "вершины",
        "вершина",
    ];
    is_one_of(word, WORDS)
}

/// Whether `word` beside an arrow is a caption, as in `Path -> a -> b`.
pub(super) fn is_label(word: &str) -> bool {
    is_one_of(word, &["path", "route", "answer", "start", "goal", "путь", "ответ", "старт"])
}

/// Whether `text` starts with what a distance is counted in.
pub(super) fn starts_with_unit(text: &str) -> bool {
    const UNITS: &[&str] =
        &["moves", "steps", "turns", "edge", "hop", "ход", "шаг", "ребр", "рёбер"];
    text.starts_with(char::is_lowercase) && UNITS.iter().any(|unit| text.starts_with(unit))
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    let lower = || word.chars().flat_map(char::to_lowercase);
    !word.starts_with(|c: char| c.is_ascii_digit())
        && words.iter().any(|known| known.len() == word.len() && lower().eq(known.chars()))
}
