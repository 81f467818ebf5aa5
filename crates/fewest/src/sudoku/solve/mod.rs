//! Solving Sudoku.
