//! What the user says about an input: its form, its symbols, its ends and its rules.

use super::price::Price;
use crate::Error;
use crate::maze::{Cell, Goal, Rules};
use crate::named::named;
use crate::setting::{Setting, phrase};

pub(super) const WALL: Setting = Setting::named("wall");
pub(super) const FLOOR: Setting = Setting::named("floor");
pub(super) const START: Setting = Setting::named("start");
pub(super) const GOAL: Setting = Setting::named("goal");
pub(super) const FROM: Setting = Setting::named("from");
pub(super) const TO: Setting = Setting::named("to");
pub(super) const COSTS: Setting = Setting::named("costs");
pub(super) const COST: Setting = Setting::named("cost");
pub(super) const FORMAT: Setting = Setting::named("input-format");

/// A form in which mazes are written.
///
/// ```
/// assert_eq!("thin".parse(), Ok(fewest::maze::Format::Thin));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A character for each cell and a line for each row.
    Drawing,
    /// Cells with commas, semicolons, tabs, spaces or bars between them.
    Matrix,
    /// A square maze on each line.
    Flat,
    /// Rooms with lines between them.
    Thin,
    /// JSON, Python literals or a pasted problem.
    Json,
    /// A Moving AI `.map` file.
    Map,
    /// A picture, in the cells that it shows if they are regular.
    Picture,
    /// A picture in which every pixel is a cell.
    Pixels,
}

named!(
    Format,
    "input format",
    [
        Drawing = "drawing",
        Matrix = "matrix",
        Flat = "flat",
        Thin = "thin",
        Json = "json",
        Map = "map",
        Picture = "picture",
        Pixels = "pixels"
    ]
);

/// Which ends a maze must have for the question at hand.
///
/// ```
/// use fewest::{input::Input, maze::{Needs, ReadOptions, Reader}};
/// let mut options = ReadOptions::default();
/// options.needs = Needs::Nothing;
/// let map = Reader::new(Input::new(&b"..#\n..."[..])?, &options)?.next().unwrap().puzzle?;
/// assert!(map.starts().is_empty());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Needs {
    /// A start and a goal, to find a path.
    #[default]
    StartAndGoal,
    /// A start, to measure distances from.
    Start,
    /// Neither: the ends come later, as queries do.
    Nothing,
}

/// How to read mazes. Whatever is left unset is taken from the input.
///
/// ```
/// use fewest::{input::Input, maze::{Cell, ReadOptions, Reader}};
/// let mut options = ReadOptions::default();
/// options.wall = Some("0".into());
/// let maze = Reader::new(Input::new(&b"1 0\n1 1"[..])?, &options)?.next().unwrap().puzzle?;
/// assert!(!maze.grid().is_open(Cell::new(0, 1)));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input.
    pub format: Option<Format>,
    /// The characters that are walls. For a picture, `black`, `grey` or `white`.
    pub wall: Option<String>,
    /// The characters that are open cells.
    pub floor: Option<String>,
    /// The characters that mark a start.
    pub start: Option<String>,
    /// The characters that mark a goal.
    pub goal: Option<String>,
    /// Whether the input is a matrix in which each number is the cost of entering its cell.
    pub costs: bool,
    /// The characters that are open cells with a cost. Other open cells cost 1.
    pub prices: Vec<Price>,
    /// The starts, in place of any that the input gives.
    pub from: Vec<Cell>,
    /// The goals, in place of any that the input gives.
    pub to: Vec<Goal>,
    /// The rules. If they break no walls, a pasted `k` says how many may be broken.
    pub rules: Rules,
    /// Whether the user chose the moves of the rules, so that words about diagonals are no question.
    pub has_moves: bool,
    /// The ends without which a maze is an error.
    pub needs: Needs,
}

impl ReadOptions {
    /// Refuses options that contradict each other.
    ///
    /// ```
    /// let mut options = fewest::maze::ReadOptions::default();
    /// (options.wall, options.goal) = (Some("#x".into()), Some("x".into()));
    /// assert!(options.check().is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If a character has two meanings, a mark is given as a cell, or the rules clash.
    pub fn check(&self) -> Result<(), Error> {
        for (mark, cell, text) in [(START, FROM, &self.start), (GOAL, TO, &self.goal)] {
            if let Some(text) = text.as_ref().filter(|text| text.parse::<Goal>().is_ok()) {
                let message = phrase![mark, " takes the character that marks the cell"];
                let help = phrase!["for the cell itself, write ", cell.to(text)];
                return Err(Error::saying(message).advising(help));
            }
        }
        let texts = [&self.wall, &self.floor, &self.start, &self.goal];
        let named = [WALL, FLOOR, START, GOAL].into_iter().zip(texts);
        let named = named.filter_map(|(setting, text)| Some((setting, text.clone()?)));
        let priced = self.prices.iter().map(|price| (COST, price.character.to_string()));
        let given: Vec<_> = named.chain(priced).collect();
        let is_number = |text: &str| text.len() > 1 && text.parse::<f64>().is_ok();
        for (index, (setting, text)) in given.iter().enumerate() {
            for (other, other_text) in &given[..index] {
                if let Some(shared) = text.chars().find(|&c| other_text.contains(c))
                    && (text == other_text || !(is_number(text) || is_number(other_text)))
                    && (other, setting) != (&FLOOR, &COST)
                {
                    let both = phrase![other.clone(), " and ", setting.clone()];
                    return Err(Error::saying(both.then(format!(" both name `{shared}`")))
                        .with_help("give each character one meaning"));
                }
            }
        }
        if let Some((other, _)) = given.into_iter().find(|(name, _)| self.costs && *name != WALL) {
            return Err(Error::saying(phrase![other, " cannot be combined with ", COSTS])
                .with_help("in a matrix of costs, each number is a cost or a wall"));
        }
        self.rules.check()
    }
}
