//! The common ways to open a lock wrongly.

use std::collections::HashSet;

use super::Codes;
use super::state::{SLOTS, State, WHEELS};
use crate::search::Search;
use crate::stress::mistake::{Imitation, first_match};
use crate::stress::{Answer, Mistake};

const DEAD_START: Mistake = Mistake {
    name: "dead_start",
    advice: "it never checks whether 0000 is a deadend. Return -1 at once if it is",
};
const NO_WRAP: Mistake = Mistake {
    name: "no_wrap",
    advice: "its wheels do not wrap around. One move turns 9 to 0, or 0 to 9. \
             If it takes a remainder, see that (0 - 1) % 10 is not -1",
};
const NEGATIVE_REMAINDER: Mistake = Mistake {
    name: "negative_remainder",
    advice: "turning 0 back does not give 9. In C, C++, Java and Rust, (0 - 1) % 10 is -1; \
             write (digit + 9) % 10",
};
const ZERO_MOVES: Mistake = Mistake {
    name: "zero_moves",
    advice: "it misses that the target 0000 needs no move. Test the start before the first turn",
};
const DEPTH_FIRST: Mistake = Mistake {
    name: "depth_first",
    advice: "it searches depth first, and the first path found that way is not the shortest. \
             Take states from the front of a queue, not from the top of a stack",
};

const IMITATIONS: &[Imitation<Codes>] = &[
    (DEAD_START, |codes| search(codes, |digit| (digit + SLOTS) % SLOTS)),
    (NO_WRAP, |codes| checked_search(codes, |digit| digit.clamp(0, SLOTS - 1))),
    // The slots below zero either act as new ones, free of deadends, or lead nowhere.
    (NEGATIVE_REMAINDER, |codes| checked_search(codes, |digit| digit % SLOTS)),
    (NEGATIVE_REMAINDER, |codes| checked_search(codes, |digit| digit.max(0) % SLOTS)),
    (ZERO_MOVES, |codes| Answer::of_length(codes.moves().filter(|&moves| moves > 0))),
];

/// An answer this many times the right one comes of wandering, not of a slip in counting.
const WANDERING: i64 = 10;

pub(in crate::stress) fn likely_mistake(answers: &[(&Codes, &Answer)]) -> Option<Mistake> {
    first_match(IMITATIONS, answers).or_else(|| is_depth_first(answers).then_some(DEPTH_FIRST))
}

/// A depth-first search's answer depends on its order of moves, so it cannot be imitated. But it
/// is always the length of some path, and those differ from the shortest by an even number.
fn is_depth_first(answers: &[(&Codes, &Answer)]) -> bool {
    let mut wanders = false;
    let are_paths = answers.iter().all(|(codes, answer)| match (codes.moves(), answer) {
        (Some(fewest @ 1..), &&Answer::Number(moves)) => {
            let fewest = fewest as i64;
            wanders |= moves >= WANDERING * fewest;
            moves >= fewest && (moves - fewest) % 2 == 0
        }
        (fewest, answer) => Answer::of_length(fewest).matches(answer),
    });
    are_paths && wanders
}

/// The same as [`search`], after a check for a dead start.
fn checked_search(codes: &Codes, wrap: fn(i8) -> i8) -> Answer {
    if codes.deadends.contains(&State::START) {
        return Answer::of_length(None);
    }
    search(codes, wrap)
}

/// Breadth-first search in which `wrap` says what a wheel shows after a turn.
fn search(codes: &Codes, wrap: fn(i8) -> i8) -> Answer {
    let dead: HashSet<_> = codes.deadends.iter().collect();
    let moves = |&from: &State| {
        let turns = (0..WHEELS).flat_map(|wheel| [(wheel, 1), (wheel, -1)]);
        let turned = turns.map(move |(wheel, turn)| {
            let mut next = from;
            next.0[wheel] = wrap(from.0[wheel] + turn);
            next
        });
        turned.filter(|next| !dead.contains(next))
    };
    let path = Search::new([State::START], moves).solve(|&state| state == codes.target).found();
    Answer::of_length(path.map(|path| path.moves()))
}
