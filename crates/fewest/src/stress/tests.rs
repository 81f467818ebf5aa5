use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::maze::Path;
use crate::{Error, Language, Limits};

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
    (0..).map_while(move |index| case.simplified(parts, index)).filter(Case::is_allowed)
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
    assert!(scans.iter().sum::<u64>() < 30_000_000, "{scans:?}");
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
    // All the sliding puzzle's boards are tried, whatever the seed.
    for &problem in Problem::ALL.iter().filter(|&&problem| problem != Problem::SlidingPuzzle) {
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

#[test]
fn every_case_is_allowed_and_accepts_its_own_answer() {
    for &problem in Problem::ALL {
        let probes = problem.probes().into_iter().flat_map(|probe| [probe.light, probe.heavy]);
        for case in cases(problem).chain(probes) {
            assert!(case.is_allowed() && case.accepts(&case.expected()), "{problem:?}: {case}");
            assert!(!case.accepts(&Answer::Number(-7)), "{problem:?}: {case}");
        }
    }
}

#[test]
fn the_largest_inputs_are_tried() {
    let lists = |json: &str| serde_json::from_str::<Vec<serde_json::Value>>(json).unwrap();
    for (problem, argument, length, inner) in [
        (Problem::Lock, 0, 500, None),
        (Problem::Oranges, 0, 10, Some(10)),
        (Problem::NearestZero, 0, 100, Some(100)),
        (Problem::NearestZero, 0, 1, Some(10_000)),
        (Problem::Obstacles, 0, 40, Some(40)),
        (Problem::NearestExit, 0, 100, Some(100)),
        (Problem::WordLadder, 2, 5000, None),
        (Problem::PathExists, 1, 200_000, Some(2)),
    ] {
        let is_largest = |index| {
            let list = lists(&problem.case(0, index).arguments()[argument]);
            list.len() == length && list[0].as_array().map(Vec::len) == inner
        };
        assert!((0..problem.default_cases()).rev().any(is_largest), "{problem:?}");
    }
    let is_empty = |case: Case| number(&case) == 100 && !case.to_string().contains('1');
    assert!(cases(Problem::Maze).any(is_empty));
}

#[test]
fn every_sliding_board_is_tried() {
    let boards: HashSet<_> = cases(Problem::SlidingPuzzle).collect();
    let moves: Vec<_> = boards.iter().map(number).filter(|&moves| moves >= 0).collect();
    assert_eq!((boards.len(), moves.len(), moves.iter().max()), (720, 360, Some(&21)));
}

#[test]
fn every_problem_shrinks_a_late_failure_and_shows_evidence_in_both_languages() {
    for &problem in Problem::ALL {
        let late = problem.case(0, problem.default_cases() / 2);
        let mut trial_program = |_: &Case| Answer::Number(-7);
        let mut trial = trial::Trial::new(&mut trial_program, Stress::DEFAULT_TIMEOUT);
        let response = Response::Answered(Answer::Number(-7));
        let fault = trial::Fault { case: late.clone(), response: response.clone() };
        let (trial::Fault { case, .. }, shrunk) = shrink::shrink(&mut trial, &[], fault).unwrap();
        assert!(shrunk == Shrunk::Fully && case.size() <= 4, "{problem:?}: {case}");

        let failure = Failure { case: late, response, after: Vec::new(), shrunk, mistake: None };
        let is_russian =
            |language| failure.evidence(language, false).contains(|c| ('а'..='я').contains(&c));
        assert!(is_russian(Language::Russian) && !is_russian(Language::English), "{problem:?}");
    }
}

#[test]
fn no_more_cases_are_tried_than_were_asked_for() {
    let mut tried = HashSet::new();
    let mut wrong = |case: &Case| {
        tried.insert(case.clone());
        Answer::Truth(false)
    };
    Stress::new(Problem::Sudoku).cases(3).run(&mut wrong).unwrap();
    assert_eq!(tried.len(), 3);
}

/// A right program whose time on a case is as a closure says.
struct Paced(fn(&Case) -> u64, Option<Duration>);

impl Program for Paced {
    fn run(&mut self, case: &Case, _: Duration) -> Result<Response, Error> {
        self.1 = Some(Duration::from_micros(self.0(case)));
        Ok(Response::Answered(case.expected()))
    }

    fn spent(&self) -> Option<Duration> {
        self.1
    }
}

#[test]
fn time_that_grows_faster_than_the_work_is_told_beside_a_pass() {
    let slow = |problem, pace| {
        let report = Stress::new(problem).run(&mut Paced(pace, None)).unwrap();
        assert_eq!(report.verdict(), "passed");
        report.slow.map(Mistake::name)
    };
    assert_eq!(slow(Problem::Lock, |case| 40_000 + case.size() as u64), None);
    assert_eq!(
        slow(Problem::Lock, |case| 40_000 + 150 * case.size() as u64),
        Some("scans_deadends")
    );
    assert_eq!(slow(Problem::NearestZero, |case| case.size().pow(2) as u64), None);
    assert_eq!(
        slow(Problem::NearestZero, |case| case.size().pow(4) as u64 / 999),
        Some("superlinear")
    );
}
