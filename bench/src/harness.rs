//! The benchmark's options, its clock and its table.

use std::ffi::OsStr;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// Times fewest beside its peers and prints a table of ratios.
#[derive(clap::Parser)]
pub struct Bench {
    /// The groups to run; all of them if none is named
    pub groups: Vec<String>,
    /// A folder with the public data sets in `graph/`, `maze/` and `sudoku/`; without it, inputs are generated
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The `fewest` command to time
    #[arg(long, value_name = "FILE", default_value = "target/release/fewest")]
    fewest: PathBuf,
    /// A ready build of a peer that is not on a registry: minlex, tdoku, skfr, gapbs, mkpath or routingkit
    #[arg(long, value_name = "NAME=FILE")]
    peer: Vec<String>,
    /// Rounds per row; the median counts
    #[arg(long, default_value_t = 9)]
    pub rounds: usize,
    /// Act as the group's peer program on these arguments, for rows that time a whole process
    #[arg(long, hide = true, num_args = 1..)]
    pub as_peer: Vec<String>,
}

impl Bench {
    pub fn wants(&self, group: &str) -> bool {
        self.groups.is_empty() || self.groups.iter().any(|name| name == group)
    }

    /// A file of the data folder, if one was given.
    pub fn data(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(name))
    }

    /// The ready build of the peer `name`, if one was given.
    pub fn peer(&self, name: &str) -> Option<&Path> {
        self.peer.iter().find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(Path::new)
    }

    /// The `fewest` command with these space-separated arguments.
    pub fn fewest(&self, arguments: &str) -> Command {
        assert!(self.fewest.exists(), "no {}: run `cargo build --release`", self.fewest.display());
        let mut command = Command::new(&self.fewest);
        command.args(arguments.split(' '));
        command
    }

    /// This program, run so that `group` finds `arguments` in `as_peer`.
    pub fn peer_program(&self, group: &str, arguments: &[&dyn AsRef<OsStr>]) -> Command {
        let mut command = Command::new(std::env::current_exe().expect("a path to this program"));
        command.args([group, "--as-peer"]).args(arguments.iter().map(|argument| argument.as_ref()));
        command
    }

    /// The median seconds of each contestant. They take turns, so drift affects all alike.
    pub fn race<const N: usize>(&self, mut contestants: [&mut dyn FnMut(); N]) -> [f64; N] {
        let mut times = [const { Vec::new() }; N];
        for _ in 0..self.rounds {
            for (contestant, times) in contestants.iter_mut().zip(&mut times) {
                times.push(seconds(contestant));
            }
        }
        times.map(median)
    }

    /// Races the command that `on` makes for two threads against that for one. A second row gives
    /// what the machine itself allows: two separate commands at once, per command.
    pub fn two_threads(&self, work: &str, target: f64, on: impl Fn(usize) -> Command + Sync) {
        let run = |threads| output(&mut on(threads));
        assert!(run(2) == run(1), "{work}: the output depends on the threads");
        let mut side_by_side = || {
            std::thread::scope(|scope| {
                scope.spawn(|| run(1));
                run(1);
            });
        };
        let [two, one, pair] =
            self.race([&mut || drop(run(2)), &mut || drop(run(1)), &mut side_by_side]);
        self.row(&format!("{work}, two threads"), two, "one thread", one, Some(target));
        self.row("the same as two processes, for comparison", pair / 2.0, "one thread", one, None);
    }

    /// Prints the time of `command` over that of `wc -l` on its `file`, which only has to read it.
    pub fn over_counting_lines(&self, work: &str, command: &mut Command, file: &Path, bound: f64) {
        let mut counter = Command::new("wc");
        counter.arg("-l").arg(file);
        let [ours, theirs] =
            self.race([&mut || run_quietly(command), &mut || run_quietly(&mut counter)]);
        self.bounded(&format!("{work}, time over `wc -l`'s"), ours / theirs, bound, "×");
    }

    pub fn heading(&self, group: &str) {
        if self.as_peer.is_empty() {
            println!(
                "\n### {group}\n\n| work | fewest | peer | its time | ratio | target |\n|---|--:|---|--:|--:|---|"
            );
        }
    }

    /// Prints two times in seconds and their ratio, beside the least ratio aimed for.
    pub fn row(&self, work: &str, ours: f64, peer: &str, theirs: f64, target: Option<f64>) {
        let ratio = theirs / ours;
        let target = target.map_or(String::new(), |target| {
            verdict(&format!("{}×", digits(target)), ratio >= target)
        });
        println!(
            "| {work} | {} | {peer} | {} | {}× | {target} |",
            duration(ours),
            duration(theirs),
            digits(ratio)
        );
    }

    /// Prints a figure in `unit` that should stay under `bound`.
    pub fn bounded(&self, work: &str, ours: f64, bound: f64, unit: &str) {
        let unit = if unit == "×" { unit } else { &format!(" {unit}") };
        let target = verdict(&format!("under {}{unit}", digits(bound)), ours < bound);
        println!("| {work} | {}{unit} | | | | {target} |", digits(ours));
    }

    /// Prints a time that should stay under `bound`, both in seconds.
    pub fn within(&self, work: &str, ours: f64, bound: f64) {
        let target = verdict(&format!("under {}", duration(bound)), ours < bound);
        println!("| {work} | {} | | | | {target} |", duration(ours));
    }

    /// Says that a row could not be measured, and why.
    pub fn skipped(&self, work: &str, why: &str) {
        println!("| {work} | not measured: {why} | | | | |");
    }
}

/// How long `work` takes.
pub fn seconds<Answer>(work: impl FnOnce() -> Answer) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// The standard output of `command`, which must end with an answer: exit 0 or 1.
pub fn output(command: &mut Command) -> Vec<u8> {
    let done = command.output().expect("the command starts");
    assert!(
        matches!(done.status.code(), Some(0 | 1)),
        "{command:?}: {}",
        String::from_utf8_lossy(&done.stderr)
    );
    done.stdout
}

/// Runs `command` to its answer, and drops what it prints.
pub fn run_quietly(command: &mut Command) {
    output(command.stdout(std::process::Stdio::null()));
}

/// The peak resident memory of `command`, in MB, by GNU time.
///
/// A child spawned from here would inherit this process's own peak, so `time` stands between.
pub fn peak_megabytes(command: &Command, stdin: std::process::Stdio) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["-q", "-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let done = timed
        .stdin(stdin)
        .stdout(std::process::Stdio::null())
        .output()
        .expect("GNU time is installed");
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(matches!(done.status.code(), Some(0 | 1)), "{command:?}: {said}");
    let kibibytes: f64 = said.lines().last().and_then(|line| line.parse().ok()).expect("a size");
    kibibytes * 1024.0 / 1e6
}

fn verdict(target: &str, met: bool) -> String {
    format!("{target}: {}", if met { "met" } else { "**missed**" })
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", digits(seconds / size))
}

/// About three significant digits, without trailing zeros.
fn digits(value: f64) -> String {
    let scale = if value >= 100.0 {
        1.0
    } else if value >= 10.0 {
        10.0
    } else {
        100.0
    };
    ((value * scale).round() / scale).to_string()
}
