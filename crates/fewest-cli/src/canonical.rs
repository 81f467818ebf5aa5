//! `canonical`, for every puzzle.

use std::io;

use fewest::canonical::Form;
use fewest::job::{Job, Verb};

use crate::console::{Console, Stop};
use crate::request::{HasFormats, Request};
use crate::sheet::{CaseWriter, Show};

#[derive(Debug, clap::Args)]
pub(crate) struct Canonical<Asked: Verb<Puzzle: HasFormats>> {
    #[command(flatten)]
    request: Request<Asked>,
}

impl<Asked: for<'a> Verb<Puzzle: HasFormats, Answer<'a> = Form>> Canonical<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        self.request.answer(console, &Forms).map(drop)
    }
}

struct Forms;

impl<Asked: for<'a> Job<Answer<'a> = Form>> Show<Asked> for Forms {
    fn tell(&self, form: &Form, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(form)
    }
}
