//! A right solution to LeetCode 752 as a command:
//!
//!     rustc -O open_lock.rs && fewest lock stress -- ./open_lock

use std::collections::VecDeque;
use std::io;

fn open_lock(deadends: &[usize], target: usize) -> Option<u32> {
    let mut seen = vec![false; 10_000];
    deadends.iter().for_each(|&deadend| seen[deadend] = true);
    if std::mem::replace(&mut seen[0], true) {
        return None;
    }
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((code, moves)) = queue.pop_front() {
        if code == target {
            return Some(moves);
        }
        for place in [1000, 100, 10, 1] {
            let digit = code / place % 10;
            for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                let next = code - digit * place + turned * place;
                if !std::mem::replace(&mut seen[next], true) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    None
}

fn main() -> io::Result<()> {
    // The input is `["0201","0101"]` and then `"0202"`, so the last quoted code is the target.
    let input = io::read_to_string(io::stdin())?;
    let codes: Vec<usize> = input.split('"').filter_map(|part| part.parse().ok()).collect();
    let (&target, deadends) = codes.split_last().expect("the input ends with a target");
    println!("{}", open_lock(deadends, target).map_or(-1, i64::from));
    Ok(())
}
