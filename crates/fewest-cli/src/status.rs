//! How cases turned out, and the exit code that follows.

/// The kinds of ending, in the order in which they win over each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Yes,
    No,
    GaveUp,
    Bad,
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::Bad => 2,
            Self::GaveUp => 3,
        }
    }
}

/// How one case turned out: its status, and its word in the summary, as in "7 solved".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ending(pub(crate) Status, pub(crate) &'static str);

impl Ending {
    pub(crate) const BAD: Self = Self(Status::Bad, "with an error");
    pub(crate) const GAVE_UP: Self = Self(Status::GaveUp, "unknown");
}

/// The number of cases with each ending.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally(Vec<(Ending, u64)>);

impl Tally {
    pub(crate) fn add(&mut self, ending: Ending, cases: u64) {
        match self.0.iter_mut().find(|(known, _)| *known == ending) {
            Some((_, count)) => *count += cases,
            None if cases > 0 => self.0.push((ending, cases)),
            None => {}
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&(ending, cases)| self.add(ending, cases));
    }

    pub(crate) fn cases(&self) -> u64 {
        self.0.iter().map(|(_, cases)| cases).sum()
    }

    pub(crate) fn status(&self) -> Status {
        self.0.iter().map(|(Ending(status, _), _)| *status).max().unwrap_or_default()
    }

    /// "14 locks: 11 solved, 3 without a path".
    pub(crate) fn summary(&self, noun: &str) -> String {
        let mut endings = self.0.clone();
        endings.sort();
        let parts: Vec<_> =
            endings.iter().map(|(Ending(_, word), cases)| format!("{cases} {word}")).collect();
        format!("{}: {}", counted(self.cases(), noun), parts.join(", "))
    }
}

/// "1 move", "6 moves", "2 queries".
pub(crate) fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    match (count.to_string(), noun.strip_suffix('y')) {
        (count, _) if count == "1" => format!("1 {noun}"),
        (count, Some(stem)) => format!("{count} {stem}ies"),
        (count, None) => format!("{count} {noun}s"),
    }
}
