//! A shortest path in a maze, for a contest program.

use std::sync::Arc;

use super::reply::{Ruling, stated_length};
use super::{CASES, Contest, NOT_SHORTEST, OTHER_MEASURE, SIGNATURE, Template};
use crate::maze::{Maze, Moves, Rules};
use crate::random::Random;
use crate::stress::evidence::Voice;
use crate::stress::input::{Input, Puzzle};
use crate::stress::mistake::Known::{self, All, Each};
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;
use crate::stress::{Answer, Signature, mistake};
use crate::verify::{Rubric, Verdict};
use crate::{Language, Limits};

/// The width, and the cells. One that the rules do not allow gives way to a random maze.
const EDGES: &[(usize, &[u8])] = &[
    (2, &[START, GOAL]),
    (1, &[START, GOAL]),
    (2, &[GOAL, START]),
    (1, &[GOAL, START]),
    (3, &[START, WALL, GOAL]),
    (1, &[START, WALL, GOAL]),
    (2, &[START, WALL, WALL, GOAL]),
    (3, &[START, WALL, GOAL, OPEN, OPEN, OPEN]),
];

/// The ends are the cells that hold `START` and `GOAL`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct ContestMaze {
    contest: Arc<Contest>,
    matrix: Matrix,
}

impl Input for ContestMaze {
    const NUMBER: u32 = 0;
    const SIGNATURE: Signature = SIGNATURE;
    const CASES: u64 = CASES;
    const MISTAKES: &[Known<Self>] = &[
        Each(mistake::DIAGONALS, |case, answer| case.with_diagonals(true).accepts(answer)),
        Each(mistake::NO_DIAGONALS, |case, answer| case.with_diagonals(false).accepts(answer)),
        Each(OTHER_MEASURE, |case, answer| {
            case.ruled(case.contest.counted_otherwise()).accepts(answer)
        }),
        Each(mistake::FORWARD_ONLY, |case, answer| case.has_length_by(RIGHT_AND_DOWN, answer)),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(seen[0].0.moves())
                .any(|moves| seen.iter().all(|(case, answer)| case.has_length_by(&moves, answer)))
        }),
        Each(NOT_SHORTEST, |case, answer| case.ruling(answer, Language::English).is_legal()),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        let template = Template::of_mazes("{rows} {cols}\n{grid}", Language::English);
        Self::under(Contest::of_mazes(template.expect("it is well formed")).into(), index, random)
    }

    fn is_allowed(&self) -> bool {
        let Self { contest, matrix } = self;
        let ends = [matrix.holding(START), matrix.holding(GOAL)];
        ends.iter().all(|end| end.len() == 1)
            && matrix.rows.max(matrix.cols) <= contest.largest
            && (matrix.rows == matrix.cols || !is_square(contest))
            && (ends == [[(0, 0)], [matrix.corner()]] || !contest.uses_corners)
    }

    fn arguments(&self) -> Vec<String> {
        vec![serde_json::Value::from(self.text()).to_string()]
    }

    fn text(&self) -> String {
        let Self { contest, matrix } = self;
        let has_marks = !contest.uses_corners && !contest.template.has_ends();
        let mark = |&value: &u8| {
            contest.marks[usize::from(if has_marks || value == WALL { value } else { OPEN })]
                .to_string()
        };
        let drawing = |joint| {
            let line = |row: &[u8]| row.iter().map(mark).collect::<Vec<_>>().join(joint);
            matrix.cells.chunks(matrix.cols).map(line).collect::<Vec<_>>().join("\n")
        };
        let first = contest.first as isize;
        let place = |(row, col): Point| format!("{} {}", row + first, col + first);
        contest.template.fill(|gap| match gap {
            "rows" => matrix.rows.to_string(),
            "cols" => matrix.cols.to_string(),
            "start" => place(self.end(START)),
            "goal" => place(self.end(GOAL)),
            "grid" => drawing(""),
            _ => drawing(" "),
        })
    }

    fn expected(&self) -> Answer {
        self.length(self.moves())
    }

    fn accepts(&self, answer: &Answer) -> bool {
        self.ruling(answer, Language::English).is_correct()
    }

    fn objection(&self, answer: &Answer, language: Language) -> Option<String> {
        self.ruling(answer, language).objection(answer, language)
    }

    fn evidence(&self, voice: Voice) -> String {
        voice.maze(&self.maze(0))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Maze(self.maze(0))
    }

    fn size(&self) -> usize {
        self.matrix.size(WALL)
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let matrix = match is_square(&self.contest) {
            true => self.matrix.simplified_square(parts, index)?,
            false => self.matrix.simplified(parts, index, &[(WALL, OPEN)])?,
        };
        Some(Self { matrix, contest: self.contest.clone() })
    }
}

impl ContestMaze {
    /// Case number `index` by the rules of `contest`.
    pub(in crate::stress) fn under(contest: Arc<Contest>, index: u64, random: &mut Random) -> Self {
        if let Some(&(cols, cells)) = EDGES.get(index as usize) {
            let matrix = Matrix { rows: cells.len() / cols, cols, cells: cells.into() };
            let case = Self { contest: contest.clone(), matrix };
            if case.is_allowed() {
                return case;
            }
        }
        let size = contest.size(index.saturating_sub(EDGES.len() as u64));
        let moves = if contest.has_diagonals { EIGHT } else { FOUR };
        let site = match is_square(&contest) || size == contest.largest {
            true => Site::square(size, moves),
            false => Site { moves, ..Site::up_to(size, random) },
        };
        let mut matrix = site.walls(index, random);
        let mut ends = [(0, 0), matrix.corner()];
        if !contest.uses_corners {
            let mut open = matrix.holding(OPEN);
            random.shuffle(&mut open);
            match (random.index(3), open.first_chunk()) {
                (0, Some(&any)) => ends = any,
                (1, _) => ends.reverse(),
                _ => {}
            }
        }
        matrix.set(ends[0], START);
        matrix.set(ends[1], GOAL);
        Self { contest, matrix }
    }

    fn ruled(&self, contest: Contest) -> Self {
        Self { contest: contest.into(), matrix: self.matrix.clone() }
    }

    fn with_diagonals(&self, has_diagonals: bool) -> Self {
        self.ruled(Contest { has_diagonals, ..Contest::clone(&self.contest) })
    }

    fn end(&self, which: u8) -> Point {
        self.matrix.holding(which)[0]
    }

    fn moves(&self) -> &'static [Point] {
        if self.contest.has_diagonals { EIGHT } else { FOUR }
    }

    fn length(&self, moves: &[Point]) -> Answer {
        let distance = self.matrix.walk(self.end(START), self.end(GOAL), moves);
        Answer::of_length(distance.map(|it| it + usize::from(self.contest.measure.counts_start())))
    }

    /// Whether `answer` is that of a program that makes only `moves`.
    fn has_length_by(&self, moves: &[Point], answer: &Answer) -> bool {
        let length = self.length(moves);
        stated_length(answer).as_ref() == Some(&length)
            || (length == self.expected() && self.accepts(answer))
    }

    /// The maze, behind enough rows and columns of wall that its own count from `first`.
    fn maze(&self, first: usize) -> Maze {
        let (Self { matrix, contest }, shift) = (self, first as isize);
        let is_wall = |point| !matrix.is_open(step(point, (-shift, -shift)));
        let grid = Matrix::from_fn(matrix.rows + first, matrix.cols + first, is_wall).grid();
        let end = |which| [cell(step(self.end(which), (shift, shift)))];
        let moves = if contest.has_diagonals { Moves::Eight } else { Moves::Four };
        Maze::new(grid, end(START))
            .and_then(|maze| maze.with_goals(end(GOAL)))
            .and_then(|maze| maze.with_rules(Rules::new().with_moves(moves)))
            .expect("the ends are on the grid")
    }

    /// A path of cells may count from 0 or from 1. Its first cell shows which.
    fn ruling(&self, answer: &Answer, language: Language) -> Ruling {
        let ruling = |first| {
            let maze = self.maze(first);
            let verify = |text: &str, rubric: &Rubric| {
                maze.verify_with(text, rubric, &Limits::new()).expect("no limit is set")
            };
            Ruling::of(answer, &self.contest, language, verify)
        };
        let from_zero = ruling(0);
        let from_one = (from_zero.verdict == Verdict::Illegal).then(|| ruling(1));
        from_one.filter(|ruling| ruling.verdict != Verdict::Illegal).unwrap_or(from_zero)
    }
}

/// A template that gives only one side is for squares.
fn is_square(contest: &Contest) -> bool {
    contest.template.has("rows") != contest.template.has("cols")
}
