use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::maze::Path;
use crate::{Error, Limits};

fn cases(problem: Problem) -> impl Iterator<Item = Case> {
    (0..problem.default_cases()).map(move |index| problem.case(0, index))
}

fn number(case: &Case) -> i64 {
    let Answer::Number(number) = case.expected() else { panic!("{case} has no number") };
    number
}

fn paths() -> impl Iterator<Item = Path> {
    cases(Problem::Maze).filter_map(|case| match case.puzzle() {
        Puzzle::Maze(maze) => maze.solve(&Limits::new()).found(),
        _ => None,
    })
}

fn failure(problem: Problem, program: &mut dyn Program) -> Failure {
    Stress::new(problem).run(program).unwrap().failure.unwrap()
}

fn simplifications(case: &Case, parts: usize) -> impl Iterator<Item = Case> {
    (0..).map_while(move |index| case.simplified(parts, index))
}

/// A program that responds as a closure does, which is told how many runs it remembers.
struct Scripted<Script>(usize, Script);

impl<Script: FnMut(&Case, usize, Duration) -> Response> Program for Scripted<Script> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        self.0 += 1;
        Ok(self.1(case, self.0 - 1, limit))
    }

    fn forget(&mut self) {
        self.0 = 0;
    }
}

#[test]
fn locks_and_their_simplifications_keep_to_the_constraints() {
    let simpler =
        cases(Problem::Lock).flat_map(|case| simplifications(&case, 2).collect::<Vec<_>>());
    for case in cases(Problem::Lock).chain(simpler) {
        let arguments = case.arguments();
        let deadends: Vec<String> = serde_json::from_str(&arguments[0]).unwrap();
        let target: String = serde_json::from_str(&arguments[1]).unwrap();
        assert!((1..=500).contains(&deadends.len()) && !deadends.contains(&target), "{case}");
        assert!(deadends.iter().chain([&target]).all(|code| code.len() == 4), "{case}");
    }
}

#[test]
fn the_locks_cost_a_program_that_scans_its_deadends_little_but_some_are_heavy() {
    let scans = cases(Problem::Lock).map(|case| {
        let Puzzle::Lock(lock) = case.puzzle() else { panic!("{case} is no lock") };
        let layers = lock.distances(&Limits::new()).unwrap();
        let depth = usize::try_from(number(&case)).map_or(layers.len(), |moves| moves + 1);
        layers[..depth].iter().sum::<u64>() * lock.deadends().count() as u64
    });
    let scans: Vec<_> = scans.collect();
    // A million of these take Python an eighth of a second.
    assert!(scans.iter().sum::<u64>() < 25_000_000, "{scans:?}");
    assert!(scans.iter().any(|&scans| scans > 2_000_000), "{scans:?}");
}

#[test]
fn grids_are_square_and_reach_both_limits() {
    let sides = cases(Problem::Maze).map(|case| {
        let grid: Vec<Vec<u8>> = serde_json::from_str(&case.arguments()[0]).unwrap();
        assert!(grid.iter().all(|row| row.len() == grid.len() && row.iter().all(|&cell| cell < 2)));
        grid.len()
    });
    let sides: Vec<_> = sides.collect();
    assert_eq!((sides.iter().min(), sides.iter().max()), (Some(&1), Some(&100)));
}

#[test]
fn some_answers_are_very_long() {
    assert!(cases(Problem::Lock).any(|case| number(&case) > 90));
    assert!(cases(Problem::Maze).any(|case| number(&case) > 4000));
}

#[test]
fn some_path_takes_all_eight_directions() {
    assert!(paths().any(|path| {
        let ways = path
            .states()
            .windows(2)
            .map(|pair| (pair[1].row.cmp(&pair[0].row), pair[1].col.cmp(&pair[0].col)));
        ways.collect::<HashSet<_>>().len() == 8
    }));
}

#[test]
fn every_pair_of_peers_is_the_lone_clash_of_some_board() {
    let lone = cases(Problem::Sudoku).filter_map(|case| {
        let Puzzle::Sudoku(board) = case.puzzle() else { return None };
        let conflicts = board.conflicts();
        let cells = conflicts.first()?.cells();
        let is_lone = cells.len() == 2 && conflicts.iter().all(|other| other.cells() == cells);
        is_lone.then(|| cells.to_vec())
    });
    assert_eq!(lone.collect::<HashSet<_>>().len(), 810);
}

#[test]
fn the_seed_changes_all_but_the_edge_cases() {
    for &problem in Problem::ALL {
        assert_eq!(problem.case(1, 0), problem.case(2, 0));
        assert_eq!(problem.case(1, 200), problem.case(1, 200));
        assert_ne!(problem.case(1, 200), problem.case(2, 200));
    }
}

#[test]
fn no_single_simplification_of_a_shrunk_case_fails() {
    for (problem, cap) in [(Problem::Lock, 20), (Problem::Maze, 12)] {
        let mut capped = |case: &Case| Answer::Number(number(case).min(cap));
        let Failure { case, shrunk, mistake, .. } = failure(problem, &mut capped);
        assert_eq!((number(&case) > cap, shrunk, mistake), (true, Shrunk::Fully, None));
        assert!(simplifications(&case, usize::MAX).all(|simpler| number(&simpler) <= cap));
    }
}

#[test]
fn a_failure_that_needs_an_earlier_call_comes_with_it() {
    let mut stale = Scripted(0, |case: &Case, runs, _| {
        Response::Answered(if runs == 0 { case.expected() } else { Answer::Number(-1) })
    });
    let failure = failure(Problem::Lock, &mut stale);
    assert_eq!((failure.after, failure.mistake), (vec![Problem::Lock.case(0, 0)], None));
}

#[test]
fn a_failure_that_does_not_come_again_is_called_so() {
    let mut runs = 0;
    let mut flaky = |case: &Case| {
        runs += 1;
        if runs == 3 { Answer::Nothing } else { case.expected() }
    };
    let failure = failure(Problem::Maze, &mut flaky);
    assert_eq!((failure.case, failure.shrunk), (Problem::Maze.case(0, 2), Shrunk::Unrepeatable));
}

#[test]
fn a_hang_is_not_shrunk_to_a_case_that_is_only_slow() {
    let hangs = |case: &Case| number(case) > 20;
    let mut slow = Scripted(0, |case: &Case, _, limit| {
        if hangs(case) || limit < Stress::DEFAULT_TIMEOUT {
            return Response::TimedOut;
        }
        Response::Answered(case.expected())
    });
    let failure = failure(Problem::Lock, &mut slow);
    assert_eq!((hangs(&failure.case), failure.shrunk), (true, Shrunk::Partly));
}
