//! Ctrl-C and the other signals that end a command do so at once, except in the middle of a line
//! or a file, or while there are child processes to end first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Each signal, and whether a second one overrides a hold. A closed terminal hangs up twice.
const SIGNALS: &[(i32, bool)] = &[
    (SIGINT, true),
    (SIGTERM, true),
    #[cfg(unix)]
    (libc::SIGQUIT, true),
    #[cfg(unix)]
    (libc::SIGHUP, false),
];

/// Whether a signal may end the process now.
static FREE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
/// The signal that came during a hold, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static HOLDS: Mutex<usize> = Mutex::new(0);

/// Starts handling signals. If that fails they keep their default action, which also ends the process.
pub(crate) fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        for &(signal, insists) in SIGNALS.iter().filter(|(signal, _)| !is_ignored(*signal)) {
            // Handlers run in this order. A second signal finds the process free, so a blocked
            // write cannot make the command unkillable.
            let _ = flag::register_conditional_default(signal, FREE.clone())
                .and_then(|_| flag::register_usize(signal, PENDING.clone(), signal as usize))
                .and_then(|id| if insists { flag::register(signal, FREE.clone()) } else { Ok(id) });
        }
    });
}

/// Whether the parent has asked for `signal` to be ignored, as `nohup` and a shell's `&` do.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}

/// Whether Ctrl-C is waiting for the holds to end.
pub(crate) fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// While one of these lives, Ctrl-C waits.
#[derive(Debug)]
#[must_use]
pub(crate) struct Hold(());

impl Hold {
    pub(crate) fn new() -> Self {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        *holds += 1;
        FREE.store(is_pending(), SeqCst);
        Self(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        *holds -= 1;
        if *holds == 0 {
            FREE.store(true, SeqCst);
            if is_pending() {
                let _ = low_level::emulate_default_handler(PENDING.load(SeqCst) as i32);
            }
        }
    }
}
