//! `fewest sudoku hint`.

use std::io::{self, Write};
use std::path::PathBuf;

use fewest::Error;
use fewest::job::sudoku::{self, Hinted};
use fewest::replay::{Language, Lesson};

use crate::console::{Console, Stop};
use crate::page::ReplayPage;
use crate::request::Request;
use crate::save::Force;
use crate::sheet::{CaseWriter, Show};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  echo 1..4.41.2..3.32. | fewest sudoku hint
  fewest sudoku hint game.sdk --lang ru
  fewest sudoku hint board.txt --all --html steps.html")]
pub(crate) struct Hint {
    /// Write a page that plays every step forward and back, offline; of several boards, the first
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    request: Request<sudoku::Hint>,
}

impl Hint {
    pub(crate) fn run(mut self, console: &mut Console) -> Result<(), Stop> {
        self.request.verb_mut().all |= self.html.is_some();
        let verb = self.request.verb();
        let teacher = Teacher {
            language: verb.language.unwrap_or_else(Language::of_locale),
            is_whole: verb.all,
            page: ReplayPage::new(self.html.as_deref(), self.force, &self.request.sources())?,
        };
        self.request.answer(console, &teacher)?;
        Ok(teacher.page.map_or(Ok(()), ReplayPage::finish)?)
    }
}

struct Teacher {
    language: Language,
    is_whole: bool,
    page: Option<ReplayPage>,
}

impl Show<sudoku::Hint> for Teacher {
    fn save(&self, answer: &Hinted, reply: &mut CaseWriter<'_, '_>) -> Result<(), Error> {
        let html = || Ok(Lesson::new(&answer.walkthrough, self.language).html());
        self.page.as_ref().map_or(Ok(()), |page| page.save(html, reply))
    }

    fn tell(&self, answer: &Hinted, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        let lesson = Lesson::new(&answer.walkthrough, self.language);
        match (&self.page, answer.walkthrough.steps()) {
            (Some(page), _) => page.announce(&lesson.conclusion(), self.language, reply),
            _ if reply.is_alone() => write!(reply, "{}", lesson.text(reply.has_colour())),
            _ if self.is_whole => reply.headline(lesson.text(reply.has_colour())),
            (None, []) => reply.headline(lesson.conclusion()),
            (None, [step, ..]) => {
                reply.headline(format_args!("{}. {}", lesson.headline(step), lesson.reason(step)))
            }
        }
    }
}
