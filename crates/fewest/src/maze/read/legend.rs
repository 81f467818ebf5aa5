//! What each symbol of a maze means.
//!
//! The flags come first, then the usual characters. A maze has one kind of wall, one of floor
//! (beside spaces), one of start and one of goal. Two of a kind, as in a drawing with both `X` and
//! `#`, leave more than one reading, and the user is asked.

use super::ReadOptions;
use super::sheet::{Census, SPACE, Sheet, Symbol};
use super::strokes::arms;
use crate::Error;
use crate::error::quote;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Role {
    const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];

    fn flag(self) -> &'static str {
        ["--wall", "--floor", "--start", "--goal"][self as usize]
    }

    fn noun(self) -> &'static str {
        ["a wall", "an open cell", "the start", "the goal"][self as usize]
    }

    fn named_by(self, options: &ReadOptions) -> Option<&str> {
        [&options.wall, &options.floor, &options.start, &options.goal][self as usize].as_deref()
    }

    /// The usual meaning of `c`, unless a flag names other characters for it.
    fn usual(c: char, options: &ReadOptions) -> Option<Self> {
        let role = match fold(c) {
            '1' if options.wall.as_deref() == Some("0") => return Some(Self::Floor),
            '#' | '█' | 'X' | '%' | '*' | '+' | '1' | '▓' | '■' | '⬛' => Self::Wall,
            '.' | ' ' | 'O' | '_' | '0' | '·' | '░' | '□' | '⬜' => return Some(Self::Floor),
            'S' | 'A' => Self::Start,
            'E' | 'G' | 'B' | 'F' => Self::Goal,
            _ => return None,
        };
        role.named_by(options).is_none().then_some(role)
    }

    /// The meaning that a flag gives `c`, in its own letter case or else in the other.
    pub(super) fn flagged(c: char, options: &ReadOptions) -> Option<Self> {
        let named = |same: &dyn Fn(char) -> bool| {
            let names =
                |role: &Self| role.named_by(options).is_some_and(|text| text.contains(same));
            Self::ALL.into_iter().find(names)
        };
        named(&|other| other == c).or_else(|| named(&|other| fold(other) == fold(c)))
    }

    /// The meaning of `c` on its own.
    pub(super) fn of(c: char, options: &ReadOptions) -> Option<Self> {
        Self::flagged(c, options).or_else(|| Self::usual(c, options))
    }
}

/// `c` in upper case, and in Latin if it is a Cyrillic letter that looks the same.
fn fold(c: char) -> char {
    match c {
        'Х' | 'х' => 'X',
        'О' | 'о' => 'O',
        'А' | 'а' => 'A',
        'В' => 'B',
        'Е' | 'е' => 'E',
        _ => c.to_ascii_uppercase(),
    }
}

/// The meaning of every symbol of one sheet.
#[derive(Clone, Debug)]
pub(super) struct Legend {
    meanings: Vec<Meaning>,
}

#[derive(Clone, Copy, Debug)]
struct Meaning {
    symbol: Symbol,
    role: Role,
    /// Whether the role is only the usual one, and so open to doubt.
    assumed: bool,
}

impl Legend {
    /// The legend of the symbols in `census`. Those that are `given` are walls for certain.
    pub(super) fn new(
        sheet: &mut Sheet,
        census: &Census,
        given: impl Fn(char) -> bool,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let (mut meanings, mut unknown) = (Vec::new(), Vec::new());
        for symbol in census.symbols() {
            let character = sheet.character(symbol);
            let certain = flagged(sheet, census, symbol, options)
                .or(character.filter(|&c| given(c)).map(|_| Role::Wall));
            match certain.or_else(|| Role::usual(character?, options)) {
                Some(role) => meanings.push(Meaning { symbol, role, assumed: certain.is_none() }),
                None => unknown.push(symbol),
            }
        }
        let mut legend = Self { meanings };
        legend.complete(sheet, &mut unknown, options);
        if let Some(&symbol) = unknown.iter().min_by_key(|&&symbol| sheet.places(symbol).next()) {
            return Err(sheet.blame_symbol(symbol, unknown_symbol(sheet, symbol)));
        }
        Role::ALL.into_iter().try_for_each(|role| legend.check_one_kind(sheet, role))?;
        Ok(legend)
    }

    /// The symbols that have `role`.
    pub(super) fn symbols(&self, role: Role) -> impl Iterator<Item = Symbol> + Clone {
        self.meanings.iter().filter(move |known| known.role == role).map(|known| known.symbol)
    }

    /// Whether each symbol is a wall, by its number.
    pub(super) fn walls(&self) -> [bool; 256] {
        let mut walls = [false; 256];
        self.symbols(Role::Wall).for_each(|symbol| walls[usize::from(symbol)] = true);
        walls
    }

    /// Whether open cells have a symbol that shows, so that spaces need not be cells.
    pub(super) fn has_visible_floor(&self) -> bool {
        self.symbols(Role::Floor).any(|symbol| symbol != SPACE)
    }

    /// Of two symbols, `--wall` naming one makes the other the floor, and `--floor` the reverse.
    fn complete(&mut self, sheet: &mut Sheet, unknown: &mut Vec<Symbol>, options: &ReadOptions) {
        let is_named =
            |role| self.meanings.iter().any(|known| known.role == role && !known.assumed);
        let (named, other) = match (is_named(Role::Wall), is_named(Role::Floor)) {
            (true, false) if options.wall.is_some() => (Role::Wall, Role::Floor),
            (false, true) => (Role::Floor, Role::Wall),
            _ => return,
        };
        if named == Role::Floor && self.symbols(Role::Wall).next().is_none() {
            let is_zero = |known: &Meaning| known.symbol == b'0' && known.assumed;
            self.meanings
                .iter_mut()
                .filter(|known| is_zero(known))
                .for_each(|zero| zero.role = other);
        }
        let is_taken = self.symbols(other).any(|symbol| symbol != SPACE || !sheet.separated);
        let &[symbol] = unknown.as_slice() else { return };
        let is_digit = symbol.is_ascii_digit() && self.symbols(other).all(|symbol| symbol == SPACE);
        if is_digit || !is_taken {
            self.meanings.push(Meaning { symbol, role: other, assumed: true });
            unknown.clear();
            if !is_digit {
                sheet.note(format!("{} was taken as {}", quote(&sheet.name(symbol)), other.noun()));
            }
        }
    }

    fn check_one_kind(&self, sheet: &Sheet, role: Role) -> Result<(), Error> {
        let kind = |symbol| sheet.character(symbol).map(fold);
        let is_doubted = |known: &&Meaning| known.role == role && known.assumed;
        let mut doubted = self.meanings.iter().filter(is_doubted).map(|known| known.symbol);
        let Some(one) = doubted.clone().find(|&symbol| symbol != SPACE) else { return Ok(()) };
        let rival = doubted.find(|&symbol| symbol != SPACE && kind(symbol) != kind(one));
        let Some(other) = rival else { return Ok(()) };
        let count = |symbol| sheet.places(symbol).count();
        let (common, rare) = if count(one) >= count(other) { (one, other) } else { (other, one) };
        let [common_name, rare_name] = [common, rare].map(|symbol| sheet.name(symbol));
        let error =
            Error::new(format!("both `{common_name}` and `{rare_name}` could be {}", role.noun()));
        Err(sheet.blame_symbol(
            rare,
            error.with_help(self.advice(sheet, role, &common_name, &rare_name)),
        ))
    }

    fn advice(&self, sheet: &Sheet, role: Role, common: &str, rare: &str) -> String {
        let is_lone = |symbol| sheet.places(symbol).count() == 1;
        let has = |symbol| self.symbols(Role::Wall).any(|wall| wall == symbol);
        if has(b'*') && has(b'#') && is_lone(b'*') && (has(b'X') || is_lone(b'#')) {
            return "if `*` is the start and `#` the goal, add --start '*' --goal '#'".to_owned();
        }
        format!(
            "if both are, add {} '{common}{rare}'; else say what `{rare}` is with {}",
            role.flag(),
            "--wall, --floor, --start or --goal"
        )
    }

    /// Refuses spaces beside a visible floor where either could be the wall or a missing cell.
    pub(super) fn check_spaces(&self, sheet: &Sheet, options: &ReadOptions) -> Result<(), Error> {
        let Some(floor) = self.symbols(Role::Floor).find(|&symbol| symbol != SPACE) else {
            return Ok(());
        };
        let is_settled = Role::flagged(' ', options).is_some()
            || (!sheet.separated
                && sheet.character(floor).is_some_and(|c| Role::flagged(c, options).is_some()));
        let are_crumbs =
            floor == b'.' && !sheet.separated && self.symbols(Role::Wall).next().is_some();
        if is_settled || are_crumbs || sheet.places(SPACE).next().is_none() {
            return Ok(());
        }
        let name = sheet.name(floor);
        let error = if sheet.separated {
            Error::new("this row has an empty cell").with_help("fill it in, or add --floor ' '")
        } else {
            Error::new(format!("both `{name}` and a space could be an open cell"))
                .with_help(format!("add --wall '{name}', or --floor '{name} ' if both are open"))
        };
        Err(sheet.blame_symbol(SPACE, error))
    }
}

/// The meaning that a flag gives `symbol`. A flag that spells a word of the sheet, as `--wall -1`
/// does, names that word and not its characters.
fn flagged(sheet: &Sheet, census: &Census, symbol: Symbol, options: &ReadOptions) -> Option<Role> {
    let words = || census.symbols().filter(|&symbol| sheet.character(symbol).is_none());
    let lists = |role: Role, symbol| {
        role.named_by(options)
            .is_some_and(|text| text.split(',').any(|part| part == sheet.name(symbol)))
    };
    let listed = Role::ALL.into_iter().find(|&role| lists(role, symbol));
    listed.or_else(|| {
        Role::flagged(sheet.character(symbol)?, options)
            .filter(|&role| !words().any(|word| lists(role, word)))
    })
}

fn unknown_symbol(sheet: &Sheet, symbol: Symbol) -> Error {
    let error = Error::new(format!(
        "{} is not a wall, an open cell, a start or a goal",
        quote(&sheet.name(symbol))
    ));
    error.with_help(match sheet.character(symbol) {
        Some(c) if arms(c).is_some() && c != '-' => {
            "if every line drawn is a wall cell, add --input-format drawing"
        }
        Some('2') if sheet.separated => {
            "say which it is with --wall, --floor, --start or --goal; LeetCode 994 is `distances --start 2 --wall 0`"
        }
        _ => "say which it is with --wall, --floor, --start or --goal",
    })
}
