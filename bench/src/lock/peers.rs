//! The usual ways to open a four-wheel lock. Each marks the deadends, searches, and returns a path.

use std::io::{BufRead, BufReader, BufWriter, Write};

const STATES: usize = 10_000;

/// The eight states one move from each, from the digits by constant divisions.
#[inline]
fn neighbours(state: u16) -> [u16; 8] {
    let mut next = [0; 8];
    for (wheel, stride) in [1000, 100, 10, 1].into_iter().enumerate() {
        let digit = state / stride % 10;
        next[2 * wheel] = if digit == 9 { state - 9 * stride } else { state + stride };
        next[2 * wheel + 1] = if digit == 0 { state + 9 * stride } else { state - stride };
    }
    next
}

#[inline]
fn digits(state: u16) -> [u16; 4] {
    [state / 1000, state / 100 % 10, state / 10 % 10, state % 10]
}

/// The `pathfinding` crate's A*, guided by the sum of each wheel's shorter way round.
pub fn astar(deadends: &[u16], target: u16) -> Option<Vec<u16>> {
    let mut dead = [false; STATES];
    for &deadend in deadends {
        dead[usize::from(deadend)] = true;
    }
    if dead[0] {
        return None;
    }
    let (dead, wanted) = (&dead, digits(target));
    let successors = |&state: &u16| {
        neighbours(state)
            .into_iter()
            .filter(move |&next| !dead[usize::from(next)])
            .map(|next| (next, 1))
    };
    let estimate = |&state: &u16| {
        let apart = digits(state).into_iter().zip(wanted).map(|(have, want)| have.abs_diff(want));
        apart.map(|apart| apart.min(10 - apart)).sum::<u16>()
    };
    let found = pathfinding::prelude::astar(&0, successors, estimate, |&state| state == target);
    found.map(|(path, _)| path)
}

/// Breadth-first search on flat arrays. Deadends start as seen, and it stops on reaching the target.
pub fn queue(deadends: &[u16], target: u16) -> Option<Vec<u16>> {
    let mut seen = [false; STATES];
    for &deadend in deadends {
        seen[usize::from(deadend)] = true;
    }
    if std::mem::replace(&mut seen[0], true) || (target != 0 && seen[usize::from(target)]) {
        return None;
    }
    let (mut previous, mut queue) = ([0u16; STATES], [0u16; STATES]);
    let (mut head, mut tail) = (0, 1);
    while !seen[usize::from(target)] {
        let state = *queue[..tail].get(head)?;
        head += 1;
        for next in neighbours(state) {
            if !seen[usize::from(next)] {
                seen[usize::from(next)] = true;
                previous[usize::from(next)] = state;
                queue[tail] = next;
                tail += 1;
            }
        }
    }
    let back = |&state: &u16| (state != 0).then(|| previous[usize::from(state)]);
    let mut path: Vec<_> = std::iter::successors(Some(target), back).collect();
    path.reverse();
    Some(path)
}

#[derive(serde::Deserialize)]
struct Record<'line> {
    #[serde(borrow)]
    deadends: Vec<&'line str>,
    target: &'line str,
}

/// A whole program: serde_json borrows each line's codes, A* answers, and the distance is printed.
pub fn program(file: &str) -> std::io::Result<()> {
    let mut input = BufReader::with_capacity(1 << 16, std::fs::File::open(file)?);
    let mut output = BufWriter::new(std::io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let record: Record = serde_json::from_str(&line)?;
        let number = |code: &str| code.parse::<u16>().expect("a code of four digits");
        let deadends: Vec<_> = record.deadends.into_iter().map(number).collect();
        let path = astar(&deadends, number(record.target));
        writeln!(output, "{}", path.map_or(-1, |path| path.len() as i32 - 1))?;
        line.clear();
    }
    output.flush()
}
