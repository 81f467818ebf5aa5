//! Shell completions and the manual page, both made from the definitions behind `--help`.

use std::io::{self, Write};

use clap::CommandFactory;

use crate::console::{Console, Stop};
use crate::{Cli, EXAMPLES, EXIT_CODES, FORM};

const DESCRIPTION: &str = "\
The puzzles are lock, maze, graph and sudoku, and each of their verbs has a section below.
With - or no file, the input is standard input. Its form is found from its content.
Answers go to standard output, and notes and errors to standard error.
Cells are ROW,COL from 0 at the top left. A distance counts moves, not cells.";
const ENVIRONMENT: &str = "\
Environment:
  NO_COLOR, CLICOLOR_FORCE   turn colour off, or on outside a terminal
  LC_ALL, LC_MESSAGES, LANG  the language of explain, without --lang";

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest completions bash > ~/.local/share/bash-completion/completions/fewest
  fewest completions fish > ~/.config/fish/completions/fewest.fish")]
pub(crate) struct Completions {
    /// The shell that will load the script
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "fewest", &mut script);
        Ok(console.write_all(&script)?)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest man | man -l -
  fewest man > ~/.local/share/man/man1/fewest.1")]
pub(crate) struct Man {}

impl Man {
    /// One page: the command's overview, then a section for each verb of each puzzle.
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        let page = clap_mangen::Man::new(command.clone());
        page.render_title(console)?;
        page.render_name_section(console)?;
        writeln!(console, ".SH SYNOPSIS\n{}", escaped(FORM))?;
        writeln!(console, ".SH DESCRIPTION\n{}", escaped(DESCRIPTION))?;
        for block in [EXAMPLES, EXIT_CODES, ENVIRONMENT] {
            writeln!(console, "{}", verbatim(block))?;
        }
        for puzzle in command.get_subcommands() {
            for verb in puzzle.get_subcommands().filter(|verb| verb.get_name() != "help") {
                section(console, &format!("{} {}", puzzle.get_name(), verb.get_name()), verb)?;
            }
            if !puzzle.has_subcommands() {
                section(console, puzzle.get_name(), puzzle)?;
            }
        }
        Ok(())
    }
}

fn section(console: &mut Console, name: &str, command: &clap::Command) -> io::Result<()> {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    writeln!(console, ".SH \"FEWEST {}\"\n{}.", name.to_uppercase(), escaped(&about))?;
    let mut options = Vec::new();
    clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
    writeln!(console, "{}", String::from_utf8_lossy(&options).replace(".SH ", ".SS "))?;
    command
        .get_after_help()
        .map_or(Ok(()), |examples| writeln!(console, "{}", verbatim(&examples.to_string())))
}

fn verbatim(text: &str) -> String {
    format!(".PP\n.nf\n{}\n.fi", escaped(text))
}

fn escaped(text: &str) -> String {
    format!("\\&{}", text.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&"))
}
