//! LeetCode 994, Rotting Oranges.

use super::*;
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;

const MAX_SIDE: usize = 10;
const EMPTY: u8 = 0;
const FRESH: u8 = 1;
const ROTTEN: u8 = 2;
/// Every grid of these sizes is tried.
const SMALL: &[(usize, usize)] = &[(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];
/// The longest side grows by one after this many grids.
const GROWTH: u64 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Oranges(Matrix);

impl Input for Oranges {
    const NUMBER: u32 = 994;
    const SIGNATURE: Signature = Signature {
        method: "orangesRotting",
        parameters: &[("grid", Kind::Grid)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 1200;
    const MISTAKES: &[Known<Self>] = &[
        // Without a guard for a grid that has nothing fresh, and with one.
        Gives(EXTRA_MINUTE, |grid| grid.altered(|time| Some(time + usize::from(grid.has(ROTTEN))))),
        Gives(EXTRA_MINUTE, |grid| grid.altered(|time| Some(time + usize::from(grid.has(FRESH))))),
        Gives(NOTHING_FRESH, |grid| grid.altered(|time| grid.has(ROTTEN).then_some(time))),
        Gives(NOTHING_FRESH, |grid| grid.altered(|time| grid.has(FRESH).then_some(time))),
        Gives(IGNORES_SURVIVORS, |grid| {
            Answer::of_length(
                grid.minutes(usize::MAX, FOUR).into_iter().flatten().max().or(Some(0)),
            )
        }),
        Gives(ONE_SOURCE, |grid| Answer::of_length(grid.time(1, FOUR))),
        Gives(mistake::DIAGONALS, |grid| grid.by(EIGHT)),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(FOUR).any(|moves| gives(seen, |grid| grid.by(&moves)))
        }),
    ];

    fn hard(mut index: u64, random: &mut Random) -> Self {
        if let Some(matrix) = Matrix::numbered(SMALL, 3, &mut index) {
            return Self(matrix);
        }
        let longest = 3 + (index / GROWTH) as usize;
        let walls = match (longest > MAX_SIDE, index % 100) {
            (true, 0) => Site::square(MAX_SIDE, FOUR).empty(),
            (true, turn) if turn % 4 == 0 => Site::square(MAX_SIDE, FOUR).walls(index, random),
            _ => Site::up_to(longest.min(MAX_SIDE), random).walls(index, random),
        };
        let orange = |point| if walls.is_open(point) { FRESH } else { EMPTY };
        let mut matrix = Matrix::from_fn(walls.rows, walls.cols, orange);
        let area = matrix.cells.len();
        // One in a corner makes the longest wait, and several race each other.
        match random.index(3) {
            0 => matrix.cells[[0, area - 1][random.index(2)]] = ROTTEN,
            _ => (0..=random.index(4)).for_each(|_| matrix.cells[random.index(area)] = ROTTEN),
        }
        // An orange out of reach makes the answer -1, which would hide a wrong count.
        let mut grid = Self(matrix);
        if random.index(5) > 0 {
            let minutes = grid.minutes(usize::MAX, FOUR);
            (0..area).filter(|&at| minutes[at].is_none()).for_each(|at| grid.0.cells[at] = EMPTY);
        }
        grid
    }

    fn is_allowed(&self) -> bool {
        [self.0.rows, self.0.cols].iter().all(|side| (1..=MAX_SIDE).contains(side))
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.0.json()]
    }

    fn expected(&self) -> Answer {
        self.by(FOUR)
    }

    fn evidence(&self, voice: Voice) -> String {
        let cells = self.minutes(usize::MAX, FOUR).into_iter().zip(&self.0.cells);
        let cells = cells.map(|cell| match cell {
            (Some(minute), _) => minute.to_string(),
            (None, &FRESH) => "!".to_owned(),
            (None, _) => ".".to_owned(),
        });
        voice.line(
            "The minute at which each orange rots, with ! for never:",
            "Минута, на которой портится каждый апельсин (! — никогда):",
        ) + &table(cells, self.0.cols)
    }

    fn size(&self) -> usize {
        self.0.size(FRESH)
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        self.0.simplified(parts, index, &[(FRESH, EMPTY), (ROTTEN, EMPTY)]).map(Self)
    }
}

impl Oranges {
    fn has(&self, orange: u8) -> bool {
        self.0.cells.contains(&orange)
    }

    /// When each cell rots, if the rot spreads by `moves` from the first `sources` rotten ones.
    fn minutes(&self, sources: usize, moves: &[Point]) -> Vec<Option<usize>> {
        let mut rotten = self.0.holding(ROTTEN);
        rotten.truncate(sources);
        self.0.flood(&rotten, moves, |_, to| self.0.get(to) == Some(FRESH))
    }

    /// When the last fresh one rots, if all do.
    fn time(&self, sources: usize, moves: &[Point]) -> Option<usize> {
        let cells = self.minutes(sources, moves).into_iter().zip(&self.0.cells);
        let mut fresh = cells.filter(|&(_, &orange)| orange == FRESH);
        fresh.try_fold(0, |latest, (minute, _)| Some(minute?.max(latest)))
    }

    fn by(&self, moves: &[Point]) -> Answer {
        Answer::of_length(self.time(usize::MAX, moves))
    }

    fn altered(&self, alter: impl Fn(usize) -> Option<usize>) -> Answer {
        Answer::of_length(self.time(usize::MAX, FOUR).and_then(alter))
    }
}

const EXTRA_MINUTE: Mistake = Mistake::new(
    "extra_minute",
    "it counts a last minute in which nothing rots. Stop as soon as no fresh orange is left",
    "засчитана лишняя минута, в которую ничего не портится. Остановитесь, когда свежих не осталось",
);
const NOTHING_FRESH: Mistake = Mistake::new(
    "nothing_fresh",
    "it returns -1 when no orange is fresh at the start. The answer then is 0",
    "программа возвращает -1, когда свежих апельсинов нет с самого начала. Ответ тогда 0",
);
const IGNORES_SURVIVORS: Mistake = Mistake::new(
    "ignores_survivors",
    "it never checks whether a fresh orange is left at the end. Return -1 if one is",
    "программа не проверяет, остались ли в конце свежие апельсины. Если остались, верните -1",
);
const ONE_SOURCE: Mistake = Mistake::new(
    "one_source",
    "it starts from the first rotten orange alone. Put them all in the queue before the search",
    "поиск идёт только от первого гнилого апельсина. Поставьте в очередь сразу все",
);
