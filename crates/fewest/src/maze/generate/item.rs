//! A generated maze with its answer.

use std::fmt;

use super::distances::Draft;
use super::options::Style;
use crate::canonical::Form;
use crate::generate::{Labelled, Origin, Row, Value, form_of};
use crate::maze::{Cell, Maze, Path};
use crate::{Limit, Limits};

/// A maze, a shortest path and how hard it is. It prints as rows of `#`, `.`, `S` and `E`, each
/// with its line end, so that a line end after it leaves the blank line that parts two mazes.
///
/// ```
/// use fewest::generate::Generate;
/// let mut options = fewest::maze::GenerateOptions::default();
/// (options.rows, options.cols) = (3, 5);
/// let item = fewest::maze::Generator::new(options, 1)?.item(0, &fewest::Limits::new())?;
/// assert_eq!(item.to_string(), "#####\n#S.E#\n#####\n");
/// assert_eq!((item.index(), item.distance(), item.has_unique_path()), (0, Some(2), true));
/// assert_eq!((item.forks(), item.explored()), (0, 2));
/// assert_eq!(item.path().unwrap().states()[0], item.maze().starts()[0]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    origin: Origin,
    style: Style,
    maze: Maze,
    path: Option<Path>,
    has_unique_path: bool,
    forks: usize,
    explored: usize,
}

impl Item {
    pub(super) fn measure(origin: Origin, style: Style, draft: &Draft) -> Self {
        let (map, canvas, spots) = (&draft.map, &draft.map.canvas, draft.path());
        let maze = Maze::new(canvas.grid(), [canvas.cell(map.start)])
            .and_then(|maze| maze.with_goals([canvas.cell(draft.goal)]))
            .expect("both ends are on the canvas");
        let distance = map.distance(draft.goal);
        let ways_on = |spot| canvas.ways_from(spot) - usize::from(spot != map.start);
        let is_only_way = |&spot: &usize| map.previous(spot).count() < 2;
        Self {
            origin,
            style,
            path: distance.map(|_| maze.path(spots.iter().map(|&at| canvas.cell(at)).collect())),
            maze,
            has_unique_path: distance.is_some() && spots.iter().all(is_only_way),
            forks: spots.iter().filter(|&&spot| spot != draft.goal && ways_on(spot) > 1).count(),
            explored: map.nearer_than(distance.unwrap_or(usize::MAX)),
        }
    }

    /// Its place in the stream.
    pub fn index(&self) -> u64 {
        self.origin.index
    }

    /// The puzzle.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Of the shortest paths, the one that a walk back from the goal finds by trying right, left,
    /// down and up in turn. `None` if there is no path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The fewest moves.
    pub fn distance(&self) -> Option<usize> {
        self.path().map(Path::moves)
    }

    /// Whether there is exactly one shortest path.
    pub fn has_unique_path(&self) -> bool {
        self.has_unique_path
    }

    /// The cells of the path that offer more than one way on.
    pub fn forks(&self) -> usize {
        self.forks
    }

    /// The cells nearer to the start than the goal is: those that breadth-first search must explore.
    pub fn explored(&self) -> usize {
        self.explored
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let (grid, start, goal) = (self.maze.grid(), self.maze.starts()[0], self.maze.goals()[0]);
        (0..grid.rows()).map(move |row| {
            let words = grid.open_in_row(row);
            let symbol = |col: usize| b"#."[(words[col / 64] >> (col % 64) & 1) as usize];
            let mut line: Vec<u8> = (0..grid.cols() as usize).map(symbol).collect();
            for (end, mark) in [(start, b'S'), (goal, b'E')] {
                if end.row == row {
                    line[end.col as usize] = mark;
                }
            }
            String::from_utf8(line).expect("the symbols are ASCII")
        })
    }
}

impl Labelled for Item {
    fn form(&self, limits: &Limits) -> Result<Form, Limit> {
        form_of(&self.maze, limits)
    }

    fn row(&self) -> Row {
        let letters = |path: &Path| path.states().array_windows().map(letter).collect();
        let grid = self.maze.grid();
        self.origin.row([
            ("style", Value::text(self.style.name())),
            ("rows", Value::Count(grid.rows().into())),
            ("cols", Value::Count(grid.cols().into())),
            ("puzzle", Value::Texts(self.lines().collect())),
            ("answer", Value::Text(self.path().map_or("-1".to_owned(), letters))),
            ("distance", Value::moves(self.distance())),
            ("unique_path", Value::Flag(self.has_unique_path)),
            ("forks", Value::count(self.forks)),
            ("explored", Value::count(self.explored)),
        ])
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Without its size, such a row would be read back as a flattened square.
        let (rows, cols) = (self.maze.grid().rows(), self.maze.grid().cols());
        if rows == 1 && cols.isqrt().pow(2) == cols {
            writeln!(f, "{rows} {cols}")?;
        }
        self.lines().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The initial of a move's direction.
fn letter([from, to]: &[Cell; 2]) -> char {
    match (to.row == from.row, to > from) {
        (true, true) => 'R',
        (true, false) => 'L',
        (false, true) => 'D',
        (false, false) => 'U',
    }
}
