use std::time::Duration;

use super::{assert_sound, board, examples, generated};
use crate::sudoku::hint::grid::Grid;
use crate::sudoku::hint::scan::Wish;
use crate::sudoku::hint::solver::Solver;
use crate::sudoku::hint::table::{TECHNIQUES, Technique};
use crate::sudoku::{Board, Ending, Inference, Mark, Solution, Step, Unrated};
use crate::{Cancel, Limit, Limits};

const EASIEST: Wish = Wish { every: false, proofs: true };

fn solution_of(board: &Board) -> Board {
    let Solution::Unique(solution) = board.solve(&Limits::new()) else { panic!("{board}") };
    solution
}

fn example(technique: &str) -> Board {
    examples().find(|example| example.technique == technique).unwrap().board
}

/// Checks that each link follows from its causes: a false one from a true rival, and a true one from
/// the rest of a cell or unit being false.
fn assert_follows(chain: &[Inference], before: &Board) {
    let size = before.size();
    let groups = |at: Mark| {
        let digit = usize::from(at.value);
        let square = before.shape().box_of(at.row, at.col);
        [(at.row, at.col), (at.row, digit), (at.col, digit), (square, digit)]
    };
    let candidates = (0..size * size * size)
        .map(|at| Mark {
            row: at / size / size,
            col: at / size % size,
            value: (at % size + 1) as u8,
        })
        .filter(|at| {
            before.get(at.row, at.col) == Some(0) && before.allows(at.row * size + at.col, at.value)
        });
    for link in chain.iter().skip(1).filter(|link| link.technique.is_none()) {
        assert!(link.causes.iter().all(|&cause| chain[cause].holds != link.holds));
        let causes = Vec::from_iter(link.causes.iter().flat_map(|&at| chain[at].marks.clone()));
        let share = |kind: usize, one, other| groups(one)[kind] == groups(other)[kind];
        let is_named = |mark: Mark| causes.contains(&mark) || link.marks.contains(&mark);
        let is_last =
            |kind| candidates.clone().filter(|&at| share(kind, at, link.marks[0])).all(is_named);
        let is_rival =
            |&mark: &Mark| causes.iter().all(|&at| (0..4).any(|kind| share(kind, at, mark)));
        let follows =
            if link.holds { (0..4).any(is_last) } else { link.marks.iter().all(is_rival) };
        assert!(follows && !causes.is_empty(), "{before}: {link:?}");
    }
}

#[test]
fn the_table_never_gets_easier() {
    assert!(TECHNIQUES.is_sorted_by_key(|technique| technique.rating));
}

#[test]
fn each_technique_has_a_board_that_needs_it() {
    for example in examples() {
        let walkthrough = example.walk();
        assert!(!example.step(&walkthrough).cells.is_empty());
        assert_sound(&walkthrough, &solution_of(&example.board));
        for (step, before) in walkthrough.steps().iter().zip(walkthrough.positions()) {
            step.chains.iter().for_each(|chain| assert_follows(chain, &before));
        }
    }
    let is_shown = |row: &&Technique| examples().any(|example| example.technique == row.name);
    let unshown = TECHNIQUES.iter().filter(|row| !is_shown(row)).map(|row| row.name);
    assert_eq!(Vec::from_iter(unshown), ["trial and error"], "which has a test of its own");
}

#[test]
fn every_step_keeps_to_the_solution_and_the_hardest_is_the_rating() {
    for (shape, count) in [("2x2", 10), ("2x3", 40), ("1x7", 10), ("4x2", 20), ("3x3", 120)] {
        for (board, solution) in generated(shape, count) {
            let walkthrough = board.hints(&Limits::new());
            assert_sound(&walkthrough, &solution);
            assert_eq!(
                (walkthrough.ending(), walkthrough.end().cells()),
                (&Ending::Solved, solution.cells())
            );
            let hardest = walkthrough.steps().iter().map(|step| step.rating).max();
            assert_eq!(hardest, Some(board.rate(&Limits::new()).unwrap().rating), "{board}");
        }
    }
}

/// A hint from a position looks at all of it, where a walkthrough looks only at what has changed.
#[test]
fn looking_only_at_changes_finds_the_same_steps() {
    for (board, _) in generated("3x3", 40) {
        let walkthrough = board.hints(&Limits::new());
        for (step, before) in walkthrough.steps().iter().zip(walkthrough.positions()) {
            let solution = walkthrough.end();
            let mut afresh = Solver::new(Grid::of_player(&before), Some(solution.cells()));
            afresh.advance(|_| Some(EASIEST), &mut Limits::new().meter()).unwrap();
            assert_eq!(&Step::of(afresh.found.remove(0), afresh.grid.units), step, "{board}");
        }
    }
}

/// The first step of the row `last` on `board`, with only the rows below `tenths` before it.
fn first_step_without(board: &Board, tenths: u8, last: &str) -> Step {
    let solution = solution_of(board);
    let mut solver = Solver::new(Grid::of_player(board), Some(solution.cells()));
    let wish =
        |row: &Technique| (row.rating.tenths() < tenths || row.name == last).then_some(EASIEST);
    while solver.advance(wish, &mut Limits::new().meter()).unwrap().unwrap().name != last {}
    Step::of(solver.found.remove(0), solver.grid.units)
}

/// Only chains of five strong links and more are left to them, which hardly any board has.
#[test]
fn chains_on_one_digit_find_what_fish_and_skyscrapers_do() {
    for (pattern, tenths, chain, rating) in
        [("X-wing", 32, "X-cycle", 65), ("skyscraper", 40, "X-chain", 66)]
    {
        let step = first_step_without(&example(pattern), tenths, "forcing chain");
        assert_eq!((step.technique, step.rating.tenths()), (chain, rating));
    }
}

#[test]
fn trial_and_error_fills_a_smallest_cell_from_the_solution() {
    let board = example("Nishio");
    let step = first_step_without(&board, 30, "trial and error");
    let [Mark { row, col, value }] = step.place[..] else { panic!("{step:?}") };
    assert_eq!((solution_of(&board).get(row, col), step.candidates.len()), (Some(value), 2));
}

#[test]
fn a_large_board_gets_hints_too() {
    let mut options = crate::sudoku::GenerateOptions::default();
    (options.shape, options.clues) = ("8x8".parse().unwrap(), Some(3900));
    let generator = crate::sudoku::Generator::new(options, 1).unwrap();
    let item = crate::generate::Generate::item(&generator, 0, &Limits::new()).unwrap();
    assert_eq!(item.board().hints(&Limits::new()).end().cells(), item.solution().unwrap().cells());
}

#[test]
fn limits_stop_a_long_chain_search_and_keep_the_steps_before() {
    let (hard, cancel) = (example("nested dynamic chains"), Cancel::new());
    let few_states = Limits::new().max_states(20_000);
    assert_eq!(hard.hint(&few_states).ending(), &Ending::GaveUp(Limit::States));
    let brief = Limits::new().timeout(Duration::from_millis(5));
    assert_eq!(hard.rate(&brief), Err(Unrated::GaveUp(Limit::Time)));
    cancel.raise();
    assert_eq!(
        hard.rate(&Limits::new().cancel_on(&cancel)),
        Err(Unrated::GaveUp(Limit::Cancelled))
    );
    let cut_short = example("pointing").hints(&Limits::new().max_states(10));
    assert_eq!((cut_short.steps().len(), cut_short.ending()), (10, &Ending::GaveUp(Limit::States)));
}

#[test]
fn only_a_board_with_one_solution_is_rated() {
    let rate = |cells| board(cells).rate(&Limits::new()).map(|rated| rated.rating.tenths());
    assert_eq!(rate("1234341221434321"), Ok(0));
    assert_eq!(rate(".234341221434321"), Ok(10));
    assert_eq!(rate("..343412..434321"), Err(Unrated::Multiple));
    assert_eq!(rate("12........3...4."), Err(Unrated::Unsolvable));
    assert_eq!(rate("11.............."), Err(Unrated::Invalid));
}
