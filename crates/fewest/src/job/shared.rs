//! The options that every verb has.

use std::time::Duration;

use super::options::{READING, options};
use crate::input::Input;
use crate::setting::phrase;
use crate::{Error, Limits, Setting};

const LIMITS: &str = "Output and limits";
const MAX_THREADS: usize = 1024;

options! {
    /// What the work may spend.
    ///
    /// ```
    /// let mut bounds = fewest::job::Bounds::default();
    /// bounds.timeout = Some(-1.0);
    /// assert!(bounds.limits().is_err());
    /// ```
    pub struct Bounds {
        /// Threads to use; the output does not depend on it.
        threads: Option<usize> = "threads".of("N").default("one per core").under(LIMITS),
        /// Give up on a case rather than reach more than N states.
        max_states: Option<u64> = "max-states".of("N").under(LIMITS),
        /// Give up on a case after this long.
        timeout: Option<f64> = "timeout".of("SECONDS").under(LIMITS),
    }
}

impl Bounds {
    /// The limits that these options ask for.
    ///
    /// # Errors
    ///
    /// There are more than 1,024 threads, or the timeout is no length of time.
    pub fn limits(&self) -> Result<Limits, Error> {
        let threads = self.threads.unwrap_or(0);
        if threads > MAX_THREADS {
            let message = phrase![Setting::named("threads"), format!(" is at most {MAX_THREADS}")];
            return Err(Error::saying(message));
        }
        let mut limits = Limits::new().threads(threads);
        if let Some(states) = self.max_states {
            limits = limits.max_states(states);
        }
        if let Some(seconds) = self.timeout.filter(|&seconds| seconds != f64::INFINITY) {
            limits = limits.timeout(Duration::try_from_secs_f64(seconds).map_err(|_| {
                Error::saying(phrase![Setting::named("timeout"), format!(" cannot be {seconds}")])
                    .with_help("give a number of seconds, such as 10 or 0.5")
            })?);
        }
        Ok(limits)
    }
}

options! {
    /// How the bytes of an input become text.
    ///
    /// ```
    /// use fewest::{input::Input, job::Decoding};
    /// let mut decoding = Decoding::default();
    /// decoding.encoding = Some("no such".into());
    /// assert!(decoding.apply(Input::new(&b"S.E"[..])?).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub struct Decoding {
        /// The encoding of the text, such as windows-1251.
        encoding: Option<String> = "encoding".of("LABEL")
            .default("UTF-8, or as its byte order mark says").under(READING),
        /// The sheet of a workbook to read.
        sheet: Option<String> = "sheet".of("NAME").under(READING),
    }
}

impl Decoding {
    /// `input`, to be read as these options say.
    ///
    /// # Errors
    ///
    /// There is no such encoding.
    pub fn apply<'a>(&self, mut input: Input<'a>) -> Result<Input<'a>, Error> {
        if let Some(label) = &self.encoding {
            input = input.encoding(label)?;
        }
        if let Some(name) = &self.sheet {
            input = input.sheet(name);
        }
        Ok(input)
    }
}
