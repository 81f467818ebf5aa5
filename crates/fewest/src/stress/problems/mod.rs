//! A file for each LeetCode problem: its signature and constraints, its hard inputs, the right
//! answer, the ways to make an input simpler, and the known mistakes.

mod binary_matrix;
mod nearest_exit;
mod nearest_zero;
mod obstacles;
mod open_lock;
mod oranges;
mod path_exists;
mod sliding_puzzle;
mod sudoku_solver;
mod valid_sudoku;
mod word_ladder;

pub(super) use binary_matrix::BinaryMatrix;
pub(super) use nearest_exit::NearestExit;
pub(super) use nearest_zero::NearestZero;
pub(super) use obstacles::Obstacles;
pub(super) use open_lock::OpenLock;
pub(super) use oranges::Oranges;
pub(super) use path_exists::PathExists;
pub(super) use sliding_puzzle::SlidingPuzzle;
pub(super) use sudoku_solver::SudokuSolver;
pub(super) use valid_sudoku::ValidSudoku;
pub(super) use word_ladder::WordLadder;

// What every problem is written with.
use super::answer::{json_list, json_string};
use super::evidence::{Voice, table};
use super::input::{Input, Probe, Puzzle};
use super::mistake::Known::{self, All, Each, Gives};
use super::mistake::{self, Seen, gives};
use super::shapes::runs::{Runs, without};
use super::{Answer, Kind, Mistake, Signature};
use crate::Limits;
use crate::random::Random;
