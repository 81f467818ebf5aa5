//! The table of problems, from which [`Problem`] and [`Case`] are made.

use std::fmt;

use super::contest::{ContestGraph, ContestMaze};
use super::evidence::Voice;
use super::input::{Input, Probe, Puzzle};
use super::problems::*;
use super::{Answer, Mistake, Signature, mistake};
use crate::Language;
use crate::random::Random;

/// Makes the two enums, and passes each question on to the row's [`Input`].
macro_rules! problems {
    ($($(#[$doc:meta])* $variant:ident($input:ty) = $name:literal,)+) => {
        /// A LeetCode problem, or the task of a contest program.
        ///
        /// ```
        /// use fewest::stress::Problem;
        /// assert_eq!((Problem::Lock.name(), Problem::Lock.number()), ("lock", 752));
        /// assert_eq!(Problem::Lock.default_cases(), 300);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Problem {
            $($(#[$doc])* $variant),+
        }

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(super) enum Arguments {
            $($variant($input)),+
        }

        impl Problem {
            /// Every problem.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// A short name.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            /// Its number on LeetCode, or 0 for a contest's.
            pub fn number(self) -> u32 {
                match self { $(Self::$variant => <$input>::NUMBER),+ }
            }

            /// How a solution is called.
            pub fn signature(self) -> Signature {
                match self { $(Self::$variant => <$input>::SIGNATURE),+ }
            }

            /// How many cases a test tries unless told.
            pub fn default_cases(self) -> u64 {
                match self { $(Self::$variant => <$input>::CASES),+ }
            }

            fn hard(self, index: u64, random: &mut Random) -> Arguments {
                match self {
                    $(Self::$variant => Arguments::$variant(<$input>::hard(index, random))),+
                }
            }

            pub(super) fn probes(self) -> Vec<Probe<Case>> {
                match self { $(Self::$variant => probes(Arguments::$variant)),+ }
            }

            /// The known mistake that gives all of `answers`, which are not all right.
            pub(super) fn likely_mistake(self, answers: &[(Case, Answer)]) -> Option<Mistake> {
                match self {
                    $(Self::$variant => {
                        let own = answers.iter().filter_map(|(case, answer)| match &case.0 {
                            Arguments::$variant(input) => Some((input, answer)),
                            _ => None,
                        });
                        mistake::likely(<$input>::MISTAKES, &own.collect::<Vec<_>>())
                    })+
                }
            }
        }

        impl Case {
            /// The problem that it is an input to.
            pub fn problem(&self) -> Problem {
                match self.0 { $(Arguments::$variant(_) => Problem::$variant),+ }
            }

            /// As [`Input::simplified`].
            pub(super) fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
                Some(Self(match &self.0 {
                    $(Arguments::$variant(input) => {
                        Arguments::$variant(input.simplified(parts, index)?)
                    })+
                }))
            }
        }

        /// `ask!(case, |input| input.size())` asks the input, whatever its type.
        macro_rules! ask {
            ($case:expr, |$given:ident| $question:expr) => {
                match &$case.0 { $(Arguments::$variant($given) => $question),+ }
            };
        }
    };
}

problems! {
    /// 752, Open the Lock: the fewest moves from `0000`, or -1.
    Lock(OpenLock) = "lock",
    /// 1091, Shortest Path in Binary Matrix: the fewest cells from corner to corner, or -1.
    Maze(BinaryMatrix) = "maze",
    /// 36, Valid Sudoku: whether the filled cells obey the rules.
    Sudoku(ValidSudoku) = "sudoku",
    /// 994, Rotting Oranges: how far the farthest 1 is from a 2, or -1.
    Oranges(Oranges) = "oranges",
    /// 542, 01 Matrix: each cell's distance to a 0.
    NearestZero(NearestZero) = "nearest-zero",
    /// 1293, Shortest Path in a Grid with Obstacles Elimination: the fewest moves, or -1.
    Obstacles(Obstacles) = "obstacles",
    /// 1926, Nearest Exit from Entrance in Maze: the fewest moves to the border, or -1.
    NearestExit(NearestExit) = "nearest-exit",
    /// 127, Word Ladder: the fewest words, or 0.
    WordLadder(WordLadder) = "word-ladder",
    /// 773, Sliding Puzzle: the fewest moves on a 2×3 board, or -1.
    SlidingPuzzle(SlidingPuzzle) = "sliding-puzzle",
    /// 1971, Find if Path Exists in Graph: whether two nodes are connected.
    PathExists(PathExists) = "path-exists",
    /// 37, Sudoku Solver: the board, filled in place.
    SudokuSolver(SudokuSolver) = "sudoku-solver",
    /// A shortest path from node 1 to node n, for a program that reads `n m` and the edges.
    ContestGraph(ContestGraph) = "contest-graph",
    /// A shortest path from `S` to `E`, for a program that reads a maze's size and its rows.
    ContestMaze(ContestMaze) = "contest-maze",
}

impl Problem {
    /// Case number `index` of `seed`. The edge cases come first, whatever the seed.
    ///
    /// A later release may give other cases.
    ///
    /// ```
    /// use fewest::stress::Problem;
    /// assert_eq!(Problem::Maze.case(1, 0), Problem::Maze.case(2, 0));
    /// assert_ne!(Problem::Maze.case(1, 200), Problem::Maze.case(2, 200));
    /// ```
    pub fn case(self, seed: u64, index: u64) -> Case {
        Case(self.hard(index, &mut Random::new(seed, index)))
    }
}

fn probes<Given: Input>(wrap: fn(Given) -> Arguments) -> Vec<Probe<Case>> {
    let of_cases = |Probe { light, heavy, allowed, cause }| Probe {
        light: Case(wrap(light)),
        heavy: Case(wrap(heavy)),
        allowed,
        cause,
    };
    Given::probes().into_iter().map(of_cases).collect()
}

/// The arguments of one call, within the problem's constraints. It prints as LeetCode's test case
/// box takes it, an argument a line, or as a contest program reads it.
///
/// ```
/// use fewest::stress::{Answer, Problem};
/// let case = Problem::Lock.case(0, 1);
/// assert_eq!(case.to_string(), "[\"8888\"]\n\"0001\"\n");
/// assert_eq!(case.arguments(), ["[\"8888\"]", "\"0001\""]);
/// assert_eq!((case.problem(), case.expected()), (Problem::Lock, Answer::Number(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub(super) Arguments);

impl Case {
    /// Each argument as JSON, in the order of the [`Signature`].
    pub fn arguments(&self) -> Vec<String> {
        ask!(self, |input| input.arguments())
    }

    /// The right answer. A contest program may print any shortest path in its place.
    pub fn expected(&self) -> Answer {
        ask!(self, |input| input.expected())
    }

    /// The puzzle, which gives the evidence for the right answer.
    pub fn puzzle(&self) -> Puzzle {
        ask!(self, |input| input.puzzle())
    }

    pub(super) fn is_allowed(&self) -> bool {
        ask!(self, |input| input.is_allowed())
    }

    pub(super) fn accepts(&self, answer: &Answer) -> bool {
        ask!(self, |input| input.accepts(answer))
    }

    pub(super) fn objection(&self, answer: &Answer, language: Language) -> Option<String> {
        ask!(self, |input| input.objection(answer, language))
    }

    pub(super) fn evidence(&self, voice: Voice) -> String {
        ask!(self, |input| input.evidence(voice))
    }

    pub(super) fn size(&self) -> usize {
        ask!(self, |input| input.size())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ask!(self, |input| input.text()))
    }
}
