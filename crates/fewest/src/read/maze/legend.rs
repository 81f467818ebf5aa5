//! What each symbol of one maze means.
//!
//! The options come first, then the usual characters. A maze has one usual kind of wall, one of
//! floor (beside blanks), one of start and one of goal. With two of a kind, as in a drawing with
//! both `X` and `#`, either may mean something else, and the user is asked.

use super::alphabet::{Role, fold};
use super::options::{COSTS, FLOOR, FORMAT, Format, GOAL, START, WALL};
use super::plan::Plan;
use super::region::{CellAt, Region};
use super::sheet::{BLANK, Sheet, Symbol};
use super::strokes::arms;
use crate::Error;
use crate::error::quote;
use crate::maze::{Goal, Grid};
use crate::read::input::line::decoded;
use crate::setting::{Phrase, phrase};

pub(super) struct Legend<'a> {
    sheet: &'a Sheet<'a>,
    meanings: Vec<Meaning>,
}

struct Meaning {
    symbol: Symbol,
    role: Option<Role>,
    /// Whether the role is only the usual one, and so open to doubt.
    is_usual: bool,
}

impl<'a> Legend<'a> {
    /// The legend of `symbols`, which are on `sheet`. Strokes and `+` are walls if `lines_are_walls`.
    pub(super) fn new(
        sheet: &'a Sheet<'a>,
        symbols: &[Symbol],
        lines_are_walls: bool,
    ) -> Result<Self, Error> {
        let meaning = |&symbol: &Symbol| {
            let line =
                sheet.character(symbol).filter(|&c| lines_are_walls && (c == '+' || arms(c) != 0));
            let certain = named(sheet, symbol).or(line.map(|_| Role::Wall));
            let role = certain.or_else(|| sheet.alphabet.usual(sheet.character(symbol)?));
            Meaning { symbol, role, is_usual: certain.is_none() }
        };
        let mut legend = Self { sheet, meanings: symbols.iter().map(meaning).collect() };
        legend.complete();
        if let Some(&Meaning { symbol, .. }) = legend.meanings.iter().find(|it| it.role.is_none()) {
            return Err(Region::whole(sheet).blame_symbol(symbol, unknown_symbol(sheet, symbol)));
        }
        Role::ALL.into_iter().try_for_each(|role| legend.check_one_kind(role)).map(|()| legend)
    }

    /// The symbols that have `role`.
    pub(super) fn symbols(&self, role: Role) -> impl Iterator<Item = Symbol> {
        self.meanings.iter().filter(move |it| it.role == Some(role)).map(|it| it.symbol)
    }

    pub(super) fn is(&self, role: Role, symbol: Symbol) -> bool {
        self.symbols(role).any(|it| it == symbol)
    }

    /// The symbol of open cells, if one shows, so that blanks need not be cells.
    pub(super) fn visible_floor(&self) -> Option<Symbol> {
        self.symbols(Role::Floor).find(|&symbol| symbol != BLANK)
    }

    /// The number or numbers that are walls, if every wall and open cell is a number.
    pub(super) fn wall_number(&self) -> Option<String> {
        let names =
            |role| self.symbols(role).filter(|&it| it != BLANK).map(|it| self.sheet.name(it));
        let mut kinds = names(Role::Wall).chain(names(Role::Floor)).peekable();
        (kinds.peek().is_some() && kinds.all(|name| name.parse::<f64>().is_ok())).then(|| {
            let walls = names(Role::Wall).reduce(|all, name| all + " or " + &name);
            walls.unwrap_or_else(|| self.sheet.alphabet.names(Role::Wall).unwrap_or("1").to_owned())
        })
    }

    /// The plan of `grid`, with the ends and the prices that `region` marks.
    pub(super) fn plan(
        &self,
        region: &Region<'_>,
        grid: Grid,
        cell_at: impl CellAt,
    ) -> Result<Plan, Error> {
        let [starts, goals] = [Role::Start, Role::Goal].map(|role| {
            let places = self.symbols(role).flat_map(|symbol| region.places(symbol));
            let mut cells: Vec<_> = places.filter_map(&cell_at).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        });
        let mut plan = Plan::new(region.priced(grid, cell_at)?, Format::Drawing);
        (plan.given.starts, plan.given.goals) =
            (starts, goals.into_iter().map(Goal::Cell).collect());
        Ok(plan)
    }

    /// Of two symbols, naming one as the wall makes the other the floor, and the reverse.
    fn complete(&mut self) {
        let other = match [Role::Wall, Role::Floor].map(|role| self.sheet.alphabet.names(role)) {
            [Some(_), None] => Role::Floor,
            [None, Some(_)] => Role::Wall,
            _ => return,
        };
        let has_blanks =
            other == Role::Floor && self.is(other, BLANK) && !self.sheet.is_delimited();
        let is_ground = |it: &&mut Meaning| !matches!(it.role, Some(Role::Start | Role::Goal));
        let ground = self.meanings.iter_mut().filter(is_ground);
        let (mut usual, named): (Vec<_>, Vec<_>) = ground.partition(|it| it.is_usual);
        usual.retain(|it| it.symbol != BLANK);
        // A matrix of ones is open ground, whatever its walls would be.
        if let [only] = &mut usual[..]
            && (only.role.is_none() || only.symbol == b'0')
            && (!has_blanks || only.symbol.is_ascii_digit())
            && (!named.is_empty() || (only.symbol == b'1' && other == Role::Floor))
        {
            only.role = Some(other);
        }
    }

    fn check_one_kind(&self, role: Role) -> Result<(), Error> {
        let kind = |symbol| self.sheet.character(symbol).map(fold);
        let is_doubted = |it: &&Meaning| it.role == Some(role) && it.is_usual && it.symbol != BLANK;
        let mut doubted = self.meanings.iter().filter(is_doubted).map(|it| it.symbol);
        let Some(one) = doubted.next() else { return Ok(()) };
        let Some(other) = doubted.find(|&symbol| kind(symbol) != kind(one)) else { return Ok(()) };
        let whole = Region::whole(self.sheet);
        let count = |symbol| whole.places(symbol).count();
        let (common, rare) = if count(one) >= count(other) { (one, other) } else { (other, one) };
        let [usual, odd] = [common, rare].map(|symbol| self.sheet.name(symbol));
        let noun = ["a wall", "an open cell", "the start", "the goal"][role as usize];
        let error = Error::new(format!("both `{usual}` and `{odd}` could be {noun}"));
        // LeetCode 1730 draws its start as `*` and its food as `#`.
        let help = if count(b'*') == 1 && count(b'#') > 0 && (count(b'X') > 0 || count(b'#') == 1) {
            phrase!["if `*` is the start and `#` the goal, add ", START.to('*'), " ", GOAL.to('#')]
        } else {
            let both = [WALL, FLOOR, START, GOAL][role as usize].clone().to(usual + &odd);
            phrase!["if both are, add ", both, format!("; else say what `{odd}` is with "), roles()]
        };
        Err(whole.blame_symbol(rare, error.advising(help)))
    }
}

/// The meaning that the options give `symbol`. If they spell a word of the sheet, as `255` may,
/// they name that word and not its characters.
fn named(sheet: &Sheet<'_>, symbol: Symbol) -> Option<Role> {
    let as_word = |symbol| sheet.alphabet.named_word(&sheet.name(symbol));
    let Some(c) = sheet.character(symbol) else { return as_word(symbol) };
    let role = sheet.alphabet.named(c)?;
    let mut words = sheet.census.iter().filter(|&&symbol| sheet.character(symbol).is_none());
    if words.any(|&word| as_word(word) == Some(role)) { as_word(symbol) } else { Some(role) }
}

fn roles() -> Phrase {
    phrase![WALL, ", ", FLOOR, ", ", START, " or ", GOAL]
}

fn unknown_symbol(sheet: &Sheet<'_>, symbol: Symbol) -> Error {
    let name = sheet.name(symbol);
    if matches!(name.as_str(), "..." | "…") {
        return Error::new("the maze was printed with cells left out")
            .with_help("print all of it, or save it to a file");
    }
    let costs = || phrase!["; if each number is the cost of its cell, add ", COSTS];
    let more = match sheet.character(symbol) {
        Some(c) if arms(c) != 0 && !c.is_ascii() => {
            phrase!["; if every line is a wall cell, add ", FORMAT.to(Format::Drawing)]
        }
        Some('2') if sheet.is_delimited() => {
            phrase![costs(), "; LeetCode 994 is `distances` with ", START.to(2), " ", WALL.to(0)]
        }
        _ if name.parse::<f64>().is_ok() => costs(),
        _ => phrase![""],
    };
    let message = format!("{} is not a wall, an open cell, a start or a goal", quote(&name));
    let error = Error::new(message).advising(phrase!["say which it is with ", roles(), more]);
    decoded(&name).err().unwrap_or(error)
}
