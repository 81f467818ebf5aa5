//! The result of a stress test, for a person and as JSON.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use fewest::input::printable;
use fewest::stress::{Answer, Case, Failure, Mistake, Problem, Report, Response, Shrunk};
use serde_json::{Value, json};

use super::evidence;
use super::process::FLOOD_MIB;
use crate::console::Console;
use crate::status::counted;
use fewest::job::Object;

/// The most earlier calls that a person is shown.
const CALLS_SHOWN: usize = 3;
const SLOW_SEARCH: &str = "\
A search is slow or endless if it visits a state many times, or keeps the visited in a list.
Mark each state as it joins the queue, in a set or a table.";

/// A report, with the settings that led to it.
pub(super) struct Account<'a> {
    pub(super) report: &'a Report,
    pub(super) seed: u64,
    pub(super) timeout: Duration,
    pub(super) saved: Option<&'a Path>,
}

impl Account<'_> {
    pub(super) fn json(&self, console: &mut Console) -> io::Result<()> {
        let object = Object::new(console).field("verdict", self.report.verdict());
        let Some(failure) = &self.report.failure else {
            return object.field("cases", self.report.cases).end();
        };
        let after: Vec<_> = failure.after.iter().map(input).collect();
        let error = failure.response.answer().is_none().then(|| self.trouble(&failure.response));
        object
            .field("input", input(&failure.case))
            .field("expected", value(&failure.case.expected()))
            .optional("got", failure.response.answer().map(value))
            .optional("error", error)
            .optional("after", (!after.is_empty()).then_some(after))
            .optional("mistake", failure.mistake.map(Mistake::name))
            .field("shrunk", failure.shrunk == Shrunk::Fully)
            .field("cases", self.report.cases)
            .end()
    }

    pub(super) fn tell(&self, console: &mut Console) -> io::Result<()> {
        let (verdict, cases, seed) = (self.report.verdict(), self.report.cases, self.seed);
        let Some(failure) = &self.report.failure else {
            writeln!(console, "{verdict}: right on {} (seed {seed})", counted(cases, "case"))?;
            return writeln!(
                console,
                "That is evidence, not proof. --seed and --cases try others."
            );
        };
        writeln!(console, "{verdict} on case {cases} (seed {seed})\n")?;
        tell_input(failure, console)?;
        writeln!(console, "\nexpected: {}", failure.case.expected())?;
        self.tell_response(&failure.response, console)?;
        if failure.response == Response::TimedOut && failure.case.problem() != Problem::Sudoku {
            writeln!(console, "\n{SLOW_SEARCH}")?;
        }
        if let Some(mistake) = failure.mistake {
            writeln!(console, "\nLikely mistake: {mistake}.")?;
        }
        let puzzle = failure.case.puzzle();
        write!(console, "\n{}", evidence::of(&puzzle, console.has_colour()))?;
        let file = self.saved.filter(|_| failure.after.is_empty());
        let explain = evidence::explain_command(&failure.case, file);
        writeln!(console, "\nStep by step:\n{explain}")?;
        self.saved.map_or(Ok(()), |path| {
            writeln!(console, "\nSaved in {}.", printable(&path.to_string_lossy()))
        })
    }

    fn tell_response(&self, response: &Response, console: &mut Console) -> io::Result<()> {
        let trouble = self.trouble(response);
        match response {
            Response::Answered(answer) => writeln!(console, "got:      {answer}"),
            Response::Crashed(_) => {
                writeln!(console, "got:      an error\n")?;
                trouble.lines().try_for_each(|line| {
                    writeln!(console, "{}", printable(&line.replace('\t', "    ")))
                })
            }
            Response::TimedOut => {
                writeln!(console, "got:      {trouble}; if it is only slow, raise --timeout")
            }
            _ => writeln!(console, "got:      {trouble}"),
        }
    }

    /// What came in place of an answer.
    fn trouble(&self, response: &Response) -> String {
        match response {
            Response::Crashed(error) => error.clone(),
            Response::Flooded => format!("more than {FLOOD_MIB} MiB of output"),
            _ => format!("no answer in {} s", self.timeout.as_secs_f64()),
        }
    }
}

fn tell_input(failure: &Failure, console: &mut Console) -> io::Result<()> {
    let problem = failure.case.problem();
    let (number, names) = (problem.number(), problem.parameters().join(", "));
    writeln!(console, "Input for LeetCode {number} ({names}):")?;
    if failure.after.len() <= CALLS_SHOWN {
        failure.after.iter().try_for_each(|earlier| write!(console, "{earlier}"))?;
    }
    write!(console, "{}", failure.case)?;
    let shrunk = match failure.shrunk {
        Shrunk::Fully => "It was shrunk until no single simplification still fails.",
        Shrunk::Partly => "It was shrunk as far as time allowed.",
        _ => "It did not fail when run again, so the program depends on chance or on time.",
    };
    writeln!(console, "\n{shrunk}")?;
    if failure.after.is_empty() {
        return Ok(());
    }
    let hidden = if failure.after.len() > CALLS_SHOWN { ", which --save keeps too" } else { "" };
    writeln!(
        console,
        "The last case is right alone, but fails after {}{hidden}.\n\
         LeetCode runs all cases in one process: look for state kept in a class attribute,\n\
         a global, a default argument or a cache.",
        counted(failure.after.len(), "earlier call")
    )
}

/// The arguments by their names.
fn input(case: &Case) -> Value {
    let parse = |json: String| json.parse::<Value>().expect("a case writes JSON");
    case.problem()
        .parameters()
        .iter()
        .copied()
        .zip(case.arguments().into_iter().map(parse))
        .collect()
}

fn value(answer: &Answer) -> Value {
    match answer {
        Answer::Number(number) => json!(number),
        Answer::Truth(truth) => json!(truth),
        Answer::Other(text) => json!(text),
        _ => Value::Null,
    }
}
