//! Showing a drawing: in the terminal if it fits, and in the file that `--draw` names.

use std::io::{self, Write};
use std::path::Path;

use fewest::Error;
use fewest::maze::Drawing;
use terminal_size::{Width, terminal_size_of};

use crate::save::{Destination, Force, Kind};
use crate::sheet::CaseWriter;
use crate::source::Source;

/// The columns that a drawing may take when the output is not a terminal.
const COLUMNS: usize = 200;
/// A few screens: more is no longer a drawing that one can take in.
const LINES: usize = 150;

/// Shows mazes, with the picture that `--draw` asks for.
pub(super) struct Painter(Option<Picture>);

impl Painter {
    pub(super) fn new(
        picture: Option<&Path>,
        force: Force,
        inputs: &[Source],
    ) -> Result<Self, Error> {
        picture.map(|path| Picture::new(path, force, inputs)).transpose().map(Self)
    }

    pub(super) fn has_picture(&self) -> bool {
        self.0.is_some()
    }

    /// Writes the picture, if one was asked for.
    pub(super) fn paint(
        &self,
        drawing: Drawing<'_>,
        reply: &mut CaseWriter<'_, '_>,
    ) -> Result<(), Error> {
        let Some(picture) = &self.0 else { return Ok(()) };
        let content = if picture.is_png { drawing.png() } else { drawing.svg().into_bytes() };
        reply.save(&picture.destination, &content)
    }

    /// Prints the only maze and how it was read, or how to get a picture of it if it is too large.
    pub(super) fn print(
        &self,
        drawing: Drawing<'_>,
        reply: &mut CaseWriter<'_, '_>,
    ) -> io::Result<()> {
        if !reply.is_alone() {
            return Ok(());
        }
        let columns =
            terminal_size_of(io::stdout()).map_or(COLUMNS, |(Width(columns), _)| columns.into());
        match drawing.colour(reply.has_colour()).fit(columns, LINES) {
            Some(drawing) => write!(reply, "{drawing}")?,
            None if self.has_picture() => {}
            None => {
                writeln!(reply, "It is too large to show here; add --draw maze.png for a picture.")?
            }
        }
        if let Some(picture) = &self.0 {
            let path = picture.destination.path().to_string_lossy();
            writeln!(reply, "Drawn in {}.", fewest::input::printable(&path))?;
        }
        reply.reading().map_or(Ok(()), |reading| writeln!(reply, "{reading}"))
    }
}

/// The file that `--draw` names.
struct Picture {
    destination: Destination,
    is_png: bool,
}

impl Picture {
    /// Refuses a file that is an input, or whose name does not say what to write.
    fn new(path: &Path, force: Force, inputs: &[Source]) -> Result<Self, Error> {
        let is =
            |kind: &str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind));
        if !is("png") && !is("svg") {
            return Err(Error::new(format!(
                "--draw cannot tell what kind of picture {} is",
                path.display()
            ))
            .with_help("end its name in .png or .svg"));
        }
        let destination = Destination::new(path, Kind::Picture, force, inputs)?;
        Ok(Self { destination, is_png: is("png") })
    }
}
