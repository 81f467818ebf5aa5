use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::Limit;

fn form(board: &Board) -> Form {
    board.canonical(&Limits::new()).unwrap()
}

fn searched(board: &Board) -> Board {
    let lines = Lines::of(board);
    let cells = least_image(&lines, lines.first_colours(), &Limits::new()).unwrap();
    Board::new(lines.shape(), cells).unwrap()
}

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut items);
    items
}

/// The image of `board` under a random symmetry.
fn disguised(board: &Board, rng: &mut Rng) -> Board {
    let (size, height, width) = (board.size(), board.shape().box_rows(), board.shape().box_cols());
    let [rows, cols] = [height, width].map(|span| {
        let bands = shuffled(size / span, rng).into_iter();
        let lines = |band| shuffled(span, rng).into_iter().map(move |line| band * span + line);
        bands.flat_map(lines).collect::<Vec<_>>()
    });
    let (names, transposes) = (shuffled(size, rng), rng.bool());
    let cell = |at: usize| {
        let (row, col) = if transposes { (at % size, at / size) } else { (at / size, at % size) };
        let digit = usize::from(board.cells()[rows[row] * size + cols[col]]);
        digit.checked_sub(1).map_or(0, |digit| names[digit] as u8 + 1)
    };
    let shape = if transposes { Shape::new(width, height).unwrap() } else { board.shape() };
    Board::new(shape, (0..size * size).map(cell).collect::<Vec<_>>()).unwrap()
}

/// Some of the cells of a very regular grid, or of noise that breaks the rules.
fn any_board(shape: Shape, percent: usize, rng: &mut Rng) -> Board {
    let (size, is_noise) = (shape.size(), rng.bool());
    let cell = |at: usize| {
        let (row, col) = (at / size, at % size);
        let regular = row * shape.box_cols() + row / shape.box_rows() + col;
        let digit = if is_noise { rng.usize(..size) } else { regular % size };
        if rng.usize(..100) < percent { digit as u8 + 1 } else { 0 }
    };
    Board::new(shape, (0..size * size).map(cell).collect::<Vec<_>>()).unwrap()
}

#[test]
fn no_symmetry_changes_a_form() {
    let rng = &mut Rng::with_seed(1);
    for (height, width, boards) in
        [(2, 2, 4), (1, 5, 8), (3, 2, 20), (3, 3, 20), (2, 6, 2), (4, 4, 2)]
    {
        for percent in [0, 3, 8, 25, 60, 97, 100].repeat(boards) {
            let board = any_board(Shape::new(height, width).unwrap(), percent, rng);
            assert_eq!(form(&board), form(&disguised(&board, rng)), "{board:?}");
        }
    }
}

#[test]
fn a_4x4_form_is_the_least_of_all_images() {
    let rng = &mut Rng::with_seed(2);
    for percent in [10, 30, 50, 100].repeat(3) {
        let board = any_board(Shape::new(2, 2).unwrap(), percent, rng);
        // Swaps of rows, of bands, of rows with columns, and of digits lead to every image.
        let moves: [fn(usize) -> usize; 3] =
            [|at| if at < 8 { at ^ 4 } else { at }, |at| at ^ 8, |at| at % 4 * 4 + at / 4];
        let (mut seen, mut todo) = (BTreeSet::new(), vec![board.cells().to_vec()]);
        while let Some(cells) = todo.pop() {
            if seen.insert(cells.clone()) {
                todo.extend(moves.map(|from| (0..16).map(|at| cells[from(at)]).collect()));
                let renamed = |names: [u8; 5]| cells.iter().map(|&it| names[it as usize]).collect();
                todo.extend([[0, 2, 1, 3, 4], [0, 2, 3, 4, 1]].map(renamed));
            }
        }
        assert_eq!(form(&board).0, board.with_cells(seen.first().unwrap()).to_string());
    }
}

#[test]
fn the_search_ends_on_an_image_of_the_board() {
    let rng = &mut Rng::with_seed(3);
    for (width, percent) in [(2, 20), (2, 50), (2, 100), (3, 15), (3, 100)].repeat(2) {
        let board = any_board(Shape::new(2, width).unwrap(), percent, rng);
        let least = |board| plain::least_image(&Lines::of(board));
        assert_eq!(least(&searched(&board)), least(&board), "{board:?}");
    }
}

#[test]
fn the_classic_kernel_agrees_with_the_search_and_settles_most_puzzles() {
    let (rng, mut settled) = (&mut Rng::with_seed(4), 0);
    for percent in [5, 20, 30, 45, 80].repeat(100) {
        let board = any_board(Shape::CLASSIC, percent, rng);
        if let Some(text) = classic::form(board.cells().try_into().unwrap()) {
            assert_eq!(str::from_utf8(&text).unwrap(), searched(&board).to_string());
            settled += 1;
        }
    }
    assert!(settled > 380, "{settled}");
}

#[test]
fn unusual_boxes_are_named_and_pencil_marks_refused() {
    let empty = |height, width| Board::new(Shape::new(height, width).unwrap(), [0; 144]).unwrap();
    assert!(form(&empty(6, 2)).0.ends_with(". 2x6") && form(&empty(4, 3)).0.ends_with('.'));
    let marked = empty(3, 4).with_candidates(vec![3; 144]).unwrap();
    assert!(marked.canonical(&Limits::new()).unwrap_err().message().contains("pencil marks"));
}

#[test]
fn the_search_keeps_to_its_limit() {
    let board = Board::new(Shape::CLASSIC, [1; 81]).unwrap();
    let stopped = board.canonical(&Limits::new().max_states(5));
    assert_eq!(stopped.unwrap_err().limit(), Some(Limit::States));
}
