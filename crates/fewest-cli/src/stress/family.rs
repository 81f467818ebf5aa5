//! A process together with those that it starts: finding them, and ending them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Gives the process a group of its own, which its children join, and which Ctrl-C does not reach.
#[cfg(unix)]
pub(super) fn set_apart(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec the closure makes one system call and allocates nothing.
    unsafe {
        command.pre_exec(|| {
            // Even if this process is killed outright, the program does not spin on.
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}

#[cfg(not(unix))]
pub(super) fn set_apart(_: &mut Command) {}

/// Kills the group that `head` leads and, while it is alive, the descendants that left the group.
#[cfg(unix)]
pub(super) fn kill(head: u32, is_alive: bool) {
    let descendants = if is_alive { members(head) } else { Vec::new() };
    for target in descendants.into_iter().map(u32::cast_signed).chain([-head.cast_signed()]) {
        // SAFETY: it takes no pointers, and the targets are the program's own processes.
        unsafe { libc::kill(target, libc::SIGKILL) };
    }
}

#[cfg(not(unix))]
pub(super) fn kill(head: u32, is_alive: bool) {
    if is_alive {
        // If this fails, the caller still kills the head.
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &head.to_string()]).output();
    }
}

/// `head`, and as many of its descendants as the system shows.
pub(super) fn members(head: u32) -> Vec<u32> {
    let (mut members, mut visited) = (vec![head], 0);
    while let Some(&parent) = members.get(visited) {
        for thread in threads(parent) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            members.extend(children.split(' ').filter_map(|child| child.parse::<u32>().ok()));
        }
        visited += 1;
    }
    members
}

/// The folders in which the system describes the threads of `process`.
pub(super) fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}
