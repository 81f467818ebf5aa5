use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use fearless_simd::Level;

use super::lanes::{Goal, Tally, Task};
use super::*;
use crate::generate::Generate;
use crate::sudoku::{GenerateOptions, Generator};
use crate::{Cancel, Limit};

/// Valid and unsolvable, but only after millions of plain guesses.
const STALLER: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// One solution, and no way to it without guessing.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn classic(line: &str) -> Board {
    let digit = |symbol: char| symbol.to_digit(10).unwrap_or(0) as u8;
    Board::from_digits(&line.chars().map(digit).collect::<Vec<_>>()).unwrap()
}

fn digits(board: &Board) -> Classic {
    *board.classic_digits().unwrap()
}

fn blank(shape: Shape) -> Board {
    Board::new(shape, vec![0; shape.area()]).unwrap()
}

/// A solution of a board whose first row is random.
fn filled(shape: Shape, rng: &mut Rng) -> Board {
    let mut cells: Vec<u8> = (1..=shape.size() as u8).collect();
    rng.shuffle(&mut cells);
    cells.resize(shape.area(), 0);
    blank(shape).with_cells(cells).solve(&Limits::new()).filled().unwrap().clone()
}

/// About `percent` of a solution's cells, one time in three with a cell changed.
fn puzzle(shape: Shape, percent: u32, rng: &mut Rng) -> Board {
    let full = filled(shape, rng);
    let keep = |&value: &u8| if rng.u32(0..100) < percent { value } else { 0 };
    let mut cells: Vec<u8> = full.cells().iter().map(keep).collect();
    if rng.u8(0..3) == 0 {
        cells[rng.usize(..shape.area())] = rng.u8(1..=shape.size() as u8);
    }
    full.with_cells(cells)
}

/// A valid board of `clues` random digits. Some of these are very hard to refute.
fn sparse(clues: usize, rng: &mut Rng) -> Board {
    let mut board = blank(Shape::CLASSIC);
    while board.clues() < clues {
        let mut cells = digits(&board);
        cells[rng.usize(..81)] = rng.u8(1..=9);
        board = Some(board.with_cells(cells)).filter(Board::is_valid).unwrap_or(board);
    }
    board
}

fn solve_at(level: Level, boards: &[Classic], limits: &Limits) -> Vec<Solution<Classic>> {
    let mut solutions = vec![Solution::Unsolvable; boards.len()];
    classic::solve_into(level, boards, &mut solutions, limits);
    solutions
}

/// Checks an answer against the solutions, of which two are enough.
fn assert_agrees(board: &Board, answer: &Solution, solutions: &[Board]) {
    let right = match (answer, solutions) {
        (Solution::Invalid(conflicts), []) => !board.is_valid() && *conflicts == board.conflicts(),
        (Solution::Unsolvable, []) => board.is_valid(),
        (Solution::Unique(found), [only]) => found == only,
        (Solution::Multiple(first, second), [_, _, ..]) => {
            first != second && board.is_solved_by(first) && board.is_solved_by(second)
        }
        _ => false,
    };
    assert!(right, "{board:?}: {answer:?}, but the solutions are {solutions:?}");
}

#[test]
fn the_vector_search_agrees_with_the_plain_one_at_every_level() {
    const AT_MOST: usize = 30;
    let (mut rng, limits) = (Rng::with_seed(1), Limits::new());
    let boards: Vec<_> = (0..250).map(|n| puzzle(Shape::CLASSIC, 34 + n % 30, &mut rng)).collect();
    let expected: Vec<_> = boards.iter().map(|board| plain::solutions(board, AT_MOST)).collect();
    let batch: Vec<Classic> = boards.iter().map(digits).collect();
    for level in cpu::all_levels() {
        let answers = solve_at(level, &batch, &limits);
        assert_eq!(answers.iter().map(Solution::name).collect::<HashSet<_>>().len(), 4);
        for ((board, answer), solutions) in boards.iter().zip(answers).zip(&expected) {
            assert_agrees(board, &answer.map(|cells| board.with_cells(cells)), solutions);
            let count = classic::count(level, &digits(board), AT_MOST as u64, &mut limits.meter());
            assert_eq!(count, Ok(solutions.len() as u64), "{board:?}");
        }
    }
}

#[test]
fn the_general_solver_agrees_with_the_plain_one_on_every_shape() {
    const AT_MOST: usize = 40;
    let (mut rng, limits) = (Rng::with_seed(2), Limits::new());
    let shapes = [("2x2", 20), ("2x3", 25), ("3x2", 30), ("1x5", 25), ("2x4", 35), ("3x3", 38)];
    for (shape, percent) in shapes.into_iter().chain([("1x9", 50), ("3x4", 52), ("4x4", 60)]) {
        for extra in 0..20 {
            let board = puzzle(shape.parse().unwrap(), percent + extra, &mut rng);
            let expected = plain::solutions(&board, AT_MOST);
            assert_agrees(&board, &board.solve(&limits), &expected);
            assert_eq!(board.count(AT_MOST as u64, &limits), Ok(expected.len() as u64));
            let listed: HashSet<_> = board.solutions(&limits).take(AT_MOST).flatten().collect();
            assert_eq!(listed.len(), expected.len(), "{board:?}");
            assert!(listed.iter().all(|filled| board.is_solved_by(filled)), "{board:?}");
        }
    }
}

#[test]
fn both_solvers_count_alike_through_many_dead_ends() {
    let hard = classic(HARD);
    for cell in (0..81).filter(|&cell| hard.cells()[cell] != 0).step_by(4) {
        let mut cells = digits(&hard);
        cells[cell] = 0;
        let board = hard.with_cells(cells);
        let general = general::count(&board, u64::MAX, &mut Limits::new().meter());
        assert_eq!(board.count(u64::MAX, &Limits::new()), general);
        assert!(general.unwrap() > 1);
    }
}

#[test]
fn answers_do_not_depend_on_level_threads_or_place_in_the_batch() {
    let mut rng = Rng::with_seed(3);
    let mut boards: Vec<_> = (0..300).map(|n| sparse(n % 26, &mut rng)).collect();
    boards.extend([HARD, STALLER].map(classic));
    for limits in [Limits::new(), Limits::new().max_states(35)] {
        rng.shuffle(&mut boards);
        let batch: Vec<Classic> = boards.iter().map(digits).collect();
        let alone = |board: &Board| board.solve(&limits).map(|filled| digits(&filled));
        let expected: Vec<_> = boards.iter().map(alone).collect();
        for level in cpu::all_levels() {
            assert_eq!(solve_at(level, &batch, &limits), expected);
        }
        for threads in [1, 3] {
            assert_eq!(solve_many(&batch, &limits.clone().threads(threads)).unwrap(), expected);
        }
    }
}

#[test]
fn sparse_and_nearly_empty_boards_take_few_guesses() {
    let (mut rng, limits) = (Rng::with_seed(4), Limits::new().max_states(5000));
    assert_eq!(classic(STALLER).solve(&limits), Solution::Unsolvable);
    assert_eq!(classic(STALLER).count(1000, &limits), Ok(0));
    for board in (0..600).map(|n| sparse(n % 24, &mut rng)) {
        let solutions: Vec<_> = board.solutions(&limits).take(2).map(Result::unwrap).collect();
        assert_agrees(&board, &board.solve(&limits), &solutions);
    }
}

fn tallies(level: Level, boards: &[Classic]) -> Vec<Tally> {
    let task = Task { boards, bans: &[], goal: Goal { solutions: 20, patience: 50 } };
    task.run(level, &mut Limits::new().meter(), &mut |_, _| ()).unwrap()
}

#[test]
fn both_kernels_walk_the_same_tree() {
    let mut rng = Rng::with_seed(7);
    let boards: Vec<_> = (0..1500).map(|n| digits(&sparse(18 + n % 12, &mut rng))).collect();
    let alone: Vec<_> = boards.chunks(1).flat_map(|one| tallies(cpu::level(), one)).collect();
    for level in cpu::all_levels() {
        assert_eq!(tallies(level, &boards), alone);
    }
}

#[test]
fn a_digit_twice_in_a_box_is_seen_without_guessing() {
    for other in [1, 9, 10] {
        let mut cells = [0; 81];
        (cells[0], cells[other]) = (5, 5);
        assert_eq!(tallies(cpu::level(), &[cells; 40]), [Tally::default(); 40]);
    }
}

#[test]
fn a_full_board_whose_boxes_are_right_but_whose_lines_clash_is_invalid() {
    let full = digits(&filled(Shape::CLASSIC, &mut Rng::with_seed(8)));
    let corners = (0..81).filter(|cell| cell % 3 == 0 && cell / 9 % 3 == 0);
    let swapped = |(one, other)| {
        let mut cells = full;
        cells.swap(one, other);
        cells
    };
    let boards: Vec<_> = corners.flat_map(|at| [(at, at + 1), (at, at + 9)]).map(swapped).collect();
    let answers = solve_many(&boards, &Limits::new()).unwrap();
    assert_eq!(answers.iter().map(Solution::name).collect::<Vec<_>>(), ["invalid"; 18]);
}

#[test]
fn large_boards_are_solved() {
    let mut rng = Rng::with_seed(5);
    for (size, percent) in [(16, 0), (16, 40), (25, 0), (25, 55), (36, 70)] {
        let full = filled(Shape::of_size(size).unwrap(), &mut rng);
        let keep = |&value: &u8| if rng.u32(0..100) < percent { value } else { 0 };
        let board = full.with_cells(full.cells().iter().map(keep).collect::<Vec<_>>());
        assert!(board.is_solved_by(board.solve(&Limits::new()).filled().unwrap()));
    }
}

#[test]
fn hard_large_boards_are_solved_through_many_restarts() {
    let shape = Shape::of_size(30).unwrap();
    let options = GenerateOptions { shape, clues: Some(shape.area()), ..Default::default() };
    let (grids, mut rng) = (Generator::new(options, 1).unwrap(), Rng::with_seed(10));
    let limits = Limits::new().max_states(300_000);
    for full in grids.items(0..2, &Limits::new()).into_iter().map(Result::unwrap) {
        let keep = |&value: &u8| if rng.u32(0..100) < 46 { value } else { 0 };
        let cells: Vec<u8> = full.board().cells().iter().map(keep).collect();
        let board = full.board().with_cells(cells);
        assert!(board.is_solved_by(board.solve(&limits).filled().unwrap()));
    }
}

#[test]
fn known_counts_are_met() {
    let count = |shape: &str| blank(shape.parse().unwrap()).count(u64::MAX, &Limits::new());
    assert_eq!(["2x2", "1x4", "1x5"].map(count), [Ok(288), Ok(576), Ok(161_280)]);
    assert_eq!(blank(Shape::CLASSIC).count(20_000, &Limits::new()), Ok(20_000));
    assert_eq!(blank(Shape::CLASSIC).count(0, &Limits::new()), Ok(0));
}

#[test]
fn a_limit_is_never_taken_for_an_answer() {
    let cancel = Cancel::new();
    cancel.raise();
    let cases = [
        (Limits::new().max_states(2), Limit::States),
        (Limits::new().timeout(Duration::ZERO), Limit::Time),
        (Limits::new().cancel_on(&cancel), Limit::Cancelled),
    ];
    for (limits, limit) in cases {
        for board in [classic(HARD), classic(STALLER), blank(Shape::of_size(16).unwrap())] {
            assert_eq!(board.solve(&limits), Solution::GaveUp(limit));
            assert_eq!(board.count(5, &limits), Err(limit));
            assert_eq!(board.solutions(&limits).collect::<Vec<_>>(), [Err(limit)]);
        }
    }
}

#[test]
fn a_ban_tells_whether_a_clue_is_needed() {
    let board = classic(HARD);
    let mut cells = digits(&board);
    cells[1] = board.solve(&Limits::new()).filled().unwrap().cells()[1];
    let clues = (0..81).filter(|&cell| cells[cell] != 0);
    let bans: Vec<_> = clues.map(|cell| Ban { cell, digit: cells[cell] }).collect();
    let without = |ban: &Ban| std::array::from_fn(|cell| cells[cell] * u8::from(cell != ban.cell));
    let boards: Vec<Classic> = bans.iter().map(without).collect();
    let several = |cells: &Classic| board.with_cells(*cells).count(2, &Limits::new()) == Ok(2);
    let needed: Vec<bool> = boards.iter().map(several).collect();
    assert!(needed.contains(&true) && needed.contains(&false));
    assert_eq!(solvable_despite(&boards, &bans), needed);
}

#[test]
fn a_cell_over_nine_is_refused_by_its_place() {
    let mut boards = vec![digits(&filled(Shape::CLASSIC, &mut Rng::with_seed(6))); 3000];
    boards[2500][80] = 17;
    let error = solve_many(&boards, &Limits::new()).unwrap_err();
    assert_eq!(error.message(), "board 2500: cell 8,8 holds 17");
    assert_eq!(solve_many(&[], &Limits::new()).unwrap(), []);
}

#[test]
fn differences_are_the_cells_that_two_solutions_fill_otherwise() {
    let board = Board::from_digits(&[0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1]).unwrap();
    assert_eq!(board.solve(&Limits::new()).differences(), [(0, 0), (0, 1), (2, 0), (2, 1)]);
}

#[test]
fn digits_crowded_into_too_few_cells_are_refuted_quickly() {
    // Rows 1 to 13 put the digits 1 to 13 in each of the first 13 columns, which leaves those
    // digits only 12 cells of the other rows.
    let value = |cell: usize| match (cell / 25, cell % 25) {
        (row @ 1..=13, column @ 0..13) => ((row + column) % 13 + 1) as u8,
        _ => 0,
    };
    let board = Board::new("1x25".parse().unwrap(), (0..625).map(value).collect::<Vec<_>>());
    assert_eq!(board.unwrap().solve(&Limits::new().max_states(20_000)), Solution::Unsolvable);
}

#[test]
fn mixed_boards_keep_their_order_and_their_symbols() {
    let mut rng = Rng::with_seed(9);
    let board =
        |n: usize| puzzle(["3x3", "2x3", "3x3", "1x9"][n % 4].parse().unwrap(), 50, &mut rng);
    let lettered =
        |board: Board| board.clone().with_symbols("A-I".parse().unwrap()).unwrap_or(board);
    let boards: Vec<_> = (0..60).map(board).map(lettered).collect();
    let limits = Limits::new();
    let solved: Vec<_> = solve_each(&boards, &limits).collect();
    assert_eq!(solved, boards.iter().map(|board| board.solve(&limits)).collect::<Vec<_>>());
    for (board, answer) in boards.iter().zip(&solved) {
        assert_agrees(board, answer, &plain::solutions(board, 2));
    }
}

#[test]
fn a_solution_must_be_full_valid_and_true_to_the_clues() {
    let board = Board::from_digits(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
    let solves = |text: &str| board.is_solved_by(&text.parse().unwrap());
    let texts = ["1234341221434321", "123434122143432.", "1234341221434312", "2134341212434321"];
    assert_eq!(texts.map(solves), [true, false, false, false]);
}

#[test]
fn candidates_bind_the_solutions_and_a_players_marks_do_not() {
    let (mut rng, limits) = (Rng::with_seed(15), Limits::new());
    for shape in [Shape::of_size(4).unwrap(), Shape::CLASSIC].repeat(10) {
        let board = puzzle(shape, 40, &mut rng);
        let mut mark = |_| if rng.u8(..8) == 0 { !(1 << rng.usize(..shape.size())) } else { !0 };
        let marks: Vec<u64> = (0..shape.area()).map(&mut mark).collect();
        let bound = board.clone().with_candidates(marks.clone()).unwrap();
        let all: Vec<Board> = board.solutions(&limits).map(Result::unwrap).collect();
        let kept = all.iter().filter(|filled| bound.is_solved_by(filled)).count();
        assert_eq!(bound.count(u64::MAX, &limits), Ok(kept as u64));
        let game = board.with_game(vec![0; shape.area()], marks).unwrap();
        assert_eq!(game.count(u64::MAX, &limits), Ok(all.len() as u64));
    }
}
