//! What `canonical` does for every puzzle.

use std::io::{self, Write};

use super::answer::Answer;
use super::ending::{Ending, Status};
use super::json::Json;
use crate::canonical::Form;

impl Answer for Form {
    fn ending(&self) -> Ending {
        Ending(Status::Yes, "in canonical form")
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(self.as_str().as_bytes()).and_then(|()| out.write_all(b"\n"))
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        out.object().field("canonical", self.as_str()).field("split", self.split().name()).end()
    }
}
