//! A process together with those that it starts: starting them apart, and finding them.

use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Starts `command` in a group of its own, which its children join, and which the terminal's
/// signals do not reach. It gets the deep stack that judges give.
pub(super) fn start(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    deepen_stack(command.wrap(process_wrap::std::ProcessGroup::leader()).command_mut());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    // Even if this process is killed outright, the program does not spin on.
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::new(libc::SIGKILL)?);
    command.spawn()
}

#[cfg(unix)]
fn deepen_stack(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    const STACK_BYTES: libc::rlim_t = 256 << 20;
    // SAFETY: between fork and exec the closure makes two system calls, on a struct of its own, and
    // allocates nothing.
    unsafe {
        command.pre_exec(|| {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            if libc::getrlimit(libc::RLIMIT_STACK, &raw mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(STACK_BYTES);
                libc::setrlimit(libc::RLIMIT_STACK, &raw const limit);
            }
            Ok(())
        });
    }
}

/// Kills the descendants of `head`, which is alive, be they in its group or not.
#[cfg(target_os = "linux")]
pub(super) fn kill_descendants(head: u32) {
    for member in members(head).into_iter().skip(1) {
        // SAFETY: it takes no pointers, and the target is one of the program's own processes.
        unsafe { libc::kill(member.cast_signed(), libc::SIGKILL) };
    }
}

/// The KiB of memory that `head` and its descendants have written to, where the system shows that.
pub(super) fn memory(head: u32) -> u64 {
    let held = |process| {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        let sizes = status.lines().filter_map(|line| match line.split_once(':')? {
            ("RssAnon" | "RssShmem" | "VmSwap", size) => size.trim().strip_suffix(" kB"),
            _ => None,
        });
        sizes.filter_map(|size| size.parse::<u64>().ok()).sum::<u64>()
    };
    members(head).into_iter().map(held).sum()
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
