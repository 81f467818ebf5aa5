//! How one may move: to which neighbours, through how many walls, and in what order.

use std::fmt;
use std::str::FromStr;

use super::{Direction, Grid, Moves};
use crate::error::quote;
use crate::setting::phrase;
use crate::{Error, Setting};

const MOVES: Setting = Setting::named("moves");
const BREAK: Setting = Setting::named("break");
const FEWEST_BREAKS: Setting = Setting::named("fewest-breaks");
const ORDER: Setting = Setting::named("order");

/// Whether walls can be broken. Entering a wall cell, or crossing a thin wall, is one break.
///
/// A goal may then lie in a wall. A start may not.
///
/// ```
/// use fewest::maze::{Breaks, Maze, Rules};
/// let maze = "S#E".parse::<Maze>()?.with_rules(Rules::new().with_breaks(Breaks::AtMost(1)))?;
/// assert_eq!(maze.solve(&fewest::Limits::new()).found().unwrap().moves(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Breaks {
    /// Walls stay.
    #[default]
    None,
    /// The fewest moves with at most this many breaks.
    AtMost(u64),
    /// The fewest breaks, in any number of moves.
    Fewest,
}

impl Breaks {
    /// The rule for a most number of breaks, or for the fewest. Both at once are refused.
    pub(crate) fn from_options(at_most: Option<u64>, fewest: bool) -> Result<Self, Error> {
        match (at_most, fewest) {
            (None, false) => Ok(Self::None),
            (Some(walls), false) => Ok(Self::AtMost(walls)),
            (None, true) => Ok(Self::Fewest),
            (Some(_), true) => Err(clash(BREAK, FEWEST_BREAKS).with_help(
                "one asks for the fewest moves and the other for the fewest walls, so choose one",
            )),
        }
    }
}

/// The order in which a queue tries the four neighbours. Written as four letters, such as `DLRU`.
///
/// ```
/// use fewest::maze::Order;
/// assert_eq!("rldu".parse(), Ok(Order::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// The letters of [`Direction::SIDES`].
    const LETTERS: [char; 4] = ['R', 'L', 'D', 'U'];
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::SIDES)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&side| Self::LETTERS[side as usize].fmt(f))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = text.trim().to_ascii_uppercase();
        let place = |side: &Direction| letters.find(Self::LETTERS[*side as usize]);
        let mut sides = Direction::SIDES;
        if letters.len() != sides.len() || !sides.iter().all(|side| place(side).is_some()) {
            return Err(Error::new(format!("{} is not an order of neighbours", quote(text)))
                .advising(phrase![ORDER, " takes each of U, D, L and R once, such as DLRU"]));
        }
        sides.sort_by_key(place);
        Ok(Self(sides))
    }
}

/// The rules of a [`Maze`](super::Maze). The default is four moves and no breaks.
///
/// ```
/// use fewest::maze::{Breaks, Moves, Rules};
/// let rules = Rules::new().with_moves(Moves::Eight).with_breaks(Breaks::AtMost(1));
/// assert_eq!((rules.moves(), rules.breaks()), (Moves::Eight, Breaks::AtMost(1)));
/// assert_eq!(rules.order(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    moves: Moves,
    breaks: Breaks,
    order: Option<Order>,
}

impl Rules {
    /// Four moves and no breaks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which neighbours a move can reach.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets whether walls can be broken.
    #[must_use]
    pub fn with_breaks(self, breaks: Breaks) -> Self {
        Self { breaks, ..self }
    }

    /// Asks for the very path that a queue finds when it tries neighbours in this order.
    /// Several starts join the queue in the order given.
    ///
    /// ```
    /// # use fewest::{Limits, maze::{Cell, Maze, Rules}};
    /// let maze = "S.\n.E".parse::<Maze>()?.with_rules(Rules::new().with_order("DLRU".parse()?))?;
    /// assert_eq!(maze.solve(&Limits::new()).found().unwrap().states()[1], Cell::new(1, 0));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    /// Which neighbours a move can reach.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether walls can be broken.
    pub fn breaks(&self) -> Breaks {
        self.breaks
    }

    /// The order of neighbours, if one was asked for.
    pub fn order(&self) -> Option<Order> {
        self.order
    }

    /// Refuses rules that have no meaning together.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let moves = MOVES.to(self.moves);
        match (self.moves, self.breaking(), self.order) {
            (Moves::Octile, Some(breaking), _) => Err(clash(breaking, moves).advising(phrase![
                "an octile move needs open cells beside it, so use ",
                MOVES.to(4),
                " or 8"
            ])),
            (Moves::Eight | Moves::Octile, _, Some(_)) => Err(clash(ORDER, moves)
                .advising(phrase!["an order names only the four sides, so use ", MOVES.to(4)])),
            (_, _, Some(_)) if self.breaks == Breaks::Fewest => Err(clash(ORDER, FEWEST_BREAKS)
                .with_help(
                    "an order picks the path of a plain queue, which cannot find the fewest breaks",
                )),
            _ => Ok(()),
        }
    }

    /// Refuses rules under which the number of best paths has no meaning.
    pub(crate) fn check_count(&self) -> Result<(), Error> {
        if self.breaks != Breaks::Fewest {
            return Ok(());
        }
        let why = "moves that cost nothing allow endless paths, so count with ";
        Err(clash(Setting::named("count"), FEWEST_BREAKS).advising(phrase![why, BREAK.to("K")]))
    }

    /// Refuses rules that have no meaning together or on this grid.
    pub(crate) fn check_on(&self, grid: &Grid) -> Result<(), Error> {
        if grid.has_thin_walls() && self.moves != Moves::Four {
            let why = "rooms are joined only by their sides, so use ";
            return Err(Error::saying(phrase![
                MOVES.to(self.moves),
                " cannot be used on thin walls"
            ])
            .advising(phrase![why, MOVES.to(4)]));
        }
        let unpriced =
            |rule| Error::saying(phrase![rule, " cannot be used where cells have costs"]);
        match (self.breaking(), self.order) {
            (Some(breaking), _) if grid.has_costs() => {
                Err(unpriced(breaking)
                    .with_help("give a wall that may be broken a cost of its own"))
            }
            (_, Some(_)) if grid.has_costs() => Err(unpriced(ORDER)
                .with_help("an order picks the path of a plain queue, which knows no costs")),
            _ => self.check(),
        }
    }

    /// The setting that lets walls be broken, if one does.
    fn breaking(&self) -> Option<Setting> {
        match self.breaks {
            Breaks::None => None,
            Breaks::AtMost(_) => Some(BREAK),
            Breaks::Fewest => Some(FEWEST_BREAKS),
        }
    }

    /// The directions to try, in order.
    pub(crate) fn directions(&self) -> &[Direction] {
        self.order.as_ref().map_or(self.moves.directions(), |order| &order.0)
    }
}

fn clash(one: Setting, other: Setting) -> Error {
    Error::saying(phrase![one, " cannot be combined with ", other])
}
