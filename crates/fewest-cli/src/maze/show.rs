//! Showing a drawing: in the terminal if it fits, and in the file that `--draw` names.

use std::io::{self, Write};
use std::path::Path;

use fewest::Error;
use fewest::maze::Drawing;

use crate::reply::Reply;
use crate::save::Destination;
use crate::source::Source;

/// The columns that a drawing may take when the output is not a terminal.
const COLUMNS: usize = 200;
/// A few screens: more is no longer a drawing that one can take in.
const LINES: usize = 150;

/// Prints `drawing`, or how to get a picture of it if it is too large.
pub(super) fn print(
    drawing: Drawing<'_>,
    picture: Option<&Picture>,
    reply: &mut Reply<'_, '_>,
) -> io::Result<()> {
    let fitted =
        drawing.colour(reply.has_colour()).fit(terminal_columns().unwrap_or(COLUMNS), LINES);
    match (fitted, picture) {
        (Some(drawing), _) => write!(reply, "{drawing}")?,
        (None, None) => {
            writeln!(reply, "It is too large to show here; add --draw maze.png for a picture.")?
        }
        (None, Some(_)) => {}
    }
    picture.map_or(Ok(()), |picture| {
        let path = picture.destination.path().to_string_lossy();
        writeln!(reply, "Drawn in {}.", fewest::input::printable(&path))
    })
}

#[cfg(unix)]
fn terminal_columns() -> Option<usize> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request writes one `winsize`, and fails if the output is no terminal.
    let status = unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &raw mut size) };
    (status == 0 && size.ws_col > 0).then_some(size.ws_col.into())
}

#[cfg(not(unix))]
fn terminal_columns() -> Option<usize> {
    /// The width at which a Windows console opens.
    const CONSOLE: usize = 120;
    io::IsTerminal::is_terminal(&io::stdout()).then_some(CONSOLE)
}

/// The file that `--draw` names.
pub(super) struct Picture {
    destination: Destination,
    is_png: bool,
}

impl Picture {
    /// Refuses a file that is an input, or whose name does not say what to write.
    pub(super) fn new(path: &Path, inputs: &[Source]) -> Result<Self, Error> {
        let destination = Destination::new(path, inputs)?;
        let is =
            |kind: &str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind));
        if !is("png") && !is("svg") {
            return Err(Error::new(format!(
                "--draw cannot tell what kind of picture {} is",
                path.display()
            ))
            .with_help("end its name in .png or .svg"));
        }
        Ok(Self { destination, is_png: is("png") })
    }

    pub(super) fn save(&self, drawing: Drawing<'_>) -> Result<(), Error> {
        self.destination.write(&if self.is_png {
            drawing.png()
        } else {
            drawing.svg().into_bytes()
        })
    }
}
