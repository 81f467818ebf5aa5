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

use super::{Cell, Distances, Maze, Route};

/// A maze with a route or its distances. It prints as text, which is clear without colour.
///
/// ```
/// let maze: fewest::maze::Maze = "S#E\n...".parse()?;
/// let route = maze.solve(&fewest::Limits::new()).found().unwrap();
/// assert_eq!(maze.draw().route(&route).to_string(), "S ██E\n→ → ↑\n");
/// assert!(maze.draw().route(&route).svg().starts_with("<svg"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    maze: &'a Maze,
    route: &'a [Cell],
    distances: Option<&'a Distances>,
    colour: bool,
    narrow: bool,
}

impl Maze {
    /// A drawing of the maze with its starts and goals.
    pub fn draw(&self) -> Drawing<'_> {
        Drawing { maze: self, route: &[], distances: None, colour: false, narrow: false }
    }
}

impl<'a> Drawing<'a> {
    /// Shows `route`, and the walls that it breaks.
    pub fn route(self, route: &'a Route) -> Self {
        Self { route: route.states(), ..self }
    }

    /// Shows `distances`: as numbers in text, and as a heat map in a picture.
    pub fn distances(self, distances: &'a Distances) -> Self {
        Self { distances: Some(distances), ..self }
    }

    /// Also colours the text, for a terminal.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// The drawing as text of at most `columns` by `lines`, with narrower cells if it needs them.
    /// `None` if it cannot be made to fit.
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
    pub fn svg(&self) -> String {
        svg::render(&scene::Scene::new(self))
    }

    /// The drawing as the bytes of a PNG file.
    #[cfg(feature = "pictures")]
    pub fn png(&self) -> Vec<u8> {
        png::render(&scene::Scene::new(self))
    }

    /// The goals to show: none beside distances, which do not depend on them.
    fn goals(&self) -> &'a [Cell] {
        if self.distances.is_some() && self.route.is_empty() { &[] } else { self.maze.goals() }
    }
}
