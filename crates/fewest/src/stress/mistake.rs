//! Naming a mistake from a program's answers.
//!
//! Each problem has wrong solvers of its own, one for each common mistake. A mistake is named only
//! if it accounts for the program's answer on every case tried.

use std::fmt;

use super::Answer;
use crate::Language;

/// A mistake that many solutions make. It prints as what goes wrong and what to do about it.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Stress};
///
/// let mut one_short = |case: &Case| match case.expected() {
///     Answer::Number(cells @ 1..) => Answer::Number(cells - 1),
///     answer => answer,
/// };
/// let report = Stress::new(Problem::Maze).run(&mut one_short)?;
/// let mistake = report.failure.unwrap().mistake.unwrap();
/// assert_eq!(mistake.name(), "counts_moves");
/// assert!(mistake.to_string().starts_with("it counts moves"));
/// assert!(mistake.advice(fewest::Language::Russian).starts_with("программа считает ходы"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    name: &'static str,
    english: &'static str,
    russian: &'static str,
}

impl Mistake {
    pub(super) const fn new(
        name: &'static str,
        english: &'static str,
        russian: &'static str,
    ) -> Self {
        Self { name, english, russian }
    }

    /// The name that the command's JSON uses, such as `no_wrap`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What goes wrong, and what to do about it.
    pub fn advice(self, language: Language) -> &'static str {
        language.pick(self.english, self.russian)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.english)
    }
}

/// Inputs, each with the program's answer.
pub(super) type Seen<'a, Given> = [(&'a Given, &'a Answer)];

/// A mistake, and how it shows.
pub(super) enum Known<Given> {
    /// The program answers as this wrong solver does.
    Gives(Mistake, fn(&Given) -> Answer),
    /// Each answer passes this test. It is for mistakes whose answers depend on details.
    Each(Mistake, fn(&Given, &Answer) -> bool),
    /// The answers pass this test together.
    All(Mistake, fn(&Seen<'_, Given>) -> bool),
}

/// The first of `known` that accounts for all that was `seen`.
pub(super) fn likely<Given>(known: &[Known<Given>], seen: &Seen<'_, Given>) -> Option<Mistake> {
    known.iter().find_map(|known| match *known {
        Known::Gives(mistake, solver) => gives(seen, solver).then_some(mistake),
        Known::Each(mistake, fits) => {
            seen.iter().all(|(input, answer)| fits(input, answer)).then_some(mistake)
        }
        Known::All(mistake, fits) => fits(seen).then_some(mistake),
    })
}

/// Whether `solver` gives every answer that was `seen`.
pub(super) fn gives<Given>(seen: &Seen<'_, Given>, solver: impl Fn(&Given) -> Answer) -> bool {
    seen.iter().all(|(input, answer)| solver(input).matches(answer))
}

// The mistakes that several problems share.

pub(super) const COUNTS_CELLS: Mistake = Mistake::new(
    "counts_cells",
    "it counts the places on the path, which are one more than the moves. The start is at distance 0",
    "программа считает позиции на пути, а их на одну больше, чем ходов. Расстояние до старта — 0",
);
pub(super) const COUNTS_MOVES: Mistake = Mistake::new(
    "counts_moves",
    "it counts moves, but the problem counts the places on the path, which are one more",
    "программа считает ходы, а нужно число позиций на пути: оно на единицу больше",
);
pub(super) const DIAGONALS: Mistake = Mistake::new(
    "diagonals",
    "it moves diagonally too. A cell has only four neighbours",
    "программа ходит и по диагонали. У клетки только четыре соседа",
);
pub(super) const NO_DIAGONALS: Mistake = Mistake::new(
    "no_diagonals",
    "it moves only up, down, left and right. The four diagonals are moves too",
    "программа ходит только вверх, вниз, влево и вправо. Четыре диагонали — тоже ходы",
);
pub(super) const FORWARD_ONLY: Mistake = Mistake::new(
    "forward_only",
    "it moves only right and down, as a table filled row by row does. \
     A path may have to turn back, so search in every direction",
    "программа ходит только вправо и вниз, как при заполнении таблицы по строкам. \
     Путь может поворачивать назад, поэтому ищите во всех направлениях",
);
pub(super) const MISSING_DIRECTION: Mistake = Mistake::new(
    "missing_direction",
    "it never moves in one of the directions. Look for a gap or a repeat in their list",
    "программа не ходит в одном из направлений. Поищите пропуск или повтор в их списке",
);
pub(super) const ONE_CELL: Mistake = Mistake::new(
    "one_cell",
    "it misses that in a 1×1 grid the start is the goal. Test the start before the first move",
    "не учтено, что на поле 1×1 старт совпадает с целью. Проверьте старт до первого хода",
);
pub(super) const ONE_WAY: Mistake = Mistake::new(
    "one_way",
    "it follows each edge in one direction only. Add the edge to the lists of both its ends",
    "программа идёт по каждому ребру лишь в одну сторону. Добавьте ребро в списки обоих концов",
);
pub(super) const DEPTH_FIRST: Mistake = Mistake::new(
    "depth_first",
    "it searches depth first, and the first path found that way is not the shortest. \
     Take states from the front of a queue, not from the top of a stack",
    "программа ищет в глубину, а первый найденный так путь — не кратчайший. \
     Берите состояния из начала очереди, а не с вершины стека",
);
pub(super) const SUPERLINEAR: Mistake = Mistake::new(
    "superlinear",
    "its time grows faster than the input. Look for a list that is searched, copied or shortened \
     from the front at each step; use a set, and a real queue",
    "время растёт быстрее, чем размер входа. Поищите список, который на каждом шаге \
     просматривается, копируется или укорачивается с начала; нужны множество и настоящая очередь",
);
pub(crate) const SHIFTS_QUEUE: Mistake = Mistake::new(
    "shifts_queue",
    "taking the first item out of a list moves all the others, so a long queue costs the square \
     of its length. Use a double-ended queue, such as Python's deque with popleft()",
    "удаление первого элемента списка сдвигает все остальные, и длинная очередь стоит квадрат \
     своей длины. Возьмите двустороннюю очередь, в Python — deque и popleft()",
);
