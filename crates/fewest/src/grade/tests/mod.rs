mod answers;
mod graph;
mod lock;
mod maze;
mod properties;
mod sudoku;
