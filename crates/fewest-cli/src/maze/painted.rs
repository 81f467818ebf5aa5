//! The answers of a verb that can draw a picture, which takes one maze.

use fewest::job::Verb;
use fewest::maze::Maze;

use super::show::Painter;
use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::only::Only;
use crate::request::Request;
use crate::sheet::Show;

/// Answers each maze, or the only one if `painter` has a picture to draw.
pub(super) fn answer<Asked: Verb<Puzzle = Maze>>(
    console: &mut Console,
    request: &Request<Asked>,
    painter: &Painter,
) -> Result<(), Stop>
where
    Painter: Show<Asked>,
{
    if !painter.has_picture() {
        return request.answer(console, painter).map(drop);
    }
    let (verb, limits) = (request.verb(), request.limits()?);
    let only = Only::read(console, request, "--draw", |input| verb.read(input, &limits))?;
    let mut batch = Batch::new(console, request.shared.style(), &limits);
    batch.alone(verb, painter, Some(&only.source), only.record, only.reading)
}
