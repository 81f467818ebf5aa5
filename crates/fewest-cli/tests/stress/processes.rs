//! Programs that hang, flood, grow or leave children, and signals to the command.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Folder, common};

impl Folder {
    /// The report on a shell script as a lock solver.
    fn script(&self, options: &str, script: &str) -> Value {
        let mut command = self.command(&format!("lock stress --json {options} -- sh -c"));
        common::run(command.arg(script), "").json().remove(0)
    }

    /// Waits for the process whose number is in the file `pid` to end.
    fn expect_death(&self) {
        let pid = self.read("pid");
        assert!(!pid.is_empty());
        eventually("the child is dead", || {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
            state.stdout.trim_ascii().first().is_none_or(|&state| state == b'Z')
        });
    }
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn send(signal: i32, child: &Child) {
    let kill = Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())).status();
    assert!(kill.unwrap().success());
}

#[test]
fn a_hang_is_stopped_with_its_children() {
    let folder = Folder::with("def f(grid):\n    while True: print(grid)");
    let told = folder.run("maze stress s.py --timeout 0.3").out;
    assert!(told.starts_with("timeout") && told.contains("as it joins the queue"), "{told}");
    let report = folder.script("--timeout 0.5", "sleep 100 & echo $! > new; mv new pid; wait");
    assert_eq!(report["verdict"], "timeout");
    folder.expect_death();
}

#[test]
fn a_child_left_behind_neither_delays_the_answer_nor_survives() {
    let folder = Folder::new();
    assert_eq!(folder.script("-n 1", "sleep 100 & echo $! > pid; echo 0")["verdict"], "passed");
    folder.expect_death();
}

#[test]
fn a_flood_is_stopped() {
    let report = Folder::new().script("", "yes");
    assert_eq!(report["verdict"], "timeout");
    assert_eq!(report["error"], "more than 64 MiB of output");
}

#[test]
fn a_failing_exit_code_is_a_crash_with_the_programs_last_words() {
    let report = Folder::new().script("", "echo 1; echo oops >&2; exit 3");
    assert_eq!(report["error"], "oops\nThe program ended with exit status: 3");
}

#[test]
fn a_silent_program_is_run_no_more_than_it_takes_to_confirm_that() {
    let folder = Folder::new();
    assert_eq!(folder.run("sudoku stress -n 3 --plain -- sh -c echo>>runs").out, "failed\n");
    assert_eq!(folder.read("runs").len(), 2);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped_and_the_cap_can_be_raised() {
    let folder =
        Folder::with("def f(grid):\n    hoard = b'x' * (80 << 20); time.sleep(0.3); return 1");
    let report = folder.run("maze stress s.py -n 1 --json --memory 50").json().remove(0);
    assert_eq!([&report["verdict"], &report["error"]], ["crashed", "more than 50 MiB of memory"]);
    assert_eq!(folder.run("maze stress s.py -n 1 --plain --memory 200").out, "passed\n");
}

#[test]
fn each_signal_that_ends_the_command_ends_the_programs_children_too() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        let folder = Folder::new();
        let mut command = folder.command("lock stress --timeout 100 -- sh -c");
        // SAFETY: the closure makes one system call. The tests' own parent may ignore the signal.
        unsafe {
            command.pre_exec(move || {
                libc::signal(signal, libc::SIG_DFL);
                Ok(())
            });
        }
        let mut fewest = command.arg("sleep 100 & echo $! > pid; wait").spawn().unwrap();
        eventually("the program has started", || folder.read("pid").ends_with('\n'));
        send(signal, &fewest);
        assert_eq!(fewest.wait().unwrap().signal(), Some(signal));
        folder.expect_death();
    }
}

#[test]
fn a_signal_that_the_parent_ignores_is_ignored() {
    let folder = Folder::new();
    let waits = "echo > started; until [ -e go ]; do sleep 0.02; done; echo 0";
    let script =
        format!("trap '' INT HUP; exec \"$0\" lock stress -n 1 --plain -- sh -c '{waits}' > out");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_fewest")]).current_dir(&folder.0);
    let mut fewest = shell.spawn().unwrap();
    eventually("the program has started", || !folder.read("started").is_empty());
    [libc::SIGINT, libc::SIGHUP].into_iter().for_each(|signal| send(signal, &fewest));
    folder.write("go", "");
    assert_eq!((fewest.wait().unwrap().code(), &*folder.read("out")), (Some(0), "passed\n"));
}
