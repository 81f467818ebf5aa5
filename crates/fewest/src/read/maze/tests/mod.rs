//! Each form written and read back, and the inputs that could be misread.

mod contests;
mod costs;
mod forms;
mod named_ends;
mod ranges;
mod round_trip;
mod saved;
mod tokens;

use super::{ReadOptions, Reader};
use crate::input::{Input, Record};
use crate::maze::Maze;
use crate::read::testing::{Read, puzzles};
use crate::{Limits, Setting};

pub(super) fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Record<Maze>> {
    let reader = Input::new(bytes.as_ref()).and_then(|input| Reader::new(input, options));
    reader.map_or_else(|error| vec![Record::failed(error)], Iterator::collect)
}

fn read_all(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Read<Maze> {
    puzzles(Ok(read(bytes, options).into_iter()))
}

/// The distance or the error of each maze. A tie is told as the distance of each reading.
fn told(text: &str, options: &ReadOptions) -> String {
    let distance = |maze: &Maze| {
        maze.solve(&Limits::new()).found().map_or("-1".into(), |path| path.distance().to_string())
    };
    let flag = |it: &Setting| format!("--{} {}", it.name(), it.value().unwrap_or_default());
    let answers = read(text, options).into_iter().map(|record| match record.puzzle {
        Ok(maze) => distance(&maze),
        Err(error) if record.readings.is_empty() => error.spelt(flag).to_string(),
        Err(_) => record.readings.iter().map(distance).collect::<Vec<_>>().join(" or "),
    });
    answers.collect::<Vec<_>>().join(" / ")
}

/// Each text must be told as its pattern, in which `…` stands for any text.
#[track_caller]
fn assert_told(options: &ReadOptions, cases: &[(&str, &str)]) {
    let mistold = cases.iter().filter_map(|(text, pattern)| {
        let told = told(text, options);
        let rest = pattern.split('…').enumerate().try_fold(told.as_str(), |rest, (index, part)| {
            if index == 0 { rest.strip_prefix(part) } else { Some(rest.split_once(part)?.1) }
        });
        let is_right = rest.is_some_and(|rest| rest.is_empty() || pattern.ends_with('…'));
        (!is_right).then(|| format!("{text:?} is {told}, not {pattern}\n"))
    });
    let mistold: String = mistold.collect();
    assert!(mistold.is_empty(), "{mistold}");
}

#[track_caller]
fn assert_told_by_default(cases: &[(&str, &str)]) {
    assert_told(&ReadOptions::default(), cases);
}
