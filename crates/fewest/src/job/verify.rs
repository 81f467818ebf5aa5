//! What `verify` does for every puzzle: pair each case with its answer, and write the grade.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use super::answer::Answer;
use super::ending::{Ending, Status};
use super::json::Json;
use super::options::options;
use crate::setting::phrase;
use crate::verify::{Extract, Grade, Measure, Require, Rubric, Verdict};
use crate::{Error, Language, Setting};

pub(super) const ANSWERS: &str = "Answers";

options! {
    /// The options that every puzzle's `verify` has.
    ///
    /// ```
    /// use fewest::job::{Job, maze::Verify};
    /// let (mut verify, maze) = (Verify::default(), "S.E".parse::<fewest::maze::Maze>()?);
    /// verify.grading.answer = Some("RR".into());
    /// assert_eq!(verify.run((&maze).into(), &fewest::Limits::new())?.verdict().name(), "correct");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub struct Grading {
        /// The answer to grade.
        answer: Option<String> = "answer".of("TEXT")
            .default("the one beside the puzzle, as after `Output:`").under(ANSWERS),
        /// Which part of a reply is its answer.
        extract: Option<Extract> = "extract".of("HOW").among(Extract::ALL, Extract::name)
            .default("auto").under(ANSWERS),
        /// The language of explanations.
        lang: Option<Language> = "lang".of("LANGUAGE").among(Language::ALL, Language::name)
            .default("the locale's, else en").under(ANSWERS),
    }
}

options! {
    /// What the length of a path counts. [`Measure`] has an example.
    pub struct Measuring {
        /// What a length counts: `cells` and `nodes` count the start too.
        measure: Option<Measure> = "measure".of("UNIT").among(Measure::ALL, Measure::name)
            .default("moves"),
    }
}

options! {
    /// The options of `verify` where the answer is a path. [`Rubric`] has an example.
    pub struct Demands {
        /// With `path`, a length alone is no answer.
        require: Option<Require> = "require".of("WHAT").among(Require::ALL, Require::name)
            .default("any").under(ANSWERS),
        /// What a length counts.
        measuring: Measuring,
    }
}

impl Measuring {
    pub(super) fn counts_start(&self) -> bool {
        self.measure.is_some_and(Measure::counts_start)
    }
}

impl Demands {
    pub(super) fn rubric(&self, grading: &Grading) -> Rubric {
        let (require, measure) = (self.require.unwrap_or_default(), self.measuring.measure);
        Rubric { require, measure: measure.unwrap_or_default(), ..grading.rubric() }
    }
}

impl Grading {
    pub(super) fn rubric(&self) -> Rubric {
        static LOCALE: LazyLock<Language> = LazyLock::new(Language::of_locale);
        let (extract, language) = (self.extract.unwrap_or_default(), self.lang.unwrap_or(*LOCALE));
        Rubric { extract, language, ..Rubric::default() }
    }

    /// The text to grade, given what was `stated` beside the puzzle.
    pub(super) fn answer<'a>(&'a self, stated: Option<&'a str>) -> Result<&'a str, Error> {
        self.answer.as_deref().or(stated).ok_or_else(|| {
            let (one, many) =
                (Setting::named("answer").to("TEXT"), Setting::named("answers").to("FILE"));
            let column = Setting::named("answer-column").to("NAME");
            Error::new("there is no answer to grade").advising(phrase![
                "add ",
                one,
                " or ",
                many,
                ", or name a column with ",
                column
            ])
        })
    }
}

impl<Distance: Copy + Display> Answer for Grade<Distance> {
    fn ending(&self) -> Ending {
        let status = if self.verdict() == Verdict::Correct { Status::Yes } else { Status::No };
        Ending(status, self.verdict().name())
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        [self.verdict().name(), "\n"].iter().try_for_each(|part| out.write_all(part.as_bytes()))
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let mut object = out.object().field("verdict", self.verdict().name());
        object = object.optional("step", self.step()).optional("cell", self.cell());
        if let Some(best) = self.distance() {
            object = object.number("distance", best);
        }
        object =
            object.optional("mistakes", Some(self.mistakes()).filter(|cells| !cells.is_empty()));
        object.number("progress", self.progress()).field("explanation", self.explanation()).end()
    }
}
