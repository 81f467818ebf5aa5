//! Walking a claimed path by a puzzle's rules, and comparing it with the best.
//!
//! A referee states the rules afresh, as a test of each move. It shares no move logic with the
//! solvers, which it asks only for distances, so their tests can rely on it.

use super::amount::Amount;
use super::claim::{Claim, Notation, Step};
use super::extract::{self, Claims};
use super::rubric::{Require, Rubric};
use super::verdict::{Grade, Verdict};
use crate::{Limit, Limits};

/// The score and the distance of a best path. They differ where walls are counted.
pub(super) type Best<Distance> = (Distance, Distance);

/// A puzzle's rules for paths.
pub(super) trait Referee: Notation + Sized {
    /// What a path has used up so far.
    type Spent: Copy;
    type Distance: Amount;

    fn rubric(&self) -> &Rubric;
    fn starts(&self) -> impl Iterator<Item = Self::State>;
    fn is_goal(&self, state: Self::State) -> bool;
    fn name(&self, state: Self::State) -> String;
    /// Whether `text` is this puzzle.
    fn is_puzzle(&self, text: &str) -> bool;
    /// What standing on `start` uses up, or why no path can leave it.
    fn set_out(&self, start: Self::State) -> Result<Self::Spent, &'static str>;
    fn after(&self, from: Self::State, by: Self::Move) -> Self::State;
    /// `spent` with the move, or the rule that the move breaks.
    fn pay(
        &self,
        from: Self::State,
        to: Self::State,
        spent: Self::Spent,
    ) -> Result<Self::Spent, String>;
    fn score(&self, spent: Self::Spent) -> Self::Distance;
    /// A best path, if there is one.
    fn best(&self, limits: &Limits) -> Result<Option<Best<Self::Distance>>, Limit>;
    /// What a path that has come to `state` must still add to its score, if it can reach a goal.
    fn remaining(
        &self,
        state: Self::State,
        spent: Self::Spent,
        limits: &Limits,
    ) -> Result<Option<f64>, Limit>;

    /// The claim of an answer that is not in words, such as a drawing.
    fn drawn(&self, _span: &str) -> Option<Claim<Self>> {
        None
    }

    fn say<Words>(&self, english: Words, russian: Words) -> Words {
        self.rubric().language.pick(english, russian)
    }
}

struct Paths<'a, Puzzle>(&'a Puzzle);

impl<Puzzle: Referee> Claims for Paths<'_, Puzzle> {
    type Claim = Claim<Puzzle>;

    fn parse(&self, span: &str) -> Option<Self::Claim> {
        self.0.drawn(span).or_else(|| Claim::parse(span, self.0))
    }

    fn merge(&self, one: Self::Claim, other: Self::Claim) -> Option<Self::Claim> {
        one.merge(other)
    }

    fn is_restated(&self, text: &str) -> bool {
        self.0.is_puzzle(text)
    }

    fn number_key(&self) -> Option<&'static str> {
        self.0.counts_walls().then_some("breaks")
    }
}

/// The legal part of a path.
struct Walk<Puzzle: Referee> {
    /// Where it ends, and what it had used up at its start and at its end.
    legal: Option<(Puzzle::State, [Puzzle::Spent; 2])>,
    /// The first bad move, from 1, and the rule that it breaks.
    foul: Option<(usize, String)>,
}

pub(super) fn grade<Puzzle: Referee>(
    puzzle: &Puzzle,
    reply: &str,
    limits: &Limits,
) -> Result<Grade<Puzzle::Distance>, Limit> {
    let rubric = puzzle.rubric();
    let claim = match extract::claim(&Paths(puzzle), reply, rubric.extract) {
        Ok(claim) => claim,
        Err(unclear) => return Ok(Grade::unclear(unclear, rubric.language)),
    };
    let malformed =
        |english, russian| Ok(Grade::new(Verdict::Malformed, puzzle.say::<&str>(english, russian)));
    let number = claim.number.as_deref();
    let Some(walk) = claim.path.map(|steps| walk(puzzle, &steps)) else {
        if number.is_some() && rubric.require == Require::Path {
            return malformed(
                "it gives a length, and a path is required",
                "дана длина, а нужен путь",
            );
        }
        return grade_number(puzzle, number, limits);
    };
    let mut grade = match (walk.foul, walk.legal) {
        (None, Some((_, [_, spent])))
            if number.is_some_and(|number| !puzzle.score(spent).is_written(number)) =>
        {
            return malformed(
                "its number is not the length of its path",
                "число не равно длине указанного пути",
            );
        }
        (None, Some((end, _))) if !puzzle.is_goal(end) => {
            let end = puzzle.name(end);
            Grade::new(
                Verdict::Wrong,
                puzzle.say(
                    format!("it stops at {end}, which is not the goal"),
                    format!("путь обрывается в {end}, а это не цель"),
                ),
            )
        }
        (None, _) => {
            Grade::new(Verdict::Correct, puzzle.say("no path is better", "пути короче нет"))
        }
        (Some((step, why)), _) => Grade { step: Some(step), ..Grade::new(Verdict::Illegal, why) },
    };
    let Some((end, spent)) = walk.legal else { return Ok(grade) };
    let Some((best, distance)) = puzzle.best(limits)? else { return Ok(grade) };
    let score = puzzle.score(spent[1]);
    if grade.verdict() == Verdict::Correct && score != best {
        let english = format!("it is legal, but takes {score} where {best} will do");
        grade = Grade::new(
            Verdict::Longer,
            puzzle.say(english, format!("путь допустим, но его длина {score}, а хватает {best}")),
        );
    }
    if grade.verdict() != Verdict::Correct {
        grade = grade.partly(progress(puzzle, end, spent, best, limits)?);
    }
    grade.distance = Some(distance).filter(|_| grade.verdict() != Verdict::Illegal);
    Ok(grade)
}

/// Grades a number or, without one, "impossible".
fn grade_number<Puzzle: Referee>(
    puzzle: &Puzzle,
    number: Option<&str>,
    limits: &Limits,
) -> Result<Grade<Puzzle::Distance>, Limit> {
    use Verdict::{Correct, Wrong};
    let best = puzzle.best(limits)?;
    let mut grade = match (number, best.map(|(score, _)| score)) {
        (Some(number), Some(best)) if best.is_written(number) => {
            Grade::new(Correct, puzzle.say("no path is better", "пути короче нет"))
        }
        (Some(number), Some(best)) => Grade::new(
            Wrong,
            puzzle.say(
                format!("the answer is {best}, not {number:.40}"),
                format!("ответ {best}, а не {number:.40}"),
            ),
        ),
        (None, Some(best)) => Grade::new(
            Wrong,
            puzzle.say(
                format!("there is a path, and the answer is {best}"),
                format!("путь есть, и ответ {best}"),
            ),
        ),
        (number, None) => Grade::new(
            if number.is_none() { Correct } else { Wrong },
            puzzle.say("there is no path", "пути нет"),
        ),
    };
    grade.distance = best.map(|(_, distance)| distance);
    Ok(grade)
}

/// How much nearer to a goal the path has come, over the length of the best whole path that it
/// could still become. A loop or a detour adds to the latter alone, and a step away from the goal
/// also takes from the former.
fn progress<Puzzle: Referee>(
    puzzle: &Puzzle,
    end: Puzzle::State,
    spent: [Puzzle::Spent; 2],
    best: Puzzle::Distance,
    limits: &Limits,
) -> Result<f64, Limit> {
    let [at_start, at_end] = spent.map(|spent| puzzle.score(spent).value());
    let (needed, walked) = (best.value() - at_start, at_end - at_start);
    let left = match puzzle.is_goal(end) {
        true => Some(0.0),
        false if walked == 0.0 => None,
        false => puzzle.remaining(end, spent[1], limits)?,
    };
    Ok(left.filter(|_| walked > 0.0).map_or(0.0, |left| (needed - left) / (walked + left)))
}

/// Follows `steps` from the start that they name. If they name none, the start that suits them best.
fn walk<Puzzle: Referee>(
    puzzle: &Puzzle,
    steps: &[Step<Puzzle::State, Puzzle::Move>],
) -> Walk<Puzzle> {
    let not_a_start = |name: &str| {
        let why = puzzle.say(
            format!("it begins at {name}, which is not the start"),
            format!("путь начинается в {name}, а это не старт"),
        );
        Walk { legal: None, foul: Some((1, why)) }
    };
    match steps {
        [Step::To(first), rest @ ..] if puzzle.is_start(*first) => walk_from(puzzle, *first, rest),
        [Step::To(first), ..] => not_a_start(&puzzle.name(*first)),
        [Step::Unknown(name), ..] => not_a_start(name),
        _ => {
            // Reaching a goal comes first, then staying legal, and then going wrong the latest.
            let rank = |walk: &Walk<Puzzle>| match (&walk.foul, walk.legal) {
                (None, Some((end, [_, spent]))) => {
                    (usize::from(!puzzle.is_goal(end)), 0, Some(puzzle.score(spent)))
                }
                (foul, _) => (2, usize::MAX - foul.as_ref().map_or(0, |(step, _)| *step), None),
            };
            let walks = puzzle.starts().map(|start| walk_from(puzzle, start, steps));
            walks.min_by_key(rank).unwrap_or_else(|| not_a_start("?"))
        }
    }
}

fn walk_from<Puzzle: Referee>(
    puzzle: &Puzzle,
    start: Puzzle::State,
    steps: &[Step<Puzzle::State, Puzzle::Move>],
) -> Walk<Puzzle> {
    let at_start = match puzzle.set_out(start) {
        Ok(spent) => spent,
        Err(fault) => {
            let why =
                format!("{}, {}, {fault}", puzzle.say("the start", "старт"), puzzle.name(start));
            return Walk { legal: None, foul: Some((1, why)) };
        }
    };
    let (mut here, mut spent, mut number, mut just_moved) = (start, at_start, 0, false);
    let mut take = |step: &Step<_, _>| {
        // In "down to (1, 0)" the state only confirms the move.
        if std::mem::replace(&mut just_moved, matches!(step, Step::By(_)))
            && *step == Step::To(here)
        {
            return Ok(());
        }
        number += 1;
        let next = match step {
            Step::To(state) => *state,
            Step::By(by) => puzzle.after(here, *by),
            Step::Unknown(name) => {
                let english =
                    format!("move {number} goes to {name}, which this puzzle does not have");
                return Err((
                    number,
                    puzzle.say(
                        english,
                        format!("ход {number} ведёт в {name}, чего в этой задаче нет"),
                    ),
                ));
            }
        };
        spent = puzzle.pay(here, next, spent).map_err(|why| {
            let (from, to) = (puzzle.name(here), puzzle.name(next));
            (
                number,
                puzzle.say(
                    format!("move {number}, from {from} to {to}, {why}"),
                    format!("ход {number}, из {from} в {to}, {why}"),
                ),
            )
        })?;
        here = next;
        Ok(())
    };
    let foul = steps.iter().try_for_each(&mut take).err();
    Walk { legal: Some((here, [at_start, spent])), foul }
}
