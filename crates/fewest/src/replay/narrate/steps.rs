//! A search told turn by turn, and then the walk back along `previous`.

use std::collections::VecDeque;
use std::fmt::{self, Formatter};

use super::search::{Tally, direction};
use super::{Ink, Voice};
use crate::maze::{Direction, Maze, Path};
use crate::replay::phrases::say;
use crate::replay::search::{Method, Scene, Search};
use crate::replay::trace::{Action, State, Step, Turn};

/// A search of more events than this is folded.
const SHORT_SEARCH: usize = 200;
/// A folded search still tells the turns that end within this many events.
const OPENING: usize = 30;
/// The most lines into which the turns of a heap or a stack are folded, as they have no layers.
const STRETCHES: usize = 12;
/// The states shown at each end of a long queue.
const QUEUE_END: usize = 6;
/// The columns within which a path is wrapped, and the size up to which a maze is drawn.
const WIDTH: usize = 96;
const HEIGHT: usize = 48;

pub(super) fn tell(search: &Search, voice: Voice<'_>, out: &mut Formatter<'_>) -> fmt::Result {
    let distances = vec![None; search.trace.states.len()];
    let mut teller = Teller { search, voice, out, queue: VecDeque::new(), distances, turn: 0 };
    teller.turns()?;
    teller.walk_back()
}

/// Follows the queue and the `distance` table as the recorded steps change them.
struct Teller<'a, 'out> {
    search: &'a Search,
    voice: Voice<'a>,
    out: &'a mut Formatter<'out>,
    queue: VecDeque<Step>,
    distances: Vec<Option<u32>>,
    /// How many states have left the queue.
    turn: usize,
}

impl Teller<'_, '_> {
    fn turns(&mut self) -> fmt::Result {
        let trace = &self.search.trace;
        let turns: Vec<Turn<'_>> = trace.turns().collect();
        let in_full = self.voice.in_full || trace.steps.len() <= SHORT_SEARCH;
        let mut events = 0;
        let is_told = |turn: &&Turn<'_>| {
            events += turn.steps().count();
            in_full || turn.taken.is_none() || events <= OPENING
        };
        let (opening, rest) = turns.split_at(turns.iter().take_while(is_told).count());
        let goal_turns = usize::from(trace.path.is_some());
        let (folded, goal) = rest.split_at(rest.len().saturating_sub(goal_turns));
        opening.iter().try_for_each(|&turn| self.tell_turn(turn))?;
        self.fold(folded)?;
        goal.iter().try_for_each(|&turn| self.tell_turn(turn))
    }

    fn tell_turn(&mut self, turn: Turn<'_>) -> fmt::Result {
        let phrases = self.voice.phrases;
        let line = match turn.taken {
            None => say!(phrases, "begin"),
            Some(step) => {
                self.follow(step);
                let key = if step.action == Action::Take { "take" } else { "discard" };
                let state = self.search.trace.state(step.state);
                let distance = self.search.trace.distance(step.distance);
                let said = say!(phrases, key, state = state, distance = distance);
                say!(phrases, "turn", turn = self.turn, said = said)
            }
        };
        writeln!(self.out, "{}", self.voice.paint(Ink::Strong, line))?;
        if turn.taken.is_some_and(|step| Some(step.state) == self.search.trace.goal()) {
            return writeln!(self.out, "  {}", say!(phrases, "goal"));
        }
        for &step in turn.neighbours {
            let line = self.neighbour(turn.taken, step);
            writeln!(self.out, "  {line}")?;
            self.follow(step);
        }
        let queue = self.queue_now();
        writeln!(self.out, "  {queue}")
    }

    fn neighbour(&self, taken: Option<Step>, step: Step) -> String {
        let (phrases, trace) = (self.voice.phrases, &self.search.trace);
        let (mark, ink, key) = match step.action {
            Action::PushFront => ('+', Ink::Green, "row.front"),
            Action::Seen => ('=', Ink::Faint, "row.seen"),
            Action::Blocked => ('×', Ink::Red, "row.blocked"),
            Action::ThinWall => ('×', Ink::Red, "row.thin_wall"),
            Action::Water => ('×', Ink::Red, "row.water"),
            Action::Corner => ('×', Ink::Red, "row.corner"),
            _ => ('+', Ink::Green, "row.back"),
        };
        let state = trace.state(step.state);
        let said = say!(phrases, key, distance = trace.distance(step.distance));
        let mut line = format!("{mark} {state}  {said}");
        if let Some(old) = self.distances[step.state as usize].filter(|_| step.action.joins()) {
            line += &say!(phrases, "row.improved", old = trace.distance(old));
        }
        if let Some(how) = taken.and_then(|taken| self.how(trace.state(taken.state), state)) {
            line += &format!("  [{how}]");
        }
        self.voice.paint(ink, line)
    }

    /// The move from one state to the next, where there is more to say than "an edge".
    fn how(&self, from: &State, to: &State) -> Option<String> {
        let phrases = self.voice.phrases;
        let (Scene::Lock(lock), State::Named(from), State::Named(to)) =
            (&self.search.scene, from, to)
        else {
            return Some(direction(Direction::between(from.cell()?, to.cell()?)?, phrases));
        };
        let wheel = from.bytes().zip(to.bytes()).position(|(old, new)| old != new)?;
        let slot = |code: &str| char::from(code.as_bytes()[wheel]).to_digit(36);
        let (old, new, slots) = (slot(from)?, slot(to)?, u32::from(lock.wheels().slots()[wheel]));
        let (key, sign) =
            if (old + 1) % slots == new { ("wheel.forward", '+') } else { ("wheel.back", '−') };
        let turn = say!(phrases, key, wheel = wheel + 1);
        let wraps = if sign == '+' { new < old } else { new > old };
        Some(if wraps { format!("{turn}: ({old} {sign} 1) mod {slots} = {new}") } else { turn })
    }

    fn queue_now(&self) -> String {
        let (phrases, length) = (self.voice.phrases, self.queue.len());
        let show = |step: &Step| {
            let state = self.search.trace.state(step.state);
            let distance = self.search.trace.distance(step.distance);
            say!(phrases, "queue.item", state = state, distance = distance)
        };
        let items: Vec<String> = if length <= 2 * QUEUE_END + 1 {
            self.queue.iter().map(show).collect()
        } else {
            let (front, back) =
                (self.queue.range(..QUEUE_END), self.queue.range(length - QUEUE_END..));
            front.map(show).chain(["…".to_owned()]).chain(back.map(show)).collect()
        };
        let key = if length == 0 { "queue.empty" } else { "queue.line" };
        say!(phrases, key, length = length, items = items.join(", "))
    }

    /// Tells `turns` in a line per layer, or per stretch of turns.
    fn fold(&mut self, turns: &[Turn<'_>]) -> fmt::Result {
        let phrases = self.voice.phrases;
        if turns.is_empty() {
            return Ok(());
        }
        writeln!(self.out, "\n{}", self.voice.paint(Ink::Faint, say!(phrases, "folded")))?;
        for turns in self.folds(turns) {
            let layer = self.queue.front().map_or(0, |step| step.distance);
            let (first, mut tally) = (self.turn + 1, Tally::default());
            for step in turns.iter().flat_map(|turn| turn.steps()) {
                tally.add(step);
                self.follow(step);
            }
            let line = say!(
                phrases,
                "layer",
                layer = layer,
                first = first,
                last = self.turn,
                tally = tally.tell(phrases),
                length = self.queue.len()
            );
            writeln!(self.out, "{line}")?;
        }
        if self.search.trace.path.is_some() { writeln!(self.out) } else { Ok(()) }
    }

    fn folds<'turns, 'trace>(&self, turns: &'turns [Turn<'trace>]) -> Vec<&'turns [Turn<'trace>]> {
        if matches!(self.search.method, Method::Heap | Method::Stack) {
            return turns.chunks(turns.len().div_ceil(STRETCHES)).collect();
        }
        // A discarded copy has no layer of its own, and counts with the layer before it.
        let mut layer = self.queue.front().map_or(0, |step| step.distance);
        let goes_on = |_: &Turn<'_>, next: &Turn<'_>| {
            let before = layer;
            layer = layer.max(next.taken.map_or(0, |step| step.distance));
            layer == before
        };
        turns.chunk_by(goes_on).collect()
    }

    fn follow(&mut self, step: Step) {
        match step.action {
            Action::PushBack if self.search.method == Method::Heap => {
                let place = self.queue.partition_point(|other| other.distance <= step.distance);
                self.queue.insert(place, step);
            }
            Action::PushBack => self.queue.push_back(step),
            Action::PushFront => self.queue.push_front(step),
            Action::Take | Action::Discard => {
                self.queue.pop_front();
                self.turn += 1;
                return;
            }
            _ => return,
        }
        self.distances[step.state as usize] = Some(step.distance);
    }

    fn walk_back(&mut self) -> fmt::Result {
        let (phrases, trace) = (self.voice.phrases, &self.search.trace);
        let Some(path) = trace.path.as_ref().filter(|path| path.moves() > 0) else { return Ok(()) };
        let states = path.states().iter().map(|&number| trace.state(number));
        writeln!(self.out, "\n{}", say!(phrases, "walk.back"))?;
        chain(states.clone().rev(), '←', self.out)?;
        writeln!(self.out, "{}", say!(phrases, "walk.forward"))?;
        chain(states.clone(), '→', self.out)?;
        let Scene::Maze(maze) = &self.search.scene else { return Ok(()) };
        self.draw(maze, &maze.path(states.filter_map(State::cell).collect()), "")?;
        let Some(shortcut) = &self.search.shortcut else { return Ok(()) };
        self.draw(maze, shortcut, &(say!(phrases, "shortcut.drawn") + "\n"))
    }

    /// Draws `path` under `caption`, unless the maze is too large for that.
    fn draw(&mut self, maze: &Maze, path: &Path, caption: &str) -> fmt::Result {
        let drawing = maze.draw().path(path).colour(self.voice.colour).fit(WIDTH, HEIGHT);
        let Some(drawing) = drawing else { return Ok(()) };
        writeln!(self.out, "\n{caption}{}", drawing.to_string().trim_end())
    }
}

/// Writes `states` with arrows between them, on as many lines as they need.
fn chain<'a>(
    states: impl Iterator<Item = &'a State>,
    arrow: char,
    out: &mut Formatter<'_>,
) -> fmt::Result {
    let mut line = String::from(" ");
    for (at, state) in states.enumerate() {
        let link = if at == 0 { format!(" {state}") } else { format!(" {arrow} {state}") };
        if at > 0 && line.chars().count() + link.chars().count() > WIDTH {
            writeln!(out, "{line}")?;
            line.truncate(1);
        }
        line += &link;
    }
    writeln!(out, "{line}")
}
