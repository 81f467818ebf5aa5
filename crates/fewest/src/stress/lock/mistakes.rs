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
const IGNORES_DEADENDS: Mistake = Mistake {
    name: "ignores_deadends",
    advice: "it walks through deadends. Test each new code before it joins the queue, \
             and compare strings with strings",
};
const FORWARD_ONLY: Mistake = Mistake {
    name: "forward_only",
    advice: "it turns the wheels only forward. A code has eight neighbours, not four",
};
const COUNTS_CODES: Mistake = Mistake {
    name: "counts_codes",
    advice: "it counts the codes on the path, which are one more than the moves. \
             The start is at distance 0",
};
const COUNTS_DEQUEUES: Mistake = Mistake {
    name: "counts_dequeues",
    advice: "it adds a move for each code that leaves the queue. \
             Add one for a whole layer, or keep each code's distance beside it",
};
const DEPTH_FIRST: Mistake = Mistake {
    name: "depth_first",
    advice: "it searches depth first, and the first path found that way is not the shortest. \
             Take states from the front of a queue, not from the top of a stack",
};

const IMITATIONS: &[Imitation<Codes>] = &[
    (DEAD_START, |codes| search(codes, |digit, by| (digit + by + SLOTS) % SLOTS)),
    (NO_WRAP, |codes| checked_search(codes, |digit, by| (digit + by).clamp(0, SLOTS - 1))),
    // The slots below zero either act as new ones, free of deadends, or lead nowhere.
    (NEGATIVE_REMAINDER, |codes| checked_search(codes, |digit, by| (digit + by) % SLOTS)),
    (NEGATIVE_REMAINDER, |codes| checked_search(codes, |digit, by| (digit + by).max(0) % SLOTS)),
    (ZERO_MOVES, |codes| Answer::of_length(codes.moves().filter(|&moves| moves > 0))),
    (FORWARD_ONLY, |codes| checked_search(codes, |digit, _| (digit + 1) % SLOTS)),
    (COUNTS_CODES, |codes| Answer::of_length(codes.moves().map(|moves| moves + 1))),
    // With a check of the start, and without.
    (IGNORES_DEADENDS, |codes| Answer::of_length((!has_dead_start(codes)).then(|| direct(codes)))),
    (IGNORES_DEADENDS, |codes| Answer::of_length(Some(direct(codes)))),
];

/// An answer this many times the right one comes of wandering, not of a slip in counting.
const WANDERING: i64 = 10;

pub(in crate::stress) fn likely_mistake(answers: &[(&Codes, &Answer)]) -> Option<Mistake> {
    first_match(IMITATIONS, answers)
        .or_else(|| counts_dequeues(answers).then_some(COUNTS_DEQUEUES))
        .or_else(|| is_depth_first(answers).then_some(DEPTH_FIRST))
}

/// The order of moves decides when the target leaves the queue, but it is always with its layer.
fn counts_dequeues(answers: &[(&Codes, &Answer)]) -> bool {
    answers.iter().all(|(codes, answer)| match (codes.moves(), answer) {
        (Some(fewest), &&Answer::Number(count)) => {
            let layers = codes.layers();
            let nearer: u64 = layers[..fewest].iter().sum();
            (nearer as i64..=(nearer + layers[fewest]) as i64).contains(&count)
        }
        (fewest, answer) => Answer::of_length(fewest).matches(answer),
    })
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

fn has_dead_start(codes: &Codes) -> bool {
    codes.deadends.contains(&State::START)
}

/// The moves to the target if nothing were in the way.
fn direct(codes: &Codes) -> usize {
    State::START.distance(codes.target)
}

/// The same as [`search`], after a check for a dead start.
fn checked_search(codes: &Codes, turn: fn(i8, i8) -> i8) -> Answer {
    if has_dead_start(codes) { Answer::of_length(None) } else { search(codes, turn) }
}

/// Breadth-first search in which `turn` says what a digit becomes when it is turned by 1 or -1.
fn search(codes: &Codes, turn: fn(i8, i8) -> i8) -> Answer {
    let dead: HashSet<_> = codes.deadends.iter().collect();
    let moves = |&from: &State| {
        let turns = (0..WHEELS).flat_map(|wheel| [(wheel, 1), (wheel, -1)]);
        let turned = turns.map(move |(wheel, by)| {
            let mut next = from;
            next.0[wheel] = turn(from.0[wheel], by);
            next
        });
        turned.filter(|next| !dead.contains(next))
    };
    let path = Search::new([State::START], moves).solve(|&state| state == codes.target).found();
    Answer::of_length(path.map(|path| path.moves()))
}
