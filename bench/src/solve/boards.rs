//! The boards to solve: public sets where the data folder is given, and generated ones.

use std::path::Path;

use fastrand::Rng;
use fewest::Limits;
use fewest::sudoku::{Board, Shape};

use crate::harness::Bench;

pub type Digits = [u8; 81];

/// The public sets, and how far ahead of the `sudoku` crate each should be solved.
const PUBLIC: [(&str, &str, f64); 6] = [
    ("rated", "rated.txt", 1.5),
    ("kaggle", "kaggle.csv", 3.0),
    ("17-clue", "17-clue.txt", 1.5),
    ("top1465", "top1465.txt", 1.5),
    ("hardest", "hardest.txt", 1.5),
    ("several-solutions", "several-solutions.txt", 1.5),
];
const GENERATED_BOARDS: usize = 4000;
/// Peter Norvig's unsolvable board, on which simple solvers spend minutes.
const STALLER: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// The percentage of clues from which large boards are tried. They are hardest near 45.
pub const LEAST_FILLED: u8 = 30;

pub struct Set {
    pub name: &'static str,
    pub boards: Vec<Digits>,
    pub target: f64,
}

pub fn sets(bench: &Bench) -> Vec<Set> {
    let read = |(name, file, target)| {
        let text = std::fs::read_to_string(bench.data(&format!("sudoku/{file}"))?).expect(file);
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let boards =
            lines.filter_map(|line| line.split([' ', ',']).find(|field| field.len() >= 81));
        Some(Set { name, boards: boards.map(digits_of).collect(), target })
    };
    PUBLIC.into_iter().map(read).collect::<Option<_>>().unwrap_or_else(generated)
}

fn generated() -> Vec<Set> {
    let mut rng = Rng::with_seed(1);
    let mut set = |name, least_clues, most_solutions, target| {
        let board =
            |_| thinned(&filled(Shape::CLASSIC, &mut rng), least_clues, most_solutions, &mut rng);
        Set { name, boards: (0..GENERATED_BOARDS).map(board).collect(), target }
    };
    vec![
        set("34 clues", 34, 1, 3.0),
        set("minimal", 0, 1, 1.5),
        set("up to 20 solutions", 0, 20, 1.5),
    ]
}

/// Takes clues away in random order, while enough clues and few enough solutions remain.
fn thinned(full: &Board, least_clues: usize, most_solutions: u64, rng: &mut Rng) -> Digits {
    let mut board = full.clone();
    let mut cells: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut cells);
    let digits = |board: &Board| Digits::try_from(board.cells()).expect("a 9×9 board");
    for cell in cells {
        let mut fewer = digits(&board);
        fewer[cell] = 0;
        let count = classic(&fewer).count(most_solutions + 1, &Limits::new());
        if board.clues() > least_clues && count.is_ok_and(|count| count <= most_solutions) {
            board = classic(&fewer);
        }
    }
    digits(&board)
}

/// Valid boards of 0 to 24 random digits, solvable or not, and the best-known staller.
pub fn sparse(count: usize) -> Vec<Digits> {
    let mut rng = Rng::with_seed(2);
    let board =
        |index| scattered(Shape::CLASSIC, index % 25, &mut rng).try_into().expect("81 cells");
    (0..count).map(board).chain([digits_of(STALLER)]).collect()
}

/// Random solvable boards, two for every five per cent of clues.
pub fn large(shape: Shape) -> Vec<Board> {
    let mut rng = Rng::with_seed(3);
    let board = |percent| {
        let full = filled(shape, &mut rng);
        let keep = |&value: &u8| if rng.u8(..100) < percent { value } else { 0 };
        Board::new(shape, full.cells().iter().map(keep).collect::<Vec<_>>())
            .expect("the same shape")
    };
    (LEAST_FILLED..=60).step_by(5).flat_map(|percent| [percent; 2]).map(board).collect()
}

/// A board in Huw Lloyd's form: two numbers, then the cells, with -1 for a blank.
pub fn instance(file: &Path) -> Board {
    let text = std::fs::read_to_string(file).expect("the data folder has the large boards");
    let cells = text.split_whitespace().skip(2).map(|cell| cell.parse().unwrap_or(0));
    Board::from_digits(&cells.collect::<Vec<u8>>()).expect("a square board")
}

pub fn classic(digits: &Digits) -> Board {
    Board::new(Shape::CLASSIC, *digits).expect("cells of 0 to 9")
}

/// A solution of a board with an eighth of its cells filled at random.
fn filled(shape: Shape, rng: &mut Rng) -> Board {
    loop {
        let seeded =
            Board::new(shape, scattered(shape, shape.area() / 8, rng)).expect("cells that fit");
        if let Some(full) = seeded.solve(&Limits::new()).filled() {
            return full.clone();
        }
    }
}

/// The cells of a valid board, with so many random values.
fn scattered(shape: Shape, clues: usize, rng: &mut Rng) -> Vec<u8> {
    let mut cells = vec![0; shape.area()];
    let mut left = clues;
    while left > 0 {
        let mut more = cells.clone();
        let cell = rng.usize(..shape.area());
        more[cell] = rng.u8(1..=shape.size() as u8);
        if cells[cell] == 0 && Board::new(shape, more.clone()).is_ok_and(|board| board.is_valid()) {
            (cells, left) = (more, left - 1);
        }
    }
    cells
}

pub fn digits_of(line: &str) -> Digits {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}
