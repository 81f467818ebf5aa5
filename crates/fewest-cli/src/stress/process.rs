//! A running program that is not trusted to read, to stop printing, or to end.
//!
//! Each of its three streams has a thread, so none can block the one that watches the clock.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use fewest::job::stress::Stress;
use fewest::stress::Response;
use fewest::{Error, Language};
use process_wrap::std::ChildWrapper;

use super::clock::{Clock, TICK};
use super::family;
use super::say::say;
use crate::interrupt::{self, Hold};

/// What opens a driver's reply, amid whatever else the program prints.
const MARK: &[u8] = b"\x1efewest";
/// The bytes read at a time.
const CHUNK: usize = 64 << 10;
/// The lines that are shown from each end of a crashed program's standard error.
const ERROR_LINES: usize = 10;
const ERROR_WIDTH: usize = 500;
/// How often a program that has closed its streams is asked whether it has ended.
const LAST_TICK: Duration = Duration::from_micros(200);
/// How long to wait for the last output of a program that has ended.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// What a program may take on one case.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// Time in which it waits for a core does not count.
    pub(super) time: Duration,
    pub(super) memory_mib: u64,
}

/// What ended a wait.
pub(super) enum Event {
    /// A driver's line, without its mark.
    CaseWriter(String),
    Ended(Ended),
    /// It went beyond its allowance, and is to be dropped.
    Stopped(Response),
}

/// A program that has ended, with all that it printed.
pub(super) struct Ended {
    pub(super) status: ExitStatus,
    pub(super) output: String,
    pub(super) errors: String,
}

impl Ended {
    /// Its last words and how it ended, as the account of a crash.
    pub(super) fn crash(&self, language: Language) -> String {
        let mut lines: Vec<_> = self.errors.trim().lines().collect();
        if lines.len() > 2 * ERROR_LINES {
            lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["…"]);
        }
        let cut = |line: &&str| line.chars().take(ERROR_WIDTH).chain(['\n']).collect::<String>();
        let (said, status): (String, _) = (lines.iter().map(cut).collect(), self.status);
        said + &say!(language, "The program ended with {status}", "Программа завершилась: {status}")
    }
}

/// Dropping it kills the program and its children.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    /// What each stream has brought since the last reply.
    printed: [Vec<u8>; 2],
    clock: Clock,
    /// Last, so that Ctrl-C ends the command only once the program is dead.
    _hold: Hold,
}

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let hold = Hold::new();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = family::start(command)?;
        let (stdin, stdout, stderr) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (input, texts) = mpsc::channel::<String>();
        let (sender, chunks) = mpsc::sync_channel(4);
        let (input, clock) = (Some(input), Clock::start(child.id()));
        let process =
            Self { child, input, chunks, printed: Default::default(), clock, _hold: hold };

        let mut stdin = stdin.expect("it was piped");
        // A program need not read its input, so a failed write is no fault.
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        relay(stdout.expect("it was piped"), Stream::Output, sender.clone())?;
        relay(stderr.expect("it was piped"), Stream::Errors, sender)?;
        Ok(process)
    }

    /// Sends `text`, and starts the clock again.
    pub(super) fn send(&mut self, text: String) {
        self.clock = Clock::start(self.child.id());
        // If the program has closed its input, the next wait tells what became of it.
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    /// Waits for the next reply.
    pub(super) fn reply(&mut self, allowance: Allowance) -> Result<Event, Error> {
        self.wait(allowance, true)
    }

    /// Ends its input, and waits for it to end.
    pub(super) fn finish(mut self, allowance: Allowance) -> Result<Result<Ended, Response>, Error> {
        self.input = None;
        Ok(match self.wait(allowance, false)? {
            Event::Ended(ended) => Ok(ended),
            Event::Stopped(response) => Err(response),
            Event::CaseWriter(_) => unreachable!("no reply was looked for"),
        })
    }

    /// As [`Clock::spent`], since the last text was sent.
    pub(super) fn spent(&self) -> Duration {
        self.clock.spent()
    }

    fn wait(&mut self, allowance: Allowance, wants_reply: bool) -> Result<Event, Error> {
        let (mut weighed, mut searched) = (Instant::now(), 0);
        loop {
            match self.chunks.recv_timeout(TICK) {
                Ok((stream, chunk)) => self.printed[stream as usize].extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(LAST_TICK),
            }
            if interrupt::is_pending() {
                return Err(Error::new("interrupted"));
            }
            if wants_reply && let Some(reply) = self.take_reply(&mut searched) {
                return Ok(Event::CaseWriter(reply));
            }
            if let Some(status) = self.child.try_wait()? {
                return Ok(Event::Ended(self.ended(status)));
            }
            if self.printed.iter().map(Vec::len).sum::<usize>() > Stress::FLOOD_MIB << 20 {
                return Ok(Event::Stopped(Response::Flooded));
            }
            if self.clock.taken() > allowance.time {
                return Ok(Event::Stopped(Response::TimedOut));
            }
            if weighed.elapsed() >= TICK {
                weighed = Instant::now();
                if family::memory(self.child.id()) >> 10 > allowance.memory_mib {
                    return Ok(Event::Stopped(Response::OutOfMemory));
                }
            }
        }
    }

    /// The reply, once it is whole. None starts before the byte `searched`.
    fn take_reply(&mut self, searched: &mut usize) -> Option<String> {
        let output = &self.printed[Stream::Output as usize];
        let Some(offset) = memchr::memmem::find(&output[*searched..], MARK) else {
            *searched = output.len().saturating_sub(MARK.len());
            return None;
        };
        *searched += offset;
        let rest = &output[*searched + MARK.len()..];
        let reply = String::from_utf8_lossy(&rest[..memchr::memchr(b'\n', rest)?]).into_owned();
        self.printed.iter_mut().for_each(Vec::clear);
        Some(reply)
    }

    /// Gathers the last output of a program that ended with `status`.
    fn ended(&mut self, status: ExitStatus) -> Ended {
        // Children that it left behind would hold its streams open. This fails if there are none.
        let _ = self.child.start_kill();
        let deadline = Instant::now() + GRACE;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.printed[Stream::Output as usize].len() <= Stress::FLOOD_MIB << 20
            && let Ok((stream, chunk)) = self.chunks.recv_timeout(left)
        {
            self.printed[stream as usize].extend(chunk);
        }
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let [output, errors] = std::mem::take(&mut self.printed).map(text);
        Ended { status, output, errors }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        if matches!(self.child.try_wait(), Ok(None)) {
            family::kill_descendants(self.child.id());
        }
        // This fails only if all have ended already.
        let _ = self.child.kill();
    }
}

/// Passes on what comes through `pipe`, until either end is closed.
fn relay(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    chunks: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let pass_on = move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}
