//! `canonical`, for every puzzle.

use std::io;

use fewest::canonical::Form;
use fewest::job::{Job, Verb};

use crate::console::{Console, Stop};
use crate::request::{Filed, Request};
use crate::sheet::{Reply, Show};

#[derive(Debug, clap::Args)]
pub(crate) struct Canonical<Asked: Verb<Puzzle: Filed>> {
    #[command(flatten)]
    request: Request<Asked>,
}

impl<Asked: for<'a> Verb<Puzzle: Filed, Answer<'a> = Form>> Canonical<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        self.request.answer(console, &Forms).map(drop)
    }
}

struct Forms;

impl<Asked: for<'a> Job<Answer<'a> = Form>> Show<Asked> for Forms {
    fn tell(&self, form: &Form, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        reply.headline(form)
    }
}
