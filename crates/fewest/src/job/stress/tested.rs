//! What a stress test found, as programs read it.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Stress;
use crate::job::{self, Ending, Json, Status};
use crate::stress::{Answer, Case, Mistake, Problem, Report, Response, SHIFTS_QUEUE, Shrunk};

/// The result of testing one program. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tested {
    /// What it was tested on.
    pub problem: Problem,
    /// Whether the JSON names the problem, as it should if the user did not.
    pub names_problem: bool,
    /// What the cases showed.
    pub report: Report,
    /// What came in place of an answer.
    pub error: Option<String>,
    /// Why a program that passed is slower than it need be, each with its line if that is known.
    pub slow: Vec<(Mistake, Option<u64>)>,
}

impl Tested {
    pub(super) fn new(options: &Stress, problem: Problem, report: Report) -> Self {
        let (seconds, flood) = (options.time_limit().as_secs_f64(), Stress::FLOOD_MIB);
        let memory = options.memory_limit();
        let say = |english, russian| Some(options.language().pick(english, russian));
        let error = report.failure.as_ref().and_then(|failure| match &failure.response {
            Response::Answered(_) => None,
            Response::Crashed(error) => Some(error.clone()),
            Response::TimedOut => {
                say(format!("no answer in {seconds} s"), format!("нет ответа за {seconds} с"))
            }
            Response::Flooded => say(
                format!("more than {flood} MiB of output"),
                format!("больше {flood} МиБ вывода"),
            ),
            Response::OutOfMemory => say(
                format!("more than {memory} MiB of memory"),
                format!("больше {memory} МиБ памяти"),
            ),
        });
        let slow = report.slow.map(|cause| (cause, None)).into_iter().collect();
        Self { problem, names_problem: false, report, error, slow }
    }

    /// Records that the program takes the first item out of a list on `line` of its source. Within
    /// most problems' limits a queue is too short for timing to show that.
    pub fn shifts_queue_on(&mut self, line: u64) {
        if self.report.failure.is_none() {
            self.slow.push((SHIFTS_QUEUE, Some(line)));
        }
    }
}

impl job::Answer for Tested {
    fn ending(&self) -> Ending {
        let status = if self.report.failure.is_some() { Status::No } else { Status::Yes };
        Ending(status, self.report.verdict())
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.report.verdict())
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let Report { cases, failure, .. } = &self.report;
        let object = out
            .object()
            .optional("problem", self.names_problem.then(|| self.problem.number()))
            .field("verdict", self.report.verdict());
        let Some(failure) = failure else {
            let cause = |&(cause, line): &(Mistake, _)| match line {
                Some(line) => json!({"cause": cause.name(), "line": line}),
                None => json!({"cause": cause.name()}),
            };
            let slow: Vec<_> = self.slow.iter().map(cause).collect();
            return object
                .field("cases", cases)
                .optional("slow", (!slow.is_empty()).then_some(slow))
                .end();
        };
        let mut object = object
            .with("input", |out| input(&failure.case, out))
            .field("expected", value(&failure.case.expected()))
            .optional("got", failure.response.answer().map(value))
            .optional("error", self.error.as_ref());
        if !failure.after.is_empty() {
            object = object.with("after", |out| inputs(&failure.after, out));
        }
        object
            .optional("mistake", failure.mistake.map(Mistake::name))
            .field("shrunk", failure.shrunk == Shrunk::Fully)
            .field("cases", cases)
            .end()
    }
}

/// The arguments by their names, in their order.
fn input(case: &Case, out: &mut impl Write) -> io::Result<()> {
    let named = case.problem().signature().parameters.iter().zip(case.arguments());
    let fields: Vec<_> = named.map(|((name, _), json)| format!("\"{name}\":{json}")).collect();
    write!(out, "{{{}}}", fields.join(","))
}

fn inputs(cases: &[Case], out: &mut impl Write) -> io::Result<()> {
    for (nth, case) in cases.iter().enumerate() {
        out.write_all(if nth == 0 { b"[" } else { b"," })?;
        input(case, out)?;
    }
    out.write_all(b"]")
}

fn value(answer: &Answer) -> Value {
    match answer {
        Answer::Number(number) => json!(number),
        Answer::Truth(truth) => json!(truth),
        Answer::List(list) => list.parse().unwrap_or_else(|_| json!(list)),
        Answer::Other(text) => json!(text),
        Answer::Nothing => Value::Null,
    }
}
