//! The `fewest` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: fewest_cli::Allocator = fewest_cli::Allocator;

fn main() -> ExitCode {
    ExitCode::from(fewest_cli::run(std::env::args_os()))
}
