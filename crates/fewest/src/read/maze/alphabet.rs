//! What a character means on its own: what the options say, or else what is usual.

use super::options::{FLOOR, GOAL, ReadOptions, START, WALL};
use crate::Setting;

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

    pub(super) fn setting(self) -> Setting {
        [WALL, FLOOR, START, GOAL][self as usize].clone()
    }

    pub(super) fn noun(self) -> &'static str {
        ["a wall", "an open cell", "the start", "the goal"][self as usize]
    }

    /// The usual meaning of `c`.
    fn usual(c: char) -> Option<Self> {
        Some(match fold(c) {
            '#' | '█' | 'X' | '%' | '*' | '+' | '1' | '▓' | '■' | '⬛' => Self::Wall,
            '.' | ' ' | 'O' | '_' | '0' | '·' | '░' | '□' | '⬜' => Self::Floor,
            'S' | 'A' => Self::Start,
            'E' | 'G' | 'B' | 'F' => Self::Goal,
            _ => return None,
        })
    }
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
        let named = |same: &dyn Fn(char) -> bool| {
            let has = |text: &str| text.contains(same) && !is_word(text);
            Role::ALL.into_iter().find(|&role| self.names(role).is_some_and(has))
        };
        let priced = self.options.prices.iter().any(|it| it.character == c).then_some(Role::Floor);
        priced
            .or_else(|| named(&|other| other == c))
            .or_else(|| named(&|other| fold(other) == fold(c)))
    }

    /// The meaning that the options give `word` as a whole, or in a list such as `-1,255`.
    pub(super) fn named_word(&self, word: &str) -> Option<Role> {
        let lists = |text: &str| text.split(',').any(|part| part.eq_ignore_ascii_case(word));
        Role::ALL.into_iter().find(|&role| self.names(role).is_some_and(lists))
    }

    /// The usual meaning of `c`, unless the options name other characters for it. Open cells keep
    /// theirs, and where 0 is the wall, 1 is open.
    pub(super) fn usual(&self, c: char) -> Option<Role> {
        if c == '1' && self.names(Role::Wall) == Some("0") {
            return Some(Role::Floor);
        }
        Role::usual(c).filter(|&role| role == Role::Floor || self.names(role).is_none())
    }

    fn look_up(&self, c: char) -> Option<Role> {
        // Beside another wall, 1 has no meaning of its own, but it is still a cell.
        self.named(c).or_else(|| self.usual(c)).or((c == '1').then_some(Role::Floor))
    }

    #[inline]
    pub(super) fn role(&self, c: char) -> Option<Role> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| self.look_up(c))
    }

    /// Whether `c` is a cell that shows.
    pub(super) fn is_cell(&self, c: char) -> bool {
        self.shown(c).is_some()
    }

    /// The meaning of `c`, unless it is a space.
    pub(super) fn shown(&self, c: char) -> Option<Role> {
        self.role(c).filter(|_| c != ' ')
    }

    /// What is among `characters`.
    pub(super) fn find(&self, characters: impl Iterator<Item = char>) -> Found {
        let mut found = Found::default();
        found.extend(characters.filter_map(|c| self.shown(c)));
        found
    }
}

/// Which kinds of cell some text has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Found {
    /// An open cell that shows, so that blanks need not be cells.
    pub(super) floor: bool,
    pub(super) start: bool,
    pub(super) goal: bool,
}

impl Found {
    pub(super) fn extend(&mut self, roles: impl Iterator<Item = Role>) {
        for role in roles {
            self.floor |= role == Role::Floor;
            self.start |= role == Role::Start;
            self.goal |= role == Role::Goal;
        }
    }

    pub(super) fn has_both_ends(self) -> bool {
        self.start && self.goal
    }
}
