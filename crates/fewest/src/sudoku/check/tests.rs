use fastrand::Rng;

use super::many::check_into;
use crate::cpu;
use crate::sudoku::model::Classic;
use crate::sudoku::{Board, Shape, Unit, check_lines, check_many};

/// A board with any share of clues. Half of them get a few cells overwritten, which may break them.
pub(crate) fn random_board(rng: &mut Rng, shape: Shape) -> Board {
    let size = shape.size();
    let mut values: Vec<u8> = (1..=size as u8).collect();
    rng.shuffle(&mut values);
    let filled = rng.f32();
    let mut cells: Vec<u8> = (0..shape.area())
        .map(|cell| {
            let (row, column) = (cell / size, cell % size);
            let shift = row % shape.box_rows() * shape.box_cols() + row / shape.box_rows();
            if rng.f32() < filled { values[(shift + column) % size] } else { 0 }
        })
        .collect();
    for _ in 0..[0, 0, 0, 1, 1, 5][rng.usize(..6)] {
        cells[rng.usize(..shape.area())] = rng.u8(1..=size as u8);
    }
    Board::new(shape, cells).unwrap()
}

/// Every pair of cells that clash, found by comparing all pairs.
fn clashing_pairs(board: &Board) -> Vec<[(usize, usize); 2]> {
    let (size, height, width) = (board.size(), board.shape().box_rows(), board.shape().box_cols());
    let mut pairs = Vec::new();
    for (second, &value) in board.cells().iter().enumerate().filter(|&(_, &value)| value != 0) {
        for first in (0..second).filter(|&first| board.cells()[first] == value) {
            let [one, other] = [first, second].map(|cell| (cell / size, cell % size));
            let same_box = (one.0 / height, one.1 / width) == (other.0 / height, other.1 / width);
            if one.0 == other.0 || one.1 == other.1 || same_box {
                pairs.push([one, other]);
            }
        }
    }
    pairs.sort();
    pairs
}

fn assert_single_checks_agree(board: &Board) -> bool {
    let expected = clashing_pairs(board);
    assert_eq!(board.check_stepwise(|_| ()), expected.is_empty(), "{board:?}");
    assert_eq!(board.is_valid(), expected.is_empty(), "{board:?}");
    let conflicts = board.conflicts();
    assert!(conflicts.is_sorted_by_key(|found| (found.unit(), found.index(), found.value())));
    let mut pairs = Vec::new();
    for cells in conflicts.iter().map(|conflict| conflict.cells()) {
        pairs.extend(
            (0..cells.len())
                .flat_map(|last| (0..last).map(move |first| [cells[first], cells[last]])),
        );
    }
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs, expected, "{board:?}");
    expected.is_empty()
}

fn assert_batch_checks_give(boards: &[Classic], expected: &[bool]) {
    for level in cpu::all_levels() {
        let mut valid = vec![false; boards.len()];
        assert_eq!(check_into(level, boards, &mut valid), Ok(()));
        assert!(valid == expected, "{level:?}");
    }
    let text: String = boards.iter().map(|&cells| format!("{}\n", Board::classic(cells))).collect();
    assert!(check_lines(text, 1).unwrap().valid() == expected);
}

#[test]
fn every_check_agrees_with_the_naive_one_on_twenty_thousand_boards() {
    let mut rng = Rng::with_seed(36);
    let boards: Vec<Board> = (0..20_000).map(|_| random_board(&mut rng, Shape::CLASSIC)).collect();
    let expected: Vec<bool> = boards.iter().map(assert_single_checks_agree).collect();
    assert!((8_000..14_000).contains(&expected.iter().filter(|&&valid| valid).count()));
    let cells: Vec<Classic> =
        boards.iter().map(|board| board.cells().try_into().unwrap()).collect();
    assert_batch_checks_give(&cells, &expected);
}

#[test]
fn other_shapes_agree_with_the_naive_check() {
    let mut rng = Rng::with_seed(64);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (1, 7), (1, 9), (3, 4), (4, 4), (5, 5), (8, 8)]
    {
        let shape = Shape::new(rows, columns).unwrap();
        for _ in 0..6 + 5_000 / shape.area() {
            assert_single_checks_agree(&random_board(&mut rng, shape));
        }
    }
}

#[test]
fn a_lone_pair_clashes_exactly_when_it_shares_a_unit() {
    let pairs = (0..81).flat_map(|second| (0..second).map(move |first| [first, second]));
    let boards: Vec<Classic> = pairs
        .flat_map(|pair| {
            [1, 8, 9]
                .map(|value| std::array::from_fn(|cell| value * u8::from(pair.contains(&cell))))
        })
        .collect();
    let expected: Vec<bool> =
        boards.iter().map(|&cells| clashing_pairs(&Board::classic(cells)).is_empty()).collect();
    assert_batch_checks_give(&boards, &expected);
}

#[test]
fn no_number_of_repeats_wraps_a_tally_round_to_valid() {
    let filled =
        |value: u8, count: usize| std::array::from_fn(|cell| value * u8::from(cell < count));
    let boards: Vec<Classic> =
        (1..=9).flat_map(|value| (2..=81).map(move |count| filled(value, count))).collect();
    assert_batch_checks_give(&boards, &vec![false; boards.len()]);
}

#[test]
fn every_number_above_nine_is_refused_in_every_cell() {
    for (level, value) in
        cpu::all_levels().into_iter().flat_map(|level| (10..=255).map(move |value| (level, value)))
    {
        let (mut boards, index) = ([[0; 81]; 70], usize::from(value) % 70);
        boards[index][usize::from(value) % 81] = value;
        assert_eq!(check_into(level, &boards, &mut [false; 70]), Err(index));
    }
}

#[test]
fn threads_keep_the_order_and_name_the_first_bad_board() {
    let mut boards = vec![[0; 81]; 150_000];
    boards[70_000][..2].fill(3);
    let valid = check_many(&boards, 3).unwrap();
    assert!((0..boards.len()).all(|index| valid[index] == (index != 70_000)));
    (boards[140_000][0], boards[100_000][10]) = (10, 200);
    assert_eq!(check_many(&boards, 3).unwrap_err().message(), "board 100000: cell 1,1 holds 200");
}

#[test]
fn the_observer_sees_each_cell_with_its_sets_up_to_the_first_clash() {
    let board: Board = "12..3...1......4".parse().unwrap();
    let mut steps = Vec::new();
    board.check_stepwise(|step| {
        let seen = step.seen.map(|set| set.iter().copied().collect::<Vec<_>>());
        steps.push((step.row, step.col, step.box_index, seen, step.clash));
    });
    assert_eq!(steps.len(), 4);
    assert_eq!(steps[2], (1, 0, 0, [vec![], vec![1], vec![1, 2]], None));
    assert_eq!(steps[3], (2, 0, 2, [vec![], vec![1, 3], vec![]], Some(Unit::Column)));
}
