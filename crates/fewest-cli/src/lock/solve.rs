//! `fewest lock solve`.

use std::io::{self, Write};

use fewest::Reason;
use fewest::lock::{Code, Combination, Lock};

use super::input::{Locks, Target};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::paths::Solved;
use crate::reply::Reply;
use crate::status::Ending;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest lock solve --target 0202 --deadends 0201,0101,0102,1212,2002
  fewest lock solve --target f3 --start a0 --slots 16,6 --count
  fewest lock solve cases.jsonl --plain")]
pub(crate) struct Solve {
    #[command(flatten)]
    locks: Locks,
    /// Count the shortest paths
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    shared: Shared,
}

impl Solve {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.locks
            .answer(console, &self.shared, Target::Needed, |lock, reply| self.answer(lock, reply))
            .map(drop)
    }

    fn answer(&self, lock: &Lock, reply: &mut Reply<'_, '_>) -> Result<Ending, Stop> {
        let count = self.count.then(|| lock.count(reply.limits())).transpose()?;
        let solved = Solved::new(lock.solve(reply.limits()), count)?;
        match reply.style() {
            Style::Plain => solved.plain(reply)?,
            Style::Json => {
                solved.json(reply.json(), |&state| JsonCode(lock.wheels().code(state))).end()?
            }
            Style::Person => {
                reply.headline(solved.headline(|reason| why(lock, reason)))?;
                if let Some(path) = solved.path.as_ref().ok().filter(|_| reply.is_alone()) {
                    draw(lock, path.states(), reply)?;
                }
            }
        }
        solved.compare_with_pasted(reply, |_| None);
        Ok(solved.ending())
    }
}

/// A code as a JSON string, without allocating one.
struct JsonCode(Code);

impl serde::Serialize for JsonCode {
    fn serialize<Json: serde::Serializer>(&self, json: Json) -> Result<Json::Ok, Json::Error> {
        json.serialize_str(self.0.as_str())
    }
}

fn why(lock: &Lock, reason: Reason) -> String {
    let (start, target) = (lock.wheels().code(lock.start()), lock.wheels().code(lock.target()));
    match reason {
        Reason::StartBlocked => format!("the start, {start}, is a deadend"),
        Reason::TargetBlocked => format!("the target, {target}, is a deadend"),
        _ => format!("the deadends cut {target} off from {start}"),
    }
}

/// A line per move, with the wheel that turned.
fn draw(lock: &Lock, path: &[Combination], reply: &mut Reply<'_, '_>) -> io::Result<()> {
    let bold = if reply.has_colour() {
        anstyle::AnsiColor::Green.on_default().bold()
    } else {
        anstyle::Style::new()
    };
    let width = path.len().to_string().len() + 2;
    let codes: Vec<_> = path.iter().map(|&state| lock.wheels().code(state)).collect();
    writeln!(reply, "{:width$}  {}  start", "", codes[0])?;
    for (step, [before, after]) in (1..).zip(codes.array_windows()) {
        let (before, after) = (before.as_str(), after.as_str());
        let wheel = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
        let (left, old, new, right) =
            (&after[..wheel], &before[wheel..=wheel], &after[wheel..=wheel], &after[wheel + 1..]);
        writeln!(
            reply,
            "{step:width$}  {left}{bold}{new}{bold:#}{right}  wheel {}: {old} → {new}",
            wheel + 1
        )?;
    }
    Ok(())
}
