//! Mazes drawn for a person: as text, as SVG and as PNG.

#[cfg(feature = "pictures")]
mod font;
mod palette;
#[cfg(feature = "pictures")]
mod png;
mod scene;
mod svg;
mod text;

#[cfg(test)]
mod tests;

use super::{Cell, Distances, Maze, Path};

/// A maze with a path or its distances. It prints as text, which is clear without colour.
///
/// ```
/// let maze: fewest::maze::Maze = "S#E\n...".parse()?;
/// let path = maze.solve(&fewest::Limits::new()).found().unwrap();
/// assert_eq!(maze.draw().path(&path).to_string(), "S ██E\n→ → ↑\n");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    maze: &'a Maze,
    path: &'a [Cell],
    distances: Option<&'a Distances>,
    colour: bool,
    narrow: bool,
}

impl Maze {
    /// A drawing of the maze with its starts and goals.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S.#E".parse()?;
    /// assert_eq!(maze.draw().to_string(), "S · ██E\n");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn draw(&self) -> Drawing<'_> {
        Drawing { maze: self, path: &[], distances: None, colour: false, narrow: false }
    }
}

impl<'a> Drawing<'a> {
    /// Shows `path`, and the walls that it breaks.
    pub fn path(self, path: &'a Path) -> Self {
        Self { path: path.states(), ..self }
    }

    /// Shows `distances`: as numbers in text, and as a heat map in a picture.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S.#E".parse()?;
    /// let distances = maze.distances(&fewest::Limits::new())?;
    /// assert_eq!(maze.draw().distances(&distances).to_string(), "0 1 ██·\n");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn distances(self, distances: &'a Distances) -> Self {
        Self { distances: Some(distances), ..self }
    }

    /// Also colours the text, for a terminal.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S.#E".parse()?;
    /// assert!(maze.draw().colour(true).to_string().starts_with("\x1b["));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// The drawing as text of at most `columns` by `lines`, with narrower cells if it needs them.
    /// `None` if it cannot be made to fit.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S...E".parse()?;
    /// assert!(maze.draw().fit(80, 24).is_some() && maze.draw().fit(4, 24).is_none());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn fit(self, columns: usize, lines: usize) -> Option<Self> {
        let grid = self.maze.grid();
        let may_fit = grid.cols() as usize <= columns && grid.rows() as usize <= lines;
        let fits = |drawing: &Self| {
            let (wide, high) = text::size(drawing);
            wide <= columns && high <= lines
        };
        [self, Self { narrow: true, ..self }].into_iter().find(|drawing| may_fit && fits(drawing))
    }

    /// The drawing as an SVG picture.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S.#E".parse()?;
    /// assert!(maze.draw().svg().starts_with("<svg"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        svg::render(&scene::Scene::new(self))
    }

    /// The drawing as the bytes of a PNG file.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S.#E".parse()?;
    /// assert!(maze.draw().png().starts_with(b"\x89PNG"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    #[cfg(feature = "pictures")]
    pub fn png(&self) -> Vec<u8> {
        png::render(&scene::Scene::new(self))
    }

    /// The goals to show: none beside distances, which do not depend on them.
    fn goals(&self) -> &'a [Cell] {
        if self.distances.is_some() && self.path.is_empty() { &[] } else { self.maze.goals() }
    }
}
