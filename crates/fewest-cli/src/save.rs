//! Writing a file whole or not at all, and never over an input.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fewest::Error;

use crate::console::cause;
use crate::interrupt::Hold;
use crate::source::Source;

/// A file that the command was asked to write.
#[derive(Clone, Debug)]
pub(crate) struct Destination(PathBuf);

impl Destination {
    /// Refuses `-`, and a path that is one of `inputs`. Call it before the work starts.
    pub(crate) fn new(path: &Path, inputs: &[Source]) -> Result<Self, Error> {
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
        Ok(Self(path.to_owned()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Writes `content` beside the file and then renames it, so a failure leaves what was there.
    pub(crate) fn write(&self, mut content: &[u8]) -> Result<(), Error> {
        self.write_from(&mut content)
    }

    /// The same, for content that need not fit in memory.
    pub(crate) fn write_from(&self, content: &mut impl Read) -> Result<(), Error> {
        self.replace(content).map_err(|error| {
            // `cause` also drops the name of the draft, which the user never sees.
            let why = match error.kind() {
                io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
                _ => cause(&error),
            };
            Error::new(format!("cannot write {}: {why}", self.0.display()))
        })
    }

    fn replace(&self, content: &mut impl Read) -> io::Result<()> {
        let existing = fs::metadata(&self.0).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced.
            return io::copy(content, &mut fs::File::create(&self.0)?).map(drop);
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let path = fs::canonicalize(&self.0).or_else(|_| std::path::absolute(&self.0))?;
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
