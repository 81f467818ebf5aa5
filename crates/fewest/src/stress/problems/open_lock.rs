//! LeetCode 752, Open the Lock.
//!
//! A wall near an end tells as much as one across the whole lock, so most cases keep the search
//! small, and hundreds of them take a slow program only seconds.

use std::collections::HashSet;

use super::*;
use crate::lock::Lock;
use crate::search::Search;
use crate::stress::shapes::deadends::{KINDS, MAX_DEADENDS};
use crate::stress::shapes::wheels::{SLOTS, State, WHEELS};

/// Deadends and a target, as the numbers that they show.
const EDGES: &[(&[u16], u16)] = &[
    (&[8888], 0),
    (&[8888], 1),
    (&[8888], 9),
    (&[0], 1),
    (&[0], 8888),
    (&[8888], 1000),
    (&[8888], 9000),
    (&[8888], 190),
    (&[8888], 910),
    (&[1], 2),
    (&[9], 8),
    (&[1, 1], 2),
    (&[1000, 0, 9], 11),
    (&[201, 101, 102, 1212, 2002], 202),
    (&[1, 9, 10, 90, 100, 900, 1000, 9000], 0),
    (&[1, 9, 10, 90, 100, 900, 1000, 9000], 2),
    (&[1, 10, 90, 100, 900, 1000, 9000], 2),
    (&[8887, 8889, 8878, 8898, 8788, 8988, 7888, 9888], 8888),
    (&[1], 9999),
    (&[1], 5555),
    (&[5554, 5545, 5455, 4555], 5555),
    // One wheel must go the long way round, which takes a move more than any open lock.
    (&[1, 10, 90, 100, 900, 1000, 9000], 5554),
];

/// The kinds take turns, and one round in this many has locks of any [`effort`].
const HEAVY_EVERY: usize = 5;
/// The most effort in the other rounds: about 15 ms of Python.
const LIGHT: u64 = 125_000;
/// Making a state's neighbours costs Python about as much as looking for them among this many
/// deadends in a list.
const STATE_EFFORT: u64 = 70;

/// The deadends, in order and with any repeats, and the target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct OpenLock {
    deadends: Vec<State>,
    target: State,
}

impl Input for OpenLock {
    const NUMBER: u32 = 752;
    const SIGNATURE: Signature = Signature {
        method: "openLock",
        parameters: &[("deadends", Kind::Words), ("target", Kind::Word)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 300;
    const MISTAKES: &[Known<Self>] = KNOWN;

    fn hard(index: u64, random: &mut Random) -> Self {
        if let Some(&(deadends, target)) = EDGES.get(index as usize) {
            let deadends = deadends.iter().copied().map(State::showing).collect();
            return Self { deadends, target: State::showing(target) };
        }
        if index == Self::CASES - 1 {
            return Self::among(MAX_DEADENDS);
        }
        let index = index as usize - EDGES.len();
        let (round, kind) = (index / KINDS.len(), KINDS[index % KINDS.len()]);
        loop {
            let (deadends, target) = kind(random);
            let mut lock = Self { deadends, target };
            lock.deadends.retain(|&deadend| deadend != lock.target && deadend != State::START);
            random.shuffle(&mut lock.deadends);
            lock.deadends.truncate(MAX_DEADENDS);
            if lock.is_allowed() && (round.is_multiple_of(HEAVY_EVERY) || effort(&lock) <= LIGHT) {
                return lock;
            }
        }
    }

    fn is_allowed(&self) -> bool {
        (1..=MAX_DEADENDS).contains(&self.size()) && !self.deadends.contains(&self.target)
    }

    fn arguments(&self) -> Vec<String> {
        vec![json_list(self.deadends.iter().map(json_string)), json_string(self.target)]
    }

    fn expected(&self) -> Answer {
        Answer::of_length(self.moves())
    }

    fn evidence(&self, voice: Voice) -> String {
        let lock = self.lock();
        match lock.solve(&Limits::new()).found() {
            Some(path) => voice.path(path.states().iter().map(|&state| lock.wheels().code(state))),
            None if self.has_dead_start() => voice
                .line("No path: the start, 0000, is a deadend.", "Пути нет: старт, 0000, — тупик."),
            None => voice.cut_off(),
        }
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Lock(self.lock())
    }

    fn size(&self) -> usize {
        self.deadends.len()
    }

    /// Takes out a run of deadends, or brings the target nearer the start.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let runs = Runs::new(self.size(), parts);
        match runs.get(index) {
            Some(run) => Some(Self { deadends: without(&self.deadends, run), ..*self }),
            None => (0..WHEELS).flat_map(|wheel| self.nearer(wheel)).nth(index - runs.count()),
        }
    }

    /// The same search of nearly every state, among few deadends and among many.
    fn probes() -> Vec<Probe<Self>> {
        let (light, heavy) = (Self::among(50), Self::among(MAX_DEADENDS));
        vec![Probe { light, heavy, allowed: 1.6, cause: SCANS }]
    }
}

impl OpenLock {
    /// The farthest target, with `count` deadends spread so thinly that they bar no way.
    fn among(count: usize) -> Self {
        let deadends = (1..=count).map(|step| State::showing(step as u16 * 19)).collect();
        Self { deadends, target: State::showing(5555) }
    }

    fn lock(&self) -> Lock {
        Lock::parse(self.deadends.iter().map(State::to_string), &self.target.to_string())
            .expect("every state is four digits")
    }

    /// The fewest moves that open the lock.
    fn moves(&self) -> Option<usize> {
        self.lock().solve(&Limits::new()).found().map(|path| path.moves())
    }

    fn has_dead_start(&self) -> bool {
        self.deadends.contains(&State::START)
    }

    /// The number of states at each distance, as far as the target's if it can be reached.
    fn layers(&self) -> Vec<u64> {
        let mut layers = self.lock().distances(&Limits::new()).expect("no limit is set");
        layers.truncate(self.moves().map_or(usize::MAX, |moves| moves + 1));
        layers
    }

    /// The target with `wheel` at zero or a turn nearer to it: alone, and with the deadends
    /// turned too, which keeps whatever they build around it.
    fn nearer(&self, wheel: usize) -> impl Iterator<Item = Self> {
        let offset = self.target.offset(wheel);
        [-offset, -offset.signum()].into_iter().filter(|&turns| turns != 0).flat_map(move |turns| {
            let target = self.target.turned(wheel, turns);
            let along = self.deadends.iter().map(|deadend| deadend.turned(wheel, turns)).collect();
            [self.deadends.clone(), along].map(|deadends| Self { deadends, target })
        })
    }
}

// The work of a right but slow program: a breadth-first search that keeps the
/// deadends in the list that it was given.
fn effort(lock: &OpenLock) -> u64 {
    lock.layers().iter().sum::<u64>() * (STATE_EFFORT + lock.size() as u64)
}

const DEAD_START: Mistake = Mistake::new(
    "dead_start",
    "it never checks whether 0000 is a deadend. Return -1 at once if it is",
    "программа не проверяет, не тупик ли 0000. В этом случае сразу возвращайте -1",
);
const NO_WRAP: Mistake = Mistake::new(
    "no_wrap",
    "its wheels do not wrap around. One move turns 9 to 0, or 0 to 9. \
     If it takes a remainder, see that (0 - 1) % 10 is not -1",
    "колёса не замкнуты в круг. Один ход переводит 9 в 0 или 0 в 9. \
     Если берёте остаток, проверьте, что (0 - 1) % 10 не равно -1",
);
const NEGATIVE_REMAINDER: Mistake = Mistake::new(
    "negative_remainder",
    "turning 0 back does not give 9. In C, C++, Java and Rust, (0 - 1) % 10 is -1; \
     write (digit + 9) % 10",
    "поворот 0 назад не даёт 9. В C, C++, Java и Rust (0 - 1) % 10 равно -1; \
     пишите (digit + 9) % 10",
);
const ZERO_MOVES: Mistake = Mistake::new(
    "zero_moves",
    "it misses that the target 0000 needs no move. Test the start before the first turn",
    "не учтено, что для цели 0000 ходы не нужны. Проверьте старт до первого поворота",
);
const IGNORES_DEADENDS: Mistake = Mistake::new(
    "ignores_deadends",
    "it walks through deadends. Test each new code before it joins the queue, \
     and compare strings with strings",
    "программа проходит сквозь тупики. Проверяйте каждый код, прежде чем ставить его в очередь, \
     и сравнивайте строки со строками",
);
const ONE_TURN: Mistake = Mistake::new(
    "forward_only",
    "it turns the wheels only forward. A code has eight neighbours, not four",
    "программа крутит колёса только вперёд. У кода восемь соседей, а не четыре",
);
const COUNTS_CODES: Mistake = Mistake::new(
    "counts_codes",
    "it counts the codes on the path, which are one more than the moves. The start is at distance 0",
    "программа считает коды на пути, а их на один больше, чем ходов. Расстояние до старта — 0",
);
const COUNTS_DEQUEUES: Mistake = Mistake::new(
    "counts_dequeues",
    "it adds a move for each code that leaves the queue. \
     Add one for a whole layer, or keep each code's distance beside it",
    "программа прибавляет ход за каждый код, взятый из очереди. \
     Прибавляйте один за целый слой или храните расстояние рядом с кодом",
);
const SCANS: Mistake = Mistake::new(
    "scans_deadends",
    "the same search takes it far longer among more deadends, as if it went through their list \
     at each step. Put them in a set",
    "чем больше тупиков, тем дольше тот же поиск, будто их список просматривается на каждом \
     шаге. Сложите тупики в множество",
);

const KNOWN: &[Known<OpenLock>] = &[
    Gives(DEAD_START, |lock| search(lock, |digit, by| (digit + by + SLOTS) % SLOTS)),
    Gives(NO_WRAP, |lock| checked_search(lock, |digit, by| (digit + by).clamp(0, SLOTS - 1))),
    // The slots below zero either act as new ones, free of deadends, or lead nowhere.
    Gives(NEGATIVE_REMAINDER, |lock| checked_search(lock, |digit, by| (digit + by) % SLOTS)),
    Gives(NEGATIVE_REMAINDER, |lock| checked_search(lock, |digit, by| (digit + by).max(0) % SLOTS)),
    Gives(ZERO_MOVES, |lock| Answer::of_length(lock.moves().filter(|&moves| moves > 0))),
    Gives(ONE_TURN, |lock| checked_search(lock, |digit, _| (digit + 1) % SLOTS)),
    Gives(COUNTS_CODES, |lock| Answer::of_length(lock.moves().map(|moves| moves + 1))),
    // With a check of the start, and without.
    Gives(IGNORES_DEADENDS, |lock| {
        Answer::of_length((!lock.has_dead_start()).then(|| direct(lock)))
    }),
    Gives(IGNORES_DEADENDS, |lock| Answer::of_length(Some(direct(lock)))),
    All(COUNTS_DEQUEUES, counts_dequeues),
    All(mistake::DEPTH_FIRST, is_depth_first),
];

/// An answer this many times the right one comes of wandering, not of a slip in counting.
const WANDERING: i64 = 10;

/// The order of moves decides when the target leaves the queue, but it is always with its layer.
fn counts_dequeues(answers: &Seen<'_, OpenLock>) -> bool {
    answers.iter().all(|(lock, answer)| match (lock.moves(), answer) {
        (Some(fewest), &&Answer::Number(count)) => {
            let layers = lock.layers();
            let nearer: u64 = layers[..fewest].iter().sum();
            (nearer as i64..=(nearer + layers[fewest]) as i64).contains(&count)
        }
        (fewest, answer) => Answer::of_length(fewest).matches(answer),
    })
}

/// A depth-first search's answer depends on its order of moves, so it cannot be imitated. But it
/// is always the length of some path, and those differ from the shortest by an even number.
fn is_depth_first(answers: &Seen<'_, OpenLock>) -> bool {
    let mut wanders = false;
    let are_paths = answers.iter().all(|(lock, answer)| match (lock.moves(), answer) {
        (Some(fewest @ 1..), &&Answer::Number(moves)) => {
            let fewest = fewest as i64;
            wanders |= moves >= WANDERING * fewest;
            moves >= fewest && (moves - fewest) % 2 == 0
        }
        (fewest, answer) => Answer::of_length(fewest).matches(answer),
    });
    are_paths && wanders
}

/// The moves to the target if nothing were in the way.
fn direct(lock: &OpenLock) -> usize {
    State::START.distance(lock.target)
}

/// The same as [`search`], after a check for a dead start.
fn checked_search(lock: &OpenLock, turn: fn(i8, i8) -> i8) -> Answer {
    if lock.has_dead_start() { Answer::of_length(None) } else { search(lock, turn) }
}

/// Breadth-first search in which `turn` says what a digit becomes when it is turned by 1 or -1.
fn search(lock: &OpenLock, turn: fn(i8, i8) -> i8) -> Answer {
    let dead: HashSet<_> = lock.deadends.iter().collect();
    let moves = |&from: &State| {
        let turns = (0..WHEELS).flat_map(|wheel| [(wheel, 1), (wheel, -1)]);
        let turned = turns.map(move |(wheel, by)| {
            let mut next = from;
            next.0[wheel] = turn(from.0[wheel], by);
            next
        });
        turned.filter(|next| !dead.contains(next))
    };
    let path = Search::new([State::START], moves).solve(|&state| state == lock.target).found();
    Answer::of_length(path.map(|path| path.moves()))
}
