//! Writing a file whole or not at all, and never over an input or someone's work.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fewest::Error;

use crate::console::cause;
use crate::interrupt::Hold;
use crate::source::Source;

/// The bytes of a file that tell what kind it is.
const HEAD: u64 = 8 << 10;

/// Whether a file of another kind may be replaced.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Force {
    /// Replace the file even if it is not of the kind that this command writes
    #[arg(long, help_heading = "Output and limits")]
    force: bool,
}

/// What a command writes, and so what it may replace unasked.
#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    Page,
    Picture,
    /// The input that `stress` gave a program.
    FailingInput,
    /// Puzzles, if this says that it can read them.
    Set(&'a dyn Fn(&Source) -> bool),
}

impl Kind<'_> {
    fn refusal(self, path: &Path) -> Error {
        let name = match self {
            Self::Page => "a page that fewest wrote",
            Self::Picture => "a picture that fewest drew",
            Self::FailingInput => "a failing input like this one",
            Self::Set(_) => "a set of these puzzles",
        };
        Error::new(format!("{} exists, and is not {name}", path.display()))
            .with_help("choose another name, or pass --force to replace it")
    }

    /// Whether writing such a file to `path` would lose a file of another kind.
    fn would_destroy(self, path: &Path) -> bool {
        let mut head = Vec::new();
        if !path.is_file() {
            return false;
        }
        let Ok(1..) = fs::File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head))
        else {
            return path.metadata().is_ok_and(|file| file.len() > 0);
        };
        let has = |mark: &[u8]| memchr::memmem::find(&head, mark).is_some();
        !match self {
            Self::Page => head.starts_with(b"<!doctype html>") && has(b"<title>fewest"),
            Self::Picture => has(b"tEXtSoftware\0fewest") || has(b"<svg class='fewest'"),
            Self::FailingInput => is_data(&head),
            Self::Set(reads) => reads(&Source::new(path)),
        }
    }
}

/// Whether `text` has only numbers, lists, quoted words and the marks of a maze.
fn is_data(text: &[u8]) -> bool {
    let is_bare_data = |byte: &u8| b"0123456789[],-#.SE* \r\n".contains(byte);
    let is_fit = |(place, part): (usize, &[u8])| match place % 2 {
        0 => part.iter().all(is_bare_data),
        _ => !part.iter().any(u8::is_ascii_whitespace),
    };
    text.split(|&byte| byte == b'"').enumerate().all(is_fit)
}

/// Whether both are the arguments of one LeetCode problem. A contest's input is not told from the
/// user's own maze or numbers.
fn are_alike(one: &[u8], other: &[u8]) -> bool {
    let openings = |text: &[u8]| -> BTreeSet<_> {
        let firsts = text.split(|&byte| byte == b'\n').filter_map(|line| line.first());
        firsts.map(|&first| if first.is_ascii_digit() { b'0' } else { first }).collect()
    };
    openings(one).contains(&b'[') && openings(one) == openings(other)
}

/// A file that the command was asked to write.
#[derive(Clone, Debug)]
pub(crate) struct Destination {
    path: PathBuf,
    is_forced: bool,
}

impl Destination {
    /// Refuses `-`, one of `inputs`, and a file of another `kind`. Call it before the work starts.
    pub(crate) fn new(
        path: &Path,
        kind: Kind<'_>,
        Force { force }: Force,
        inputs: &[Source],
    ) -> Result<Self, Error> {
        if path == Path::new("-") {
            let error =
                Error::new("a file cannot be written to `-`: standard output has the answer");
            return Err(error.with_help("give the file a name"));
        }
        if inputs.iter().any(|input| input.is_at(path)) {
            let error = Error::new(format!(
                "{} is an input, and writing to it would destroy it",
                path.display()
            ));
            return Err(error.with_help("choose another name"));
        }
        if !force && kind.would_destroy(path) {
            return Err(kind.refusal(path));
        }
        let destination = Self { path: path.to_owned(), is_forced: force };
        if path.parent().is_some_and(|folder| !folder.join(".").is_dir()) {
            return Err(destination.failure("its folder does not exist"));
        }
        Ok(destination)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a failing input, which replaces only one that is like it.
    pub(crate) fn write_input(&self, input: &[u8]) -> Result<(), Error> {
        let is_at_risk = !self.is_forced && self.path.is_file();
        let old = if is_at_risk { fs::read(&self.path)? } else { Vec::new() };
        if !old.is_empty() && old != input && !are_alike(&old, input) {
            return Err(Kind::FailingInput.refusal(&self.path));
        }
        self.write(input)
    }

    /// Writes `content` beside the file and then renames it, so a failure leaves what was there.
    pub(crate) fn write(&self, mut content: &[u8]) -> Result<(), Error> {
        self.write_from(&mut content)
    }

    /// The same, for content that need not fit in memory.
    pub(crate) fn write_from(&self, content: &mut impl Read) -> Result<(), Error> {
        // `cause` also drops the name of the draft, which the user never sees.
        self.replace(content).map_err(|error| self.failure(&cause(&error)))
    }

    fn failure(&self, why: &str) -> Error {
        Error::new(format!("cannot write {}: {why}", self.path.display()))
    }

    fn replace(&self, content: &mut impl Read) -> io::Result<()> {
        let existing = fs::metadata(&self.path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced.
            return io::copy(content, &mut fs::File::create(&self.path)?).map(drop);
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let path = fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path))?;
        let _hold = Hold::new();
        let create = |path: &Path| fs::File::create_new(path);
        let mut draft = tempfile::Builder::new()
            .prefix(".fewest")
            .make_in(path.parent().unwrap_or(&path), create)?;
        io::copy(content, &mut draft)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    }
}
