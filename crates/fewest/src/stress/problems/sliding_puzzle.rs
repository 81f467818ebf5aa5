//! LeetCode 773, Sliding Puzzle. There are only 720 boards, so a test tries them all.

use std::sync::LazyLock;

use super::*;
use crate::search::{Distances, Search};

type Tiles = [u8; 6];
/// Pairs of places between which the blank may move.
type Links = [(usize, usize)];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 0];
const BOARDS: u64 = 720;
const LINKS: &Links = &[(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];
/// The same, and from the end of the first row to the start of the second.
const WRAPPED: &Links = &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];

static RIGHT: LazyLock<Distances<Tiles>> = LazyLock::new(|| distances(SOLVED, LINKS));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct SlidingPuzzle(Tiles);

impl Input for SlidingPuzzle {
    const NUMBER: u32 = 773;
    const SIGNATURE: Signature = Signature {
        method: "slidingPuzzle",
        parameters: &[("board", Kind::Grid)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = BOARDS;
    const MISTAKES: &[Known<Self>] = &[
        All(ROWS_WRAP, |seen| gives_distances(seen, SOLVED, WRAPPED)),
        All(WRONG_GOAL, |seen| gives_distances(seen, [0, 1, 2, 3, 4, 5], LINKS)),
        Gives(mistake::COUNTS_CELLS, |board| Answer::of_length(board.moves().map(|it| it + 1))),
        Gives(SOLVED_START, |board| Answer::of_length(board.moves().filter(|&it| it > 0))),
        Gives(SOLVED_START, |board| {
            Answer::of_length(board.moves().map(|moves| if moves == 0 { 2 } else { moves }))
        }),
        // The blank changes colour with each move, so all ways to the goal are even or all odd.
        All(mistake::DEPTH_FIRST, |seen| {
            seen.iter().all(|(board, answer)| match (board.moves(), answer) {
                (Some(fewest @ 1..), &&Answer::Number(moves)) => {
                    moves >= fewest as i64 && (moves - fewest as i64) % 2 == 0
                }
                (fewest, answer) => Answer::of_length(fewest).matches(answer),
            })
        }),
    ];

    /// Permutation number `index` of the solved board, with the last tiles changing first.
    fn hard(index: u64, _: &mut Random) -> Self {
        let (mut left, mut number) = (SOLVED.to_vec(), (index % BOARDS) as usize);
        Self([120, 24, 6, 2, 1, 1].map(|orders| {
            let tile = left.remove(number / orders);
            number %= orders;
            tile
        }))
    }

    fn is_allowed(&self) -> bool {
        SOLVED.iter().all(|tile| self.0.contains(tile))
    }

    fn arguments(&self) -> Vec<String> {
        vec![json_list(self.0.chunks(3).map(json_list))]
    }

    fn expected(&self) -> Answer {
        Answer::of_length(self.moves())
    }

    fn evidence(&self, voice: Voice) -> String {
        let Some(path) = RIGHT.path_to(&self.0) else { return voice.cut_off() };
        voice.path(
            path.states().iter().rev().map(|[a, b, c, d, e, f]| format!("{a}{b}{c}/{d}{e}{f}")),
        )
    }

    fn size(&self) -> usize {
        1
    }

    /// Makes a move towards the goal.
    fn simplified(&self, _: usize, index: usize) -> Option<Self> {
        let boards = slides(self.0, LINKS).map(Self);
        boards.filter(|board| board.moves() < self.moves()).nth(index)
    }
}

impl SlidingPuzzle {
    fn moves(&self) -> Option<usize> {
        RIGHT.distance(&self.0)
    }
}

fn slides(tiles: Tiles, links: &Links) -> impl Iterator<Item = Tiles> {
    links.iter().filter(move |link| tiles[link.0] == 0 || tiles[link.1] == 0).map(move |link| {
        let mut slid = tiles;
        slid.swap(link.0, link.1);
        slid
    })
}

fn distances(goal: Tiles, links: &Links) -> Distances<Tiles> {
    Search::new([goal], |&tiles: &Tiles| slides(tiles, links)).distances().expect("no limit is set")
}

fn gives_distances(seen: &Seen<'_, SlidingPuzzle>, goal: Tiles, links: &Links) -> bool {
    let distances = distances(goal, links);
    gives(seen, |board| Answer::of_length(distances.distance(&board.0)))
}

const ROWS_WRAP: Mistake = Mistake::new(
    "rows_wrap",
    "it slides between the end of the first row and the start of the second. \
     In a flattened board, places 2 and 3 are not neighbours",
    "фишка ходит между концом первой строки и началом второй. \
     На доске, записанной в одну строку, позиции 2 и 3 — не соседи",
);
const WRONG_GOAL: Mistake = Mistake::new(
    "wrong_goal",
    "it aims for 012345. The blank belongs at the end: 123450",
    "программа ищет 012345. Пустая клетка должна быть в конце: 123450",
);
const SOLVED_START: Mistake = Mistake::new(
    "solved_start",
    "it misses that the board may be solved already. Test it before the first move",
    "не учтено, что доска может быть уже собрана. Проверьте её до первого хода",
);
