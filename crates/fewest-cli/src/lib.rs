//! The `fewest` command as a function, so that the Python package ships the same one.

mod audit;
mod batch;
mod canonical;
mod console;
mod explain;
mod flags;
mod generate;
mod graph;
mod interrupt;
mod lock;
mod manual;
mod maze;
mod memory;
mod only;
mod options;
mod page;
mod paths;
mod progress;
mod queries;
mod request;
mod save;
mod sheet;
mod source;
mod status;
mod stress;
mod sudoku;
mod verify;
mod worksheet;

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, Subcommand};

use console::{Console, Stop};
pub use memory::Allocator;
use status::{Status, exit_code};

const EXAMPLES: &str = "\
Examples:
  fewest lock solve --target 0202 --deadends 0201,0101,0102,1212,2002
  fewest maze solve maze.txt
  fewest graph distances roads.csv --from Tver
  fewest sudoku check boards.txt --plain
  fewest lock explain --target 0202 --html replay.html
  fewest stress solution.py";
const EXIT_CODES: &str = "\
Exit codes:
  0  yes: a path, a valid board, a correct answer, no counterexample
  1  no, for at least one case
  2  bad input or usage, or a failed write
  3  gave up at --max-states or --timeout, or for want of memory";
const FORM: &str = "fewest PUZZLE VERB [FILE...] [OPTIONS]";

/// Exact answers to combination locks, mazes, graphs and Sudoku.
#[derive(Debug, Parser)]
#[command(name = "fewest", bin_name = "fewest", version, max_term_width = 100)]
#[command(override_usage = FORM, after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Combination locks: the fewest turns around the deadends (LeetCode 752)
    #[command(subcommand, subcommand_value_name = "VERB", subcommand_help_heading = "Verbs")]
    Lock(lock::Verb),
    /// Mazes: shortest paths in drawings, matrices, game maps and pictures
    #[command(subcommand, subcommand_value_name = "VERB", subcommand_help_heading = "Verbs")]
    Maze(maze::Verb),
    /// Graphs: shortest paths and distances between nodes
    #[command(subcommand, subcommand_value_name = "VERB", subcommand_help_heading = "Verbs")]
    Graph(graph::Verb),
    /// Sudoku: check the rules (LeetCode 36), solve, count, hint, rate
    #[command(subcommand, subcommand_value_name = "VERB", subcommand_help_heading = "Verbs")]
    Sudoku(sudoku::Verb),
    /// Find a small input on which a LeetCode solution is wrong
    #[command(after_help = stress::HELP)]
    Stress(Box<stress::Stress>),
    /// Print a completion script for a shell
    Completions(manual::Completions),
    /// Print the manual page
    Man(manual::Man),
}

/// Runs the command line `arguments`, the program's name first, and returns the exit code.
///
/// It writes to the process's standard streams and handles Ctrl-C as a command does.
///
/// ```
/// assert_eq!(fewest_cli::run(["fewest", "lock", "solve", "--target", "0009", "--plain"]), 0);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => return exit_code(print_usage(usage)),
    };
    interrupt::watch();
    memory::keep_freed();
    let mut console = Console::new();
    let done = cli.command.run(&mut console);
    console.close(done)
}

/// Prints the help or the version that was asked for, or else what is wrong with the arguments.
fn print_usage(mut usage: clap::Error) -> Status {
    if usage.kind() == ErrorKind::InvalidSubcommand {
        let tip = "name a puzzle and then one of its verbs, as in 'fewest lock solve problem.txt'";
        usage.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    // clap would advise `-- --flag`, which makes a file or a command of a misspelt flag.
    if usage.kind() == ErrorKind::UnknownArgument {
        usage.remove(ContextKind::Suggested);
    }
    let failed = usage.print().is_err_and(|error| error.kind() != std::io::ErrorKind::BrokenPipe);
    if failed || usage.use_stderr() { Status::Bad } else { Status::Yes }
}

impl Command {
    fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Lock(verb) => verb.run(console),
            Self::Maze(verb) => verb.run(console),
            Self::Graph(verb) => verb.run(console),
            Self::Sudoku(verb) => verb.run(console),
            Self::Stress(stress) => stress.run(None, console),
            Self::Completions(completions) => completions.run(console),
            Self::Man(man) => man.run(console),
        }
    }
}
