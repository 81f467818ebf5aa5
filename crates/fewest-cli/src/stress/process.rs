//! A running program that is not trusted to read, to stop printing, or to end.
//!
//! Each of its three streams has a thread, so none can block the one that watches the clock.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use fewest::Error;
use fewest::stress::Response;

use super::clock::{Clock, TICK};
use super::family;
use crate::interrupt::{self, Hold};

/// A program that prints more than this on one case is stopped.
pub(super) const FLOOD_MIB: usize = 64;
/// The bytes kept from the end of each stream, and read at a time.
const TAIL: usize = 64 << 10;
/// The lines of a crashed program's standard error that are shown.
const ERROR_LINES: usize = 20;
/// How often a program that has closed its streams is asked whether it has ended.
const LAST_TICK: Duration = Duration::from_micros(200);
/// How long to wait for the last output of a program that has ended.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// What ends a wait, besides the end of the process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    Line,
    Exit,
}

/// Dropping it kills the program and its children.
pub(super) struct Process {
    child: Child,
    input: Option<Sender<String>>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    tails: [Vec<u8>; 2],
    /// Last, so that Ctrl-C ends the command only once the program is dead.
    _hold: Hold,
}

impl Process {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        let hold = Hold::new();
        family::set_apart(command);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, texts) = mpsc::channel::<String>();
        let (sender, chunks) = mpsc::sync_channel(4);
        let process =
            Self { child, input: Some(input), chunks, tails: Default::default(), _hold: hold };

        let mut stdin = stdin.expect("it was piped");
        // A program need not read its input, so a failed write is no fault.
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        relay(stdout.expect("it was piped"), Stream::Output, sender.clone())?;
        relay(stderr.expect("it was piped"), Stream::Errors, sender)?;
        Ok(process)
    }

    pub(super) fn send(&mut self, text: String) {
        // If the program has closed its input, the next wait tells what became of it.
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    pub(super) fn end_input(&mut self) {
        self.input = None;
    }

    /// The end of what the program prints next, or else how it failed.
    ///
    /// Time in which it waits for a core does not count towards `limit`.
    pub(super) fn wait(
        &mut self,
        until: Until,
        limit: Duration,
    ) -> Result<Result<String, Response>, Error> {
        self.tails.iter_mut().for_each(Vec::clear);
        let (mut clock, mut printed) = (Clock::start(self.child.id()), 0);
        loop {
            match self.chunks.recv_timeout(TICK) {
                Ok((stream, chunk)) => printed += self.keep(stream, &chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(LAST_TICK),
            }
            if interrupt::is_pending() {
                return Err(Error::new("interrupted"));
            }
            if until == Until::Line && self.tails[Stream::Output as usize].ends_with(b"\n") {
                return Ok(Ok(self.text(Stream::Output)));
            }
            if let Some(status) = self.child.try_wait()? {
                return Ok(self.ended(status, until));
            }
            if printed > FLOOD_MIB << 20 {
                return Ok(Err(Response::Flooded));
            }
            if clock.taken() > limit {
                return Ok(Err(Response::TimedOut));
            }
        }
    }

    /// Gathers the last output of a program that ended with `status`.
    fn ended(&mut self, status: ExitStatus, until: Until) -> Result<String, Response> {
        // Children that it left behind would hold its streams open.
        family::kill(self.child.id(), false);
        let deadline = Instant::now() + GRACE;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, chunk)) = self.chunks.recv_timeout(left)
        {
            self.keep(stream, &chunk);
        }
        if until == Until::Exit && status.success() {
            return Ok(self.text(Stream::Output));
        }
        let errors = self.text(Stream::Errors);
        let lines: Vec<_> = errors.trim().lines().collect();
        let last = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
        let said: String = last.flat_map(|line| [line, "\n"]).collect();
        Err(Response::Crashed(format!("{said}The program ended with {status}")))
    }

    /// Adds `chunk` to the tail of `stream`, and returns its length.
    fn keep(&mut self, stream: Stream, chunk: &[u8]) -> usize {
        let tail = &mut self.tails[stream as usize];
        tail.extend_from_slice(chunk);
        if tail.len() > 2 * TAIL {
            tail.drain(..tail.len() - TAIL);
        }
        chunk.len()
    }

    fn text(&self, stream: Stream) -> String {
        String::from_utf8_lossy(&self.tails[stream as usize]).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        family::kill(self.child.id(), matches!(self.child.try_wait(), Ok(None)));
        // These fail only if it has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Passes on what comes through `pipe`, until either end is closed.
fn relay(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    chunks: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let pass_on = move || {
        let mut buffer = vec![0; TAIL];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}
