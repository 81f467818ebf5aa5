//! `fewest lock solve`.

use std::io::{self, Write};

use fewest::Reason;
use fewest::job::lock::{Route, Solve};
use fewest::lock::{Combination, Lock};

use crate::paths::headline;
use crate::sheet::{CaseWriter, Show, Words};

impl Show<Solve> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(&answer.solved, |reason| why(answer.lock, reason)))?;
        match &answer.solved.path {
            Ok(path) if reply.is_alone() => draw(answer.lock, path.states(), reply),
            _ => Ok(()),
        }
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
fn draw(lock: &Lock, path: &[Combination], reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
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
