//! What the user says about an input: its form, its symbols, its ends and its rules.

use crate::Error;
use crate::maze::{Cell, Goal, Rules};
use crate::named::named;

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
    /// A PNG or JPEG, in the cells that it shows if they are regular.
    Picture,
    /// A PNG or JPEG in which every pixel is a cell.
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
    /// The characters that are walls. For a picture, `black` or `white`.
    pub wall: Option<String>,
    /// The characters that are open cells.
    pub floor: Option<String>,
    /// The characters that mark a start.
    pub start: Option<String>,
    /// The characters that mark a goal.
    pub goal: Option<String>,
    /// The starts, in place of any that the input gives.
    pub from: Vec<Cell>,
    /// The goals, in place of any that the input gives.
    pub to: Vec<Goal>,
    /// The rules. If they break no walls, a pasted `k` says how many may be broken.
    pub rules: Rules,
    /// The ends without which a maze is an error.
    pub needs: Needs,
}

impl ReadOptions {
    /// Refuses options that contradict each other.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        let flags = [
            ("--wall", &self.wall),
            ("--floor", &self.floor),
            ("--start", &self.start),
            ("--goal", &self.goal),
        ];
        let given: Vec<_> =
            flags.iter().filter_map(|(flag, text)| Some((*flag, text.as_deref()?))).collect();
        for (index, &(flag, text)) in given.iter().enumerate() {
            let for_cells = [("--start", "--from"), ("--goal", "--to")];
            if let Some((_, other)) = for_cells.iter().find(|(mark, _)| *mark == flag)
                && text.parse::<Goal>().is_ok()
            {
                return Err(Error::new(format!("{flag} takes the character that marks the cell"))
                    .with_help(format!("for the cell itself, write {other} {text}")));
            }
            let is_number = |text: &str| text.len() > 1 && text.parse::<i64>().is_ok();
            for &(other, other_text) in &given[..index] {
                if let Some(shared) = text.chars().find(|&c| other_text.contains(c))
                    && !(is_number(text) || is_number(other_text))
                {
                    return Err(Error::new(format!("{other} and {flag} both name `{shared}`"))
                        .with_help("give each character one meaning"));
                }
            }
        }
        self.rules.check()
    }
}
