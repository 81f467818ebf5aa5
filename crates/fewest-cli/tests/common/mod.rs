//! Running the built command as a user would.

#![allow(dead_code, reason = "each test file is its own crate and uses only some of these")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// What a run of the command left.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    /// The lines of standard output, as JSON.
    pub(crate) fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The root of the repository, where `samples/` is.
pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The command with these space-separated arguments, in the root of the repository and in English.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(arguments.split_whitespace()).current_dir(root()).env("LC_ALL", "C.UTF-8");
    command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    #[cfg(unix)]
    hear_interrupts();
    command
}

/// Runs the command with these space-separated arguments on `input`.
pub(crate) fn fewest(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input)
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
    // The command may refuse its options and never read, so a failed write is no fault.
    std::thread::spawn(move || stdin.write_all(&input));
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: done.status.code().expect("no signal"),
        out: text(done.stdout),
        err: text(done.stderr),
    }
}

/// A shell starts a background job with Ctrl-C ignored, which the command would inherit and respect.
#[cfg(unix)]
fn hear_interrupts() {
    // SAFETY: the default action is no handler of ours, so nothing runs in a signal's context.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
}

/// Sends `child` the signal of Ctrl-C.
pub(crate) fn interrupt(child: &Child) {
    let kill = Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status();
    assert!(kill.unwrap().success());
}
