//! What a character or a word means on its own: what the options say, or else what is usual.

use super::options::ReadOptions;
use crate::read::text::scalar;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Role {
    pub(super) const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];
}

/// `c` in upper case, and in Latin if it is a Cyrillic letter that looks the same.
pub(super) fn fold(c: char) -> char {
    match c {
        'Х' | 'х' => 'X',
        'О' | 'о' => 'O',
        'А' | 'а' => 'A',
        'В' => 'B',
        'Е' | 'е' => 'E',
        _ => c.to_ascii_uppercase(),
    }
}

/// The whole number that `word` spells, as in `255`, `1.0`, `0.000e+00` or `True`. `01` is none.
pub(super) fn value(word: &str) -> Option<i64> {
    match word.as_bytes() {
        [b'0', b'0'..=b'9', ..] | [b'+', ..] => None,
        &[digit @ b'0'..=b'9', b'.' | b',', b'0'] => Some((digit - b'0').into()),
        _ => scalar::truth(word).map(i64::from).or_else(|| scalar::whole(word)),
    }
}

/// The options of a reading, and the characters that they make cells.
#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    pub(super) options: ReadOptions,
    /// The role of each ASCII character, worked out once.
    ascii: [Option<Role>; 128],
}

impl Alphabet {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let mut alphabet = Self { options: options.clone(), ascii: [None; 128] };
        alphabet.ascii = std::array::from_fn(|code| alphabet.look_up(char::from(code as u8)));
        alphabet
    }

    /// The characters, or the word, that the options give `role`.
    pub(super) fn names(&self, role: Role) -> Option<&str> {
        let ReadOptions { wall, floor, start, goal, .. } = &self.options;
        [wall, floor, start, goal][role as usize].as_deref()
    }

    /// The meaning that the options give `c`, in its own letter case or else in the other. A
    /// number such as `-1` or `inf` names one word, and none of its characters.
    pub(super) fn named(&self, c: char) -> Option<Role> {
        let is_word = |text: &str| text.parse().is_ok_and(|it: f64| it < 0.0 || !it.is_finite());
        let priced = self.options.prices.iter().any(|it| it.character == c).then_some(Role::Floor);
        priced
            .or_else(|| self.find(|text| text.contains(c) && !is_word(text)))
            .or_else(|| self.find(|text| text.contains(|it| fold(it) == fold(c)) && !is_word(text)))
    }

    /// The meaning that the options give `word` as a whole, or in a list such as `-1,255`.
    pub(super) fn named_word(&self, word: &str) -> Option<Role> {
        self.find(|text| text.split(',').any(|part| part.eq_ignore_ascii_case(word)))
    }

    fn find(&self, is_meant: impl Fn(&str) -> bool) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.names(role).is_some_and(&is_meant))
    }

    /// The usual meaning of `c`, unless the options name other characters for it. Open cells keep
    /// theirs, and where 0 is the wall, 1 is open.
    pub(super) fn usual(&self, c: char) -> Option<Role> {
        let role = match fold(c) {
            '0'..='9' if self.options.costs => Role::Floor,
            '1' if self.names(Role::Wall) == Some("0") => Role::Floor,
            '#' | '█' | 'X' | '%' | '*' | '+' | '1' | '▓' | '■' | '⬛' => Role::Wall,
            '.' | ' ' | 'O' | '_' | '0' | '·' | '░' | '□' | '⬜' => Role::Floor,
            'S' | 'A' => Role::Start,
            'E' | 'G' | 'B' | 'F' => Role::Goal,
            _ => return None,
        };
        Some(role).filter(|&role| role == Role::Floor || self.names(role).is_none())
    }

    fn look_up(&self, c: char) -> Option<Role> {
        // Beside another wall, 1 has no meaning of its own, but it is still a cell.
        self.named(c).or_else(|| self.usual(c)).or((c == '1').then_some(Role::Floor))
    }

    #[inline]
    pub(super) fn role(&self, c: char) -> Option<Role> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| self.look_up(c))
    }

    /// Whether `c` is a cell that shows, as a space does not.
    pub(super) fn is_cell(&self, c: char) -> bool {
        c != ' ' && self.role(c).is_some()
    }

    /// Whether `word` is a cell, however it is spelt, or empty.
    pub(super) fn is_cell_word(&self, word: &str) -> bool {
        match word.chars().nth(1) {
            _ if self.options.costs && self.cost(word).is_some() => true,
            None => word.chars().all(|c| self.role(c).is_some()),
            Some(_) => matches!(value(word), Some(0 | 1)) || self.named_word(word).is_some(),
        }
    }

    /// The cost that `word` spells, which is infinite for a wall.
    pub(super) fn cost(&self, word: &str) -> Option<f64> {
        let number = |word: &str| word.parse().ok().filter(|cost: &f64| !cost.is_infinite());
        match number(word) {
            _ if self.options.wall.is_some() && self.named_word(word).is_some() => {
                Some(f64::INFINITY)
            }
            None if word == "#" || scalar::is_infinite(word) => Some(f64::INFINITY),
            cost => cost.or_else(|| number(&word.replace(',', ".").replace('−', "-"))),
        }
    }

    /// `found`, and the kinds of cell that show among `characters`.
    pub(super) fn add(&self, mut found: Found, characters: impl Iterator<Item = char>) -> Found {
        for role in characters.filter(|&c| c != ' ').filter_map(|c| self.role(c)) {
            found.floor |= role == Role::Floor;
            found.start |= role == Role::Start;
            found.goal |= role == Role::Goal;
        }
        found
    }

    pub(super) fn found_in(&self, text: &str) -> Found {
        self.add(Found::default(), text.chars())
    }
}

/// Which kinds of cell some text has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Found {
    /// An open cell that shows, so that blanks need not be cells.
    pub(super) floor: bool,
    pub(super) start: bool,
    pub(super) goal: bool,
}

impl Found {
    pub(super) fn ends(self) -> usize {
        usize::from(self.start) + usize::from(self.goal)
    }
}
