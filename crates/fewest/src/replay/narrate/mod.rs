//! A recording as text: the task, the steps, the answer, the work, and what to say at an interview.

pub(super) mod check;
pub(super) mod search;
mod steps;

use std::fmt::{self, Display};

use super::phrases::{Phrases, say};
use super::search::Search;
use super::{Language, Recording, Replay};

/// The points of an explanation at an interview, in the order in which to make them.
const POINTS: [&str; 5] = ["rules", "model", "key", "loop", "cost"];

/// The story of a [`Replay`], which [`Display`] writes. A long run is folded into a line per layer.
///
/// ```
/// use fewest::replay::{Language, Replay};
/// let replay = Replay::sudoku(&"1..1............".parse()?);
/// let story = replay.narrate(Language::English).in_full(true).colour(false).to_string();
/// assert!(story.contains("Invalid: 1 is twice in row 0"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Narration<'replay> {
    replay: &'replay Replay,
    language: Language,
    in_full: bool,
    colour: bool,
}

impl<'replay> Narration<'replay> {
    pub(super) fn new(replay: &'replay Replay, language: Language) -> Self {
        Self { replay, language, in_full: false, colour: false }
    }

    /// Tells every step, however many there are.
    pub fn in_full(self, in_full: bool) -> Self {
        Self { in_full, ..self }
    }

    /// Also colours the text, for a terminal.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }
}

impl Display for Narration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrases = self.replay.phrases(self.language);
        let voice = Voice { phrases: &phrases, in_full: self.in_full, colour: self.colour };
        let summary = Summary::of(self.replay, &phrases);
        writeln!(f, "{}\n{}\n", voice.paint(Ink::Strong, summary.title), summary.task)?;
        match &self.replay.0 {
            Recording::Search(search) => steps::tell(search, voice, f)?,
            Recording::Check(check) => check::tell(check, voice, f)?,
        }
        if let Recording::Search(search) = &self.replay.0
            && let Some(rival) = &search.rival
        {
            let phrases = Phrases::new(self.language, &rival.topics());
            let Summary { title, work, .. } = Summary::of_search(rival, &phrases);
            writeln!(f, "\n{}\n{}\n", voice.paint(Ink::Strong, title), say!(phrases, "key"))?;
            steps::tell(rival, Voice { phrases: &phrases, ..voice }, f)?;
            writeln!(f, "\n{work}")?;
        }
        writeln!(f, "\n{}\n{}", voice.paint(Ink::Strong, summary.conclusion), summary.work)?;
        writeln!(f, "\n{}", voice.paint(Ink::Strong, say!(phrases, "interview")))?;
        for (number, [heading, point]) in (1..).zip(summary.points) {
            writeln!(f, "{number}. {heading} {point}")?;
        }
        Ok(())
    }
}

/// What is said about a run as a whole, in the terminal and on the page alike.
pub(super) struct Summary {
    pub(super) title: String,
    pub(super) task: String,
    pub(super) conclusion: String,
    pub(super) work: String,
    /// Each of [`POINTS`] with its heading.
    pub(super) points: [[String; 2]; 5],
}

impl Summary {
    pub(super) fn of(replay: &Replay, phrases: &Phrases) -> Self {
        match &replay.0 {
            Recording::Search(run) => Self::of_search(run, phrases),
            Recording::Check(run) => {
                let (conclusion, work) =
                    (check::conclusion(run, phrases), check::work(run, phrases));
                Self::new(&check::facts(run), "", conclusion, work, phrases)
            }
        }
    }

    pub(super) fn of_search(run: &Search, phrases: &Phrases) -> Self {
        let (conclusion, work) = (search::conclusion(run, phrases), search::work(run, phrases));
        let variant = if run.goals.is_some() { "" } else { ".all" };
        Self::new(&search::facts(run, phrases), variant, conclusion, work, phrases)
    }

    /// A phrase whose key ends in `variant` stands in for the usual one.
    fn new(
        facts: &Facts,
        variant: &str,
        conclusion: String,
        work: String,
        phrases: &Phrases,
    ) -> Self {
        let facts: Vec<_> =
            facts.iter().map(|(name, fact)| (*name, fact as &dyn Display)).collect();
        let tell = |key: &str| {
            let varied = format!("{key}{variant}");
            phrases.fill(if phrases.by_key.contains_key(&*varied) { &varied } else { key }, &facts)
        };
        let points = POINTS.map(|point| [tell(&format!("heading.{point}")), tell(point)]);
        Self { title: tell("title"), task: tell("task"), conclusion, work, points }
    }
}

/// The values for the gaps in a puzzle's title, task and interview points.
type Facts = Vec<(&'static str, String)>;

/// How the steps are to be told.
#[derive(Clone, Copy)]
struct Voice<'a> {
    phrases: &'a Phrases,
    in_full: bool,
    colour: bool,
}

/// A style of text, as its ANSI code.
#[derive(Clone, Copy)]
enum Ink {
    Strong = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
}

impl Voice<'_> {
    fn paint(self, ink: Ink, text: String) -> String {
        if self.colour { format!("\x1b[{}m{text}\x1b[0m", ink as u8) } else { text }
    }
}
