//! What each symbol of one maze means.
//!
//! The options come first, then the usual characters. A maze has one usual kind of wall, one of
//! floor (beside blanks), one of start and one of goal. With two of a kind, as in a drawing with
//! both `X` and `#`, either may mean something else, and the user is asked.

use super::alphabet::{Alphabet, Role, fold};
use super::options::{FLOOR, FORMAT, Format, GOAL, START, WALL};
use super::sheet::{BLANK, Sheet, Symbol, Symbols};
use super::strokes::arms;
use crate::Error;
use crate::error::quote;
use crate::read::input::line::decoded;
use crate::setting::{Phrase, phrase};

#[derive(Clone, Debug)]
pub(super) struct Legend {
    meanings: Vec<Meaning>,
}

#[derive(Clone, Copy, Debug)]
struct Meaning {
    symbol: Symbol,
    role: Role,
    /// Whether the role is only the usual one, and so open to doubt.
    is_usual: bool,
}

impl Legend {
    /// The legend of `symbols`, which are on `sheet`. A character that `is_line` is a wall.
    pub(super) fn new(
        sheet: &Sheet,
        symbols: &Symbols,
        is_line: impl Fn(char) -> bool,
        alphabet: &Alphabet,
    ) -> Result<Self, Error> {
        let (mut meanings, mut unknown) = (Vec::new(), Vec::new());
        for symbol in symbols.iter() {
            let character = sheet.character(symbol);
            let certain = named(sheet, symbol, alphabet)
                .or(character.filter(|&c| is_line(c)).map(|_| Role::Wall));
            match certain.or_else(|| alphabet.usual(character?)) {
                Some(role) => meanings.push(Meaning { symbol, role, is_usual: certain.is_none() }),
                None => unknown.push(symbol),
            }
        }
        let mut legend = Self { meanings };
        legend.complete(sheet, &mut unknown, alphabet);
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

    pub(super) fn walls(&self) -> Symbols {
        self.symbols(Role::Wall).collect()
    }

    /// The symbol of open cells, if one shows, so that blanks need not be cells.
    pub(super) fn visible_floor(&self) -> Option<Symbol> {
        self.symbols(Role::Floor).find(|&symbol| symbol != BLANK)
    }

    /// The number or numbers that are walls, if every wall and open cell is a number.
    pub(super) fn wall_number(&self, sheet: &Sheet, alphabet: &Alphabet) -> Option<String> {
        let names = |role| {
            self.symbols(role).filter(|&symbol| symbol != BLANK).map(|symbol| sheet.name(symbol))
        };
        let mut kinds = names(Role::Wall).chain(names(Role::Floor)).peekable();
        let are_numbers = kinds.peek().is_some() && kinds.all(|name| name.parse::<f64>().is_ok());
        are_numbers.then(|| {
            let walls = names(Role::Wall).reduce(|all, name| all + " or " + &name);
            walls.unwrap_or_else(|| alphabet.names(Role::Wall).unwrap_or("1").to_owned())
        })
    }

    /// Of two symbols, naming one as the wall makes the other the floor, and the reverse.
    fn complete(&mut self, sheet: &Sheet, unknown: &mut Vec<Symbol>, alphabet: &Alphabet) {
        let other = match [Role::Wall, Role::Floor].map(|role| alphabet.names(role).is_some()) {
            [true, false] => Role::Floor,
            [false, true] => Role::Wall,
            _ => return,
        };
        let is_named = |known: &Meaning| !known.is_usual && (known.role as u8) < Role::Start as u8;
        let has_named = self.meanings.iter().any(is_named);
        if other == Role::Wall && has_named && self.symbols(other).next().is_none() {
            let zeros = self.meanings.iter_mut().filter(|known| known.symbol == b'0');
            zeros.filter(|zero| zero.is_usual).for_each(|zero| zero.role = Role::Wall);
        }
        let &[symbol] = unknown.as_slice() else { return };
        let blanks_are_gaps = sheet.is_separated() || symbol.is_ascii_digit();
        let is_free = self.symbols(other).all(|taken| taken == BLANK && blanks_are_gaps);
        // A matrix of ones is open ground, whatever its walls would be.
        if is_free && (has_named || (symbol == b'1' && other == Role::Floor)) {
            self.meanings.push(Meaning { symbol, role: other, is_usual: true });
            unknown.clear();
        }
    }

    fn check_one_kind(&self, sheet: &Sheet, role: Role) -> Result<(), Error> {
        let kind = |symbol| sheet.character(symbol).map(fold);
        let is_doubted =
            |known: &&Meaning| known.role == role && known.is_usual && known.symbol != BLANK;
        let mut doubted = self.meanings.iter().filter(is_doubted).map(|known| known.symbol);
        let Some(one) = doubted.next() else { return Ok(()) };
        let Some(other) = doubted.find(|&symbol| kind(symbol) != kind(one)) else { return Ok(()) };
        let count = |symbol| sheet.places(symbol).count();
        let (common, rare) = if count(one) >= count(other) { (one, other) } else { (other, one) };
        let [usual, odd] = [common, rare].map(|symbol| sheet.name(symbol));
        let error = Error::new(format!("both `{usual}` and `{odd}` could be {}", role.noun()));
        // LeetCode 1730 draws its start as `*` and its food as `#`.
        let has_food = count(b'*') == 1 && count(b'#') > 0 && (count(b'X') > 0 || count(b'#') == 1);
        let help = if has_food {
            phrase!["if `*` is the start and `#` the goal, add ", START.to('*'), " ", GOAL.to('#')]
        } else {
            let both = role.setting().to(usual + &odd);
            phrase!["if both are, add ", both, format!("; else say what `{odd}` is with "), roles()]
        };
        Err(sheet.blame_symbol(rare, error.advising(help)))
    }
}

/// The meaning that the options give `symbol`. If they spell a word of the sheet, as `255` may,
/// they name that word and not its characters.
fn named(sheet: &Sheet, symbol: Symbol, alphabet: &Alphabet) -> Option<Role> {
    let as_word = |symbol| alphabet.named_word(&sheet.name(symbol));
    let Some(c) = sheet.character(symbol) else { return as_word(symbol) };
    let role = alphabet.named(c)?;
    let mut words = sheet.census.iter().filter(|&symbol| sheet.character(symbol).is_none());
    if words.any(|word| as_word(word) == Some(role)) { as_word(symbol) } else { Some(role) }
}

fn roles() -> Phrase {
    phrase![WALL, ", ", FLOOR, ", ", START, " or ", GOAL]
}

fn unknown_symbol(sheet: &Sheet, symbol: Symbol) -> Error {
    let name = sheet.name(symbol);
    if let Err(undecoded) = decoded(&name) {
        return undecoded;
    }
    if matches!(name.as_str(), "..." | "…") {
        return Error::new("the maze was printed with cells left out")
            .with_help("print all of it, or save it to a file");
    }
    let help = phrase!["say which it is with ", roles()];
    Error::new(format!("{} is not a wall, an open cell, a start or a goal", quote(&name))).advising(
        match sheet.character(symbol) {
            Some(c) if arms(c).is_some() && !c.is_ascii() => {
                phrase![help, "; if every line is a wall cell, add ", FORMAT.to(Format::Drawing)]
            }
            Some('2') if sheet.is_separated() => {
                phrase![help, "; LeetCode 994 is `distances` with ", START.to(2), " ", WALL.to(0)]
            }
            _ => help,
        },
    )
}
