//! Walking a claimed path by a puzzle's rules, and comparing it with the best.
//!
//! A referee states the rules afresh, as a test of each move. It shares no move logic with the
//! solvers, which it asks only for the best score, so their tests can rely on it.

use super::claims::{Claims, Notation, Step};
pub(crate) use super::score::Score;
use super::{Grade, Verdict};
use crate::{Limit, Limits};

pub(crate) const TWO_ANSWERS: &str = "it gives two different answers";

/// A puzzle's rules for paths.
pub(crate) trait Referee: Notation {
    /// What a path has used up so far.
    type Spent: Default;
    type Distance: Copy;

    fn starts(&self) -> impl Iterator<Item = Self::State>;
    fn is_goal(&self, state: Self::State) -> bool;
    fn name(&self, state: Self::State) -> String;
    /// Why no path can leave `start`, if none can.
    fn fault_of_start(&self, start: Self::State) -> Option<&'static str>;
    fn after(&self, from: Self::State, by: Self::Move) -> Self::State;
    /// Adds the move to `spent`, or says which rule it breaks.
    fn pay(
        &self,
        from: Self::State,
        to: Self::State,
        spent: &mut Self::Spent,
    ) -> Result<(), String>;
    fn score(&self, spent: &Self::Spent) -> Score;
    /// The score and the distance of a best path, if there is one.
    fn best(&self, limits: &Limits) -> Result<Option<(Score, Self::Distance)>, Limit>;
}

/// Where a legal path ends, and its score.
type Walked<Puzzle> = (<Puzzle as Notation>::State, Score);
/// The first bad move, from 1, and the rule that it breaks.
type Foul = (usize, String);

/// Grades `answer`. The solver is asked only once the answer has proved readable and legal.
pub(crate) fn grade<Puzzle: Referee>(
    puzzle: &Puzzle,
    answer: &str,
    limits: &Limits,
) -> Result<Grade<Puzzle::Distance>, Limit> {
    let malformed = |why| Ok(Grade::new(Verdict::Malformed, why));
    let claims = Claims::of(answer, puzzle);
    let is_possible = claims.number.is_some() || claims.path.is_some();
    if claims.torn || (claims.impossible && is_possible) {
        return malformed(TWO_ANSWERS);
    } else if !claims.impossible && !is_possible {
        return malformed("it holds no number, path or \"impossible\"");
    } else if claims.unclear {
        return malformed("it denies or hedges its answer");
    }
    let walked = match claims.path.map(|steps| walk(puzzle, &steps)).transpose() {
        Ok(walked) => walked,
        Err((step, why)) => {
            let mut grade = Grade::new(Verdict::Illegal, why);
            grade.step = Some(step);
            return Ok(grade);
        }
    };
    let number = claims.number.as_deref();
    if walked.zip(number).is_some_and(|((_, score), number)| !score.is_written(number)) {
        return malformed("its number is not the length of its path");
    }
    let best = puzzle.best(limits)?;
    let mut grade = compare(puzzle, walked, number, best.map(|(score, _)| score));
    grade.distance = best.map(|(_, distance)| distance);
    Ok(grade)
}

/// Grades a legal path, a number or, if there is neither, "impossible".
fn compare<Puzzle: Referee>(
    puzzle: &Puzzle,
    walked: Option<Walked<Puzzle>>,
    number: Option<&str>,
    best: Option<Score>,
) -> Grade<Puzzle::Distance> {
    use Verdict::{Correct, Longer, Wrong};
    match (walked, number, best) {
        (Some((end, _)), ..) if !puzzle.is_goal(end) => {
            Grade::new(Wrong, format!("it stops at {}, which is not the goal", puzzle.name(end)))
        }
        (Some((_, score)), _, Some(best)) if best.equals(score) => {
            Grade::new(Correct, "no path is better")
        }
        (Some((_, score)), _, Some(best)) => {
            Grade::new(Longer, format!("it is legal, but takes {score} where {best} will do"))
        }
        (None, Some(number), Some(best)) if best.is_written(number) => {
            Grade::new(Correct, "no path is better")
        }
        (None, Some(number), Some(best)) => {
            Grade::new(Wrong, format!("the answer is {best}, not {number:.40}"))
        }
        (None, None, Some(best)) => {
            Grade::new(Wrong, format!("there is a path, and the answer is {best}"))
        }
        (None, None, None) => Grade::new(Correct, "there is no path"),
        (_, _, None) => Grade::new(Wrong, "there is no path"),
    }
}

/// Follows `steps` from the start that they name. If they name none, the start that suits them best.
fn walk<Puzzle: Referee>(
    puzzle: &Puzzle,
    steps: &[Step<Puzzle::State, Puzzle::Move>],
) -> Result<Walked<Puzzle>, Foul> {
    let not_a_start = |name: &str| Err((1, format!("it begins at {name}, which is not the start")));
    match steps {
        [Step::To(first), rest @ ..] if puzzle.starts().any(|start| start == *first) => {
            walk_from(puzzle, *first, rest)
        }
        [Step::To(first), ..] => not_a_start(&puzzle.name(*first)),
        [Step::Unknown(name), ..] => not_a_start(name),
        _ => {
            // Reaching a goal comes first, then staying legal, and then going wrong the latest.
            let rank = |walked: &Result<Walked<Puzzle>, Foul>| match walked {
                Ok((end, score)) => (usize::from(!puzzle.is_goal(*end)), score.value().to_bits()),
                Err((step, _)) => (2, u64::MAX - *step as u64),
            };
            let walks = puzzle.starts().map(|start| walk_from(puzzle, start, steps));
            walks.min_by_key(rank).unwrap_or_else(|| Err((1, "there is no start".to_owned())))
        }
    }
}

fn walk_from<Puzzle: Referee>(
    puzzle: &Puzzle,
    start: Puzzle::State,
    steps: &[Step<Puzzle::State, Puzzle::Move>],
) -> Result<Walked<Puzzle>, Foul> {
    if let Some(fault) = puzzle.fault_of_start(start) {
        return Err((1, format!("the start, {}, {fault}", puzzle.name(start))));
    }
    let (mut here, mut spent) = (start, Puzzle::Spent::default());
    let (mut number, mut just_moved) = (0, false);
    for step in steps {
        // In "down to (1, 0)" the state only confirms the move.
        if std::mem::replace(&mut just_moved, matches!(step, Step::By(_)))
            && *step == Step::To(here)
        {
            continue;
        }
        number += 1;
        let next = match step {
            Step::To(state) => *state,
            Step::By(by) => puzzle.after(here, *by),
            Step::Unknown(name) => {
                let why = format!("move {number} goes to {name}, which this puzzle does not have");
                return Err((number, why));
            }
        };
        let foul = |why| {
            let (from, to) = (puzzle.name(here), puzzle.name(next));
            (number, format!("move {number}, from {from} to {to}, {why}"))
        };
        puzzle.pay(here, next, &mut spent).map_err(foul)?;
        here = next;
    }
    Ok((here, puzzle.score(&spent)))
}
