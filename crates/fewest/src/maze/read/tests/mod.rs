//! Each form written and read back, and the inputs that could be misread.

mod contests;
mod forms;
mod named_ends;
mod ranges;
mod round_trip;

use super::{ReadOptions, Reader};
use crate::Limits;
use crate::input::{Input, Record};
use crate::maze::Maze;

/// The records of `bytes`, and the notes on them as one text.
pub(super) fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> (Vec<Record<Maze>>, String) {
    let mut reader = Reader::new(Input::new(bytes.as_ref()).unwrap(), options).unwrap();
    (reader.by_ref().collect(), reader.notes().join("\n"))
}

/// The distance or the error of each maze, and then the notes.
fn told(text: &str, options: &ReadOptions) -> String {
    let (records, notes) = read(text, options);
    let answers = records.into_iter().map(|record| match record.puzzle {
        Ok(maze) => maze
            .solve(&Limits::new())
            .found()
            .map_or("-1".into(), |path| path.distance().to_string()),
        Err(error) => error.to_string(),
    });
    answers.chain((!notes.is_empty()).then_some(notes)).collect::<Vec<_>>().join(" / ")
}

/// Each text must be told as its pattern, in which `…` stands for any text.
#[track_caller]
fn assert_told(options: &ReadOptions, cases: &[(&str, &str)]) {
    for (text, pattern) in cases {
        let told = told(text, options);
        let rest = pattern.split('…').enumerate().try_fold(told.as_str(), |rest, (index, part)| {
            if index == 0 { rest.strip_prefix(part) } else { Some(rest.split_once(part)?.1) }
        });
        assert!(
            rest.is_some_and(|rest| rest.is_empty() || pattern.ends_with('…')),
            "{text:?}: {told}"
        );
    }
}

#[track_caller]
fn assert_told_by_default(cases: &[(&str, &str)]) {
    assert_told(&ReadOptions::default(), cases);
}
