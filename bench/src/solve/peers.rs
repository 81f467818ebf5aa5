//! Boards in the forms that the peers take, and tdoku's entry point.

use std::path::Path;

use libloading::Library;
use sudoku::Sudoku;

use super::boards::Digits;

/// 81 characters and a NUL, which tells tdoku that no pencil marks follow.
pub type Line = [u8; 82];

/// The board, the most solutions wanted, an unused setting, the solution and the guesses made.
type Solve = unsafe extern "C" fn(*const u8, usize, u32, *mut u8, *mut usize) -> usize;

pub struct Tdoku {
    solve: Solve,
    /// Keeps `solve` loaded.
    _library: Library,
}

impl Tdoku {
    pub fn load(file: &Path) -> Self {
        // SAFETY: the user names this file as a build of tdoku, whose header declares this type.
        unsafe {
            let library = Library::new(file).expect("tdoku as a shared library");
            let solve = *library.get("TdokuSolverDpllTriadSimd").expect("tdoku's solver");
            Self { solve, _library: library }
        }
    }

    /// The solutions, up to two. At that limit tdoku only counts, and writes none out.
    pub fn count_to_two(&self, line: &Line) -> usize {
        let (mut solution, mut guesses): (Line, _) = ([0; 82], 0);
        // SAFETY: it reads 82 bytes, and writes at most 81 and one count.
        unsafe { (self.solve)(line.as_ptr(), 2, 0, solution.as_mut_ptr(), &mut guesses) }
    }
}

pub fn for_tdoku(digits: &Digits) -> Line {
    std::array::from_fn(|cell| digits.get(cell).map_or(0, |&digit| b".123456789"[digit as usize]))
}

pub fn for_crate(digits: &Digits) -> Sudoku {
    Sudoku::from_bytes(*digits).expect("cells of 0 to 9")
}
