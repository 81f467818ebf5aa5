//! What is said about a search as a whole: its puzzle, its answer and its work.

use super::Facts;
use crate::Reason;
use crate::lock::Lock;
use crate::maze::{Breaks, Direction, Maze};
use crate::replay::graph::Sketch;
use crate::replay::phrases::{Phrases, say};
use crate::replay::search::{Scene, Search};
use crate::replay::trace::{Action, State, Step};

/// The starts or goals that a title names.
const NAMED_ENDS: usize = 3;

pub(super) fn facts(search: &Search, phrases: &Phrases) -> Facts {
    let mut facts = match &search.scene {
        Scene::Lock(lock) => of_lock(lock),
        Scene::Maze(maze) => of_maze(maze, phrases),
        Scene::Graph(sketch) => of_graph(sketch, phrases),
    };
    facts.push(("starts", ends(&search.starts, phrases)));
    facts.push(("goals", ends(search.goals.as_deref().unwrap_or_default(), phrases)));
    facts
}

fn of_lock(lock: &Lock) -> Facts {
    let wheels = lock.wheels();
    let degree = wheels.neighbours(lock.start()).count() as u128;
    vec![
        ("wheels", wheels.count().to_string()),
        ("deadends", lock.deadends().count().to_string()),
        ("degree", degree.to_string()),
        ("states", wheels.states().to_string()),
        ("moves", (wheels.states() * degree).to_string()),
    ]
}

fn of_maze(maze: &Maze, phrases: &Phrases) -> Facts {
    let (grid, rules) = (maze.grid(), maze.rules());
    let order: Vec<_> = rules.directions().iter().map(|&side| direction(side, phrases)).collect();
    let budget = if let Breaks::AtMost(walls) = rules.breaks() { u128::from(walls) } else { 0 };
    let states = grid.area() as u128 * (budget + 1);
    vec![
        ("size", format!("{}×{}", grid.rows(), grid.cols())),
        ("order", order.join(", ")),
        ("budget", budget.to_string()),
        ("degree", order.len().to_string()),
        ("states", states.to_string()),
        ("moves", (states * order.len() as u128).to_string()),
    ]
}

fn of_graph(sketch: &Sketch, phrases: &Phrases) -> Facts {
    vec![
        ("ways", say!(phrases, if sketch.is_directed { "directed" } else { "undirected" })),
        ("states", sketch.nodes.to_string()),
        ("moves", sketch.edges.to_string()),
    ]
}

pub(super) fn direction(direction: Direction, phrases: &Phrases) -> String {
    let (down, right) = direction.offset();
    say!(phrases, &format!("move.{down},{right}"))
}

fn ends(states: &[State], phrases: &Phrases) -> String {
    let named: Vec<_> = states.iter().take(NAMED_ENDS).map(State::to_string).collect();
    match states.len() - named.len() {
        _ if named.is_empty() => say!(phrases, "ends.none"),
        0 => named.join(&say!(phrases, "ends.or")),
        more => say!(phrases, "ends.more", named = named.join(", "), more = more),
    }
}

pub(in crate::replay) fn conclusion(search: &Search, phrases: &Phrases) -> String {
    let own = own_conclusion(search, phrases);
    let Some(rival) = &search.rival else { return own };
    let ((taken, depth), (usual, _)) = (rival.reach(), search.reach());
    let comparison = match (&rival.trace.path, depth) {
        (_, None) => return own,
        (Some(path), _) => {
            say!(phrases, "rival.found", moves = path.moves(), taken = taken, usual = usual)
        }
        (None, Some(depth)) => say!(phrases, "rival.all", depth = depth),
    };
    format!("{own} {comparison}")
}

fn own_conclusion(search: &Search, phrases: &Phrases) -> String {
    if let (None, (reached, Some(farthest))) = (&search.goals, search.reach()) {
        return say!(phrases, "reached", reached = reached, farthest = farthest);
    }
    match (&search.trace.path, search.reason) {
        (Some(path), _) => {
            let distance = search.trace.distance(path.distance());
            let found = say!(phrases, "found", distance = distance, moves = path.moves());
            let Some(shortcut) = &search.shortcut else { return found };
            format!("{found} {}", say!(phrases, "shortcut", moves = shortcut.moves()))
        }
        (None, Reason::StartBlocked) => say!(phrases, "start_blocked"),
        (None, Reason::TargetBlocked) => say!(phrases, "target_blocked"),
        (None, Reason::Unreachable) => say!(phrases, "unreachable"),
    }
}

pub(super) fn work(search: &Search, phrases: &Phrases) -> String {
    let (mut tally, mut longest) = (Tally::default(), 0);
    for &step in &search.trace.steps {
        tally.add(step);
        longest = longest.max(tally.joined() - tally.left());
    }
    say!(phrases, "work", tally = tally.tell(phrases), longest = longest)
}

/// How many steps there were of each [`Action`].
#[derive(Default)]
pub(super) struct Tally([usize; Action::COUNT]);

impl Tally {
    pub(super) fn add(&mut self, step: Step) {
        self.0[step.action as usize] += 1;
    }

    fn of(&self, action: Action) -> usize {
        self.0[action as usize]
    }

    fn joined(&self) -> usize {
        self.of(Action::PushBack) + self.of(Action::PushFront)
    }

    fn left(&self) -> usize {
        self.of(Action::Take) + self.of(Action::Discard)
    }

    pub(super) fn tell(&self, phrases: &Phrases) -> String {
        say!(
            phrases,
            "tally",
            taken = self.left(),
            front = self.of(Action::PushFront),
            back = self.of(Action::PushBack),
            seen = self.of(Action::Seen),
            blocked = self.0[Action::Blocked as usize..].iter().sum::<usize>(),
        )
    }
}
