//! Generated puzzles on paper: a page of exercises, and another of their answers.

mod draw;

use super::Language;
use super::phrases::{Phrases, say};
use crate::{Error, lock, maze, sudoku};

const STYLE: &str = include_str!("worksheet.css");
const MAX_EXERCISES: u64 = 1000;
/// Beyond these a puzzle does not fit a sheet of paper.
const MAX_SIDE: u32 = 201;
const MAX_CODES: usize = 500;
/// Beyond these a puzzle takes the whole width of the sheet.
const NARROW_MAZE: u32 = 35;
const NARROW_BOARD: usize = 12;

/// A generated puzzle with its answer. [`Worksheet`] has an example.
#[derive(Clone, Debug)]
pub struct Exercise(Item);

#[derive(Clone, Debug)]
enum Item {
    Lock(Box<lock::Item>),
    Maze(Box<maze::Item>),
    Sudoku(Box<sudoku::Item>),
}

impl From<&lock::Item> for Exercise {
    fn from(item: &lock::Item) -> Self {
        Self(Item::Lock(Box::new(item.clone())))
    }
}

impl From<&maze::Item> for Exercise {
    fn from(item: &maze::Item) -> Self {
        Self(Item::Maze(Box::new(item.clone())))
    }
}

impl From<&sudoku::Item> for Exercise {
    fn from(item: &sudoku::Item) -> Self {
        Self(Item::Sudoku(Box::new(item.clone())))
    }
}

/// Exercises of one kind, as two pages to print: one for the class, and the key.
///
/// ```
/// use fewest::generate::Generate;
/// use fewest::maze::{GenerateOptions, Generator};
/// use fewest::replay::{Language, Worksheet};
///
/// let item = Generator::new(GenerateOptions::default(), 1)?.item(0, &fewest::Limits::new())?;
/// let mut worksheet = Worksheet::new(1, Language::English);
/// worksheet.add((&item).into())?;
/// let answer = format!("{} moves", item.distance().unwrap());
/// assert!(worksheet.key().contains(&answer) && !worksheet.html().contains(&answer));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Worksheet {
    seed: u64,
    language: Language,
    exercises: Vec<Exercise>,
}

impl Worksheet {
    /// Checks a `number` of exercises before they are made.
    ///
    /// # Errors
    ///
    /// A worksheet holds 1 to 1,000.
    pub fn check_size(number: u64) -> Result<(), Error> {
        if (1..=MAX_EXERCISES).contains(&number) {
            return Ok(());
        }
        Err(Error::new(format!("a worksheet holds 1 to {MAX_EXERCISES} puzzles, not {number}")))
    }

    /// An empty worksheet. Only its key tells the `seed`, since that gives the answers away.
    pub fn new(seed: u64, language: Language) -> Self {
        Self { seed, language, exercises: Vec::new() }
    }

    /// Adds the next exercise.
    ///
    /// # Errors
    ///
    /// The worksheet is full, or the puzzle is too large for a sheet of paper.
    pub fn add(&mut self, exercise: Exercise) -> Result<(), Error> {
        Self::check_size(self.exercises.len() as u64 + 1)?;
        let fault = match &exercise.0 {
            Item::Maze(item) if longer_side(item.maze()) > MAX_SIDE => {
                format!("a maze on a worksheet has at most {MAX_SIDE} cells on a side")
            }
            Item::Lock(item) if item.lock().deadends().nth(MAX_CODES).is_some() => {
                format!("a lock on a worksheet has at most {MAX_CODES} deadends")
            }
            _ => {
                self.exercises.push(exercise);
                return Ok(());
            }
        };
        Err(Error::new(fault))
    }

    /// The page of the exercises, which holds nothing of their answers.
    pub fn html(&self) -> String {
        self.page(false)
    }

    /// The page of the answers.
    pub fn key(&self) -> String {
        self.page(true)
    }

    fn page(&self, is_key: bool) -> String {
        let phrases = Phrases::new(self.language, &["worksheet"]);
        let kind = self.exercises.first().map_or("maze", |first| first.0.kind());
        let name = say!(phrases, &format!("{kind}.title"));
        let (title, aside) = match is_key {
            true => (say!(phrases, "key", title = name), say!(phrases, "seed", seed = self.seed)),
            false => (name, say!(phrases, "pupil")),
        };
        let task = say!(phrases, &format!("{kind}.task"));
        let cards = (1..).zip(&self.exercises).map(|(number, Exercise(item))| {
            let (class, body) = (item.class(), item.body(is_key, &phrases));
            format!("<section class=\"{class}\"><h2>{number}</h2>\n{body}</section>\n")
        });
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>fewest: {title}</title>\n<style>\n{STYLE}</style>\n\
             <header><h1>{title}</h1><span>{aside}</span></header>\n<p>{task}</p>\n\
             <main>\n{}</main>\n</html>\n",
            self.language.name(),
            String::from_iter(cards)
        )
    }
}

impl Item {
    fn kind(&self) -> &'static str {
        match self {
            Self::Lock(_) => "lock",
            Self::Maze(_) => "maze",
            Self::Sudoku(item) if item.fault().is_some() => "clash",
            Self::Sudoku(_) => "sudoku",
        }
    }

    fn class(&self) -> &'static str {
        match self {
            Self::Maze(item) if longer_side(item.maze()) > NARROW_MAZE => "wide",
            Self::Sudoku(item) if item.board().size() > NARROW_BOARD => "wide",
            _ => "narrow",
        }
    }

    fn body(&self, is_key: bool, phrases: &Phrases) -> String {
        let moves = |distance: Option<usize>| match distance {
            _ if !is_key => say!(phrases, "blank"),
            Some(moves) => say!(phrases, "moves", moves = moves),
            None => say!(phrases, "none"),
        };
        let (drawing, caption) = match self {
            Self::Lock(item) => (draw::lock(item, is_key, phrases), moves(item.distance())),
            Self::Maze(item) => (draw::maze(item, is_key, phrases), moves(item.distance())),
            Self::Sudoku(item) => {
                let rating = item.rating().map(|rating| say!(phrases, "rating", rating = rating));
                (draw::board(item, is_key), rating.unwrap_or_default())
            }
        };
        format!("{drawing}<p class=\"answer\">{caption}</p>\n")
    }
}

fn longer_side(maze: &maze::Maze) -> u32 {
    maze.grid().rows().max(maze.grid().cols())
}
