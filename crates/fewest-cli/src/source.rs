//! Where input comes from: files, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::input::{Input, printable};

use crate::console::cause;
use crate::progress::Progress;

/// One input of a command.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// `None` for standard input.
    path: Option<PathBuf>,
    name: String,
}

impl Source {
    /// The file at `path`, or standard input for `-`.
    pub(crate) fn new(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self { path: None, name: "<stdin>".to_owned() };
        }
        Self { path: Some(path.to_owned()), name: printable(&path.to_string_lossy()).into_owned() }
    }

    /// The sources that the `FILE...` arguments name: standard input if there are none.
    pub(crate) fn all(files: &[PathBuf]) -> Vec<Self> {
        match files {
            [] => vec![Self::new(Path::new("-"))],
            _ => files.iter().map(|path| Self::new(path)).collect(),
        }
    }

    /// Its name in messages.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// A bar that runs through all of `sources`, or none if a person is typing one of them.
    pub(crate) fn progress(sources: &[Self]) -> Option<Progress> {
        let size = |source: &Self| {
            let file = source.path.as_ref()?.metadata().ok()?;
            file.is_file().then_some(file.len())
        };
        (!sources.iter().any(Self::is_typed))
            .then(|| Progress::of_bytes(sources.iter().map(size).sum()))
    }

    /// Starts reading, and counts the bytes on `progress`.
    pub(crate) fn open(&self, progress: Option<&Progress>) -> Result<Input<'static>, Error> {
        let progress = progress.cloned();
        if self.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            // If standard error fails, the prompt is all that is lost.
            let _ =
                writeln!(io::stderr(), "Paste the puzzle, then press Enter and {end} to end it.");
        }
        let Some(path) = &self.path else {
            return Input::new(Counted { bytes: io::stdin(), progress });
        };
        let file = File::open(path)
            .map_err(|error| Error::new(format!("cannot open it: {}", cause(&error))))?;
        Input::new(Counted { bytes: file, progress })
    }

    /// Whether writing to `path` would destroy this input, through any link or redirection.
    pub(crate) fn is_at(&self, path: &Path) -> bool {
        let this =
            self.path.as_ref().map_or_else(same_file::Handle::stdin, same_file::Handle::from_path);
        path.is_file()
            && this.is_ok_and(|this| {
                same_file::Handle::from_path(path).is_ok_and(|other| this == other)
            })
    }

    pub(crate) fn is_standard_input(&self) -> bool {
        self.path.is_none()
    }

    fn is_typed(&self) -> bool {
        self.is_standard_input() && io::stdin().is_terminal()
    }
}

struct Counted<Bytes> {
    bytes: Bytes,
    progress: Option<Progress>,
}

impl<Bytes: Read> Read for Counted<Bytes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(buffer)?;
        self.progress.iter().for_each(|progress| progress.add(read as u64));
        Ok(read)
    }
}
