//! The `fewest` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(fewest_cli::run(std::env::args_os()))
}
