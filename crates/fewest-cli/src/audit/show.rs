//! An audit's report for a person: a line for each finding, and then the sums.

use std::io::{self, Write};

use fewest::job::{Flaw, Report};

use crate::source::Source;
use crate::status::counted;

/// `sources` are the audited set and then the others.
pub(super) fn tell(
    report: &Report,
    noun: &str,
    sources: &[Source],
    out: &mut impl Write,
) -> io::Result<()> {
    for finding in report.findings() {
        write!(out, "{}:{}: ", sources[0].name(), finding.line)?;
        let other = finding.same_as.unwrap_or_default();
        match finding.flaw {
            Flaw::Ambiguous => writeln!(out, "has several solutions"),
            Flaw::Unsolvable => writeln!(out, "is unsolvable, and not labelled so"),
            Flaw::WrongLabel => writeln!(out, "has a wrong label"),
            Flaw::Duplicate => writeln!(out, "repeats line {other}"),
            Flaw::Equivalent => writeln!(out, "repeats line {other} up to symmetry"),
            Flaw::Leaked => {
                let set = &sources[finding.set.unwrap_or_default() as usize];
                writeln!(out, "is also at {}:{other}, up to symmetry", set.name())
            }
            Flaw::Bad => writeln!(out, "is a bad record"),
            Flaw::Unknown => writeln!(out, "met a limit"),
        }?;
    }
    let found =
        Flaw::ALL.iter().map(|&flaw| (report.count(flaw), flaw)).filter(|(count, _)| *count > 0);
    let sums: Vec<_> = found.map(|(count, flaw)| format!("{count} {}", words(flaw))).collect();
    let (items, labelled) = (counted(report.items(), noun), report.labelled());
    let sums = if sums.is_empty() { "no findings".to_owned() } else { sums.join(", ") };
    writeln!(out, "{items}, {labelled} labelled: {sums}")?;

    if let Some((measure, [least, low, median, high, most])) = report.difficulty() {
        writeln!(
            out,
            "{measure}: {least} to {most}, median {median}, middle half {low} to {high}"
        )?;
    }
    let sampled: u64 = report.levels().iter().map(|(_, count)| count).sum();
    if sampled > 0 {
        let share = |&(name, count): &(_, u64)| format!("{name} {}", percent(count, sampled));
        let levels: Vec<_> = report.levels().iter().map(share).collect();
        writeln!(out, "levels of {}: {}", counted(sampled, noun), levels.join(", "))?;
    }
    report.constant_answer().map_or(Ok(()), |(answer, right)| {
        writeln!(out, "always answering {answer} would score {}", percent(right, report.items()))
    })
}

fn words(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::WrongLabel => "wrongly labelled",
        Flaw::Duplicate => "repeated exactly",
        Flaw::Equivalent => "repeated up to symmetry",
        Flaw::Bad => "with an error",
        Flaw::Ambiguous | Flaw::Unsolvable | Flaw::Leaked | Flaw::Unknown => flaw.name(),
    }
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}
